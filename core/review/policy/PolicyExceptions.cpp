#include "core/review/policy/PolicyExceptions.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/review/rules/Rules.h"
#include "core/review/workspace/Guards.h"

namespace countersign::review {

Result<Proposed> acts::makeException(Session &session, const ExceptionRequest &request)
{
    ledger::Ledger &ledger = session.ledger;
    CS_LET(reason, requireReason(request.reason));
    CS_LET(record, ledger::paymentWithId(ledger, request.payment));

    if (request.days < 1 || request.days > ExceptionRequest::mostDays)
        return fail(ErrorCode::Usage,
                    Tr::tr("An exception lasts from 1 to %1 days.").arg(ExceptionRequest::mostDays));
    if (!hasTrait(request.kind, MayBeExpected))
        return fail(
            ErrorCode::Refused,
            Tr::tr("A finding of the kind %1 can never be marked as expected.").arg(nameOf(request.kind)));
    if (!record.has(request.kind))
        return fail(
            ErrorCode::Refused,
            Tr::tr("Payment %1 has no finding of the kind %2.").arg(record.id).arg(nameOf(request.kind)));
    CS_LET(lines, linesForGate(ledger, {record}));
    Json payload = payloadFor(
        {0, request.kind, record.payment, ledger.now().date().addDays(request.days), ledger.actor(), reason});
    payload["payment"] = record.id;
    payload["days"] = request.days;
    const access::MakeException action{
        {Intent::toMakeException(payload)}, request.kind, lines.first().broughtBy, record.payment.amount};
    CS_LET(proposed, passGateOrPropose(ledger, action, reason));
    if (!proposed)
        CS_TRY(ledger.append(ledger::event::exceptionMade, record.batch, payload));
    return proposed;
}

Future<Proposed> expectFinding(Workspace &workspace, const ExceptionRequest &request)
{
    return workspace.write<Proposed>(
        [request](Session &session) { return acts::makeException(session, request); });
}

Future<QList<PolicyException>> listExceptions(Workspace &workspace)
{
    return workspace.read<QList<PolicyException>>(
        [](Session &session) { return exceptionsInForce(session.ledger); });
}

Future<void> revokeException(Workspace &workspace, qint64 id, const QString &reason)
{
    return workspace.write<void>([id, reason](Session &session) -> Result<void> {
        CS_LET(why, requireReason(reason));
        CS_TRY(passGate(session.ledger, access::RevokeException()));
        CS_LET(inForce, exceptionsInForce(session.ledger));
        if (std::ranges::find(inForce, id, &PolicyException::id) == inForce.end())
            return fail(ErrorCode::NotFound, Tr::tr("No exception %1 is in force.").arg(id));
        CS_TRY(session.ledger.append(ledger::event::exceptionRevoked, 0, {{"exception", id}, {"why", why}}));
        return {};
    });
}

} // namespace countersign::review
