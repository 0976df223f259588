#include "core/base/Text.h"
#include "core/checks/duplicates/DuplicateFinder.h"
#include "core/checks/duplicates/Likeness.h"
#include "core/checks/duplicates/Rhythm.h"

/// Evidence is counted in points, each about a doubling of the odds that the two payments are one debt.
namespace countersign::checks {
namespace {

constexpr int enough = 10;

struct Clue {
    int points = 0;
    QStringView how;
};

Clue clueIn(References references)
{
    switch (references) {
    case References::Extended:
        return {7, u"with something added to the reference or left off it"};
    case References::Transposed:
        return {7, u"with two characters of the reference swapped"};
    case References::Mistyped:
        return {4, u"with one character of the reference different"};
    case References::OneMissing:
        return {7, u"and only one of the two has a reference"};
    case References::Consecutive:
        return {-3, u"with the same invoice date and a neighbouring reference"};
    case References::Unrelated:
        return {-2, u"with the same invoice date under another reference"};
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
        return paidTogether ? 0 : 2;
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
    return others < 3 ? 1 : others < 10 ? 0 : -1;
}

} // namespace

void DuplicateFinder::findRekeyed(const Indexed &line, Matches &matches)
{
    const Group &group = m_candidates.withAmount(line->amount);
    const qsizetype others =
        std::max<qsizetype>(0, std::max(std::ssize(group.originals), std::ssize(group.known) - 1) - 1);
    const int amountPoints = pointsFor(line->amount, others);
    for (const Indexed &original : group.near(line)) {
        const InvoiceDates dates = compareInvoiceDates(line, original);
        const bool paidTogether = line->date == original->date;
        int points = amountPoints + pointsFor(dates, paidTogether);
        if (points + clueIn(References::Extended).points < enough - 2 || !couldBeOriginal(original, line))
            continue;
        const References references = compareReferences(line, original);
        const Clue clue = clueIn(references);
        points += clue.points;
        if (line->memo != 0 && original->memo != 0 && line->memo != original->memo)
            points -= 2;
        if (references == References::OneMissing && dates == InvoiceDates::Unknown &&
            daysApart(line, original) <= m_policy.duplicateWindowDays)
            points += 1;
        if (points < enough)
            continue;

        if (references == References::OneMissing) {
            points -= isHabit(habits().withoutReference) || dates == InvoiceDates::Different ? 3 : 0;
        } else if (references >= References::Consecutive) {
            points -= habits().twinInvoices > 0 || dates != InvoiceDates::Same ? 4 : 0;
        } else {
            const int lookAlikes = lookAlikesOf(line, original);
            points -= lookAlikes == 0 ? 0 : lookAlikes < 3 ? 1 : 2;
        }
        if (points >= enough)
            matches.push_back({original, 55 + (points - enough) * 4, clue.how.toString()});
    }
}

/// How many of the vendor's other references are as close to the line's as the original's is. Where numbers
/// lie that densely, a near miss is chance.
int DuplicateFinder::lookAlikesOf(const Indexed &line, const Indexed &original)
{
    return int(std::ranges::count_if(habits().sample, [&](const Indexed &other) {
        if (other->reference == original->reference || std::abs(other->looseSize - line->looseSize) > 1)
            return false;
        const References references = compareReferences(line, other);
        return references >= References::Extended && references <= References::Mistyped;
    }));
}

} // namespace countersign::checks
