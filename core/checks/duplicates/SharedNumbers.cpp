#include "core/checks/duplicates/DuplicateFinder.h"
#include "core/checks/duplicates/Rhythm.h"

namespace countersign::checks {
namespace {

using Bearer = VendorHistory::Numbered;

constexpr int scoreOfSameNumber = 85;
constexpr int scoreOfItem = 75;
constexpr int scoreOfQuotedNumber = 60;
/// Of the payments under one number, those stored last.
constexpr size_t mostBearers = 300;

IndexNumber referenceAsNumber(const Indexed &payment)
{
    return {.hash = payment->reference, .role = IndexNumber::Invoice};
}

std::vector<IndexNumber> allNumbersOf(const Indexed &payment)
{
    std::vector<IndexNumber> numbers(payment.numbers().begin(), payment.numbers().end());
    if (payment->reference != 0)
        numbers.push_back(referenceAsNumber(payment));
    return numbers;
}

bool isReference(const Bearer &bearer)
{
    return bearer.number.role == IndexNumber::Invoice && bearer.number.hash == bearer.payment->reference;
}

/// A code in both memos may be a product's, so it counts only where nothing better tells the two apart.
std::optional<Match> weighQuotedByBoth(const Indexed &line, const Indexed &original)
{
    const bool isNextPeriod = isInstalmentGap(daysApart(line, original)) && !memosDiffer(line, original);
    if (line->amount != original->amount || (line->reference != 0 && original->reference != 0) ||
        isNextPeriod || compareInvoiceDates(line, original) == InvoiceDates::Different)
        return std::nullopt;
    return Match{original, scoreOfQuotedNumber,
                 Message::tr("with the same number in its memo", "same_number_quoted")};
}

std::optional<Match> weighSharedNumber(const Bearer &line, const Bearer &original)
{
    const auto both = [&](auto holds) { return holds(line) && holds(original); };
    const auto isQuoted = [](const Bearer &one) { return one.number.role == IndexNumber::Quoted; };
    const auto hasReference = [](const Bearer &one) { return one.payment->reference != 0; };
    const bool isTransferId =
        line.number.role == IndexNumber::TransferId || original.number.role == IndexNumber::TransferId;
    if (both(isQuoted))
        return weighQuotedByBoth(line.payment, original.payment);
    // Some payers put the invoice's number there, and others a serial number that starts afresh.
    if (both(isReference) ||
        (isTransferId && both(hasReference) && !isReference(line) && !isReference(original)))
        return std::nullopt;

    if (line.payment->amount == original.payment->amount)
        return Match{original.payment, scoreOfSameNumber,
                     isTransferId ? Message::tr("with the same number as its transfer id or reference",
                                                "same_transfer_id")
                                  : Message::tr("which names the same invoice", "same_invoice_named")};
    const Bearer &larger = line.payment->amount > original.payment->amount ? line : original;
    if (isTransferId || (larger.number.isAmongSeveral == 0))
        return std::nullopt;
    return Match{original.payment, scoreOfItem,
                 Message::tr("since one invoice is among those that both settle", "shared_item")};
}

} // namespace

void DuplicateFinder::findSharedNumbers(const Indexed &line, Matches &matches)
{
    for (const IndexNumber &number : allNumbersOf(line)) {
        const std::span<const Bearer> all = numbers().at(number.hash);
        const size_t end = std::min<size_t>(
            all.size(),
            std::ranges::lower_bound(all, line.id(), {}, [](const Bearer &one) { return one.payment.id(); }) -
                all.begin() + mostBearers / 2);
        const std::span<const Bearer> bearers = all.first(end).last(std::min(end, mostBearers));

        QSet<qint32> knownDays;
        for (const Bearer &other : bearers) {
            if (other.payment.entry != line.entry && m_viewpoint.isKnown(other.payment))
                knownDays << other.payment->date;
        }
        // A number that comes again and again is a contract's, and repeats only within a few days.
        const bool isStanding = isHabit(int(knownDays.size()));
        for (const Bearer &other : bearers) {
            const bool isClose = other.payment->amount == line->amount &&
                                 daysApart(line, other.payment) <= m_policy.duplicateWindowDays;
            if (!couldBeOriginal(other.payment, line) || (isStanding && !isClose))
                continue;
            if (const std::optional<Match> match = weighSharedNumber({line, number}, other))
                matches.push_back(*match);
        }
    }
}

const DuplicateFinder::Numbers &DuplicateFinder::numbers()
{
    if (m_numbers)
        return *m_numbers;
    Numbers &numbers = m_numbers.emplace();
    for (const Indexed &line : m_lines) {
        for (const IndexNumber &number : allNumbersOf(line))
            numbers[number.hash];
    }
    const auto join = [&](const Bearer &bearer) {
        if (const auto wanted = numbers.find(bearer.number.hash);
            wanted != numbers.end() && bearer.payment->amount > 0)
            wanted->second.push_back(bearer);
    };
    std::ranges::for_each(m_vendor.numbers(), join);
    for (const Indexed &payment : m_vendor.payments())
        join({payment, referenceAsNumber(payment)});
    for (auto &[hash, bearers] : numbers)
        std::ranges::stable_sort(bearers, {}, [](const Bearer &one) { return one.payment.id(); });
    return numbers;
}

} // namespace countersign::checks
