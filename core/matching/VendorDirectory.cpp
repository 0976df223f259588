#include "core/matching/VendorDirectory.h"
#include "core/matching/SimilarNames.h"

namespace countersign::matching {

VendorDirectory::VendorDirectory(std::shared_ptr<const VendorRecords> records, KnownPayments payments)
    : m_records(std::move(records)),
      m_payments(std::move(payments)),
      m_register(*m_records, m_payments, Viewpoint::ofToday())
{
}

QList<VendorId> VendorDirectory::called(const QString &text) const
{
    const auto having = [this](quint64 PayeeKeys::*key, quint64 value) {
        QSet<VendorId> ids;
        for (const MasterVendor &vendor : m_records->master.vendors()) {
            for (const MasterVendor::Edition &edition : vendor.editions) {
                if (edition.keys.*key == value)
                    ids << m_register.resolver().idOf(edition.keys);
            }
        }
        for (const VendorSlice &slice : m_register.payments()) {
            if (slice.vendor->payee.*key == value)
                ids << slice.vendor->id;
        }
        return value != 0 ? ids.values() : QList<VendorId>();
    };
    if (QList<VendorId> numbered = having(&PayeeKeys::number, keyOfVendorNumber(text)); !numbered.isEmpty())
        return numbered;
    const PayeeKeys name = Payee{text}.keys();
    const VendorResolver::Identity identity = m_register.resolver().identify(name);
    if (!identity.namesakes.isEmpty())
        return identity.namesakes;
    if (!namesOf(identity.id).isEmpty())
        return {identity.id};
    QList<VendorId> named = having(&PayeeKeys::name, name.name);
    named.removeIf([&](VendorId id) {
        return std::ranges::none_of(namesOf(id),
                                    [&](const Payee &one) { return one.keys().name == name.name; });
    });
    return named;
}

QList<VendorId> VendorDirectory::resembling(const QString &text) const
{
    constexpr qsizetype mostResembling = 5;
    QList<VendorId> found = called(text);
    const quint32 wordBits = Payee{text}.keys().wordBits;
    const auto consider = [&](VendorId id, const PayeeKeys &keys, const auto &name) {
        if (found.size() < mostResembling && (keys.wordBits & wordBits) != 0 && !found.contains(id) &&
            areSimilarNames(text, name()))
            found << id;
    };
    for (const MasterVendor &vendor : m_records->master.vendors()) {
        for (const MasterVendor::Edition &edition : vendor.editions)
            consider(m_register.resolver().idOf(edition.keys), edition.keys,
                     [&] { return edition.entry.name; });
    }
    for (const VendorSlice &slice : m_register.payments())
        consider(slice.vendor->id, slice.vendor->payee, [&] { return slice.block->nameOf(*slice.vendor); });
    return found;
}

std::vector<Indexed> VendorDirectory::paymentsOf(VendorId vendor) const
{
    std::vector<Indexed> payments;
    for (const VendorSlice *slice : m_register.slicesOf(vendor)) {
        slice->forEach([&](const Indexed &payment) {
            if (payment->isEcho == 0)
                payments.push_back(payment);
        });
    }
    std::ranges::sort(payments, {},
                      [](const Indexed &payment) { return std::pair(payment->date, payment.id()); });
    return payments;
}

QList<Payee> VendorDirectory::namesOf(VendorId vendor) const
{
    // What the vendor is known by comes before what was merged into it, and then the master's word, a name
    // that has been paid, and the latest.
    using Rank = std::tuple<bool, bool, bool, qint64>;
    const auto isOwn = [vendor](const PayeeKeys &keys) {
        return keys.number == vendor || keys.name == vendor;
    };
    QList<std::pair<Rank, Payee>> ranked;
    for (const MasterVendor *listed : m_register.masterOf(vendor)) {
        for (const MasterVendor::Edition &edition : listed->editions) {
            if (edition.keys.isPlaceholder == 0)
                ranked.append({{isOwn(edition.keys), true, true, edition.import}, edition.entry.payee()});
        }
    }
    for (const VendorSlice *slice : m_register.slicesOf(vendor)) {
        const bool isPaid =
            std::ranges::any_of(slice->block->entriesOf(*slice->vendor),
                                [&](const IndexEntry &entry) { return slice->at(entry).isTrusted(); });
        const Indexed last = slice->at(slice->block->entriesOf(*slice->vendor).back());
        ranked.append(
            {{isOwn(slice->vendor->payee), false, isPaid, last.id()}, slice->block->payeeOf(*slice->vendor)});
    }
    std::ranges::stable_sort(ranked, std::greater(), &std::pair<Rank, Payee>::first);
    // Only trust gives a vendor a further name.
    const auto isTrusted = [](const std::pair<Rank, Payee> &one) { return std::get<2>(one.first); };
    if (std::ranges::any_of(ranked, isTrusted))
        ranked.removeIf(std::not_fn(isTrusted));
    QList<Payee> names;
    QSet<std::pair<QString, QString>> seen;
    for (const auto &[rank, payee] : std::as_const(ranked)) {
        if (const qsizetype before = seen.size();
            (seen << std::pair(payee.name, payee.number)).size() > before)
            names << payee;
    }
    return names;
}

Vendor VendorDirectory::describe(VendorId vendor,
                                 const std::function<BankAccount(const AccountFacts &)> &textOf) const
{
    const QList<Payee> names = namesOf(vendor);
    Vendor described{names.value(0)};
    for (const Payee &payee : names)
        described.names << payee.name;
    described.names.removeDuplicates();
    for (const MasterVendor *listed : m_register.masterOf(vendor)) {
        if (described.contact.name.isEmpty() || listed->now().payee() == described.payee)
            described.contact = listed->now();
    }
    described.contact.accounts.clear();
    const QList<const VendorSlice *> slices = m_register.slicesOf(vendor);
    described.mayBeAnother =
        described.payee.number.isEmpty() && !slices.isEmpty() &&
        !m_register.resolver().identify(slices.first()->vendor->payee).namesakes.isEmpty();
    if (const Block *block = m_register.blockOn(vendor))
        described.block = block->by;
    for (const VendorSlice *slice : slices) {
        slice->forEach([&](const Indexed &payment) {
            if (payment.isTrusted() && payment->isEcho == 0) {
                ++described.payments;
                described.lastPaid = std::max(described.lastPaid, payment.date());
            }
        });
    }
    for (const AccountFacts *facts : m_register.accounts().accountsOf(vendor)) {
        const BankAccount account = textOf(*facts);
        described.accounts.append({.account = account,
                                   .state = m_register.blockOn(account) != nullptr ? AccountState::Blocked
                                            : facts->isConfirmed()                 ? AccountState::Confirmed
                                            : facts->isKnown                       ? AccountState::Known
                                                             : AccountState::Unconfirmed,
                                   .isInUse = facts->isTrusted() || facts->isInMaster() ||
                                              (facts->firstLive && facts->dropped == nullptr),
                                   .payments = facts->timesPaid,
                                   .lastPaid = facts->lastPaid ? facts->lastPaid->date() : QDate()});
    }
    return described;
}

} // namespace countersign::matching
