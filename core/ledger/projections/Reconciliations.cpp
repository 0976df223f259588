#include "core/ledger/projections/Reconciliations.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/ledger/events/JsonColumns.h"

namespace countersign::ledger {

namespace {

Reconciled reconciliationIn(const Event &event)
{
    const Json payload = payloadOf(event);
    Reconciled read{.import = numberAt(payload, "import"),
                    .format = textAt(payload, "format"),
                    .from = dayAt(payload, "from"),
                    .to = dayAt(payload, "to"),
                    .doubted = idsAt(payload, "doubted"),
                    .fates = event.attachment};
    for (const Json &one : member(payload, "covers"))
        read.covers.append({BankAccount(textAt(one, "account")), moneyIn(one).currency, dayAt(one, "from"),
                            dayAt(one, "to")});
    for (const Json &one : member(payload, "lumps"))
        read.lumps.append(
            {numberAt(one, "release"), moneyIn(one), dayAt(one, "date"), numberAt(one, "is_off") != 0});
    return read;
}

} // namespace

Result<void> storeReconciliation(Ledger &ledger, const Reconciled &reconciled)
{
    Json payload{{"import", reconciled.import},
                 {"format", reconciled.format},
                 {"from", isoDate(reconciled.from)},
                 {"to", isoDate(reconciled.to)},
                 {"doubted", reconciled.doubted}};
    for (const Coverage &one : reconciled.covers)
        payload["covers"].push_back({{"account", one.account.text()},
                                     {"currency", one.currency.code()},
                                     {"from", isoDate(one.from)},
                                     {"to", isoDate(one.to)}});
    for (const LumpSum &one : reconciled.lumps) {
        Json lump{{"release", one.release}, {"date", isoDate(one.date)}, {"is_off", int(one.isOff)}};
        putMoney(lump, one.amount);
        payload["lumps"].push_back(lump);
    }
    CS_TRY(ledger.append(event::reconciled, 0, payload, reconciled.fates));
    return {};
}

Result<QList<Reconciled>> standingReconciliations(Ledger &ledger)
{
    CS_LET(events, ledger.eventsOfKinds({event::reconciled, event::importUndone}));
    QMap<ImportId, Reconciled> byImport;
    for (const Event &event : std::as_const(events)) {
        Reconciled later = reconciliationIn(event);
        // A file is reconciled again when one that had some of its entries first is undone.
        const Reconciled earlier = byImport.take(later.import);
        later.doubted += earlier.doubted;
        later.lumps += earlier.lumps;
        if (event.kind == event::reconciled)
            byImport.insert(later.import, later);
    }
    return byImport.values();
}

} // namespace countersign::ledger
