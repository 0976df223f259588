#include "core/reports/BatchJson.h"

#include "core/base/Json.h"

#include <QtConcurrentMap>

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

private:
    Json::object_t &m_fields;
};

void addPayment(Fields &fields, const Payment &payment)
{
    fields.add("line", payment.line);
    fields.add("date", isoDate(payment.date));
    fields.add("vendor", payment.vendor);
    fields.add("amount", payment.amount.toDecimal());
    fields.add("currency", payment.amount.currency.code());
    fields.add("reference", payment.reference);
    fields.add("invoice_date", payment.invoiceDate.isValid() ? Json(isoDate(payment.invoiceDate)) : Json());
    fields.add("memo", payment.memo);
    fields.add("account", payment.account);
}

} // namespace

Json toJson(const Totals &totals)
{
    Json json = Json::object();
    for (const Money &sum : totals.sums())
        json[sum.currency.code().toStdString()] = sum.toDecimal();
    return json;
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
    fields.add("id", record.id);
    fields.add("batch", record.batch);
    addPayment(fields, record.payment);
    fields.add("status", nameOf(record.status));
    fields.add("reason", record.reason);
    fields.add("decided_by", record.officer.isEmpty() ? Json("policy") : Json(record.officer));
    fields.add("findings", countersign::toJson(record.findings));
    fields.add("paid", record.paid != 0);
    fields.add("released", record.release != 0);
    if (record.release != 0)
        fields.add("release", record.release);
    if (record.returned)
        fields.add("returned", true);
    if (record.withdrawn)
        fields.add("withdrawn", true);
    if (record.advice != Advice()) {
        fields.add("label", record.advice.label);
        fields.add("advice", record.advice.explanation);
    }
    if (!record.sourceText.isEmpty())
        fields.add("source_text", record.sourceText);
    return json;
}

Json toJson(const UnreadableRow &row)
{
    return {{"line", row.line}, {"column", row.column}, {"value", row.value}, {"message", row.message}};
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
    fields.add("notices", summary.notices);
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

QByteArray toJsonText(const Batch &batch)
{
    constexpr qsizetype paymentsPerPart = 256;
    QList<qsizetype> starts;
    for (qsizetype start = 0; start < batch.payments.size(); start += paymentsPerPart)
        starts << start;
    const auto parts = QtConcurrent::blockingMapped<QByteArrayList>(starts, [&](qsizetype start) {
        return toBytes(toJson(batch.payments.mid(start, paymentsPerPart))).sliced(1).chopped(1);
    });
    Json rest = toJson(Batch{batch.summary, {}, batch.unreadable, batch.warnings});
    rest.erase("payments");
    QByteArrayList text{toBytes(rest).chopped(1) + ",\"payments\":["};
    for (const QByteArray &part : parts)
        text << (text.size() > 1 ? "," : "") << part;
    return (text << "]}\n").join();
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
template Json toJson(const QList<UnreadableRow> &);

} // namespace countersign::reports
