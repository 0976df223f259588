#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/checks/duplicates/DuplicateFinder.h"
#include "core/checks/duplicates/Rhythm.h"

#include <QRegularExpression>

namespace countersign::checks {
namespace {

constexpr int aboutAYear = 300;
constexpr size_t mostLookedAt = 300;

/// The days of the group's latest known payments that have the line's amount, less the line itself.
std::vector<qint32> knownDays(const Group &group, const Indexed &line)
{
    std::vector<qint32> days;
    for (const Indexed &payment : std::span(group.known).last(std::min(group.known.size(), mostLookedAt))) {
        if (payment.entry != line.entry && payment.amount() == line.amount())
            days.push_back(payment->date);
    }
    return days;
}

/// A line that keeps to the rhythm matches nothing. One too many for its occasion matches the others.
void matchOffRhythm(const Indexed &line, const std::vector<Indexed> &repeats, Rhythm rhythm,
                    std::vector<Match> &matches)
{
    std::vector<Match> sameOccasion;
    const Message how =
        Message::tr("out of its rhythm of one about every %1 days", "off_rhythm").arg(rhythm.periodDays);
    for (const Indexed &original : repeats) {
        if (daysApart(line, original) < rhythm.occasionDays())
            sameOccasion.push_back({original, 75, how});
    }
    if (std::ssize(sameOccasion) >= rhythm.perOccasion)
        matches.insert(matches.end(), sameOccasion.begin(), sameOccasion.end());
}

/// Whether each occasion has had an invoice date of its own, so that two equal ones mean one invoice.
bool datesEachInvoice(const std::vector<Indexed> &repeats)
{
    return std::ranges::adjacent_find(repeats, {}, &Indexed::day) == repeats.end();
}

/// "Instalment 2 of 3", "Premium 2025", "Abschlag März".
bool namesAPartOrPeriod(const QString &memo)
{
    static const QRegularExpression words(
        uR"(\b(instal+ment|deposit|balance|part|stage|phase|tranche|premium|rent|lease|week|wk|kw|month|quarter)"
        uR"(|q[1-4]|20[1-4]\d|\d+ ?(of|von|sur|de) ?\d+|\d+ ?%|abschlag|\w*(an|teil|rest)zahlung|rate|miete)"
        uR"(|acompte|solde|loyer|plazo|cuota|jan(uary?)?|feb(ruary?)?|mar(ch)?|m(ä|ae)rz|apr(il)?|ma[yi])"
        uR"(|ju[nl][eyi]?|aug(ust)?|sept?(ember)?|o[ck]t(ober)?|nov(ember)?|de[cz](ember)?)(?!\p{L}))"_s,
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    return memo.contains(words);
}

Message howTheInvoiceRepeats(const Indexed &line, const Indexed &original)
{
    return compareReferences(line, original) == References::Identical
               ? Message::tr("with the same reference and invoice date", "same_reference_and_date")
               : Message::tr("with the reference keyed differently", "rekeyed_reference");
}

bool wasRounded(const Indexed &payment)
{
    return payment.reference().contains('+');
}

} // namespace

void DuplicateFinder::findRepeatsOfReference(const Indexed &line, Matches &matches)
{
    const Group &group = m_candidates.withReference(line->reference);
    std::vector<Indexed> repeats = originalsIn(group, line);
    // A reference that is on thousands of payments can hide the original, which its amount then finds.
    if (group.near(line).size() < group.originals.size())
        repeats = originalsIn(m_candidates.withAmount(line->amount), line);
    std::erase_if(repeats, [&](const Indexed &other) {
        return other->amount != line->amount || compareReferences(line, other) > References::Equivalent;
    });
    if (repeats.empty())
        return;

    if (const std::optional<Rhythm> rhythm = rhythmOf(knownDays(group, line), m_policy.habitCount)) {
        const bool ownDates = line->invoiceDate != 0 && repeats.size() > 1 && datesEachInvoice(repeats);
        for (const Indexed &original : repeats) {
            if (ownDates && compareInvoiceDates(line, original) == InvoiceDates::Same)
                matches.push_back({original, 85, howTheInvoiceRepeats(line, original)});
        }
        matchOffRhythm(line, repeats, *rhythm, matches);
        return;
    }
    const int occasions = int(std::ranges::count_if(repeats,
                                                    [&](const Indexed &other) {
                                                        return daysApart(other, repeats.front()) >
                                                               m_policy.duplicateWindowDays * 2;
                                                    })) +
                          1;
    for (const Indexed &original : repeats) {
        if (const std::optional<Match> match = weighRepeat(line, original, occasions))
            matches.push_back(*match);
    }
}

std::optional<Match> DuplicateFinder::weighRepeat(const Indexed &line, const Indexed &original, int repeats)
{
    const InvoiceDates dates = compareInvoiceDates(line, original);
    const int gap = daysApart(line, original);
    const auto held = [&](int score, const Message &how) { return Match{original, score, how}; };

    const bool numberingRestarted =
        line.looseReference().size() <= 4 && std::abs(line.day() - original.day()) >= aboutAYear;
    if (numberingRestarted && significantDigits(line->amount) >= 5 && dates == InvoiceDates::Unknown)
        return held(60,
                    Message::tr("unless the vendor's numbering has started again", "numbering_restarted"));
    if (numberingRestarted || (gap == 0 && dates != InvoiceDates::Different && isHabit(habits().equalLines)))
        return std::nullopt;
    if (isStandingReference(line)) {
        if (dates == InvoiceDates::Same)
            return held(80, howTheInvoiceRepeats(line, original));
        // An odd sum does not come twice in less than a month by chance.
        const bool isOddSum = significantDigits(line->amount) >= 5 && !memosDiffer(line, original) &&
                              m_candidates.withAmount(line->amount).originals.size() == 1;
        if (dates != InvoiceDates::Different && gap <= m_policy.duplicateWindowDays * (isOddSum ? 3 : 1))
            return held(60, Message::tr("under a reference that this vendor uses for many payments",
                                        "standing_reference"));
        return std::nullopt;
    }
    if (compareReferences(line, original) == References::Equivalent)
        return held(dates == InvoiceDates::Different ? 70 : 88,
                    Message::tr("with the reference keyed differently", "rekeyed_reference"));
    if (line.vendor->key != original.vendor->key)
        return held(88, Message::tr("with the vendor's name spelt differently", "respelt_vendor"));
    if (dates == InvoiceDates::Slipped || dates == InvoiceDates::Different)
        return held(dates == InvoiceDates::Slipped ? 85 : 70,
                    Message::tr("with the same reference but another invoice date", "other_invoice_date"));
    if (gap == 0 && memosDiffer(line, original))
        return held(55, Message::tr("unless these are two equal lines of one invoice", "equal_lines"));
    const bool isNextPeriod = isInstalmentGap(gap) || std::abs(gap - 365) <= 10;
    if (repeats > 1 || (isNextPeriod && (dates == InvoiceDates::Unknown || habits().instalments > 0)) ||
        (memosDiffer(line, original) && namesAPartOrPeriod(m_memo)))
        return held(
            70, Message::tr("unless it is the next instalment under the same reference", "next_instalment"));
    return Match{original, Match::certain};
}

bool DuplicateFinder::isStandingReference(const Indexed &line) const
{
    const std::vector<Indexed> &known = m_candidates.withReference(line->reference).known;
    QSet<qint32> days;
    for (const Indexed &payment : std::span(known).last(std::min(known.size(), mostLookedAt))) {
        if (payment.entry != line.entry)
            days << payment->date;
    }
    return isHabit(int(days.size()));
}

void DuplicateFinder::findRepeatsWithoutReference(const Indexed &line, Matches &matches)
{
    const Group &group = m_candidates.withAmount(line->amount);
    std::vector<Indexed> repeats = originalsIn(group, line);
    std::erase_if(repeats, [](const Indexed &other) { return other->reference != 0; });
    if (repeats.empty())
        return;

    const std::vector<qint32> days = knownDays(group, line);
    if (const std::optional<Rhythm> rhythm = rhythmOf(days, m_policy.habitCount);
        rhythm && !isHabit(habits().closeRepeats)) {
        std::erase_if(repeats, [&](const Indexed &other) {
            return compareInvoiceDates(line, other) == InvoiceDates::Different;
        });
        matchOffRhythm(line, repeats, *rhythm, matches);
        return;
    }
    for (const Indexed &original : repeats) {
        if (const std::optional<Match> match = weighRepeatWithoutReference(line, original, int(days.size())))
            matches.push_back(*match);
    }
}

std::optional<Match> DuplicateFinder::weighRepeatWithoutReference(const Indexed &line,
                                                                  const Indexed &original, int timesSeen)
{
    const InvoiceDates dates = compareInvoiceDates(line, original);
    const int gap = daysApart(line, original);
    const bool isDistinctive = significantDigits(line->amount) >= 5 && timesSeen <= 1;
    const auto held = [&](int score, const Message &how) { return Match{original, score, how}; };
    if (isHabit(timesSeen) || dates == InvoiceDates::Different)
        return std::nullopt;

    if (gap > m_policy.duplicateWindowDays) {
        if (dates == InvoiceDates::Same)
            return held(80, Message::tr("with the same invoice date", "same_invoice_date"));
        const bool soonAfter = gap <= m_policy.duplicateWindowDays * 3;
        if (soonAfter && isDistinctive && !memosDiffer(line, original) && habits().closeRepeats == 0)
            return held(55, Message::tr("with the same unusual amount and no reference to tell them apart",
                                        "same_unusual_amount"));
        return std::nullopt;
    }
    if (isHabit(habits().closeRepeats)) {
        // Such a vendor's equal lines come in one run. The same odd sum in the next run is another matter.
        if (gap > 0 && isDistinctive && !memosDiffer(line, original) &&
            habits().closeRepeats * 10 < int(habits().sample.size()))
            return held(
                55, Message::tr("though this vendor sometimes has equal charges", "sometimes_equal_charges"));
        // Over the limit the line is held anyway, but must not hide among the routine ones.
        if (isDistinctive && !memosDiffer(line, original) &&
            line->amount > m_policy.figureOf(m_policy.amountLimit, line->currency).minorUnits)
            return held(
                55, Message::tr("though this vendor sometimes has equal charges", "sometimes_equal_charges"));
        return std::nullopt;
    }
    if (memosDiffer(line, original)) {
        const bool isTelling = gap > 0 && (isDistinctive || dates == InvoiceDates::Same);
        return isTelling ? std::optional(
                               held(55, Message::tr("with the same amount but another memo", "other_memo")))
                         : std::nullopt;
    }
    if (line->memo == 0 || original->memo == 0 || dates == InvoiceDates::Slipped || wasRounded(line) ||
        wasRounded(original))
        return held(65, Message::tr("with no reference to tell them apart", "no_reference"));
    if (line.vendor->key != original.vendor->key)
        return held(85, Message::tr("with the vendor's name spelt differently", "respelt_vendor"));
    const int seenBesides = timesSeen - (m_viewpoint.isKnown(original) ? 1 : 0);
    if (seenBesides > 0 || habits().closeRepeats > 0 || isHabit(habits().fixedCharges))
        return held(65,
                    Message::tr("though this vendor has had equal charges before", "earlier_equal_charges"));
    // A memo that is on many of the vendor's payments is a heading in the accounts, and tells no two apart.
    const auto hasMemo = [&](const Indexed &other) { return other->memo == line->memo; };
    if (gap == 0 && original.batch() == line.batch() &&
        isHabit(int(std::ranges::count_if(habits().sample, hasMemo))))
        return held(65, Message::tr("unless these are two equal lines of one invoice", "equal_lines"));
    return Match{original, Match::certain};
}

} // namespace countersign::checks
