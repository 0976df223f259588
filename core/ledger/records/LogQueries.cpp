#include "core/ledger/records/LogQueries.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/ledger/events/Bodies.h"
#include "core/ledger/records/CountedLines.h"
#include "core/ledger/records/PaymentQueries.h"

#include <QSet>

namespace countersign::ledger {
namespace {

/// A debt that an officer refused before is stopped for the same cause again.
Result<Cause> causeOfRejection(Ledger &ledger, const PaymentRecord &record)
{
    if (record.officer.isEmpty())
        return Cause::Duplicate;
    const auto refusal = std::ranges::find(record.findings, FindingKind::RejectedBefore, &Finding::kind);
    const PaymentId refused = refusal != record.findings.end() ? refusal->related.value(0) : 0;
    if (refused == 0 || refused >= record.id)
        return causeSuggestedBy(record.findings);
    CS_LET(earlier, entriesWithIds(ledger, {refused}));
    return earlier.first().cause.value_or(causeSuggestedBy(record.findings));
}

QString orderingOf(const LogQuery &query)
{
    // In the order of LogOrder.
    const QStringList keys{u"p.id"_s,           decidingEvent(),         u"p.date"_s,    u"lower(p.vendor)"_s,
                           u"p.amount_minor"_s, u"lower(p.reference)"_s, u"p.account"_s, u"p.status"_s,
                           u"p.officer"_s};
    return keys[qsizetype(query.order)] + (query.isDescending ? " DESC"_L1 : ""_L1) + ", p.id"_L1;
}

/// What an officer typed to find a line.
class Sought
{
public:
    explicit Sought(const LogFilter &filter)
        : m_text(filter.text.simplified()),
          m_compact(compact(m_text)),
          m_amount(filter.amount)
    {
    }

    /// Those that isIn() takes.
    QString columns() const
    {
        return m_text.isEmpty() ? QString()
                                : u", p.account, p.vendor, p.reference, p.memo, p.reason, p.officer"_s;
    }

    bool isIn(Row &row, const Money &amount) const
    {
        if (m_text.isEmpty())
            return true;
        // An account is written with spaces and without.
        bool isFound = compact(row.text()).contains(m_compact, Qt::CaseInsensitive) && !m_compact.isEmpty();
        for (qsizetype left = columns().count(u',') - 1; left > 0 && !isFound; --left)
            isFound = row.text().contains(m_text, Qt::CaseInsensitive);
        return isFound || (!m_amount.isEmpty() && Money::fromDecimal(m_amount, amount.currency) == amount);
    }

private:
    static QString compact(QString text)
    {
        return text.removeIf([](QChar mark) { return !mark.isLetterOrNumber(); });
    }

    QString m_text;
    QString m_compact;
    QString m_amount;
};

struct Listed {
    PaymentId id;
    Money amount;
};

void keepShown(PeriodLog &log, const QList<Listed> &listed)
{
    for (const Listed &line : listed) {
        if (const std::optional<Cause> cause = log.query.filter.cause) {
            const auto stopped =
                std::ranges::lower_bound(std::as_const(log.stoppedLines), line.id, {},
                                         [](const LogEntry &entry) { return entry.record.id; });
            if (stopped == log.stoppedLines.cend() || stopped->record.id != line.id ||
                stopped->cause != cause)
                continue;
        }
        log.ids << line.id;
        log.shown.add(line.amount);
    }
}

} // namespace

Result<PeriodLog> selectLog(Ledger &ledger, const LogQuery &query)
{
    CS_LET(lines, countedLines(ledger, query.period));
    if (query.run != 0) {
        CS_LET(versions, versionsOf(ledger, query.run));
        lines.sql += u" AND p.batch_id IN (%1)"_s.arg(idList(versions));
    }
    const LogFilter &filter = query.filter;
    const QString hasFinding =
        !filter.finding
            ? u"1"_s
            : u"(SELECT count(*) FROM findings f WHERE f.event_id = p.verdict_id AND f.outcome <> 'note' AND f.kind = '%1')"_s
                  .arg(nameOf(*filter.finding));
    const Sought sought(filter);

    PeriodLog log{query};
    QList<PaymentId> stopped;
    QList<Listed> listed;
    QSet<BatchId> batches;
    const auto count = [&](Row row) {
        batches << row.number();
        const Listed line{row.number(), {row.number(), Currency::fromCode(row.text()).value_or(Currency())}};
        const Status status = statusNamed(row.text()).value_or(Status::Held);
        const bool isPaid = row.number() != 0;
        log.checked.add(line.amount);
        (status == Status::Approved ? log.approved
         : status == Status::Held   ? log.held
         : isPaid                   ? log.paidAnyway
                                    : log.stopped)
            .add(line.amount);
        if (status == Status::Rejected)
            stopped << line.id;
        if (row.number() != 0 && filter.status.value_or(status) == status && sought.isIn(row, line.amount))
            listed << line;
    };
    CS_TRY(ledger.database().forEach(
        u"SELECT p.batch_id, p.id, p.amount_minor, p.currency, p.status, p.paid_in, %1%2 FROM payments p WHERE %3 ORDER BY %4"_s
            .arg(hasFinding, sought.columns(), lines.sql, orderingOf(query)),
        lines.arguments, count));
    log.batches = batches.values();
    std::ranges::sort(log.batches);
    std::ranges::sort(stopped);
    CS_LET(entries, entriesWithIds(ledger, stopped));
    for (const LogEntry &entry : std::as_const(entries))
        (entry.record.paid == 0 ? log.stoppedLines : log.paidAnywayLines) << entry;
    keepShown(log, listed);
    return log;
}

Result<QList<LogEntry>> entriesWithIds(Ledger &ledger, const QList<PaymentId> &ids)
{
    CS_LET(records, paymentsWithIds(ledger, ids));
    QHash<PaymentId, std::pair<QDateTime, std::optional<Cause>>> decisions;
    // Most lines of a batch were decided in the same second.
    std::pair<QString, QDateTime> last;
    const auto add = [&](Row row) {
        const PaymentId id = row.number();
        if (const QString time = row.text(); time != last.first)
            last = {time, timeOf({.time = time})};
        const QString payload = row.text();
        decisions.insert(id,
                         {last.second, payload.isEmpty()
                                           ? std::nullopt
                                           : causeNamed(textAt(payloadOf({.payload = payload}), "cause"))});
    };
    if (!ids.isEmpty())
        CS_TRY(ledger.database().forEach(
            u"SELECT p.id, e.time, CASE WHEN p.status = 'rejected' AND p.officer <> '' THEN e.payload ELSE "
            u"'' END "
            "FROM payments p CROSS JOIN events e WHERE p.id IN (%1) AND e.id = %2"_s.arg(idList(ids),
                                                                                         decidingEvent()),
            {}, add));

    QList<LogEntry> entries;
    entries.reserve(records.size());
    for (PaymentRecord &record : records) {
        auto [time, cause] = decisions.value(record.id);
        if (record.status == Status::Rejected && !cause) {
            CS_LET(suggested, causeOfRejection(ledger, record));
            cause = suggested;
        }
        entries.emplace_back(LogEntry{std::move(record), time, cause});
    }
    return entries;
}

} // namespace countersign::ledger
