#include "core/ledger/PaymentQueries.h"

#include "core/base/Text.h"
#include "core/ledger/PaymentChanges.h"
#include "core/ledger/PaymentRows.h"

namespace countersign::ledger {
namespace {

constexpr QStringView isWithdrawn = u"(p.batch_id IN (SELECT id FROM batches WHERE withdrawn <> 0) "
                                    "OR p.import_id IN (SELECT id FROM imports WHERE undone <> 0))";

Result<QList<PaymentRecord>> paymentsWhere(Ledger &ledger, const QString &condition,
                                           const QVariantList &arguments = {})
{
    QList<PaymentRecord> records;
    bool damaged = false;
    const auto addPayment = [&](Row row) {
        const std::optional<PaymentRecord> record = paymentFrom(row);
        damaged |= !record;
        if (record)
            records.emplace_back(*record).withdrawn = row.number() != 0;
    };
    CS_TRY(ledger.database().forEach(
        u"SELECT %1, %2 FROM payments p WHERE %3"_s.arg(paymentColumns(), isWithdrawn, condition), arguments,
        addPayment));
    if (!std::ranges::is_sorted(records, {}, &PaymentRecord::id))
        std::ranges::sort(records, {}, &PaymentRecord::id);

    const auto addFinding = [&](Row row) {
        const PaymentId id = row.number();
        const auto record = std::ranges::lower_bound(records, id, {}, &PaymentRecord::id);
        const std::optional<Finding> finding = findingFrom(row);
        damaged |= !finding;
        if (finding && record != records.end() && record->id == id)
            record->findings << *finding;
    };
    CS_TRY(ledger.database().forEach(u"SELECT payment_id, %1 FROM findings WHERE event_id IN "
                                     "(SELECT p.verdict_id FROM payments p WHERE %2) "
                                     "ORDER BY event_id, position"_s.arg(findingColumns(), condition),
                                     arguments, addFinding));
    if (damaged)
        return fail(ErrorCode::Mismatch,
                    Tr::tr("A stored payment was altered. Verify the workspace to see which."));
    return records;
}

/// The condition for a search, whose arguments are appended to `arguments`.
QString conditionFor(const Search &search, QVariantList &arguments)
{
    // A row of history that only confirms a reviewed payment would show that payment twice.
    QString condition = u"NOT %1 AND (p.batch_id <> 0 OR p.same_as = 0)"_s.arg(isWithdrawn);
    if (search.before != 0)
        condition += u" AND p.id < %1"_s.arg(search.before);
    const QString text = search.text.trimmed();
    if (text.isEmpty())
        return condition;

    // SQLite's LIKE ignores the case of ASCII letters alone, so other letters are tried in both cases.
    QStringList spellings{text};
    if (std::ranges::any_of(text, [](QChar c) { return c.unicode() >= 0x80; }))
        spellings << text.toLower() << text.toUpper() << text.first(1).toUpper() + text.sliced(1).toLower();
    QStringList matches;
    for (QString spelling : spellings) {
        spelling.replace(u'\\', u"\\\\"_s).replace(u'%', u"\\%"_s).replace(u'_', u"\\_"_s);
        for (const auto *column : {u"vendor", u"reference", u"memo"}) {
            matches << u"p.%1 LIKE ? ESCAPE '\\'"_s.arg(column);
            arguments << QString(u'%' + spelling + u'%');
        }
    }
    if (const std::optional<Money> amount = Money::fromDecimal(QString(text).remove(u','), {}))
        matches << u"p.amount_minor = %1"_s.arg(amount->minorUnits);
    return condition + u" AND (%1)"_s.arg(matches.join(" OR "_L1));
}

} // namespace

Result<QList<PaymentRecord>> paymentsWithIds(Ledger &ledger, const QList<PaymentId> &ids)
{
    if (ids.isEmpty())
        return {};
    CS_LET(found, paymentsWhere(ledger, u"p.id IN (%1)"_s.arg(idList(ids))));
    QList<PaymentRecord> records;
    for (const PaymentId id : ids) {
        const auto record = std::ranges::lower_bound(found, id, {}, &PaymentRecord::id);
        if (record == found.end() || record->id != id)
            return fail(ErrorCode::NotFound, Tr::tr("There is no payment %1.").arg(id));
        records << *record;
    }
    return records;
}

Result<PaymentRecord> paymentWithId(Ledger &ledger, PaymentId id)
{
    CS_LET(records, paymentsWithIds(ledger, {id}));
    return records.first();
}

Result<QList<PaymentRecord>> paymentsOfBatch(Ledger &ledger, BatchId batch)
{
    CS_LET(records, paymentsWhere(ledger, u"p.batch_id <> 0 AND p.batch_id = ?"_s, {batch}));
    // A line that the model read was stored after its neighbours.
    std::ranges::stable_sort(records, {}, [](const PaymentRecord &record) { return record.payment.line; });
    return std::move(records);
}

Result<QList<PaymentRecord>> stoppedPayments(Ledger &ledger, Status status)
{
    return paymentsWhere(ledger, u"p.status <> 'approved' AND p.status = ? AND NOT %1"_s.arg(isWithdrawn),
                         {nameOf(status)});
}

Result<QList<PaymentRecord>> paymentsPaidIn(Ledger &ledger, ImportId import)
{
    return paymentsWhere(ledger, u"p.batch_id <> 0 AND p.paid_in = ?"_s, {import});
}

Result<QList<PaymentRecord>> searchPayments(Ledger &ledger, const Search &search)
{
    QVariantList arguments;
    const QString condition = conditionFor(search, arguments);
    QList<PaymentId> ids;
    CS_TRY(ledger.database().forEach(
        u"SELECT p.id FROM payments p WHERE %1 ORDER BY p.id DESC LIMIT ? OFFSET ?"_s.arg(condition),
        arguments + QVariantList{search.limit, search.offset}, [&](Row row) { ids << row.number(); }));
    return paymentsWithIds(ledger, ids);
}

Result<qint64> countPayments(Ledger &ledger, const Search &search)
{
    QVariantList arguments;
    const QString condition = conditionFor(search, arguments);
    return ledger.database().number("SELECT count(*) FROM payments p WHERE "_L1 + condition, arguments);
}

Result<bool> statusChangedAfter(Ledger &ledger, const Event &since)
{
    CS_LET(later,
           ledger.database().number(
               u"SELECT id FROM events WHERE id > ? AND batch_id = ? AND kind IN (?, ?, ?, ?) LIMIT 1"_s,
               {since.id, since.batch, QString(event::verdict), QString(event::decision),
                QString(event::overruling), QString(event::batchWithdrawn)}));
    return later != 0;
}

} // namespace countersign::ledger
