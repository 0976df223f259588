#include "core/reports/BatchJson.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/payments/Remittance.h"
#include "core/payments/Risk.h"
#include "core/reports/FieldsAsText.h"

#include <QtConcurrentMap>

#include <span>

namespace countersign::reports {
namespace {

/// Adds fields without searching for their keys, which is most of the time that a large batch would take.
class Fields
{
public:
    explicit Fields(Json &object) : m_fields(object.get_ref<Json::object_t &>()) { m_fields.reserve(24); }

    template <typename T>
    void add(const char *key, T &&value)
    {
        m_fields.emplace_back(key, std::forward<T>(value));
    }

    /// `describe` adds the fields of one value.
    template <typename T, typename Describe>
    void addList(const char *key, const QList<T> &values, Describe describe)
    {
        Json list = Json::array();
        for (const T &value : values) {
            Fields fields(list.emplace_back(Json::object()));
            describe(fields, value);
        }
        add(key, std::move(list));
    }

private:
    Json::object_t &m_fields;
};

template <typename Object>
void addPayment(Object &fields, const Payment &payment)
{
    fields.add("line", payment.line);
    fields.add("date", isoDate(payment.date));
    fields.add("vendor", payment.vendor);
    fields.add("amount", payment.amount.toDecimal());
    fields.add("currency", payment.amount.currency.code());
    fields.add("reference", payment.reference);
    if (payment.invoiceDate.isValid())
        fields.add("invoice_date", isoDate(payment.invoiceDate));
    else
        fields.add("invoice_date", nullptr);
    fields.add("memo", payment.memo);
    fields.add("account", payment.account.text());
    for (const PaymentDetail &detail : paymentDetails) {
        if (const QString &text = payment.*detail.text; !text.isEmpty())
            fields.add(detail.name, text);
    }
    if (const QList<Item> items = itemsOf(payment); !items.isEmpty())
        fields.addList("items", items, [](auto &one, const Item &item) {
            one.add("reference", item.reference);
            if (item.amount)
                one.add("amount", item.amount->toDecimal());
            else
                one.add("amount", nullptr);
        });
    if (!payment.countries.isEmpty())
        fields.add("countries", payment.countries);
    if (!payment.otherParties.isEmpty())
        fields.addList("other_parties", payment.otherParties, [](auto &one, const Party &party) {
            one.add("role", party.role);
            one.add("name", party.name);
        });
}

Json waitingAsJson(const CaseWork &work)
{
    if (!work.waiting)
        return nullptr;
    return {{"reason", work.waiting->reason},
            {"until", dayOrNull(work.waiting->until)},
            {"by", work.waiting->by}};
}

template <typename Object>
void addRecord(Object &fields, const PaymentRecord &record)
{
    fields.add("id", record.id);
    fields.add("batch", record.batch);
    addPayment(fields, record.payment);
    fields.add("status", nameOf(record.status));
    fields.add("reason", record.reason);
    fields.add("decided_by", record.officer.isEmpty() ? u"policy"_s : record.officer);
    fields.add("findings", countersign::toJson(record.findings));
    if (record.lacks)
        fields.add("not_checked", namesOfChecksNotRun(record.lacks));
    if (!record.changed.isEmpty()) {
        Json changed;
        for (const auto &[field, change] : record.changed.asKeyValueRange())
            changed[field.toStdString()] = change.before;
        fields.add("changed", changed);
    }
    if (record.batch != 0)
        fields.add("risk", riskOf(record));
    if (record.status == Status::Held) {
        fields.add("assigned_to", record.work.assignedTo.isEmpty() ? Json() : Json(record.work.assignedTo));
        fields.add("waiting", waitingAsJson(record.work));
    }
    fields.add("paid", record.paid != 0);
    fields.add("released", record.release != 0);
    if (record.release != 0)
        fields.add("release", record.release);
    if (record.bank.state != BankState::Unheard)
        fields.add("bank", nameOf(record.bank.state));
    if (record.returned)
        fields.add("returned", true);
    if (record.withdrawn)
        fields.add("withdrawn", true);
    if (record.advice != Advice()) {
        fields.add("label", record.advice.label);
        fields.add("advice", record.advice.explanation);
    }
    if (const auto finding = std::ranges::find(record.findings, FindingKind::ModelConcern, &Finding::kind);
        finding != record.findings.end())
        fields.add("objection", Json{{"kind", nameOf(record.advice.concern.value_or(Concern::Other))},
                                     {"severity", nameOf(severityOf(finding->score))},
                                     {"rests_on", finding->related}});
    if (record.advice.recommended)
        fields.add("recommendation", Json{{"verdict", nameOf(record.advice.recommended)},
                                          {"reason", record.advice.reasonToRecommend}});
    if (!record.sourceText.isEmpty())
        fields.add("source_text", record.sourceText);
}

/// Objects with a comma after each.
QByteArray objectsOf(std::span<const PaymentRecord> records, const InvoiceIds &invoices)
{
    constexpr size_t usualBytes = 512;
    std::string text;
    text.reserve(records.size() * usualBytes);
    for (const PaymentRecord &record : records) {
        FieldsAsText fields(text);
        addRecord(fields, record);
        fields.add("invoices", Json(invoices.value(record.id)));
        fields.close();
        text += ',';
    }
    return QByteArray::fromStdString(text);
}

} // namespace

Json toJson(const Totals &totals)
{
    Json json = Json::object();
    for (const Sum &sum : totals.sums())
        json[sum.currency.code().toStdString()] = sum.toDecimal();
    return json;
}

Json dayOrNull(QDate date)
{
    return date.isValid() ? Json(isoDate(date)) : Json();
}

Json toJson(const Tally &tally)
{
    return {{"count", tally.count}, {"totals", reports::toJson(tally.totals)}};
}

Json toJson(const Payment &payment)
{
    Json json = Json::object();
    Fields fields(json);
    addPayment(fields, payment);
    return json;
}

Json toJson(const PaymentRecord &record)
{
    Json json = Json::object();
    Fields fields(json);
    addRecord(fields, record);
    return json;
}

Json toJson(const UnreadableRow &row)
{
    Json json{
        {"line", row.line}, {"column", row.column}, {"value", row.value}, {"message", row.message.text()}};
    if (!row.advice.isEmpty())
        json["advice"] = row.advice;
    return json;
}

Json toJson(const Proposal &proposal)
{
    Json json{{"id", proposal.id},
              {"act", nameOf(proposal.intent.act)},
              {"by", proposal.proposedBy},
              {"time", proposal.time.toString(Qt::ISODate)},
              {"reason", proposal.reason},
              {"summary", proposal.summary.text()},
              {"effects", textsOf(proposal.effects)}};
    for (const auto &[key, value] :
         proposal.intent.act == Act::ChangePolicy ? proposal.intent.settings() : QList<PolicySetting>())
        json["changes"].push_back(u"%1=%2"_s.arg(key, value));
    return json;
}

Json toJson(const BatchSummary &summary)
{
    Json json = Json::object();
    Fields fields(json);
    fields.add("batch", summary.id);
    fields.add("name", summary.name);
    fields.add("counts", Json{{"read", summary.readable.count + summary.unreadable},
                              {"approved", summary.approved.count},
                              {"rejected", summary.rejected.count},
                              {"held", summary.held.count},
                              {"unreadable", summary.unreadable}});
    fields.add("totals", toJson(summary.readable.totals));
    fields.add("notices", textsOf(summary.notices));
    if (summary.revises != 0)
        fields.add("revises", summary.revises);
    if (summary.withdrawn)
        fields.add("withdrawn", true);
    if (summary.replacedBy != 0)
        fields.add("replaced_by", summary.replacedBy);
    if (summary.superseded)
        fields.add("export_superseded", true);
    return json;
}

Json toJson(const Batch &batch)
{
    Json json = toJson(batch.summary);
    Fields fields(json);
    fields.add("warnings", batch.warnings);
    fields.add("payments", toJson(batch.payments));
    fields.add("unreadable", toJson(batch.unreadable));
    return json;
}

QByteArray toJsonText(const Batch &batch, const InvoiceIds &invoices)
{
    constexpr qsizetype paymentsPerPart = 256;
    QList<std::span<const PaymentRecord>> spans;
    for (qsizetype start = 0; start < batch.payments.size(); start += paymentsPerPart)
        spans
            << std::span(batch.payments).subspan(start, qMin(paymentsPerPart, batch.payments.size() - start));
    auto parts = QtConcurrent::blockingMapped<QByteArrayList>(
        spans, [&](std::span<const PaymentRecord> part) { return objectsOf(part, invoices); });
    if (!parts.isEmpty())
        parts.last().chop(1);
    Json rest = toJson(Batch{batch.summary, {}, batch.unreadable, batch.warnings});
    rest.erase("payments");
    parts.prepend(toBytes(rest).chopped(1) + ",\"payments\":[");
    return (parts << "]}\n").join();
}

template <typename T>
Json toJson(const QList<T> &values)
{
    Json json = Json::array();
    for (const T &value : values)
        json.push_back(toJson(value));
    return json;
}

template Json toJson(const QList<Payment> &);
template Json toJson(const QList<PaymentRecord> &);
template Json toJson(const QList<Proposal> &);
template Json toJson(const QList<UnreadableRow> &);

} // namespace countersign::reports
