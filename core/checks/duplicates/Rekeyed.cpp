#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/checks/duplicates/DuplicateFinder.h"
#include "core/checks/duplicates/Rhythm.h"
#include "core/payments/Keys.h"

/// Evidence is counted in points, each about a doubling of the odds that the two payments are one debt.
namespace countersign::checks {
namespace {

constexpr int enough = 10;

struct Clue {
    int points = 0;
    Message how;
};

Clue clueIn(References references)
{
    switch (references) {
    case References::LookAlike:
        return {11, Message::tr("with look-alike characters in the reference", "look_alike_reference")};
    case References::Regrouped:
        return {10,
                Message::tr("with the numbers of the reference written differently", "regrouped_reference")};
    case References::Extended:
        return {10,
                Message::tr("with something added to the reference or left off it", "extended_reference")};
    case References::Transposed:
        return {9, Message::tr("with two characters of the reference swapped", "transposed_reference")};
    case References::Mistyped:
        return {5, Message::tr("with one character of the reference different", "mistyped_reference")};
    case References::OneMissing:
        return {7, Message::tr("and only one of the two has a reference", "one_reference_missing")};
    case References::Consecutive:
        return {-1, Message::tr("with the same invoice date and a neighbouring reference",
                                "neighbouring_reference")};
    case References::Unrelated:
        return {-1, Message::tr("with the same invoice date under another reference", "unrelated_reference")};
    default:
        return {-100};
    }
}

int pointsFor(InvoiceDates dates, bool paidTogether)
{
    // A vendor's invoices of one day are paid in one run, so one that comes later stands out.
    switch (dates) {
    case InvoiceDates::Same:
        return paidTogether ? 3 : 6;
    case InvoiceDates::Slipped:
    case InvoiceDates::Unknown:
        return paidTogether ? 0 : 2;
    case InvoiceDates::Different:
        return 0;
    }
    Q_UNREACHABLE();
}

/// How surprising it is that this vendor is paid this amount again. `others` leaves out the pair itself.
int pointsFor(qint64 amount, qsizetype others)
{
    if (others == 0)
        return std::clamp(significantDigits(amount), 2, 6);
    return others < 3 ? std::clamp(significantDigits(amount) - 2, 1, 3) : others < 10 ? 0 : -1;
}

} // namespace

void DuplicateFinder::findRekeyed(const Indexed &line, Matches &matches)
{
    const Group &group = m_candidates.withAmount(line->amount);
    const qsizetype equalAmounts = std::max(std::ssize(group.originals), std::ssize(group.known) - 1);
    const int amountPoints = pointsFor(line->amount, std::max<qsizetype>(0, equalAmounts - 1));
    for (const Indexed &original : group.near(line)) {
        const InvoiceDates dates = compareInvoiceDates(line, original);
        int points = amountPoints + pointsFor(dates, line->date == original->date);
        // Comparing references is the slow part, and a standard rate has hundreds of them.
        const bool sameLoose = line->reference == original->reference;
        if ((!sameLoose && points + clueIn(References::Extended).points < enough) ||
            !couldBeOriginal(original, line))
            continue;
        References references = compareReferences(line, original);
        if (references >= References::Mistyped && haveSameNumbers(line, original))
            references = References::Regrouped;
        const Clue clue = clueIn(references);
        points += clue.points;
        if (memosDiffer(line, original))
            points -= 2;
        if (references == References::OneMissing && daysApart(line, original) <= m_policy.duplicateWindowDays)
            points += 1;
        if (points >= enough)
            points -= explainedByHabit(line, original, references);
        if (points >= enough)
            matches.push_back({original, 55 + (points - enough) * 4, clue.how});
    }
}

/// A reminder is often keyed with the invoice's number in its text.
void DuplicateFinder::findReferenceInMemo(const Indexed &line, Matches &matches)
{
    constexpr int shortestTelling = 5;
    constexpr size_t mostEqualAmounts = 12;
    const Group &group = m_candidates.withAmount(line->amount);
    if (group.originals.size() > mostEqualAmounts)
        return;
    for (const Indexed &original : originalsIn(group, line)) {
        // A memo that the original has too quotes a contract or an account.
        if (original->looseSize >= shortestTelling && original->reference != line->reference &&
            original->memo != line->memo && keys::looseReference(m_memo).contains(original.looseReference()))
            matches.push_back(
                {original, 80, Message::tr("with its reference in the memo", "reference_in_memo")});
    }
}

/// The points to take off because this vendor's honest invoices relate in that way too.
int DuplicateFinder::explainedByHabit(const Indexed &line, const Indexed &original, References references)
{
    const InvoiceDates dates = compareInvoiceDates(line, original);
    if (references == References::OneMissing)
        return isHabit(habits().withoutReference) || dates == InvoiceDates::Different ? 3 : 0;
    if (references >= References::Consecutive)
        return dates != InvoiceDates::Same || habits().twinInvoices * 20 > int(habits().sample.size()) ? 4
                                                                                                       : 0;
    if (references == References::Extended && dates != InvoiceDates::Same && isUsualAffix(line, original))
        return 7;
    // Many references spell out their month, and a fixed fee's then differ by one character.
    if (references == References::Mistyped && isInstalmentGap(std::abs(line.day() - original.day())))
        return 6;

    // A line that comes with its neighbours in number, at the same price, is one of a block of rooms or
    // seats.
    const auto isInBlock = [&](const Indexed &other) {
        return other->amount == line->amount && other->date == line->date &&
               other->reference != line->reference && other.entry != original.entry &&
               areNeighbours(line, other);
    };
    const int lookAlikes = lookAlikesOf(line, original);
    const bool inBlock = references != References::Extended && std::ranges::any_of(linesAround(), isInBlock);
    const bool isShort = std::min(line->looseSize, original->looseSize) < 5;
    // Look-alikes that are paid in one run are a series, such as 7741, 7741A and 7741B.
    const bool inSeries =
        lookAlikes > 0 && line->date == original->date && significantDigits(line->amount) <= 3;
    return (inBlock || inSeries ? 3 : 0) + (lookAlikes >= 3 ? 4 : lookAlikes > 0 || isShort ? 2 : 0);
}

/// Whether the vendor often ends its references with what tells these two apart, as with "/01" for a refill.
bool DuplicateFinder::isUsualAffix(const Indexed &line, const Indexed &original)
{
    const auto [shorter, longer] =
        std::minmax({line.reference(), original.reference()},
                    [](QByteArrayView one, QByteArrayView other) { return one.size() < other.size(); });
    if (!longer.startsWith(shorter))
        return false;
    const QByteArrayView affix = longer.sliced(shorter.size());
    const auto hasAffix = [&](const Indexed &other) { return other.reference().endsWith(affix); };
    return isHabit(int(std::ranges::count_if(habits().sample, hasAffix)));
}

/// How many of the vendor's other references are as close to the line's as the original's is. Where numbers
/// lie that densely, a near miss is chance.
int DuplicateFinder::lookAlikesOf(const Indexed &line, const Indexed &original)
{
    return int(std::ranges::count_if(habits().sample, [&](const Indexed &other) {
        if (other->reference == original->reference || std::abs(other->looseSize - line->looseSize) > 1)
            return false;
        const References references = compareReferences(line, other);
        return references >= References::LookAlike && references <= References::Mistyped;
    }));
}

} // namespace countersign::checks
