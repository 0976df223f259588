#include "core/reports/Summary.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/llm/schema/Schema.h"

namespace countersign::reports {
namespace {

Json countsOf(const QList<PaymentRecord> &payments)
{
    return {{"total_transactions", payments.size()},
            {"approved_count", std::ranges::count(payments, Status::Approved, &PaymentRecord::status)},
            {"rejected_count", std::ranges::count(payments, Status::Rejected, &PaymentRecord::status)}};
}

Json factsOf(const PaymentRecord &record)
{
    Json facts = Json::object();
    facts["vendor"] = record.payment.vendor;
    facts["amount"] = amountAsNumber(record.payment.amount);
    facts["memo"] = record.payment.memo;
    facts["status"] = nameOf(record.status);
    return facts;
}

void compare(const Json &stated, const Json &recorded, const QString &place, QStringList &differences)
{
    for (const auto &[key, value] : recorded.items()) {
        if (const Json given = stated.value(key, Json()); given != value) {
            differences << u"%1%2 is %3, but the ledger has %4."_s.arg(place, QString::fromStdString(key),
                                                                       toText(given), toText(value));
        }
    }
}

} // namespace

Json summaryOf(const QList<PaymentRecord> &payments, Currency policyCurrency, const QDateTime &time)
{
    Json entries = Json::array();
    for (const PaymentRecord &record : payments) {
        const Currency currency = record.payment.amount.currency;
        Json entry = factsOf(record);
        entry["reason"] =
            currency == policyCurrency ? record.reason : u"%1 (%2)"_s.arg(record.reason, currency.code());
        entries.push_back(std::move(entry));
    }
    Json summary = countsOf(payments);
    summary["summary_generated_time"] = time.toUTC().toString(Qt::ISODate);
    summary["transactions"] = std::move(entries);
    return summary;
}

QStringList schemaErrorsIn(const Json &summary)
{
    return llm::Schema::builtIn(u"audit-log"_s).validate(summary);
}

QStringList differencesFrom(const Json &summary, const QList<PaymentRecord> &payments)
{
    QStringList differences;
    compare(summary, countsOf(payments), {}, differences);
    const Json &entries = summary.at("transactions");
    if (std::ssize(entries) != payments.size())
        differences << u"transactions has %1 entries, but the ledger has %2."_s.arg(entries.size())
                           .arg(payments.size());
    for (qsizetype i = 0; i < std::min<qsizetype>(std::ssize(entries), payments.size()); ++i)
        compare(entries[i], factsOf(payments[i]), u"transactions[%1]."_s.arg(i), differences);
    return differences;
}

} // namespace countersign::reports
