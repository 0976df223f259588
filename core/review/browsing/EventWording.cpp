#include "core/review/browsing/EventWording.h"

#include "core/base/Json.h"
#include "core/base/SigningKey.h"
#include "core/base/Text.h"
#include "core/ledger/events/Bodies.h"
#include "core/ledger/projections/Amendments.h"
#include "core/payments/Roster.h"
#include "core/payments/Vendor.h"
#include "core/payments/Wording.h"

namespace countersign::review {
namespace {

QString aboutCaseWork(const Event &event, const Json &payload)
{
    if (const QString to = textAt(payload, "to"); event.kind == ledger::event::assigned)
        return to.isEmpty() ? Tr::tr("No longer assigned to anyone") : Tr::tr("Assigned to %1").arg(to);
    if (const QDate until = fromIsoDate(textAt(payload, "until")); event.kind == ledger::event::waiting)
        return until.isValid() ? Tr::tr("Waiting until %1: %2").arg(textOf(until), textAt(payload, "why"))
                               : Tr::tr("Waiting: %1").arg(textAt(payload, "why"));
    return event.kind == ledger::event::resumed ? Tr::tr("Taken up again") : QString();
}

QString aboutPayment(const Event &event)
{
    namespace kinds = ledger::event;
    const Json payload = ledger::payloadOf(event);
    const QString why = messageAt(payload, "why").translated();
    const ledger::Body body = ledger::bodyOf(event).value_or(ledger::Body());
    if (const ledger::Verdict *verdict = ledger::verdictIn(body)) {
        const Status status = verdict->status;
        const QString reason = reasonOf({.reason = verdict->reason,
                                         .officer = verdict->officer,
                                         .findings = verdict->findings,
                                         .lacks = verdict->lacks});
        const bool overrules = event.kind == kinds::overruling;
        const QString how = overrules && status != Status::Held ? Tr::tr("%1, overruling: %2")
                            : verdict->officer.isEmpty()        ? Tr::tr("%1 by the policy: %2")
                                                                : Tr::tr("%1: %2");
        const std::optional<Cause> cause = causeNamed(textAt(payload, "cause"));
        const QString text =
            how.arg(cause ? u"%1 (%2)"_s.arg(textOf(status), titleOf(*cause)) : textOf(status), reason);
        if (const QString message = textAt(payload, "message"); !message.isEmpty())
            return Tr::tr("%1 (message to accounts payable: %2)").arg(text, message);
        return why.isEmpty() ? text : u"%1 (%2)"_s.arg(text, why);
    }
    if (const QString work = aboutCaseWork(event, payload); !work.isEmpty())
        return work;
    if (event.kind == kinds::advice)
        return Tr::tr("The finance agent advised: %1").arg(textAt(payload, "advice"));
    if (event.kind == kinds::attached)
        return Tr::tr("Attached: %1").arg(textAt(payload, "name"));
    if (event.kind == kinds::note)
        return Tr::tr("Note: %1").arg(textAt(payload, "text"));
    if (event.kind == kinds::investigated && !textAt(payload, "question").isEmpty())
        return Tr::tr("Asked the team: %1").arg(textAt(payload, "question"));
    if (event.kind == kinds::investigated)
        return Tr::tr("Investigated by the team, with %1").arg(textAt(payload, "model"));
    if (const auto *answered = std::get_if<ledger::BankAnswered>(&body))
        return Tr::tr("%1: %2").arg(titleOf(answered->bank.state), why);
    if (const auto *paid = std::get_if<ledger::Paid>(&body);
        paid != nullptr && paid->import != 0 && paid->bank)
        return Tr::tr("%1: %2").arg(
            paid->bank->hasFailed() ? titleOf(BankState::Booked) : titleOf(paid->bank->state), why);
    if (event.kind == kinds::nameChecked)
        return why;
    if (event.kind == kinds::paid)
        return (numberAt(payload, "paid_in") != 0 ? Tr::tr("Paid: %1")
                                                  : Tr::tr("No longer known to be paid: %1"))
            .arg(why);
    if (event.kind == kinds::released)
        return Tr::tr("Released in file %1").arg(numberAt(payload, "release_no"));
    if (event.kind == kinds::returned)
        return Tr::tr("Returned by the bank: %1").arg(why);
    if (event.kind == kinds::lineRead)
        return Tr::tr("Read from its source text by the finance agent");
    return titleOfEvent(event.kind);
}

/// What the event is about, for the kinds that have more to say than a name.
QString subjectOf(const Event &event, const Json &payload)
{
    namespace kinds = ledger::event;
    const Json &subject = member(payload, "subject");
    if (event.kind == kinds::memberSet)
        return Tr::tr("%1: %2").arg(textAt(subject, "name"), teamMemberFrom(subject).rights().translated());
    if (event.kind == kinds::keyEnrolled || event.kind == kinds::keyRetired)
        return keyFingerprint(textAt(payload, "public_key"));
    if (event.kind == kinds::signature)
        return Tr::tr("Events %1 to %2").arg(numberAt(payload, "first")).arg(event.id - 1);
    if (event.kind == kinds::releaseWritten)
        return Tr::tr("Release %1: %Ln payment(s)", nullptr, int(numberAt(payload, "count")))
            .arg(numberAt(payload, "number"));
    if (event.kind == kinds::alarmRaised)
        return Tr::tr("Alarm %1: %2")
            .arg(QString::number(numberAt(payload, "alarm")), messageAt(payload, "message").translated());
    if (event.kind == kinds::exceptionMade)
        return Tr::tr("%1: %2").arg(
            titleOf(findingKindNamed(textAt(payload, "kind")).value_or(FindingKind::Duplicate)),
            textAt(payload, "vendor"));

    QStringList parts{textAt(payload, "name"),
                      textAt(payload, "title"),
                      textAt(payload, "format"),
                      textAt(payload, "model"),
                      textAt(payload, "holder"),
                      textAt(subject, "name"),
                      textAt(subject, "title"),
                      textOf(ledger::payeeFrom(member(subject, "vendor"))),
                      textOf(ledger::payeeFrom(member(subject, "into"))),
                      textAt(subject, "account")};
    for (const auto &[key, phrase] : {std::pair("proposal", Tr::tr("Proposal %1")),
                                      {"event", Tr::tr("Event %1")},
                                      {"exception", Tr::tr("Exception %1")},
                                      {"alarm", Tr::tr("Alarm %1")},
                                      {"import", Tr::tr("Import %1")},
                                      {"payment", Tr::tr("Payment %1")},
                                      {"number", Tr::tr("Release %1")}}) {
        if (const qint64 id = numberAt(payload, key); id != 0)
            parts << phrase.arg(id);
    }
    parts.removeAll(QString());
    return parts.join(", "_L1);
}

QList<EventKindTitle> titlesOfPaymentsAndRuns()
{
    namespace kinds = ledger::event;
    return {
        {kinds::lineRead, Tr::tr("Line read by the model")},
        {kinds::verdict, Tr::tr("Verdict of the checks")},
        {kinds::advice, Tr::tr("Advice of the model")},
        {kinds::decision, Tr::tr("Decision")},
        {kinds::overruling, Tr::tr("Overruling")},
        {kinds::note, Tr::tr("Note")},
        {kinds::paid, Tr::tr("Shown as paid")},
        {kinds::released, Tr::tr("Payment released")},
        {kinds::returned, Tr::tr("Payment returned")},
        {kinds::bankAnswered, Tr::tr("Answer of the bank")},
        {kinds::nameChecked, Tr::tr("Name checked by the bank")},
        {kinds::investigated, Tr::tr("Investigation")},
        {kinds::attached, Tr::tr("File attached")},
        {kinds::assigned, Tr::tr("Case assigned")},
        {kinds::waiting, Tr::tr("Case set to wait")},
        {kinds::resumed, Tr::tr("Case taken up again")},
        {kinds::batchReviewed, Tr::tr("Run reviewed")},
        {kinds::batchRechecked, Tr::tr("Run checked again")},
        {kinds::batchWithdrawn, Tr::tr("Run withdrawn or replaced")},
        {kinds::rulesAccepted, Tr::tr("Rules accepted without the model")},
        {kinds::exchange, Tr::tr("Exchange with a model")},
        {kinds::linesExplained, Tr::tr("Lines explained by the model")},
        {kinds::logDrafted, Tr::tr("Log drafted")},
        {kinds::exported, Tr::tr("Export")},
        {kinds::releaseWritten, Tr::tr("Release written")},
        {kinds::releaseRepeated, Tr::tr("Release written again")},
    };
}

QList<EventKindTitle> titlesOfWorkspace()
{
    namespace kinds = ledger::event;
    return {
        {kinds::historyImported, Tr::tr("History imported")},
        {kinds::historyRestored, Tr::tr("History restored")},
        {kinds::importTrusted, Tr::tr("Import trusted")},
        {kinds::importUndone, Tr::tr("Import undone")},
        {kinds::answersRemembered, Tr::tr("Reading of a file remembered")},
        {kinds::policyChanged, Tr::tr("Policy changed")},
        {kinds::policyProposed, Tr::tr("Policy proposed")},
        {kinds::proposed, Tr::tr("Proposal made")},
        {kinds::proposalAccepted, Tr::tr("Proposal accepted")},
        {kinds::proposalRefused, Tr::tr("Proposal refused")},
        {kinds::breachAcknowledged, Tr::tr("Breach acknowledged")},
        {kinds::exceptionMade, Tr::tr("Exception made")},
        {kinds::exceptionRevoked, Tr::tr("Exception revoked")},
        {kinds::sanctionsImported, Tr::tr("Sanctions list imported")},
        {kinds::listRemoved, Tr::tr("Sanctions list removed")},
        {kinds::hitCleared, Tr::tr("Sanctions match cleared")},
        {kinds::restored, Tr::tr("Backup restored")},
        {kinds::briefed, Tr::tr("Briefing written")},
        {kinds::reconciled, Tr::tr("Bank’s file reconciled")},
        {kinds::returnsTaken, Tr::tr("Returns freed")},
        {kinds::alarmRaised, Tr::tr("Alarm raised")},
        {kinds::alarmClosed, Tr::tr("Alarm closed")},
        {kinds::recoveryStep, Tr::tr("Step in a recovery")},
        {kinds::documentKept, Tr::tr("Invoice imported")},
        {kinds::documentUnreadable, Tr::tr("Document unreadable")},
        {kinds::scanRead, Tr::tr("Scan read")},
        {kinds::valuesProposed, Tr::tr("Invoice values proposed")},
        {kinds::masterImported, Tr::tr("Vendor master imported")},
        {kinds::staffImported, Tr::tr("Staff accounts imported")},
        {kinds::vendorsMerged, Tr::tr("Vendors merged")},
        {kinds::blocked, Tr::tr("Block set")},
        {kinds::unblocked, Tr::tr("Block lifted")},
        {kinds::accountConfirmed, Tr::tr("Call-back recorded")},
        {kinds::memberSet, Tr::tr("Member added or changed")},
        {kinds::memberRemoved, Tr::tr("Member removed")},
        {kinds::keyEnrolled, Tr::tr("Key enrolled")},
        {kinds::keyRetired, Tr::tr("Key retired")},
        {kinds::signature, Tr::tr("Signature")},
    };
}

} // namespace

QList<EventKindTitle> eventKindTitles()
{
    return titlesOfPaymentsAndRuns() + titlesOfWorkspace();
}

QString titleOfEvent(const QString &kind)
{
    const QList<EventKindTitle> titles = eventKindTitles();
    const auto known = std::ranges::find(titles, kind, &EventKindTitle::kind);
    return known != titles.end() ? known->title : kind;
}

QString describeEvent(const Event &event)
{
    if (event.payment != 0)
        return aboutPayment(event);
    const Json payload = ledger::payloadOf(event);
    const QString subject = subjectOf(event, payload);
    const QString why = messageAt(payload, "why").translated();
    return why.isEmpty() || subject.isEmpty() ? subject + why : u"%1 (%2)"_s.arg(subject, why);
}

} // namespace countersign::review
