#include "core/ledger/events/JsonColumns.h"

#include "core/base/Json.h"

namespace countersign::ledger {

QString listedText(const Payment &payment, const ChangedValues &changed)
{
    Json listed;
    for (const Item &item : payment.listedItems) {
        Json &json = listed["items"].emplace_back(Json{{"reference", item.reference}});
        if (item.amount)
            json.update(
                {{"amount_minor", item.amount->minorUnits}, {"currency", item.amount->currency.code()}});
    }
    for (const Party &party : payment.otherParties)
        listed["parties"].push_back({{"role", party.role}, {"name", party.name}});
    if (!payment.countries.isEmpty())
        listed["countries"] = payment.countries.join(u' ');
    for (const auto &[field, change] : changed.asKeyValueRange())
        listed["changed"].push_back({{"field", field}, {"before", change.before}, {"after", change.after}});
    return listed.is_null() ? QString() : toText(listed);
}

bool takeListed(PaymentRecord &record, const QString &text)
{
    if (text.isEmpty())
        return true;
    Payment &payment = record.payment;
    const Json listed = Json::parse(text.toStdString(), nullptr, false);
    for (const Json &json : member(listed, "items")) {
        Item &item = payment.listedItems.emplace_back(Item{textAt(json, "reference")});
        if (const std::optional<Currency> currency = Currency::fromCode(textAt(json, "currency")))
            item.amount = Money{numberAt(json, "amount_minor"), *currency};
    }
    for (const Json &json : member(listed, "parties"))
        payment.otherParties.append({textAt(json, "role"), textAt(json, "name")});
    payment.countries = textAt(listed, "countries").split(u' ', Qt::SkipEmptyParts);
    for (const Json &json : member(listed, "changed"))
        record.changed.insert(textAt(json, "field"), {textAt(json, "before"), textAt(json, "after")});
    return listedText(payment, record.changed) == text;
}

QString wordingText(const Message &message)
{
    const Json wording = message.wording();
    return wording.is_null() ? QString() : toText(wording);
}

Message messageFrom(const QString &text, const QString &wording)
{
    return Message::stored(text,
                           wording.isEmpty() ? Json() : Json::parse(wording.toStdString(), nullptr, false));
}

void putMoney(Json &object, const Money &amount)
{
    object["amount_minor"] = amount.minorUnits;
    object["currency"] = amount.currency.code();
}

Money moneyIn(const Json &object)
{
    return {numberAt(object, "amount_minor"),
            Currency::fromCode(textAt(object, "currency")).value_or(Currency())};
}

QDate dayAt(const Json &object, const char *key)
{
    return fromIsoDate(textAt(object, key));
}

QList<qint64> idsAt(const Json &object, const char *key)
{
    QList<qint64> ids;
    for (const Json &id : member(object, key))
        ids << (id.is_number_integer() ? id.get<qint64>() : 0);
    return ids;
}

} // namespace countersign::ledger
