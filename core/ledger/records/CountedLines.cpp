#include "core/ledger/records/CountedLines.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/ledger/cache/Tallies.h"
#include "core/ledger/records/Batches.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/ledger/records/Refusals.h"

#include <QSet>

namespace countersign::ledger {
namespace {

QString debtOf(const Payment &payment)
{
    return QStringList{payment.vendor, payment.amount.toProse(), payment.reference}
        .join(u'\n')
        .toCaseFolded();
}

/// The lines that a later version of their run has stopped again, with at most a small change of the amount.
Result<QSet<PaymentId>> stoppedAgainInTheirRun(Ledger &ledger, const QList<Refusal> &earlier)
{
    constexpr int leastPercentKept = 90;
    CS_LET(later, earlier.isEmpty() ? earlier : rejectedAgain(ledger));
    QSet<PaymentId> ids;
    for (const Refusal &again : std::as_const(later)) {
        const auto finding =
            std::ranges::find(again.line.findings, FindingKind::RejectedBefore, &Finding::kind);
        if (finding == again.line.findings.end() ||
            textAt(finding->message.wording(), "id") != u"debt_rejected_before")
            continue;
        const auto first = std::ranges::find(earlier, finding->related.value(0),
                                             [](const Refusal &one) { return one.line.id; });
        if (first != earlier.end() && first->latestBatch == again.latestBatch &&
            again.line.payment.amount.minorUnits * 100 >=
                first->line.payment.amount.minorUnits * leastPercentKept)
            ids << first->line.id;
    }
    return ids;
}

/// Less those that came back, with another memo or after a withdrawal, and were rejected again.
Result<QList<PaymentId>> stoppedInBatchesTakenBack(Ledger &ledger, const QMap<BatchId, BatchId> &replacedBy)
{
    CS_LET(earlier, replacedBy.isEmpty() ? QList<Refusal>() : rejectedInBatchesTakenBack(ledger));
    QList<qint64> amounts{0};
    for (const Refusal &one : std::as_const(earlier))
        amounts << one.line.payment.amount.minorUnits;
    CS_LET(alike, earlier.isEmpty() ? earlier : rejectedWithAmounts(ledger, amounts));

    struct Repeat {
        BatchId firstBatch;
        BatchId latestBatch;
        QDate date;
    };
    QHash<QString, QList<Repeat>> repeats;
    for (const Refusal &one : std::as_const(alike)) {
        CS_LET(lineage, lineageOf(ledger, one.line));
        repeats[debtOf(one.line.payment)].append(
            {lineage.last().batch, one.latestBatch, one.line.payment.date});
    }
    CS_LET(stoppedAgain, stoppedAgainInTheirRun(ledger, earlier));
    QList<PaymentId> ids;
    for (const Refusal &one : std::as_const(earlier)) {
        const bool isRunWithdrawn = replacedBy.contains(one.latestBatch);
        QList<Repeat> &later = repeats[debtOf(one.line.payment)];
        const auto again = std::ranges::find_if(later, [&](const Repeat &repeat) {
            return repeat.firstBatch > one.line.batch &&
                   (repeat.latestBatch == one.latestBatch ||
                    (isRunWithdrawn && repeat.date == one.line.payment.date));
        });
        if (again != later.end())
            later.erase(again);
        else if (!stoppedAgain.contains(one.line.id))
            ids << one.line.id;
    }
    return ids;
}

/// With the corrected files that may have carried such a verdict over.
Result<QList<BatchId>> batchesDecidedIn(Ledger &ledger, const Period &period,
                                        const QMap<BatchId, BatchId> &replacedBy)
{
    LineCondition events{changesStatus()};
    limitTime(events, u"time"_s, period);
    QSet<BatchId> batches{0};
    CS_TRY(ledger.database().forEach(
        "SELECT DISTINCT batch_id + 0 FROM events WHERE "_L1 + events.sql, events.arguments, [&](Row row) {
            for (BatchId batch = row.number(); !batches.contains(batch); batch = replacedBy.value(batch))
                batches << batch;
        }));
    return batches.values();
}

} // namespace

void limitTime(LineCondition &condition, const QString &time, const Period &period)
{
    const auto startOf = [](QDate day) {
        return day.startOfDay().toUTC().toString(u"yyyy-MM-dd'T'HH:mm:ss");
    };
    constexpr int lastYear = 9999;
    const QString from = period.from.isValid() ? startOf(period.from) : u"0"_s;
    const QString to =
        period.to.isValid() && period.to.year() < lastYear ? startOf(period.to.addDays(1)) : u"9"_s;
    condition.add(time + " BETWEEN ?"_L1, from);
    // No time equals this end, since each has its zone after its seconds.
    condition.add(u"?"_s, to);
}

Result<QStringList> entitiesInUse(Ledger &ledger)
{
    QMap<QString, QString> byFolded;
    CS_TRY(ledger.database().forEach(
        u"SELECT DISTINCT entity FROM payments WHERE batch_id <> 0 AND entity <> '' ORDER BY 1 DESC"_s, {},
        [&](Row row) {
            const QString name = row.text();
            byFolded.insert(name.toCaseFolded(), name);
        }));
    return byFolded.values();
}

Result<void> requireEntity(Ledger &ledger, const QString &entity)
{
    CS_LET(known, entity.isEmpty() ? QStringList() : entitiesInUse(ledger));
    if (entity.isEmpty() || known.contains(entity, Qt::CaseInsensitive))
        return {};
    return fail(ErrorCode::NotFound,
                known.isEmpty() ? Tr::tr("No reviewed payment names the company that pays.")
                                : Tr::tr("No reviewed payment is of the company “%1”. Choose one of: %2.")
                                      .arg(entity, known.join(", "_L1)));
}

Result<LineCondition> countedLines(Ledger &ledger, const Period &period)
{
    if (period.from.isValid() && period.to.isValid() && period.to < period.from)
        return fail(ErrorCode::Usage, Tr::tr("The period ends before it starts."));
    CS_LET(replacedBy, replacements(ledger));
    CS_LET(stopped, stoppedInBatchesTakenBack(ledger, replacedBy));
    LineCondition lines{u"p.batch_id <> 0"_s};
    if (!replacedBy.isEmpty())
        lines.sql += u" AND (p.batch_id NOT IN (%1) OR p.id IN (%2))"_s.arg(idList(replacedBy.keys()),
                                                                            idList(stopped << 0));

    CS_TRY(requireEntity(ledger, period.entity));
    if (!period.entity.isEmpty())
        lines.add(u"lower(p.entity) = lower(?)"_s, period.entity);

    if (period.isAllTime()) {
        // An index then keeps the history from being read.
        lines.sql += " AND p.batch_id IN (SELECT id FROM batches)"_L1;
    } else if (period.by == DateOf::Verdict) {
        CS_LET(batches, batchesDecidedIn(ledger, period, replacedBy));
        lines.sql += u" AND p.batch_id IN (%1)"_s.arg(idList(batches));
        limitTime(lines, decidingTime(), period);
    } else {
        if (period.from.isValid())
            lines.add(u"p.date >= ?"_s, isoDate(period.from));
        if (period.to.isValid())
            lines.add(u"p.date <= ?"_s, isoDate(period.to));
    }
    return lines;
}

QString decidingEvent()
{
    const QString lastDecision =
        u"(SELECT max(d.id + 0) FROM events d WHERE d.payment_id <> 0 AND d.payment_id = %1.id "
        "AND d.kind IN ('decision', 'overruling'))"_s;
    return u"CASE WHEN p.same_as <> 0 THEN (WITH RECURSIVE selves (id, same_as, verdict_id) AS ("
           "SELECT p.id, p.same_as, p.verdict_id UNION ALL SELECT q.id, q.same_as, q.verdict_id FROM selves "
           "s "
           "JOIN payments q ON q.id = s.same_as WHERE q.id < s.id AND q.status = p.status AND q.officer = "
           "p.officer) "
           "SELECT coalesce(max(CASE WHEN p.officer <> '' AND s.id <> 0 THEN %1 END), min(s.verdict_id)) "
           "FROM selves s) "
           "WHEN p.officer <> '' THEN coalesce(%2, p.verdict_id) ELSE p.verdict_id END"_s.arg(
               lastDecision.arg(u"s"_s), lastDecision.arg(u"p"_s));
}

QString decidingTime()
{
    return u"(SELECT v.time FROM events v WHERE v.id = %1)"_s.arg(decidingEvent());
}

Result<QList<BatchId>> versionsOf(Ledger &ledger, BatchId batch)
{
    CS_LET(replacedBy, replacements(ledger));
    QList<BatchId> versions{batch};
    for (BatchId earlier = replacedBy.key(batch); earlier != 0 && earlier < versions.last();
         earlier = replacedBy.key(earlier))
        versions << earlier;
    return versions;
}

} // namespace countersign::ledger
