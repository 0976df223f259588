#include "core/ledger/verification/LineStories.h"

#include "core/base/Text.h"

namespace countersign::ledger {
namespace {

QList<size_t> stopsAmong(const QList<Finding> &findings)
{
    QList<size_t> stops;
    for (const Finding &finding : findings) {
        if (finding.outcome != Outcome::Note)
            stops << qHashMulti(0, int(finding.kind), finding.message.text());
    }
    return stops;
}

} // namespace

Result<LineStories> LineStories::start(Database &database)
{
    LineStories lines;
    // A row of format 3 has no hash and may lack its bank, and one that has left need only be the same
    // payment.
    CS_TRY(database.forEach(
        u"SELECT later.id, earlier.id FROM batches b CROSS JOIN payments later CROSS JOIN payments earlier "
        "WHERE b.replaced_by <> 0 AND later.batch_id <> 0 AND later.batch_id = b.replaced_by "
        "AND earlier.id = later.same_as AND earlier.batch_id = b.id "
        "AND (later.vendor, later.amount_minor, later.currency) = (earlier.vendor, earlier.amount_minor, "
        "earlier.currency) "
        "AND (later.account = earlier.account OR (earlier.row_hash = '' AND (later.account LIKE '%/' || "
        "earlier.account "
        "OR (earlier.account LIKE '_________/%' AND later.account LIKE '%' || substr(earlier.account, "
        "10))))) "
        "AND (earlier.row_hash IN ('', later.row_hash) OR earlier.release_no + earlier.returned <> 0 "
        "OR EXISTS (SELECT 1 FROM events WHERE payment_id <> 0 AND payment_id = earlier.id AND kind = 'paid'))"_s,
        {}, [&](Row row) {
            const PaymentId later = row.number();
            lines.m_earlierSelves.insert(later, row.number());
        }));
    CS_LET(nextId, database.nextId(u"payments"_s));
    lines.m_lastId = nextId - 1;
    return lines;
}

void LineStories::follow(const Event &event, const Body &body, bool hasFourEyes)
{
    if (const auto *reviewed = std::get_if<BatchReviewed>(&body);
        reviewed && !m_batches.contains(event.batch))
        m_batches.insert(event.batch, {event.actor, reviewed->revises != 0 ? firstBringerOf(reviewed->revises)
                                                                           : event.actor});
    if (const auto *withdrawn = std::get_if<BatchWithdrawn>(&body);
        withdrawn && m_batches.contains(event.batch))
        m_batches[event.batch].replacedBy = withdrawn->replacedBy;
    if (const std::optional<SealedRows> rows = rowsSealedBy(event, body))
        bring(*rows);
    if (!m_stories.contains(event.payment))
        return;
    if (const Verdict *verdict = verdictIn(body))
        return takeVerdict(event.payment, *verdict, std::holds_alternative<Decided>(body), hasFourEyes);
    Story &line = m_stories[event.payment];
    const bool wasOut = line.isReleased && !line.isReturned;
    if (const auto *paid = std::get_if<Paid>(&body)) {
        line.paidIn = paid->import;
        line.bank = paid->bank.value_or(line.bank);
    }
    if (const auto *answered = std::get_if<BankAnswered>(&body))
        line.bank = answered->bank;
    if (std::holds_alternative<Released>(body) && !std::exchange(line.isReleased, true)) {
        if (const Story earlier = ofEarlierSelf(event.payment); earlier.isReleased && !earlier.isReturned)
            --m_batches[earlier.batch].released;
    }
    line.isReturned |= std::holds_alternative<Returned>(body);
    m_batches[line.batch].released += int(line.isReleased && !line.isReturned) - int(wasOut);
}

void LineStories::bring(const SealedRows &rows)
{
    m_rowsBrought += rows.seal.count;
    const PaymentId first = std::clamp<PaymentId>(rows.seal.first, 1, m_lastId + 1);
    const PaymentId end = first + std::min(rows.seal.count, m_lastId + 1 - first);
    for (PaymentId id = first; rows.import == 0 && id < end; ++id) {
        if (m_stories.contains(id))
            continue;
        const Story earlier = ofEarlierSelf(id);
        m_stories.insert(id, {.batch = rows.batch,
                              .firstBatch = earlier.isReviewed ? earlier.firstBatch : rows.batch,
                              .isReviewed = true,
                              .needsSecondPerson = earlier.needsSecondPerson});
        if (const PaymentId self = m_earlierSelves.value(id); m_seen.contains(self))
            m_seen.insert(id, m_seen.value(self));
    }
}

void LineStories::takeVerdict(PaymentId id, const Verdict &verdict, bool isDecision, bool hasFourEyes)
{
    Story &line = m_stories[id];
    line.isRejected = verdict.status == Status::Rejected;
    if (!isDecision)
        line.hasCallForSecondPerson = callsForSecondPerson(Status::Held, verdict.findings);
    line.needsSecondPerson = verdict.status != Status::Approved &&
                             ((hasFourEyes && line.needsSecondPerson) || line.hasCallForSecondPerson ||
                              verdict.status == Status::Rejected);
    if (!isDecision && verdict.findings.isEmpty() && !m_seen.contains(id))
        return;
    Seen &seen = m_seen[id];
    seen.officer = verdict.status == Status::Approved ? verdict.officer : QString();
    if (!isDecision)
        seen.findings = stopsAmong(verdict.findings);
}

bool LineStories::wasApprovedAs(PaymentId id, const Verdict &verdict) const
{
    const Seen seen = m_seen.value(id);
    return seen.officer == verdict.officer &&
           std::ranges::all_of(stopsAmong(verdict.findings),
                               [&](size_t stop) { return seen.findings.contains(stop); });
}

bool LineStories::wasWithdrawnWhole(BatchId batch) const
{
    const BatchStory story = m_batches.value(batch);
    return story.released <= 0 &&
           (story.replacedBy == 0 || (story.replacedBy > batch && m_batches.contains(story.replacedBy)));
}

Result<void> LineStories::requireNoOtherRows(Database &database) const
{
    CS_LET(count, database.number(u"SELECT count(*) FROM payments"_s));
    if (count != m_rowsBrought)
        return fail(ErrorCode::Mismatch, Tr::tr("The table %1 has %2 rows, but the events account for %3.")
                                             .arg(u"payments"_s)
                                             .arg(count)
                                             .arg(m_rowsBrought));
    return {};
}

} // namespace countersign::ledger
