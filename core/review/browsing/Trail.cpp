#include "core/base/Json.h"
#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/ledger/records/Alarms.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/ledger/records/Recoveries.h"
#include "core/payments/Wording.h"
#include "core/review/browsing/Browsing.h"
#include "core/review/workspace/Guards.h"

namespace countersign::review {
namespace {

QString textOf(const Event &event)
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
    return Tr::tr("Read from its source text by the finance agent");
}

QString noteIn(const Event &event)
{
    return event.kind == ledger::event::note ? textAt(ledger::payloadOf(event), "text") : QString();
}

/// Alarms and recoveries are about no one payment, so they are not among its own events.
Result<QList<Step>> stepsAtBank(ledger::Ledger &ledger, const QList<PaymentId> &ids)
{
    CS_LET(alarms, ledger::allAlarms(ledger));
    CS_LET(recovery, ledger::recoverySteps(ledger));
    QList<Step> steps;
    for (const Alarm &alarm : std::as_const(alarms)) {
        if (!ids.contains(alarm.payment) && !ids.contains(alarm.entry))
            continue;
        steps.append({alarm.raisedAt,
                      alarm.raisedBy,
                      Tr::tr("Alarm %1: %2").arg(QString::number(alarm.id), alarm.message.translated()),
                      {},
                      alarm.event,
                      ledger::event::alarmRaised});
        if (const auto &closure = alarm.closure)
            steps.append(
                {closure->time,
                 closure->by,
                 Tr::tr("Alarm %1 was closed: %2").arg(QString::number(alarm.id), closure->why.translated()),
                 {},
                 closure->event,
                 ledger::event::alarmClosed});
    }
    for (const ledger::RecoveryStep &step : std::as_const(recovery)) {
        const QString what = step.amount.minorUnits != 0 ? Tr::tr("Recovered %1").arg(textOf(step.amount))
                                                         : titleOf(step.state);
        if (ids.contains(step.duplicate))
            steps.append({step.time,
                          step.officer,
                          Tr::tr("%1: %2").arg(what, step.why),
                          {},
                          step.event,
                          ledger::event::recoveryStep});
    }
    return steps;
}

/// The payment's earlier selves and then itself.
Result<QList<PaymentRecord>> oldestFirst(ledger::Ledger &ledger, PaymentId id)
{
    CS_LET(record, ledger::paymentWithId(ledger, id));
    CS_LET(lineage, ledger::lineageOf(ledger, record));
    std::ranges::reverse(lineage);
    return lineage;
}

} // namespace

Result<QList<Step>> trailOf(ledger::Ledger &ledger, PaymentId id)
{
    CS_LET(lineage, oldestFirst(ledger, id));
    QList<Step> steps;
    for (const PaymentRecord &self : std::as_const(lineage)) {
        CS_LET(events, ledger.eventsOfPayment(self.id));
        for (const Event &event : std::as_const(events)) {
            const Step step{ledger::timeOf(event), event.actor, textOf(event),
                            noteIn(event),         event.id,    event.kind};
            // An officer's hold is a decision and then a verdict, which say the same.
            if (steps.isEmpty() || event.kind != ledger::event::verdict || step.text != steps.last().text ||
                step.time != steps.last().time)
                steps << step;
        }
    }
    CS_LET(atBank, stepsAtBank(ledger, idsOf(lineage)));
    steps += atBank;
    std::ranges::stable_sort(steps, {}, &Step::event);
    return steps;
}

Future<QList<Step>> paymentTrail(Workspace &workspace, PaymentId id)
{
    return workspace.read<QList<Step>>([id](Session &session) { return trailOf(session.ledger, id); });
}

Future<QList<Exchange>> paymentTranscript(Workspace &workspace, PaymentId id)
{
    return workspace.read<QList<Exchange>>([id](Session &session) -> Result<QList<Exchange>> {
        CS_LET(lineage, oldestFirst(session.ledger, id));
        QList<Exchange> exchanges;
        for (const PaymentRecord &self : std::as_const(lineage)) {
            CS_LET(events, self.batch != 0 ? session.ledger.eventsOfKind(ledger::event::exchange, self.batch)
                                           : QList<Event>());
            if (self.id == id) {
                // Those about a period belong to no batch.
                CS_LET(ofPeriods,
                       session.ledger.eventsWhere(u"payment_id = 0 AND kind = ? AND batch_id = 0"_s,
                                                  {QString(ledger::event::exchange)}));
                events += ofPeriods;
            }
            for (const Event &event : std::as_const(events)) {
                const Json payload = ledger::payloadOf(event);
                const auto payments = payload.value("payments", QList<PaymentId>());
                // A line that the model read had no id yet when it was asked about.
                if (!payments.contains(self.id) && (self.sourceText.isEmpty() || !payments.isEmpty()))
                    continue;
                CS_LET(bytes, session.ledger.attachment(event.attachment));
                const Json texts = Json::parse(bytes.toStdString(), nullptr, false);
                exchanges.append({textAt(payload, "agent"), textAt(payload, "model"),
                                  textAt(payload, "prompt_version"), payments, textAt(texts, "request"),
                                  textAt(texts, "reply"), numberAt(payload, "input_tokens"),
                                  numberAt(payload, "output_tokens"), ledger::timeOf(event)});
            }
        }
        return exchanges;
    });
}

} // namespace countersign::review
