#include "core/review/browsing/VendorTimeline.h"

#include "core/ledger/cache/Directory.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/payments/Vendor.h"

namespace countersign::review {

Future<VendorTimeline> vendorTimeline(Workspace &workspace, const PaymentRecord &record)
{
    return workspace.read<VendorTimeline>([record](Session &session) -> Result<VendorTimeline> {
        using Dated = std::pair<QDate, PaymentId>;
        const Payment &payment = record.payment;
        if (payeeOf(payment).keys().isPlaceholder != 0)
            return {};
        ledger::Ledger &ledger = session.ledger;
        CS_LET(directory, ledger::loadDirectory(ledger, ledger::Freshness::OfNames));
        // One that was taken back is still the subject of its own timeline.
        QList<Dated> all{{payment.date, record.id}};
        for (const matching::Indexed &other : directory->paymentsOf(directory->idOf(payeeOf(payment)))) {
            if (other->currency == payment.amount.currency && other.id() != record.id)
                all.append({other.date(), other.id()});
        }
        std::inplace_merge(all.begin(), all.begin() + 1, all.end());
        const qsizetype shown = std::min(all.size(), VendorTimeline::mostShown);
        const qsizetype place = std::ranges::find(all, record.id, &Dated::second) - all.begin();
        const qsizetype first = std::clamp<qsizetype>(place - shown / 2, 0, all.size() - shown);
        QList<PaymentId> ids;
        for (const Dated &each : all.sliced(first, shown))
            ids << each.second;
        CS_LET(payments, ledger::paymentsWithIds(ledger, ids));
        return VendorTimeline{payments, all.size()};
    });
}

} // namespace countersign::review
