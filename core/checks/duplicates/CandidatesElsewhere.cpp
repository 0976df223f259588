#include "core/checks/duplicates/CandidatesElsewhere.h"

#include "core/checks/duplicates/parts/Amounts.h"
#include "core/checks/duplicates/parts/References.h"
#include "core/matching/BloomFilter.h"
#include <QVarLengthArray>

namespace countersign::checks {
namespace {

// More payments than this under one key are a programme that pays everyone alike, and no slip.
constexpr size_t mostWithOneNumber = 200;
constexpr size_t mostAroundOneDay = 30;
constexpr int manyVendors = 4;
constexpr int daysPerKey = 8;
constexpr int widestWindow = 31;

enum KeyElsewhere { AmountAndNumber = 1, AmountAndDay, SourceRow };

quint64 keyOfNumber(const Indexed &payment, quint32 number)
{
    return keyOf(AmountAndNumber, figureOf(payment), number);
}

quint64 keyOfDay(const Indexed &payment, qint32 day)
{
    return keyOf(AmountAndDay, figureOf(payment), day / daysPerKey);
}

template <typename Visitor>
void forReferenceKeys(const Indexed &payment, Visitor visit)
{
    if (payment->reference != 0)
        visit(keyOfNumber(payment, payment->reference));
    if (payment->mainNumber != 0 && payment->mainNumber != payment->reference)
        visit(keyOfNumber(payment, payment->mainNumber));
}

/// Spares nearly all equal amounts of one week the comparison of their names.
bool mayBeOneDebt(const Indexed &line, const Indexed &payment)
{
    constexpr int bitsOfOneWord = 2;
    const quint32 shared = line.vendor->payee.wordBits & payment.vendor->payee.wordBits;
    const int fewest =
        std::min(std::popcount(line.vendor->payee.wordBits), std::popcount(payment.vendor->payee.wordBits));
    return (line->account != 0 && line->account == payment->account) ||
           (line.vendor->payee.number != 0 && line.vendor->payee.number == payment.vendor->payee.number) ||
           std::popcount(shared) >= std::max(1, fewest - bitsOfOneWord) ||
           (line->reference != 0 && payment->reference != 0 && areOneSlipApart(line, payment));
}

template <typename Payments>
void addSharingOfAmount(Features &features, const Payments &alike)
{
    QVarLengthArray<VendorId> vendors;
    for (const auto &one : alike) {
        if (vendors.size() <= manyVendors && !vendors.contains(one.payment.vendor->family))
            vendors << one.payment.vendor->family;
    }
    features.add(Feature::AmountOfSeveralVendors, vendors.size() > 2);
    features.add(Feature::AmountOfManyVendors, vendors.size() > manyVendors);
}

} // namespace

template <typename Visitor>
void CandidatesElsewhere::forKeysToSearch(const Indexed &line, Visitor visit) const
{
    if (line.row() != 0)
        visit(SourceRow, line.row());
    const auto visitNumber = [&](quint64 key) { visit(AmountAndNumber, key); };
    forReferenceKeys(line, visitNumber);
    for (const IndexNumber &number : line.numbers())
        visitNumber(keyOfNumber(line, number.hash));
    const int days = daysToSearch(line);
    for (qint32 day = line.day() - days; day / daysPerKey <= (line.day() + days) / daysPerKey;
         day += daysPerKey)
        visit(AmountAndDay, keyOfDay(line, day));
}

CandidatesElsewhere::CandidatesElsewhere(std::span<const VendorSlice> payments,
                                         std::span<const Indexed> lines, const Viewpoint &viewpoint,
                                         const Policy &policy)
    : m_viewpoint(viewpoint),
      m_windowDays(std::min(policy.duplicateWindowDays, widestWindow)),
      m_habitCount(policy.habitCount)
{
    constexpr size_t keysPerLine = 4;
    BloomFilter amounts(lines.size());
    BloomFilter wanted(lines.size() * keysPerLine);
    for (const Indexed &line : lines) {
        amounts.add(figureOf(line));
        forKeysToSearch(line, [&](KeyElsewhere /*kind*/, quint64 key) { wanted.add(key); });
    }
    const auto keep = [&](const Indexed &payment, quint64 key) {
        if (wanted.mayHold(key) && payment->isEcho == 0 && payment.isLive())
            m_payments.push_back({key, payment});
    };
    for (const VendorSlice &slice : payments) {
        const bool hasOtherRows = slice.block->batch() != 0 && slice.block->batch() != viewpoint.batch;
        slice.forEach([&](const Indexed &payment) {
            if (hasOtherRows && payment.row() != 0)
                keep(payment, payment.row());
            if (!amounts.mayHold(figureOf(payment)))
                return;
            forReferenceKeys(payment, [&](quint64 key) { keep(payment, key); });
            keep(payment, keyOfDay(payment, payment.day()));
        });
        for (const IndexNumber &number : slice.block->numbersOf(*slice.vendor)) {
            const Indexed payment = slice.at(slice.block->entryOf(number));
            keep(payment, keyOfNumber(payment, number.hash));
        }
    }
    std::ranges::stable_sort(m_payments, {}, &Keyed::key);
    countSharers(payments);
}

void CandidatesElsewhere::countSharers(std::span<const VendorSlice> payments)
{
    for (size_t i = 1; i < m_payments.size(); ++i) {
        const auto &[key, payment] = m_payments[i];
        if (key == m_payments[i - 1].key && key == keyOfNumber(payment, payment->reference) &&
            payment.vendor->family != m_payments[i - 1].payment.vendor->family)
            m_sharers[payment->reference];
    }
    BloomFilter wanted(m_sharers.size());
    for (const auto &[reference, vendors] : m_sharers)
        wanted.add(reference);
    for (const VendorSlice &slice : m_sharers.empty() ? std::span<const VendorSlice>() : payments) {
        slice.forEach([&](const Indexed &payment) {
            const auto found =
                wanted.mayHold(payment->reference) ? m_sharers.find(payment->reference) : m_sharers.end();
            if (found != m_sharers.end() && found->second.size() < 2 + m_habitCount)
                found->second << payment.vendor->family;
        });
    }
}

std::vector<Candidate> CandidatesElsewhere::of(const Indexed &line) const
{
    std::vector<Candidate> found;
    forKeysToSearch(line, [&](KeyElsewhere kind, quint64 key) {
        if (kind == AmountAndNumber)
            return addByNumber(line, key, found);
        if (kind == AmountAndDay)
            return addByDay(line, key, found);
        const std::span<const Keyed> equal = withKey(key);
        for (const auto &[row, payment] : equal.last(std::min(equal.size(), mostAroundOneDay))) {
            const bool isReadOtherwise =
                payment.vendor->family != line.vendor->family || figureOf(payment) != figureOf(line);
            if (isReadOtherwise && m_viewpoint.comesBefore(payment, line))
                found.push_back({payment});
        }
    });
    return found;
}

void CandidatesElsewhere::addByNumber(const Indexed &line, quint64 key, std::vector<Candidate> &found) const
{
    const std::span<const Keyed> alike = withKey(key);
    if (alike.size() < 2 || alike.size() > mostWithOneNumber)
        return;
    Features usual;
    addSharingOfAmount(usual, alike);
    const auto sharers = m_sharers.find(line->reference);
    usual.add(Feature::ReferenceOfManyVendors,
              sharers != m_sharers.end() && sharers->second.size() >= 2 + m_habitCount);
    // The vendor's own payments of this amount and number have been weighed, and are the likelier originals.
    usual.add(Feature::StandingReference, std::ranges::any_of(alike, [&](const Keyed &one) {
                  return one.payment.vendor->family == line.vendor->family &&
                         one.payment->date != line->date && m_viewpoint.isKnown(one.payment);
              }));
    for (const auto &[same, payment] : alike) {
        if (payment.vendor->family != line.vendor->family && m_viewpoint.comesBefore(payment, line))
            found.push_back({payment, usual});
    }
}

void CandidatesElsewhere::addByDay(const Indexed &line, quint64 key, std::vector<Candidate> &found) const
{
    const std::span<const Keyed> alike = withKey(key);
    if (alike.size() > mostAroundOneDay)
        return;
    for (const auto &[same, payment] : alike) {
        const bool hasItsNumber = line->mainNumber != 0 && payment->mainNumber == line->mainNumber;
        if (payment.vendor->family == line.vendor->family || hasItsNumber ||
            std::abs(payment.day() - line.day()) > daysToSearch(line) ||
            !m_viewpoint.comesBefore(payment, line) || !mayBeOneDebt(line, payment))
            continue;
        addSharingOfAmount(found.emplace_back(Candidate{payment}).features, alike);
    }
}

int CandidatesElsewhere::daysToSearch(const Indexed &line) const
{
    return line->invoiceDate != 0 ? 0 : m_windowDays;
}

std::span<const CandidatesElsewhere::Keyed> CandidatesElsewhere::withKey(quint64 key) const
{
    return std::ranges::equal_range(m_payments, key, {}, &Keyed::key);
}

} // namespace countersign::checks
