#include "core/checks/duplicates/SumCandidates.h"

#include "core/matching/BloomFilter.h"
#include "core/payments/Keys.h"

namespace countersign::checks {
namespace {

constexpr size_t mostParts = 12;
/// More payments under one main number are a contract's.
constexpr size_t largestFamily = 60;
constexpr size_t fewestInvoicesOfStatement = 3;
constexpr qsizetype mostPartsNamed = 20;

/// The length of the part number that ends a reference, in its loose form: 1 for "K-7741-2" and "7741B".
qsizetype partNumberLength(QByteArrayView reference)
{
    const qsizetype size = reference.size();
    const auto isLetter = [&](qsizetype fromEnd) {
        return size > fromEnd + 1 && reference[size - fromEnd] >= 'A';
    };
    const auto separatesAt = [&](qsizetype fromEnd) {
        return size > fromEnd + 2 && QByteArrayView("-/._ #").contains(reference[size - fromEnd]);
    };
    if (separatesAt(2) || (isLetter(1) && !isLetter(2)))
        return 1;
    return separatesAt(3) ? 2 : 0;
}

/// The hash of the reference without its part number, or zero if it has none.
quint32 stemOf(const Indexed &payment)
{
    const qsizetype length = partNumberLength(payment.reference());
    const QByteArrayView loose = payment.looseReference();
    return length == 0 || loose.size() <= length ? 0 : quint32(keys::hash(loose.chopped(length)));
}

qint64 sumOf(std::span<const Indexed> payments)
{
    qint64 sum = 0;
    for (const Indexed &payment : payments)
        sum += payment->amount;
    return sum;
}

Candidate candidateAmong(const Indexed &original, Feature feature, std::span<const Indexed> parts,
                         const Indexed &line)
{
    Candidate candidate{original, {feature}};
    for (const Indexed &part : parts) {
        if (part.entry != original.entry && part.entry != line.entry &&
            candidate.alongWith.size() < mostPartsNamed)
            candidate.alongWith << part.id();
    }
    return candidate;
}

} // namespace

SumCandidates::SumCandidates(const VendorHistory &vendor, std::span<const Indexed> lines,
                             const Candidates &candidates)
    : m_vendor(vendor),
      m_candidates(candidates)
{
    BloomFilter wanted(lines.size());
    for (const Indexed &line : lines)
        wanted.add(line->mainNumber);
    for (const Indexed &payment : vendor.payments()) {
        if (payment->amount > 0 && payment->mainNumber != 0 && wanted.mayHold(payment->mainNumber))
            m_families[payment->mainNumber].push_back(payment);
    }
    // In history, a month's total and its invoices come from one file.
    const qint64 ownSource = lines.front().batch() != 0 && lines.front().batch() == lines.back().batch()
                                 ? lines.front().source()
                                 : 0;
    addUpMonths(Dating::Invoice, ownSource);
    addUpMonths(Dating::Payment, ownSource);
    // A statement may also come in one run with the last of its invoices.
    if (ownSource != 0 && lines.size() > 1)
        addUpMonths(Dating::Invoice, 0);
    for (size_t place = 0; place < m_months.size(); ++place) {
        const Month &month = m_months[place];
        if (month.invoices > 1)
            m_totals.emplace_back(month.gross, place);
        if (month.invoices > 1 && month.net != month.gross)
            m_totals.emplace_back(month.net, place);
    }
    std::ranges::sort(m_totals);
}

bool SumCandidates::isIn(const Month &month, const Indexed &payment)
{
    const qint32 day = month.dating == Dating::Invoice ? payment->invoiceDate : payment->date;
    return day >= month.firstDay && day < month.endDay && payment->currency == month.currency;
}

void SumCandidates::addUpMonths(Dating dating, qint64 ownSource)
{
    // By currency and last day.
    std::map<std::pair<Currency, qint32>, Month> months;
    Month *month = nullptr;
    for (const Indexed &payment : m_vendor.payments()) {
        const qint32 day = dating == Dating::Invoice ? payment->invoiceDate : payment->date;
        if (day == 0 || !payment.isLive() || *payment.standing == Standing::MaybeShownAgain ||
            payment.source() == ownSource)
            continue;
        if (month == nullptr || !isIn(*month, payment)) {
            auto later = months.lower_bound({payment->currency, day});
            if (later == months.end() || !isIn(later->second, payment)) {
                const QDate date = QDate::fromJulianDay(day);
                const qint32 first = day - date.day() + 1;
                const qint32 end = first + date.daysInMonth();
                later = months
                            .emplace(std::pair(payment->currency, end - 1),
                                     Month{dating, first, end, payment->currency, ownSource})
                            .first;
            }
            month = &later->second;
        }
        // A sum past any amount's size matches no line.
        const auto add = [&](qint64 &sum) {
            sum = std::clamp(sum + payment->amount, -2 * Money::maxMinorUnits, 2 * Money::maxMinorUnits);
        };
        add(month->net);
        if (payment->amount > 0) {
            add(month->gross);
            ++month->invoices;
        }
    }
    for (const auto &[end, summed] : months)
        m_months.push_back(summed);
}

void SumCandidates::addThoseOf(const Indexed &line, std::vector<Candidate> &found)
{
    const auto family = m_families.find(line->mainNumber);
    if (family != m_families.end() && family->second.size() > 2 && family->second.size() <= largestFamily) {
        addParts(line, line->reference, family->second, found);
        if (const quint32 stem = stemOf(line); stem != 0)
            addParts(line, stem, family->second, found);
    }
    for (const auto &[total, place] :
         std::ranges::equal_range(m_totals, line->amount, {}, &std::pair<qint64, size_t>::first))
        addTotal(line, m_months[place], found);
}

void SumCandidates::addParts(const Indexed &line, quint32 stem, std::span<const Indexed> family,
                             std::vector<Candidate> &found) const
{
    std::vector<Indexed> earlier;
    std::vector<Indexed> together;
    for (const Indexed &payment : family) {
        if (payment->currency != line->currency || !payment.isLive() ||
            (payment->reference != stem && stemOf(payment) != stem))
            continue;
        if (payment->date == line->date && payment.source() == line.source())
            together.push_back(payment);
        else if (m_candidates.couldBeOriginal(payment, line))
            earlier.push_back(payment);
    }
    if (earlier.size() + together.size() > mostParts)
        return;
    for (const Indexed &whole : earlier) {
        std::vector<Indexed> parts = together;
        if (sumOf(parts) < whole->amount)
            std::ranges::copy_if(earlier, std::back_inserter(parts),
                                 [&](const Indexed &part) { return part->date > whole->date; });
        if (whole->reference == stem && parts.size() > 1 && sumOf(parts) == whole->amount)
            found.push_back(candidateAmong(whole, Feature::OneOfParts, parts, line));
    }
    if (stem == line->reference && earlier.size() > 1 && sumOf(earlier) == line->amount)
        found.push_back(candidateAmong(earlier.front(), Feature::SumOfParts, earlier, line));
}

void SumCandidates::addTotal(const Indexed &line, Month &month, std::vector<Candidate> &found) const
{
    std::vector<Indexed> &invoices = month.payments;
    if (invoices.empty()) {
        std::ranges::copy_if(m_vendor.payments(), std::back_inserter(invoices), [&](const Indexed &payment) {
            return payment->amount > 0 && payment.isLive() && isIn(month, payment) &&
                   payment.source() != month.withoutSource;
        });
        std::ranges::sort(invoices, std::greater(),
                          [](const Indexed &payment) { return std::pair(payment->date, payment.id()); });
    }
    if (invoices.size() < 2 || month.currency != line->currency ||
        !m_candidates.couldBeOriginal(invoices.front(), line))
        return;
    const auto isUnequal = [&](const Indexed &one) { return one->amount != invoices.front()->amount; };
    const bool isStatement =
        invoices.size() >= fewestInvoicesOfStatement && std::ranges::any_of(invoices, isUnequal);
    found.push_back(
        candidateAmong(invoices.front(), isStatement ? Feature::MonthTotal : Feature::SmallMonthTotal,
                       std::span(invoices).first(std::min<size_t>(invoices.size(), mostPartsNamed)), line));
}

} // namespace countersign::checks
