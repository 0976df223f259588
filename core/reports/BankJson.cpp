#include "core/reports/BankJson.h"

#include "core/base/Json.h"
#include "core/reports/BatchJson.h"

namespace countersign::reports {

Json toJson(const Alarm &alarm)
{
    const auto idOrNull = [](qint64 id) { return id != 0 ? Json(id) : Json(); };
    Json json{{"id", alarm.id},
              {"kind", nameOf(alarm.kind)},
              {"payment", idOrNull(alarm.payment)},
              {"message", alarm.message.text()},
              {"amount", alarm.amount.toDecimal()},
              {"currency", alarm.amount.currency.code()},
              {"date", dayOrNull(alarm.date)},
              {"release", idOrNull(alarm.release)},
              {"import", alarm.import},
              {"entry", idOrNull(alarm.entry)},
              {"candidates", alarm.candidates}};
    if (alarm.closure)
        json["closed"] = {{"by", alarm.closure->by},
                          {"time", alarm.closure->time.toUTC().toString(Qt::ISODate)},
                          {"reason", alarm.closure->why.text()}};
    return json;
}

void putAlarms(Json &object, const QList<Alarm> &alarms)
{
    object["alarms"] = Json::array();
    object["to_match"] = Json::array();
    for (const Alarm &alarm : alarms)
        object[alarm.isQuestion() ? "to_match" : "alarms"].push_back(toJson(alarm));
}

Json toJson(const RecoveryCase &one)
{
    const Payment &payment = one.duplicate.payment;
    return {{"payment", one.duplicate.id},
            {"state", nameOf(one.state)},
            {"original", one.original.id},
            {"vendor", payment.vendor},
            {"amount", payment.amount.toDecimal()},
            {"currency", payment.amount.currency.code()},
            {"recovered", one.recovered.toDecimal()},
            {"credits", one.credits},
            {"reason", one.reason},
            {"officer", one.officer},
            {"time", one.time.toString(Qt::ISODate)}};
}

} // namespace countersign::reports
