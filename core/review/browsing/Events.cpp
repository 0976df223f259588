#include "core/review/browsing/Events.h"

#include "core/base/Text.h"
#include "core/ledger/records/ChainedEvents.h"
#include "core/ledger/records/CountedLines.h"
#include "core/ledger/records/PolicyVersions.h"
#include "core/ledger/records/Proposals.h"
#include "core/payments/PolicyWording.h"
#include "core/review/browsing/EventWording.h"
#include "core/review/rules/ProposalWording.h"

namespace countersign::review {
namespace {

ledger::LineCondition conditionOn(const EventQuery &query)
{
    ledger::LineCondition events{u"1 = 1"_s};
    if (query.after != 0)
        events.add(query.isNewestFirst ? u"id < ?"_s : u"id > ?"_s, query.after);
    if (!query.kind.isEmpty())
        events.add(u"kind = ?"_s, query.kind);
    else if (query.withoutRoutine)
        events.sql +=
            " AND kind NOT IN ('verdict', 'advice', 'released', 'paid', 'bank_answered', 'name_checked', 'exchange', 'signature')"_L1;
    if (!query.days.isAllTime())
        ledger::limitTime(events, u"time"_s, query.days);
    if (const QString text = query.text.trimmed(); !text.isEmpty()) {
        events.sql += u" AND (lower(actor) = lower(?) OR (payment_id <> 0 AND payment_id = ?) "
                      "OR replace(lower(payload), lower(?), '') <> lower(payload))"_s;
        events.arguments << text << text.toLongLong() << text;
    }
    events.sql += u" ORDER BY id %1 LIMIT %2"_s.arg(query.isNewestFirst ? "DESC"_L1 : ""_L1).arg(query.limit);
    return events;
}

/// A change of policy and a proposal say something only beside the rest of the record.
QString textInContext(ledger::Ledger &ledger, const Event &event, const QList<Policy> &policies)
{
    if (event.kind == ledger::event::policyChanged) {
        QStringList changes;
        for (const PolicySetting &change :
             changesBetween(policies.value(event.policyVersion - 1), policies.value(event.policyVersion)))
            changes << Tr::tr("%1: %2").arg(titleOfSetting(change.key), change.value.simplified());
        return changes.join("; "_L1);
    }
    if (event.kind == ledger::event::proposed || event.kind == ledger::event::policyProposed) {
        if (const std::optional<Proposal> proposal =
                ledger::proposalIn(event, policies.value(event.policyVersion)))
            return worded(ledger, *proposal).summary.translated();
    }
    return describeEvent(event);
}

Result<QList<RecordEntry>> entriesOf(ledger::Ledger &ledger, const EventQuery &query)
{
    QMap<QString, QString> titles;
    for (const auto &[kind, title] : eventKindTitles())
        titles.insert(kind, title);
    if (!query.kind.isEmpty() && !titles.contains(query.kind))
        return fail(ErrorCode::Usage, Tr::tr("There is no kind of event “%1”. Choose one of: %2.")
                                          .arg(query.kind, titles.keys().join(", "_L1)));
    if (query.days.to.isValid() && query.days.to < query.days.from)
        return fail(ErrorCode::Usage, Tr::tr("The period ends before it starts."));
    const ledger::LineCondition condition = conditionOn(query);
    CS_LET(events, ledger::chainedWhere(ledger, condition.sql, condition.arguments));
    CS_LET(policies, ledger::policyVersions(ledger));
    if (query.isNewestFirst)
        std::ranges::reverse(events);
    QList<RecordEntry> entries;
    for (const ChainedEvent &one : std::as_const(events))
        entries.append(
            {one, titles.value(one.event.kind, one.event.kind), textInContext(ledger, one.event, policies)});
    return entries;
}

} // namespace

Future<QList<RecordEntry>> listEvents(Workspace &workspace, const EventQuery &query)
{
    return workspace.readAtLength<QList<RecordEntry>>(
        [query](Session &session) { return entriesOf(session.ledger, query); });
}

} // namespace countersign::review
