#include "core/review/record/Breaches.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/ledger/verification/Verification.h"
#include "core/review/workspace/Guards.h"

namespace countersign::review {
namespace {

/// A corrected file may have carried the line on, so that is looked for too.
Result<void> requireNotReleasable(ledger::Ledger &ledger, PaymentId id)
{
    while (id != 0) {
        CS_LET(line, ledger::paymentWithId(ledger, id));
        if (line.batch != 0 && line.isReleasable())
            return fail(ErrorCode::Refused,
                        Tr::tr("Payment %1 still stands approved. Hold or reject it first.").arg(id));
        CS_LET(later,
               ledger.database().number(
                   u"SELECT max(id) FROM payments WHERE batch_id <> 0 AND same_as = ? AND id > same_as"_s,
                   {id}));
        id = later;
    }
    return {};
}

/// A forged role, policy or key may have let others approve what they could not have.
Result<QList<PaymentId>> paymentsInDoubt(ledger::Ledger &ledger, const ledger::Breach &breach)
{
    QList<PaymentId> ids = breach.payments;
    if (ids.isEmpty() || breach.lastUnsigned != 0)
        CS_TRY(ledger.database().forEach(
            u"SELECT payment_id FROM decisions d WHERE event_id > ? AND status = 'approved' AND officer <> ? "
            "AND event_id = (SELECT max(e.id + 0) FROM events e WHERE e.payment_id <> 0 AND e.payment_id = "
            "d.payment_id "
            "AND e.kind IN ('decision', 'overruling')) ORDER BY 1"_s,
            {breach.event, ledger.actor()}, [&](ledger::Row row) { ids << row.number(); }));
    return ids;
}

Result<void> requireSayIn(ledger::Ledger &ledger, const ledger::Breach &breach)
{
    CS_LET(keys, ledger.keyRegister());
    const EnrolledKey *key = keys.keyOf(ledger.actor());
    if (breach.mayBeAcknowledgedBy(ledger.actor(), key != nullptr ? key->publicKey : QString()))
        return {};
    const QString sentence =
        breach.lastUnsigned != 0
            ? Tr::tr("Event %1 is not signed, so it takes an approver whose key is older to acknowledge it.")
        : breach.actor == ledger.actor()
            ? Tr::tr("Event %1 is your own, so someone else must acknowledge it.")
            : Tr::tr("Only someone who was an approver before event %1 can acknowledge it.");
    return fail(ErrorCode::Refused, sentence.arg(breach.event));
}

} // namespace

Future<EventId> firstBreach(Workspace &workspace)
{
    return workspace.readAtLength<EventId>([](Session &session) {
        return ledger::judgeRecord(session.ledger).map([](const ledger::Judgement &found) {
            return found.breaches.value(0).event;
        });
    });
}

Future<void> acknowledgeBreach(Workspace &workspace, EventId event, const QString &reason)
{
    return workspace.prepareAndWrite<void>(
        [event, reason](Session &session) -> Result<Workspace::Work<void>> {
            CS_LET(why, requireReason(reason));
            CS_LET(judgement, ledger::judgeRecord(session.ledger));
            const auto breach = std::ranges::find(judgement.breaches, event, &ledger::Breach::event);
            if (breach == judgement.breaches.end())
                return fail(ErrorCode::NotFound,
                            Tr::tr("Event %1 is no breach that waits for anyone.").arg(event));
            CS_TRY(requireSayIn(session.ledger, *breach));
            return [event, why, breach = *breach](Session &writing) -> Result<void> {
                CS_TRY(passGate(writing.ledger, access::AcknowledgeBreach()));
                CS_LET(payments, paymentsInDoubt(writing.ledger, breach));
                for (const PaymentId payment : std::as_const(payments))
                    CS_TRY(requireNotReleasable(writing.ledger, payment));
                CS_TRY(writing.ledger.append(ledger::event::breachAcknowledged, 0,
                                             {{"event", event}, {"why", why}}));
                return {};
            };
        });
}

} // namespace countersign::review
