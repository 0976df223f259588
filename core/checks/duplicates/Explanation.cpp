#include "core/checks/duplicates/Explanation.h"

#include "core/checks/duplicates/Score.h"
#include "core/checks/duplicates/parts/Amounts.h"
#include "core/checks/duplicates/parts/Rhythm.h"

namespace countersign::checks {
namespace {

constexpr size_t mostMatchesNamed = 5;
constexpr qsizetype mostReasons = 3;
constexpr int likelihoodIfCertain = 99;

using Clauses = std::vector<std::pair<Feature, Message>>;

const Clauses &signsOfARepeat()
{
    using enum Feature;
    static const Clauses clauses{
        {SameAccountOrNumber,
         Message::tr("the name differs, but the account or the vendor number is the same",
                     "pair_same_account_or_number")},
        {OtherSpelling, Message::tr("the vendor's name is spelt differently", "pair_other_spelling")},
        {SimilarName, Message::tr("the vendor's name is similar", "pair_similar_name")},
        {OtherName, Message::tr("it went to another vendor", "pair_other_name")},
        {PlaceholderName, Message::tr("many payees may share this name", "pair_placeholder_name")},
        {SameReference, Message::tr("the reference is the same", "pair_same_reference")},
        {RekeyedReference, Message::tr("the reference is keyed differently", "pair_rekeyed_reference")},
        {LookAlikeReference,
         Message::tr("the reference has look-alike characters", "pair_look_alike_reference")},
        {RegroupedReference,
         Message::tr("the numbers of the reference are written differently", "pair_regrouped_reference")},
        {ExtendedReference,
         Message::tr("something is added to the reference or left off it", "pair_extended_reference")},
        {TransposedReference,
         Message::tr("two characters of the reference are swapped", "pair_transposed_reference")},
        {CharacterDropped,
         Message::tr("a character of the reference is missing or doubled", "pair_character_dropped")},
        {CharacterMisread, Message::tr("one character of the reference differs", "pair_character_misread")},
        {SameMainNumber,
         Message::tr("both references have the same number in them", "pair_same_main_number")},
        {OneReferenceMissing,
         Message::tr("only one of the two has a reference", "pair_one_reference_missing")},
        {NoReferences, Message::tr("no reference tells them apart", "pair_no_references")},
        {SameInvoiceNamed, Message::tr("both name the same invoice", "pair_same_invoice_named")},
        {SharedItem, Message::tr("one invoice is among those that both settle", "pair_shared_item")},
        {SameTransferId, Message::tr("the transfer id has the same number", "pair_same_transfer_id")},
        {SameNumberQuoted, Message::tr("both memos have the same number", "pair_same_number_quoted")},
        {MistypedAmount, Message::tr("the amount looks mistyped", "pair_mistyped_amount")},
        {RoundedAmount, Message::tr("the amounts are nearly equal", "pair_rounded_amount")},
        {OddCents, Message::tr("the amounts are a few cents apart", "pair_odd_cents")},
        {TaxOrDiscount, Message::tr("the amounts differ as by tax or a discount", "pair_tax_or_discount")},
        {ConvertedAmount, Message::tr("it may be the same sum in another currency", "pair_converted_amount")},
        {SameFigure, Message::tr("the figure is the same in another currency", "pair_same_figure")},
        {OneOfParts, Message::tr("this is one of several parts that add up to it", "pair_one_of_parts")},
        {SumOfParts,
         Message::tr("it is one of several parts that add up to this amount", "pair_sum_of_parts")},
        {MonthTotal, Message::tr("this amount is the total of that month's invoices", "pair_month_total")},
        {SmallMonthTotal,
         Message::tr("this amount is the sum of that month's payments", "pair_small_month_total")},
        {OddSum, Message::tr("the amount is an odd one", "pair_odd_sum")},
        {VeryOddSum, Message::tr("the amount would hardly come twice by chance", "pair_very_odd_sum")},
        {SameInvoiceDate, Message::tr("the invoice date is the same", "pair_same_invoice_date")},
        {InvoiceDatesClose,
         Message::tr("the invoice dates are a few days apart", "pair_invoice_dates_close")},
        {BareWithinWindow, Message::tr("they are paid within days of each other", "pair_bare_within_window")},
        {AskedAgainWithFee,
         Message::tr("it looks like a reminder for that invoice", "pair_asked_again_with_fee")},
        {SameMemo, Message::tr("the memo is the same", "pair_same_memo")},
        {SameRow, Message::tr("an earlier file has this very row", "pair_same_row")},
        {EqualInEveryField,
         Message::tr("another file has a line that is equal in every field", "pair_equal_in_every_field")},
        {CorrectedRun,
         Message::tr("this file seems to correct the one that has that payment", "pair_corrected_run")},
    };
    return clauses;
}

const Clauses &signsOfInnocence()
{
    using enum Feature;
    static const Clauses clauses{
        {NextInstalment, Message::tr("it is the next instalment of a known rhythm", "pair_next_instalment")},
        {StandingReference,
         Message::tr("this vendor uses the reference for many payments", "pair_standing_reference")},
        {EqualLinesOften,
         Message::tr("this vendor's invoices often have equal lines", "pair_equal_lines_often")},
        {EqualLinesOfItemisedRun,
         Message::tr("this file has a row for each line of an invoice", "pair_equal_lines_of_itemised_run")},
        {EqualChargesOften, Message::tr("this vendor often has equal charges", "pair_equal_charges_often")},
        {StandardRate, Message::tr("the amount is this vendor's standard rate", "pair_standard_rate")},
        {AmountSeenOften, Message::tr("this vendor is often paid this amount", "pair_amount_seen_often")},
        {DenseNumbers, Message::tr("this vendor's invoice numbers lie close together", "pair_dense_numbers")},
        {ManyTwinInvoices,
         Message::tr("this vendor often has equal invoices of one day", "pair_many_twin_invoices")},
        {NumberingRestarted,
         Message::tr("the vendor's numbering may have started again", "pair_numbering_restarted")},
        {OtherPeriodNamed, Message::tr("the memo names another part or period", "pair_other_period_named")},
        {PeriodApart, Message::tr("it may be the next period's charge", "pair_period_apart")},
    };
    return clauses;
}

/// Those that the pair has, the heaviest first.
QList<Message> heaviestAmong(const Clauses &clauses, const Features &pair)
{
    Clauses present;
    std::ranges::copy_if(clauses, std::back_inserter(present),
                         [&](const auto &clause) { return pair.has(clause.first); });
    std::ranges::stable_sort(present, std::greater(),
                             [](const auto &clause) { return std::abs(pointsOf(clause.first)); });
    QList<Message> messages;
    for (const auto &[feature, message] : present)
        messages << message;
    return messages;
}

Message sentenceFor(const Match &match)
{
    const Indexed &original = match.candidate.original;
    const auto about = [&](const Message &sentence) {
        return sentence.arg(original.vendorName(), original.amount(), original.date());
    };
    if (match.outcome == Repeat::Certain)
        return about(Message::tr("Duplicate payment to %1 for %2 on %3", "duplicate"));
    const QList<Message> innocence = heaviestAmong(signsOfInnocence(), match.candidate.features);
    if (match.outcome == Repeat::Usual) {
        const Message like = about(Message::tr("Is like the payment to %1 for %2 on %3", "usual_repeat"));
        return innocence.isEmpty() ? like : Message::tr("%1, but %2", "but").arg(like, innocence.first());
    }
    QList<Message> reasons = heaviestAmong(signsOfARepeat(), match.candidate.features).mid(0, mostReasons);
    if (reasons.isEmpty())
        reasons << Message::tr("the amount is the same", "pair_same_amount");
    const Message repeat = about(Message::tr("May repeat the payment to %1 for %2 on %3: %4", "may_repeat"))
                               .arg(Message::list(reasons));
    return innocence.isEmpty() ? repeat : Message::tr("%1, but %2", "but").arg(repeat, innocence.first());
}

QStringList differingFields(const Indexed &line, const Candidate &candidate)
{
    const Indexed &original = candidate.original;
    const bool sameReference = candidate.features.has(Feature::SameReference) ||
                               (line->reference == 0 && original->reference == 0) ||
                               line.reference() == original.reference();
    const std::initializer_list<std::pair<QStringView, bool>> fields{
        {u"date", line->date != original->date},
        {u"vendor", line.vendor->payee.spelling != original.vendor->payee.spelling},
        {u"amount", figureOf(line) != figureOf(original)},
        {u"currency", line->currency != original->currency},
        {u"reference", !sameReference},
        {u"invoice_date", line->invoiceDate != original->invoiceDate},
        {u"memo", line->memo != original->memo},
        {u"account", line->account != original->account},
    };
    QStringList names;
    for (const auto &[name, differs] : fields) {
        if (differs)
            names << name.toString();
    }
    return names;
}

} // namespace

std::optional<Finding> explain(const Indexed &line, std::vector<Match> matches)
{
    if (matches.empty())
        return std::nullopt;
    std::ranges::stable_sort(matches, std::greater(), [&](const Match &match) {
        const Indexed &original = match.candidate.original;
        return std::tuple(match.outcome, match.score, -daysApart(line, original), original.id());
    });
    const Match &best = matches.front();
    Finding finding{.kind = FindingKind::PossibleDuplicate,
                    .message = sentenceFor(best),
                    .score = likelihoodOf(best.score),
                    .differing = differingFields(line, best.candidate)};
    if (best.outcome == Repeat::Certain) {
        finding.kind = FindingKind::Duplicate;
        finding.outcome = Outcome::Rejected;
        finding.score = likelihoodIfCertain;
    } else if (best.outcome == Repeat::Usual) {
        finding.kind = FindingKind::Habit;
        finding.outcome = Outcome::Note;
        finding.score = 0;
    }
    for (const Match &match : std::span(matches).first(
             best.outcome == Repeat::Usual ? 1 : std::min(matches.size(), mostMatchesNamed))) {
        if (const PaymentId id = match.candidate.original.id();
            match.outcome == best.outcome && !finding.related.contains(id))
            finding.related << id;
    }
    for (const PaymentId id : best.candidate.alongWith) {
        if (!finding.related.contains(id))
            finding.related << id;
    }
    return finding;
}

} // namespace countersign::checks
