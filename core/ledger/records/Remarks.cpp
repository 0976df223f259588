#include "core/ledger/records/Remarks.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/ledger/events/Bodies.h"

namespace countersign::ledger {
namespace {

struct KnownRemarks {
    /// The hash of the last note or decision.
    QString basis;
    QList<VendorRemark> all;
};

} // namespace

Result<QList<VendorRemark>> allRemarks(Ledger &ledger)
{
    QString basis;
    CS_TRY(ledger.database().forEach(
        u"SELECT hash FROM events WHERE id IN ((SELECT max(id) FROM events WHERE kind = 'note'), "
        "(SELECT max(event_id) FROM decisions)) ORDER BY id"_s,
        {}, [&](Row row) { basis += row.text(); }));
    auto &known = ledger.memory<KnownRemarks>();
    if (known.basis == basis)
        return known.all;
    QList<VendorRemark> all;
    const auto add = [&](Row row) {
        row.number();
        Remark remark{row.number(), fromIsoDate(row.text().left(10)), row.number() != 0, row.text()};
        if (!remark.isRejection)
            remark.text = textAt(payloadOf({.payload = remark.text}), "text");
        all.append({remark, Payee{row.text(), row.text()}.keys()});
    };
    CS_TRY(ledger.database().forEach(
        u"SELECT e.id, p.id, e.time, 0, e.payload, p.vendor, p.vendor_number "
        u"FROM events e CROSS JOIN payments p "
        "WHERE e.kind = 'note' AND e.payload LIKE '{\"for_agents\"%' AND p.id = e.payment_id UNION ALL "
        "SELECT e.id, p.id, e.time, 1, d.reason, p.vendor, p.vendor_number "
        "FROM decisions d CROSS JOIN payments p CROSS JOIN events e "
        "WHERE d.status = 'rejected' AND p.id = d.payment_id AND p.status = "
        "'rejected' AND p.reason = d.reason "
        "AND e.id = d.event_id ORDER BY 1 DESC"_s,
        {}, add));
    known = {basis, all};
    return all;
}

} // namespace countersign::ledger
