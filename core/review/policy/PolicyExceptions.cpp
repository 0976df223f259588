#include "core/review/policy/PolicyExceptions.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/review/policy/Rules.h"
#include "core/review/workspace/Guards.h"

namespace countersign::review {
namespace {

Result<PolicyException> expect(ledger::Ledger &ledger, const ExceptionRequest &request)
{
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
    CS_TRY(passGate(ledger, access::MakeException{lines.first()}));

    PolicyException exception{
        0, request.kind, record.payment, ledger.now().date().addDays(request.days), ledger.actor(), reason};
    Json payload = payloadFor(exception);
    payload["payment"] = record.id;
    CS_LET(event, ledger.append(ledger::event::exceptionMade, record.batch, payload));
    exception.id = event.id;
    return exception;
}

} // namespace

Future<PolicyException> expectFinding(Workspace &workspace, const ExceptionRequest &request)
{
    return workspace.write<PolicyException>(
        [request](Session &session) { return expect(session.ledger, request); });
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
