#include "core/base/Json.h"
#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/ledger/records/Alarms.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/ledger/records/Recoveries.h"
#include "core/payments/Wording.h"
#include "core/review/browsing/Browsing.h"
#include "core/review/browsing/EventWording.h"
#include "core/review/workspace/Guards.h"

namespace countersign::review {
namespace {

QString noteIn(const Event &event)
{
    return event.kind == ledger::event::note ? textAt(ledger::payloadOf(event), "text") : QString();
}

/// Tells the events that only repeat what a trail has: the verdict that follows an officer's hold, and what a
/// corrected file carries over without saying so.
class Repetitions
{
public:
    /// For each event of a line and its earlier selves, in turn.
    bool isRepeated(const Event &event)
    {
        if (event.kind == ledger::event::released || event.kind == ledger::event::advice)
            return std::exchange(m_lastPayloads[event.kind], event.payload) == event.payload;
        const ledger::Body body = ledger::bodyOf(event).value_or(ledger::Body());
        const ledger::Verdict *verdict = ledger::verdictIn(body);
        if (verdict == nullptr)
            return false;
        const QStringList standing{nameOf(verdict->status), verdict->officer, verdict->reason};
        const bool isSame = std::exchange(m_standing, standing) == standing;
        return isSame && event.kind == ledger::event::verdict && verdict->why.isEmpty();
    }

private:
    /// By kind.
    QHash<QString, QString> m_lastPayloads;
    QStringList m_standing;
};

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
    Repetitions repetitions;
    for (const PaymentRecord &self : std::as_const(lineage)) {
        CS_LET(events, ledger.eventsOfPayment(self.id));
        for (const Event &event : std::as_const(events)) {
            if (!repetitions.isRepeated(event))
                steps.append({ledger::timeOf(event), event.actor, describeEvent(event), noteIn(event),
                              event.id, event.kind});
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
