#include "core/ledger/cache/Directory.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/ledger/cache/Index.h"
#include "core/ledger/projections/Amendments.h"

namespace countersign::ledger {
namespace {

struct KnownDirectory {
    QString head;
    /// The last payment's id, and how many sources have been taken back.
    std::pair<qint64, qint64> sources;
    std::shared_ptr<const matching::VendorDirectory> directory;
};

} // namespace

Result<std::shared_ptr<const matching::VendorDirectory>> loadDirectory(Ledger &ledger, Freshness freshness)
{
    CS_LET(head, ledger.head());
    auto &known = ledger.memory<KnownDirectory>();
    if (known.directory && known.head == head.hash)
        return known.directory;
    CS_LET(records, loadVendorRecords(ledger));
    CS_LET(nextPayment, ledger.database().nextId(u"payments"_s));
    CS_LET(takenBack,
           ledger.database().number(u"SELECT (SELECT count(*) FROM batches WHERE withdrawn <> 0) + "
                                    "(SELECT count(*) FROM imports WHERE undone <> 0)"_s));
    const std::pair sources(nextPayment, takenBack);
    if (freshness == Freshness::OfNames && known.directory && known.sources == sources &&
        &known.directory->vendors().records() == records.get())
        return known.directory;
    known.directory.reset();
    CS_LET(payments, loadKnownPayments(ledger));
    known = {head.hash, sources, std::make_shared<matching::VendorDirectory>(records, std::move(payments))};
    return known.directory;
}

namespace {

/// The last answer for each account, under any of its vendor's names.
Result<void> addNameChecks(Ledger &ledger, const matching::VendorDirectory &directory,
                           const QList<VendorId> &ids, QList<Vendor> &vendors)
{
    QHash<std::pair<VendorId, QString>, QString> payloads;
    CS_TRY(ledger.database().forEach(
        u"SELECT p.vendor, p.vendor_number, p.account, e.payload FROM events e CROSS JOIN payments p "
        "WHERE e.kind = 'name_checked' AND p.id = e.payment_id ORDER BY e.id"_s,
        {}, [&](Row row) {
            const std::pair holder{directory.idOf(Payee{row.text(), row.text()}),
                                   BankAccount(row.text()).key()};
            payloads.insert(holder, row.text());
        }));
    for (qsizetype place = 0; place < ids.size() && !payloads.isEmpty(); ++place) {
        for (VendorAccount &one : vendors[place].accounts) {
            const Json payload = payloadOf({.payload = payloads.value({ids[place], one.account.key()})});
            one.nameCheck = textAt(payload, "code");
            one.nameCheckInWords = messageAt(payload, "why");
        }
    }
    return {};
}

} // namespace

Result<QList<Vendor>> describeVendors(Ledger &ledger, const matching::VendorDirectory &directory,
                                      const QList<VendorId> &ids)
{
    // The index has only the hash of a payment's account.
    QList<PaymentId> wanted;
    for (const VendorId id : ids) {
        for (const matching::AccountFacts *facts : directory.vendors().accounts().accountsOf(id)) {
            if (facts->written.isEmpty())
                wanted << facts->firstSeen->id();
        }
    }
    QHash<PaymentId, BankAccount> accounts;
    if (!wanted.isEmpty())
        CS_TRY(ledger.database().forEach(
            u"SELECT id, account FROM payments WHERE id IN (%1)"_s.arg(idList(wanted)), {}, [&](Row row) {
                const PaymentId id = row.number();
                accounts.insert(id, BankAccount(row.text()));
            }));
    const auto textOf = [&](const matching::AccountFacts &facts) {
        return facts.written.isEmpty() ? accounts.value(facts.firstSeen->id()) : facts.written;
    };
    QList<Vendor> vendors;
    vendors.reserve(ids.size());
    for (const VendorId id : ids)
        vendors << directory.describe(id, textOf);
    CS_TRY(addNameChecks(ledger, directory, ids, vendors));
    return vendors;
}

} // namespace countersign::ledger
