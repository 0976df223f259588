#include "core/review/Expectations.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/ledger/PaymentQueries.h"
#include "core/review/steps/Guards.h"
#include "core/review/steps/Rules.h"

namespace countersign::review {
namespace {

Result<Expectation> expect(ledger::Ledger &ledger, const ExpectationRequest &request)
{
    CS_LET(reason, requireReason(request.reason));
    CS_LET(record, ledger::paymentWithId(ledger, request.payment));
    CS_LET(policy, currentPolicy(ledger));
    if (request.days < 1 || request.days > ExpectationRequest::mostDays)
        return fail(ErrorCode::Usage,
                    Tr::tr("An exception lasts from 1 to %1 days.").arg(ExpectationRequest::mostDays));
    if (!canBeExpected(request.kind))
        return fail(
            ErrorCode::Refused,
            Tr::tr("A finding of the kind %1 can never be marked as expected.").arg(nameOf(request.kind)));
    if (!record.has(request.kind))
        return fail(
            ErrorCode::Refused,
            Tr::tr("Payment %1 has no finding of the kind %2.").arg(record.id).arg(nameOf(request.kind)));
    // An exception loosens the policy.
    if (policy.fourEyesAbove)
        CS_TRY(requireSecondPerson(ledger, record));

    Expectation expectation{
        0, request.kind, record.payment, ledger.now().date().addDays(request.days), ledger.actor(), reason};
    Json payload = payloadFor(expectation);
    payload["payment"] = record.id;
    CS_LET(event, ledger.append(ledger::event::exceptionMade, record.batch, payload));
    expectation.id = event.id;
    return expectation;
}

} // namespace

Future<Expectation> expectFinding(Workspace &workspace, const ExpectationRequest &request)
{
    return workspace.write<Expectation>(
        [request](Session &session) { return expect(session.ledger, request); });
}

Future<QList<Expectation>> listExpectations(Workspace &workspace)
{
    return workspace.read<QList<Expectation>>(
        [](Session &session) { return expectationsInForce(session.ledger); });
}

Future<void> revokeExpectation(Workspace &workspace, qint64 id, const QString &reason)
{
    return workspace.write<void>([id, reason](Session &session) -> Result<void> {
        CS_LET(why, requireReason(reason));
        CS_LET(inForce, expectationsInForce(session.ledger));
        if (std::ranges::find(inForce, id, &Expectation::id) == inForce.end())
            return fail(ErrorCode::NotFound, Tr::tr("No exception %1 is in force.").arg(id));
        CS_TRY(session.ledger.append(ledger::event::exceptionRevoked, 0, {{"exception", id}, {"why", why}}));
        return {};
    });
}

} // namespace countersign::review
