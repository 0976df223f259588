#include "core/review/browsing/VendorTimeline.h"

#include "core/ledger/cache/Catalogue.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/matching/VendorResolver.h"

namespace countersign::review {

Future<VendorTimeline> vendorTimeline(Workspace &workspace, const PaymentRecord &record)
{
    return workspace.read<VendorTimeline>([record](Session &session) -> Result<VendorTimeline> {
        using Dated = ledger::Catalogue::Dated;
        const Payment &payment = record.payment;
        if (matching::vendorOf(payment).isPlaceholder)
            return {};
        ledger::Ledger &ledger = session.ledger;
        CS_LET(all, ledger.memory<ledger::Catalogue>().ofVendor(ledger.database(), payment.vendor,
                                                                payment.amount.currency));
        // One that was taken back is still the subject of its own timeline.
        if (std::ranges::find(all, record.id, &Dated::id) == all.end())
            all.append({record.id, payment.date});
        std::ranges::stable_sort(all, {}, &Dated::date);

        const qsizetype shown = std::min(all.size(), VendorTimeline::mostShown);
        const qsizetype place = std::ranges::find(all, record.id, &Dated::id) - all.begin();
        const qsizetype first = std::clamp<qsizetype>(place - shown / 2, 0, all.size() - shown);
        QList<PaymentId> ids;
        for (const Dated &each : all.sliced(first, shown))
            ids << each.id;
        CS_LET(payments, ledger::paymentsWithIds(ledger, ids));
        return VendorTimeline{payments, all.size()};
    });
}

} // namespace countersign::review
