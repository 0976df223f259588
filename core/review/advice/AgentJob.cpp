#include "core/review/advice/AgentJob.h"

#include "core/ledger/cache/Directory.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/ledger/records/Remarks.h"
#include "core/review/advice/Dossiers.h"
#include "core/review/workspace/Exchanges.h"
#include "core/settings/Connection.h"

#include <qcorofuture.h>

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

using agents::PageRequest;

/// The latest first.
Result<PaymentPage> vendorHistory(ledger::Ledger &ledger, const PageRequest &request)
{
    CS_LET(directory, ledger::loadDirectory(ledger, ledger::Freshness::OfNames));
    QList<std::pair<QDate, PaymentId>> dated;
    for (const VendorId id : directory->resembling(request.text)) {
        for (const matching::Indexed &payment : directory->paymentsOf(id)) {
            if (!request.underReview.contains(payment.id()))
                dated.emplace_back(payment.date(), payment.id());
        }
    }
    std::ranges::sort(dated, std::greater());
    QList<PaymentId> ids;
    for (const auto &[date, id] : dated.mid(request.offset, request.limit))
        ids << id;
    CS_LET(payments, ledger::paymentsWithIds(ledger, ids));
    return PaymentPage{payments, dated.size()};
}

/// One of several lines may be what another repeats, but a single line need not find itself.
Result<PaymentPage> matchingPayments(ledger::Ledger &ledger, const PageRequest &request)
{
    const ledger::Search search{.text = request.text,
                                .offset = request.offset,
                                .limit = request.limit,
                                .leftOut = request.underReview.size() == 1 ? request.underReview.first() : 0};
    CS_LET(payments, ledger::searchPayments(ledger, search));
    CS_LET(total, ledger::countPayments(ledger, search));
    return PaymentPage{payments, total};
}

Result<PaymentPage> paymentsRemarkedOn(ledger::Ledger &ledger, const PageRequest &request)
{
    CS_LET(remarks, ledger::allRemarks(ledger));
    QList<PaymentId> ids;
    QSet<PaymentId> found;
    for (const ledger::VendorRemark &one : std::as_const(remarks)) {
        if (one.remark.text.contains(request.text.trimmed(), Qt::CaseInsensitive) &&
            !found.contains(one.remark.payment)) {
            found << one.remark.payment;
            ids << one.remark.payment;
        }
    }
    CS_LET(payments, ledger::paymentsWithIds(ledger, ids.mid(request.offset, request.limit)));
    return PaymentPage{payments, ids.size()};
}

template <Result<PaymentPage> (*find)(ledger::Ledger &, const PageRequest &)>
Result<PaymentPage> withRemarks(ledger::Ledger &ledger, const PageRequest &request)
{
    CS_LET(page, find(ledger, request));
    CS_LET(remarks, ledger::allRemarks(ledger));
    for (const ledger::VendorRemark &one : std::as_const(remarks)) {
        if (std::ranges::count(std::as_const(page.payments), one.remark.payment, &PaymentRecord::id) > 0)
            page.remarks << one.remark;
    }
    return page;
}

/// On the thread for long reads, so that the window's own are not kept waiting.
template <typename T, typename Argument>
auto lookupBy(const AgentJob &job, Result<T> (*find)(ledger::Ledger &, const Argument &))
{
    return [&job, find](const Argument &argument) {
        return job.call([&](Workspace &workspace) {
            return workspace.readAtLength<T>(
                [find, argument](Session &session) { return find(session.ledger, argument); });
        });
    };
}

} // namespace

QCoro::Task<Result<llm::Route>> AgentJob::routeFor(settings::Agent agent) const
{
    const Result<void> allowed = co_await call(checkMayRecordExchanges);
    if (!allowed)
        co_return fail(allowed.error());
    co_return co_await settings::routeFor(settings, agent, typedKey);
}

agents::Progress AgentJob::progress() const
{
    return [this](qsizetype done, qsizetype total) { report(int(100 * done / total), activity); };
}

agents::Lookups AgentJob::lookups() const
{
    return {lookupBy(*this, withRemarks<vendorHistory>), lookupBy(*this, withRemarks<matchingPayments>),
            lookupBy(*this, withRemarks<paymentsRemarkedOn>), lookupBy(*this, dossiersOn),
            lookupBy(*this, dossiersOfVendorsLike)};
}

agents::FindPayments AgentJob::finder() const
{
    return [this](const QList<PaymentId> &ids) { return call(existingPayments, ids); };
}

} // namespace countersign::review
