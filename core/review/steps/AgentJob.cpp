#include "core/review/steps/AgentJob.h"

#include "core/ledger/PaymentQueries.h"
#include "core/review/Assessments.h"

namespace countersign::review {
namespace {

Future<QList<PaymentRecord>> existingPayments(Workspace &workspace, const QList<PaymentId> &ids)
{
    return workspace.read<QList<PaymentRecord>>([ids](Session &session) -> Result<QList<PaymentRecord>> {
        QList<PaymentRecord> found;
        for (const PaymentId id : ids) {
            const Result<PaymentRecord> record = ledger::paymentWithId(session.ledger, id);
            if (record)
                found += *record;
            else if (record.error().code != ErrorCode::NotFound)
                return fail(record.error());
        }
        return found;
    });
}

} // namespace

agents::Progress AgentJob::progress() const
{
    return [this](qsizetype done, qsizetype total) { report(int(100 * done / total), activity); };
}

agents::Lookups AgentJob::lookups() const
{
    return {[this](const auto &...arguments) { return call(vendorHistory, arguments...); },
            [this](const auto &...arguments) { return call(matchingPayments, arguments...); }};
}

agents::FindPayments AgentJob::finder() const
{
    return [this](const QList<PaymentId> &ids) { return call(existingPayments, ids); };
}

} // namespace countersign::review
