#include "core/ledger/records/SourceFile.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/ledger/projections/PaymentRows.h"

namespace countersign::ledger {

Result<Event> appendSource(Ledger &ledger, event::Kind kind, BatchId batch, const SourceFile &source,
                           Json payload)
{
    payload["name"] = source.name;
    payload["format"] = source.format;
    payload["options"] = Json::parse(source.options.toStdString());
    Json &assumed = payload["assumed_currencies"] = Json::array();
    for (const Currency currency : source.assumedCurrencies)
        assumed.push_back(currency.code());
    payload["unreadable"] = source.unreadable.size();
    payload["unreadable_sha256"] = sealOf(source.unreadable);
    CS_LET(attachment, ledger.attach(source.bytes));
    CS_LET(event, ledger.append(kind, batch, payload, attachment));
    CS_TRY(insertUnreadable(ledger, event.id, source.unreadable));
    return event;
}

Result<SourceFile> sourceOf(Ledger &ledger, const Event &event)
{
    Json payload = payloadOf(event);
    CS_LET(bytes, ledger.attachment(event.attachment));
    CS_LET(unreadable, unreadableRows(ledger.database(), event.id));
    return SourceFile{textAt(payload, "name"),
                      textAt(payload, "format"),
                      bytes,
                      toBytes(payload["options"]),
                      unreadable,
                      assumedCurrenciesIn(payload)};
}

QList<Currency> assumedCurrenciesIn(const Json &payload)
{
    // An event that does not say may have assumed its default currency, or the dollar for a "$".
    const Json &listed = member(payload, "assumed_currencies");
    const Json codes =
        listed.is_array() ? listed : Json::array({member(member(payload, "options"), "currency"), "USD"});
    QList<Currency> currencies;
    for (const Json &code : codes) {
        if (const auto currency = code.is_string() ? Currency::fromCode(code.get<QString>()) : std::nullopt)
            currencies << *currency;
    }
    return currencies;
}

} // namespace countersign::ledger
