#include "core/review/outputs/Reporting.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/ledger/records/LineEvents.h"
#include "core/ledger/records/LogQueries.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/review/outputs/Releases.h"
#include "core/review/rules/Rules.h"
#include "core/review/workspace/Guards.h"

namespace countersign::review {
namespace {

Result<void> addOfficersWords(ledger::Ledger &ledger, reports::BatchReport &report)
{
    const QList<PaymentRecord> &lines = report.batch.payments;
    CS_LET(byLine, ledger::eventsOfLines(ledger, lines, u"kind IN ('decision', 'overruling', 'note')"_s));
    QList<std::pair<Event, qsizetype>> inOrder;
    for (qsizetype place = 0; place < lines.size(); ++place) {
        for (const Event &event : byLine.value(lines[place].id))
            inOrder.emplace_back(event, place);
    }
    std::ranges::sort(inOrder, {}, [](const auto &one) { return one.first.id; });
    for (const auto &[event, place] : std::as_const(inOrder)) {
        const Json payload = ledger::payloadOf(event);
        if (event.kind == ledger::event::note)
            report.notes.append({place, ledger::timeOf(event), event.actor, textAt(payload, "text")});
        else
            report.decisions.append({place, ledger::timeOf(event), event.actor,
                                     statusNamed(textAt(payload, "status")).value_or(Status::Held),
                                     textAt(payload, "reason"), event.kind == ledger::event::overruling});
    }
    return {};
}

Result<QList<reports::PolicyInForce>> policiesBetween(ledger::Ledger &ledger, int first, int last)
{
    CS_LET(versions, ledger::policyVersions(ledger));
    CS_LET(changes, ledger.eventsOfKind(ledger::event::policyChanged));
    QList<reports::PolicyInForce> policies;
    for (int version = first; version <= last; ++version) {
        const Event change = changes.value(version - 1);
        policies.append({version, versions.value(version), change.actor, ledger::timeOf(change)});
    }
    return policies;
}

EventId lastCheckAmong(const QList<Event> &events)
{
    namespace kinds = ledger::event;
    EventId last = 0;
    for (const Event &event : events) {
        if (event.kind == kinds::batchReviewed || event.kind == kinds::batchRechecked ||
            event.kind == kinds::releaseWritten)
            last = event.id;
    }
    return last;
}

} // namespace

Result<reports::BatchReport> loadReport(ledger::Ledger &ledger, const AuditLog &log)
{
    const BatchId batch = log.batch.summary.id;
    CS_LET(events, ledger.eventsOfBatch(batch));
    events.removeIf([](const Event &event) { return event.kind == ledger::event::exported; });
    const EventId lastCheck = lastCheckAmong(events);

    CS_LET(policies, policiesBetween(ledger, events.first().policyVersion, events.last().policyVersion));
    CS_LET(exceptions, exceptionsBetween(ledger, events.first(), lastCheck));
    CS_LET(lists, sanctionsInForce(ledger, lastCheck));
    CS_LET(releases, releaseEvents(ledger, batch));
    CS_LET(head, ledger.head());

    CS_LET(run, log.batch.summary.withdrawn ? PeriodLog() : ledger::selectLog(ledger, {.run = batch}));
    reports::BatchReport report{.batch = log.batch,
                                .fourEyes = log.fourEyes,
                                .briefing = log.briefing,
                                .stopped = run.stoppedLines + run.paidAnywayLines,

                                .policies = policies,
                                .exceptions = exceptions,
                                .head = head,
                                .madeAt = ledger.now(),
                                .madeBy = ledger.actor()};
    CS_TRY(addOfficersWords(ledger, report));
    for (const Event &list : std::as_const(lists))
        report.sanctionsLists << sanctionsListFrom(list);
    for (const Event &event : std::as_const(releases)) {
        const Release release = releaseFrom(event);
        report.releases.append(
            {release.number, release.time, release.actor, release.released, event.attachment});
    }
    return report;
}

} // namespace countersign::review
