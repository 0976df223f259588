#include "core/review/advice/AgentJob.h"

#include "core/ledger/cache/Directory.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/matching/KnownPayments.h"
#include "core/payments/Vendor.h"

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

/// Payments that stand and were stored before `before`, last stored first.
Future<PaymentPage> vendorHistory(Workspace &workspace, const QString &vendor, PaymentId before, int offset,
                                  int limit)
{
    return workspace.read<PaymentPage>([=](Session &session) -> Result<PaymentPage> {
        CS_LET(directory, ledger::loadDirectory(session.ledger, ledger::Freshness::OfNames));
        QList<PaymentId> ids;
        for (const VendorId id : directory->called(vendor)) {
            for (const matching::Indexed &payment : directory->paymentsOf(id)) {
                if (before == 0 || payment.id() < before)
                    ids << payment.id();
            }
        }
        std::ranges::sort(ids, std::greater());
        CS_LET(payments, ledger::paymentsWithIds(session.ledger, ids.mid(offset, limit)));
        return PaymentPage{payments, ids.size()};
    });
}

Future<PaymentPage> matchingPayments(Workspace &workspace, const QString &text, PaymentId before, int offset,
                                     int limit)
{
    return workspace.read<PaymentPage>(
        [search = ledger::Search{text, before, offset, limit}](Session &session) -> Result<PaymentPage> {
            CS_LET(payments, ledger::searchPayments(session.ledger, search));
            CS_LET(total, ledger::countPayments(session.ledger, search));
            return PaymentPage{payments, total};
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
