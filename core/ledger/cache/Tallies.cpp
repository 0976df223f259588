#include "core/ledger/cache/Tallies.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/ledger/cache/Cache.h"

namespace countersign::ledger {
namespace {

constexpr int talliesVersion = 2;

/// For a connection that only reads, and so keeps nothing in the cache.
struct KnownTallies {
    struct OfBatch {
        QString basis;
        QByteArray content;
    };
    QHash<BatchId, OfBatch> byBatch;
};

Result<QList<cache::Slot>> tallySlots(Database &database, BatchId only)
{
    const auto lastHash = [](const QString &condition) {
        return u"coalesce((SELECT hash FROM events WHERE id = (SELECT max(id) FROM events WHERE batch_id = b.id AND %1)), '')"_s
            .arg(condition);
    };
    QList<cache::Slot> all;
    CS_TRY(database.forEach(
        u"SELECT b.id, %1 || %2 FROM batches b WHERE %3 IN (0, b.id)"_s.arg(
            lastHash(changesStatus()),
            lastHash(u"(kind = 'paid' OR kind = 'released' OR kind = 'returned')"_s), QString::number(only)),
        {}, [&](Row row) {
            all.append({"tallies"_L1, row.number(), QString::number(talliesVersion) + u' ' + row.text()});
        }));
    return all;
}

Result<QByteArray> addUp(Database &database, BatchId batch)
{
    Json tallies = Json::array();
    CS_TRY(database.forEach(
        u"SELECT status, currency, CASE WHEN paid_in <> 0 OR release_no <> 0 OR returned <> 0 THEN 1 ELSE 0 "
        u"END, "
        "CAST(sum(amount_minor) AS BIGINT), count(*) "
        "FROM payments WHERE batch_id <> 0 AND batch_id = ? GROUP BY 1, 2, 3 ORDER BY 1, 2, 3"_s,
        {batch}, [&](Row row) {
            tallies.push_back({{"status", row.text()},
                               {"currency", row.text()},
                               {"gone", row.number()},
                               {"amount_minor", row.number()},
                               {"lines", row.number()}});
        }));
    return toBytes(tallies);
}

QList<LineTally> talliesIn(const QByteArray &content)
{
    QList<LineTally> tallies;
    for (const Json &one : Json::parse(content.begin(), content.end(), nullptr, false)) {
        tallies.append({statusNamed(textAt(one, "status")).value_or(Status::Held),
                        {numberAt(one, "amount_minor"),
                         Currency::fromCode(textAt(one, "currency")).value_or(Currency())},
                        numberAt(one, "gone") != 0,
                        int(numberAt(one, "lines"))});
    }
    return tallies;
}

} // namespace

Result<QMap<BatchId, QList<LineTally>>> loadTallies(Ledger &ledger, BatchId only)
{
    CS_LET(wanted, tallySlots(ledger.database(), only));
    QMap<BatchId, QList<LineTally>> tallies;
    for (const cache::Slot &slot : std::as_const(wanted)) {
        KnownTallies::OfBatch &known = ledger.memory<KnownTallies>().byBatch[slot.key];
        if (known.basis != slot.basis) {
            const std::optional<QByteArray> found = cache::find(ledger, slot);
            CS_LET(content, found ? *found : addUp(ledger.database(), slot.key));
            if (!found)
                CS_TRY(cache::keep(ledger, slot, content));
            known = {slot.basis, content};
        }
        tallies.insert(slot.key, talliesIn(known.content));
    }
    return tallies;
}

Result<void> verifyTallies(Ledger &ledger)
{
    CS_LET(wanted, tallySlots(ledger.database(), 0));
    for (const cache::Slot &slot : std::as_const(wanted)) {
        if (const std::optional<QByteArray> found = cache::find(ledger, slot)) {
            CS_LET(content, addUp(ledger.database(), slot.key));
            CS_TRY(cache::requireAgreement(found, slot, content));
        }
    }
    return {};
}

QString changesStatus()
{
    return u"(kind = 'verdict' OR kind = 'decision' OR kind = 'overruling' OR kind = 'batch_withdrawn')"_s;
}

} // namespace countersign::ledger
