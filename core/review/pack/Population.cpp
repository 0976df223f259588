#include "core/review/pack/Population.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/ledger/records/Alarms.h"
#include "core/ledger/records/LogQueries.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/payments/Wording.h"
#include "core/review/reconciliation/ReleaseProgress.h"

namespace countersign::review {
namespace {

Passage passageOf(const PaymentRecord &record, const QList<Event> &events)
{
    if (record.status != Status::Approved)
        return record.status == Status::Held ? Passage::Held : Passage::Rejected;
    if (record.officer.isEmpty())
        return Passage::Passed;
    const auto rejects = [](const Event &event) { return ledger::givesStatus(event, Status::Rejected); };
    return std::ranges::any_of(events, rejects) ? Passage::Overruled : Passage::Cleared;
}

Whereabouts whereaboutsOf(const PaymentRecord &record, bool wasPaidOtherwise)
{
    const ReleaseFate fate = releaseFateOf(record, wasPaidOtherwise);
    if (fate == ReleaseFate::CameBack)
        return Whereabouts::CameBack;
    if (record.status != Status::Approved && fate != ReleaseFate::Open)
        return Whereabouts::PaidUnapproved;
    if (record.status != Status::Approved)
        return record.status == Status::Held ? Whereabouts::Held : Whereabouts::Stopped;
    if (fate == ReleaseFate::Contradicted)
        return Whereabouts::Contradicted;
    if (fate == ReleaseFate::Booked)
        return record.bank.isBooked() ? Whereabouts::Booked : Whereabouts::Paid;
    return record.release != 0 ? Whereabouts::Awaited : Whereabouts::Unreleased;
}

QString kindsThatStopped(const QList<Finding> &findings)
{
    QStringList kinds;
    for (const Finding &finding : findings) {
        if (finding.outcome != Outcome::Note)
            kinds << nameOf(finding.kind);
    }
    kinds.removeDuplicates();
    return kinds.join(u' ');
}

} // namespace

QString nameOf(Passage passage)
{
    return std::array{u"passed"_s, u"approved"_s, u"overruled"_s, u"rejected"_s, u"held"_s}.at(
        size_t(passage));
}

QString nameOf(Whereabouts whereabouts)
{
    return std::array{u"stopped"_s,      u"undecided"_s, u"paid_without_approval"_s,
                      u"not_released"_s, u"awaited"_s,   u"booked"_s,
                      u"paid"_s,         u"came_back"_s, u"contradicted"_s}
        .at(size_t(whereabouts));
}

QString titleOf(Passage passage)
{
    return std::array{Tr::tr("Stopped by no check"), Tr::tr("Held, and approved by an officer"),
                      Tr::tr("Rejected, but overruled and approved"), Tr::tr("Rejected"),
                      Tr::tr("Still held")}
        .at(size_t(passage));
}

QString titleOf(Whereabouts whereabouts)
{
    return std::array{Tr::tr("Stopped, and not paid"),
                      Tr::tr("Waiting for a decision"),
                      Tr::tr("Paid without approval"),
                      Tr::tr("Approved, and not released"),
                      Tr::tr("Released, and in no statement yet"),
                      Tr::tr("Booked by the bank as approved"),
                      Tr::tr("Paid according to imported history"),
                      Tr::tr("Turned down or returned by the bank"),
                      Tr::tr("Paid otherwise than approved")}
        .at(size_t(whereabouts));
}

Result<PackLines> PackLines::of(ledger::Ledger &ledger, const QList<PaymentId> &ids)
{
    PackLines lines(ledger, ids);
    CS_LET(paidOtherwise, ledger::linesPaidOtherwise(ledger));
    lines.m_paidOtherwise = paidOtherwise;
    return lines;
}

Result<QList<PackLine>> PackLines::next()
{
    constexpr qsizetype linesInPart = 1000;
    CS_LET(entries, ledger::entriesWithIds(m_ledger, m_ids.mid(m_read, linesInPart)));
    m_read += entries.size();
    QList<PaymentRecord> records;
    std::ranges::transform(std::as_const(entries), std::back_inserter(records), &LogEntry::record);
    CS_LET(events, ledger::eventsOfLines(m_ledger, records,
                                         "kind IN ('decision', 'overruling', 'note') OR "_L1 +
                                             ledger::givingStatus(Status::Rejected)));
    QList<PackLine> lines;
    for (const LogEntry &entry : std::as_const(entries)) {
        QList<Event> words = events.value(entry.record.id);
        const Passage passage = passageOf(entry.record, words);
        words.removeIf([](const Event &event) { return event.kind == ledger::event::verdict; });
        lines.append(
            {entry, passage, whereaboutsOf(entry.record, m_paidOtherwise.contains(entry.record.id)), words});
    }
    return lines;
}

reports::PackTable PackLines::emptyTable()
{
    reports::PackTable table{u"Payments"_s};
    for (const QString &name : u"payment batch line entity date vendor amount currency reference account "
                               u"findings review cause reason "
                               "decided_by decided_utc release money"_s.split(u' '))
        table.columns.append({name});
    return table;
}

QList<reports::SheetRow> PackLines::rowsOf(const QList<PackLine> &lines)
{
    QList<reports::SheetRow> rows;
    for (const auto &[entry, passage, whereabouts, words] : lines) {
        const PaymentRecord &record = entry.record;
        const Payment &payment = record.payment;
        rows.append({record.id, record.batch, qint64(payment.line), payment.entity, payment.date,
                     payment.vendor, payment.amount, payment.amount.currency.code(), payment.reference,
                     payment.account.text(), kindsThatStopped(record.findings), nameOf(passage),
                     nameOf(entry.cause), record.reason,
                     record.officer.isEmpty() ? u"policy"_s : record.officer, entry.decidedAt,
                     reports::unlessZero(record.release), nameOf(whereabouts)});
    }
    return rows;
}

Population::Population(const Period &days, QList<PaymentId> payments)
    : period(days),
      ids(std::move(payments)),
      start(days.from.startOfDay().toUTC()),
      end(days.to.endOfDay().toUTC()),
      decisions{u"Decisions"_s,
                Tr::tr("Decisions by officers"),
                {{u"event"_s},
                 {u"time_utc"_s, Tr::tr("Time")},
                 {u"officer"_s, Tr::tr("Officer")},
                 {u"payment"_s, Tr::tr("Payment")},
                 {u"vendor"_s, Tr::tr("Vendor"), 2},
                 {u"amount"_s, Tr::tr("Amount")},
                 {u"currency"_s},
                 {u"findings"_s},
                 {u"status"_s, Tr::tr("Decision")},
                 {u"kind"_s},
                 {u"reason"_s, Tr::tr("Reason"), 3}}},
      notes{u"Notes"_s,
            Tr::tr("Notes"),
            {{u"event"_s},
             {u"time_utc"_s, Tr::tr("Time")},
             {u"officer"_s, Tr::tr("Officer")},
             {u"payment"_s, Tr::tr("Payment")},
             {u"vendor"_s, Tr::tr("Vendor"), 1},
             {u"note"_s, Tr::tr("Note"), 2}}}
{
}

void Population::count(const PackLine &line)
{
    const PaymentRecord &record = line.entry.record;
    const Payment &payment = record.payment;
    const auto addTo = [&](reports::TallyByCurrency &tallies) {
        tallies[payment.amount.currency].add(payment.amount);
    };
    addTo(all);
    addTo(byPassage[line.passage]);
    addTo(byWhereabouts[line.whereabouts]);
    addTo(byBatch[record.batch]);
    if (line.whereabouts == Whereabouts::Stopped)
        addTo(stoppedByCause[line.entry.cause.value_or(Cause::Other)]);
    if (record.release != 0)
        addTo(byRelease[record.release]);
    if (record.has(FindingKind::AccountChanged))
        toOtherAccounts << record;
    extendTo(line.entry.decidedAt);
    addWords(record, line.words);
}

Result<void> Population::addWordsOnLinesTakenBack(ledger::Ledger &ledger)
{
    CS_LET(
        events,
        ledger.eventsWhere(
            u"payment_id <> 0 AND kind IN ('decision', 'overruling', 'note') AND payment_id IN (SELECT id "
            u"FROM payments "
            "WHERE batch_id <> 0 AND batch_id IN (SELECT id FROM batches WHERE withdrawn <> 0) AND date >= ? AND date <= ?)"_s,
            {isoDate(period.from), isoDate(period.to)}));
    for (const Event &event : std::as_const(events)) {
        if (m_words.contains(event.id))
            continue;
        CS_LET(record, ledger::paymentWithId(ledger, event.payment));
        if (period.hasEntity(record.payment.entity))
            addWords(record, {event});
    }
    return {};
}

void Population::addWords(const PaymentRecord &record, const QList<Event> &words)
{
    const Payment &payment = record.payment;
    for (const Event &event : words) {
        m_words << event.id;
        if (event.kind != ledger::event::note)
            policyVersions << event.policyVersion;
        const Json payload = ledger::payloadOf(event);
        const QDateTime time = ledger::timeOf(event);
        const ledger::Body body = ledger::bodyOf(event).value_or(ledger::Body());
        if (const ledger::Verdict *verdict = ledger::verdictIn(body))
            decisions.rows.append({event.id,
                                   time,
                                   event.actor,
                                   record.id,
                                   payment.vendor,
                                   payment.amount,
                                   payment.amount.currency.code(),
                                   kindsThatStopped(verdict->findings),
                                   {nameOf(verdict->status), textOf(verdict->status)},
                                   event.kind,
                                   verdict->reason});
        else
            notes.rows.append(
                {event.id, time, event.actor, record.id, payment.vendor, textAt(payload, "text")});
    }
}

void Population::extendTo(const QDateTime &time)
{

    start = std::min(start, time);
    end = std::max(end, time);
}

} // namespace countersign::review
