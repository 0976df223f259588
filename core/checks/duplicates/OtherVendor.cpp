#include "core/checks/duplicates/OtherVendor.h"

#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/checks/duplicates/BloomFilter.h"
#include "core/checks/duplicates/Likeness.h"

namespace countersign::checks {
namespace {

/// More payments than this under one key are a programme that pays everyone alike, not a slip.
constexpr size_t mostPerKey = 200;

quint64 keyOf(quint64 first, quint64 second)
{
    return first * 0xff51afd7ed558ccdU + second * 0xc4ceb9fe1a85ec53U;
}

quint64 referenceKey(const Indexed &payment)
{
    return keyOf(payment->amount, quint64(payment->reference) << 32U);
}

quint64 dayKey(qint64 amount, qint32 day)
{
    return keyOf(amount, day);
}

} // namespace

OtherVendors::OtherVendors(std::span<const VendorSlice> slices, std::span<const Indexed> lines,
                           const Viewpoint &viewpoint, const Policy &policy)
    : m_viewpoint(viewpoint),
      m_policy(policy)
{
    for (const Indexed &line : lines)
        m_knownPayments[line.vendor->id];
    for (const VendorSlice &slice : slices) {
        const auto known = m_knownPayments.find(slice.vendor->id);
        if (known != m_knownPayments.end() && known->second < policy.habitCount)
            slice.forEach(
                [&](const Indexed &payment) { known->second += viewpoint.isKnown(payment) ? 1 : 0; });
    }

    for (const Indexed &line : lines) {
        if (line->reference != 0)
            m_byKey[referenceKey(line)];
        const auto [first, last] = daysToSearch(line);
        for (qint32 day = first; day <= last; ++day)
            m_byKey[dayKey(line->amount, day)];
    }
    BloomFilter filter(m_byKey.size());
    for (const auto &[key, payments] : m_byKey)
        filter.add(key);

    const auto collect = [&](const Indexed &payment) {
        for (const quint64 key : {referenceKey(payment), dayKey(payment->amount, payment.day())}) {
            const auto found = filter.mayHold(key) ? m_byKey.find(key) : m_byKey.end();
            if (found != m_byKey.end() && payment->isEcho == 0 && found->second.size() <= mostPerKey)
                found->second.push_back(payment);
        }
    };
    for (const VendorSlice &slice : slices) {
        if (slice.vendor->isPlaceholder == 0)
            slice.forEach(collect);
    }
    countSharers(slices);
}

void OtherVendors::countSharers(std::span<const VendorSlice> slices)
{
    for (const auto &[key, payments] : m_byKey) {
        const auto isOtherVendor = [&payments = payments](const Indexed &one) {
            return one.vendor->id != payments.front().vendor->id;
        };
        if (std::ranges::any_of(payments, isOtherVendor) && key == referenceKey(payments.front()))
            m_sharers[payments.front()->reference];
    }
    BloomFilter filter(m_sharers.size());
    for (const auto &[reference, families] : m_sharers)
        filter.add(reference);
    for (const VendorSlice &slice : slices) {
        slice.forEach([&](const Indexed &payment) {
            const auto found =
                filter.mayHold(payment->reference) ? m_sharers.find(payment->reference) : m_sharers.end();
            if (found != m_sharers.end())
                found->second << payment.vendor->id;
        });
    }
}

bool OtherVendors::isShared(const Indexed &line) const
{
    const auto sharers = m_sharers.find(line->reference);
    return sharers != m_sharers.end() && sharers->second.size() >= 2 + m_policy.habitCount;
}

std::optional<Finding> OtherVendors::check(const Indexed &line) const
{
    if (line->amount <= 0 || line.vendor->isPlaceholder != 0)
        return std::nullopt;
    std::vector<Match> matches;
    if (line->reference != 0)
        findByReference(line, matches);
    findByName(line, matches);
    return findingFrom(line, std::move(matches));
}

void OtherVendors::findByReference(const Indexed &line, std::vector<Match> &matches) const
{
    const std::span<const Indexed> alike = withKey(referenceKey(line));
    QSet<quint64> vendors;
    for (const Indexed &payment : alike) {
        if (payment.vendor->id != line.vendor->id)
            vendors << payment.vendor->id;
        else if (m_viewpoint.isKnown(payment) && payment->date != line->date &&
                 m_viewpoint.comesBefore(payment, line))
            return; // The vendor's own habits have already been weighed.
    }
    for (const Indexed &original : alike) {
        if (!couldBeOriginal(original, line) || compareReferences(line, original) > References::LookAlike)
            continue;
        const InvoiceDates dates = compareInvoiceDates(line, original);
        const bool sameAccount = line->account != 0 && line->account == original->account;
        if (sameAccount || (vendors.size() <= 2 && haveSimilarNames(line, original))) {
            matches.push_back({original, 85,
                               Message::tr("with the same reference and the vendor's name spelt differently",
                                           "same_reference_respelt_vendor")});
            continue;
        }
        // Short numbers, round sums and a reference that many payees share all meet by chance.
        const int points = std::min<int>(line->looseSize, 7) + significantDigits(line->amount) +
                           (dates == InvoiceDates::Same        ? 6
                            : dates == InvoiceDates::Different ? -2
                                                               : 0) -
                           (line->date == original->date ? 4 : 0) -
                           (isShared(line) ? (dates == InvoiceDates::Unknown ? 3 : 6) : 0);
        if (vendors.size() == 1 && points >= 8)
            matches.push_back({original, 50 + points * 2,
                               Message::tr("with the same reference and amount but another vendor",
                                           "same_reference_other_vendor")});
    }
}

void OtherVendors::findByName(const Indexed &line, std::vector<Match> &matches) const
{
    const auto [first, last] = daysToSearch(line);
    for (qint32 day = first; day <= last; ++day) {
        for (const Indexed &original : withKey(dayKey(line->amount, day))) {
            if (!couldBeOriginal(original, line))
                continue;
            const References references = compareReferences(line, original);
            if (references > References::LookAlike && references <= References::BothMissing &&
                references != References::Mistyped && !memosDiffer(line, original) &&
                haveSimilarNames(line, original))
                matches.push_back(
                    {original, 70,
                     Message::tr("with the vendor's name spelt differently", "respelt_vendor")});
        }
    }
}

std::pair<qint32, qint32> OtherVendors::daysToSearch(const Indexed &line) const
{
    constexpr int widest = 31;
    if (m_knownPayments.at(line.vendor->id) >= m_policy.habitCount)
        return {1, 0};
    const int window = line->invoiceDate != 0 ? 0 : std::min(m_policy.duplicateWindowDays, widest);
    return {line.day() - window, line.day() + window};
}

std::span<const Indexed> OtherVendors::withKey(quint64 key) const
{
    const auto found = m_byKey.find(key);
    return found == m_byKey.end() || found->second.size() > mostPerKey ? std::span<const Indexed>()
                                                                       : found->second;
}

bool OtherVendors::couldBeOriginal(const Indexed &payment, const Indexed &line) const
{
    return payment.vendor->id != line.vendor->id && mayBeSameAmount(payment, line) &&
           m_viewpoint.comesBefore(payment, line);
}

bool OtherVendors::haveSimilarNames(const Indexed &one, const Indexed &other) const
{
    const auto [known, isNew] = m_similarNames.try_emplace(keyOf(one.vendor->key, other.vendor->key));
    if (isNew)
        known->second = areSimilarNames(one.vendorName(), other.vendorName());
    return known->second;
}

} // namespace countersign::checks
