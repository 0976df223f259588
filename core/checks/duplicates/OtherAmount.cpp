#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/checks/duplicates/BloomFilter.h"
#include "core/checks/duplicates/DuplicateFinder.h"
#include "core/payments/Keys.h"

namespace countersign::checks {
namespace {

constexpr size_t mostParts = 12;
/// How far back to look for the parts of a whole. Taking every reference apart would be most of a long
/// history's cost.
constexpr int partsWithinDays = 400;

bool isLetter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/// The length of the part number that ends a reference, in its loose form: 1 for "K-7741-2" and "7741B".
qsizetype partNumberLength(QByteArrayView reference)
{
    const qsizetype size = reference.size();
    const auto separatesAt = [&](qsizetype fromEnd) {
        return size > fromEnd + 2 && QByteArrayView("-/._ #").contains(reference[size - fromEnd]);
    };
    if (separatesAt(2) || (size > 3 && isLetter(reference.back()) && !isLetter(reference[size - 2])))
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

qint64 sumOf(const std::vector<Indexed> &payments)
{
    qint64 sum = 0;
    for (const Indexed &payment : payments)
        sum += payment->amount;
    return sum;
}

QList<PaymentId> idsOf(const std::vector<Indexed> &payments, const Indexed &except)
{
    QList<PaymentId> ids;
    for (const Indexed &payment : payments) {
        if (payment.entry != except.entry)
            ids << payment.id();
    }
    return ids;
}

} // namespace

void DuplicateFinder::findMistypedAmounts(const Indexed &line, Matches &matches)
{
    const std::vector<Indexed> originals = originalsIn(m_candidates.withReference(line->reference), line);
    const auto hasLinesAmount = [&](const Indexed &other) { return other->amount == line->amount; };
    if (originals.empty() || std::ranges::any_of(originals, hasLinesAmount))
        return;
    const bool isStanding = isStandingReference(line);
    for (const Indexed &original : originals) {
        const InvoiceDates dates = compareInvoiceDates(line, original);
        const bool sameInvoice =
            dates == InvoiceDates::Same || (!isStanding && std::abs(line.day() - original.day()) < 300);
        // Sharing a sum out over lines or months leaves the odd cent.
        const bool isRounding =
            std::abs(line->amount - original->amount) < 9 && (isStanding || line->date == original->date);
        // Among an invoice's many small lines, two are bound to be a digit apart.
        const bool isChance = line->date == original->date &&
                              significantDigits(std::max(line->amount, original->amount)) <= 3 &&
                              originals.size() > 1;
        if (!sameInvoice || isRounding || isChance)
            continue;
        if (isAmountSlip(line->amount, original->amount))
            matches.push_back(
                {original, dates == InvoiceDates::Same ? 85 : 70,
                 Message::tr("with the same reference and a mistyped amount", "mistyped_amount")});
        else if (dates == InvoiceDates::Same && originals.size() == 1 && daysApart(line, original) > 0 &&
                 habits().partPayments == 0)
            matches.push_back({original, 55,
                               Message::tr("with the same reference and invoice date but another amount",
                                           "same_invoice_other_amount")});
    }
}

void DuplicateFinder::findParts(const Indexed &line, Matches &matches)
{
    for (const quint32 stem : {stemOf(line), line->reference}) {
        const auto found = stems().find(stem);
        if (found == stems().end() || found->second.size() > mostParts)
            continue;
        std::vector<Indexed> earlier;
        std::vector<Indexed> together;
        for (const Indexed &payment : found->second) {
            if (payment->currency != line->currency || *payment.standing == Standing::Void)
                continue;
            if (payment->date == line->date && payment.batch() == line.batch())
                together.push_back(payment);
            else if (couldBeOriginal(payment, line))
                earlier.push_back(payment);
        }
        for (const Indexed &whole : earlier) {
            std::vector<Indexed> parts = together;
            if (sumOf(parts) < whole->amount)
                std::ranges::copy_if(earlier, std::back_inserter(parts),
                                     [&](const Indexed &part) { return part->date > whole->date; });
            if (whole->reference == stem && parts.size() > 1 && sumOf(parts) == whole->amount)
                matches.push_back(
                    {whole, 80,
                     Message::tr("as one of %1 parts that add up to it", "one_of_parts").arg(parts.size()),
                     idsOf(parts, line)});
        }
        if (stem == line->reference && earlier.size() > 1 && sumOf(earlier) == line->amount) {
            matches.push_back(
                {earlier.front(), 80,
                 Message::tr("which is one of %1 parts that add up to this amount", "sum_of_parts")
                     .arg(earlier.size()),
                 idsOf(earlier, earlier.front())});
        }
    }
}

const DuplicateFinder::Stems &DuplicateFinder::stems()
{
    if (m_stems)
        return *m_stems;
    Stems &stems = m_stems.emplace();
    BloomFilter filter(m_lines.size() * 2);
    for (const Indexed &line : m_lines) {
        for (const quint32 stem : {stemOf(line), line->reference}) {
            if (stem != 0) {
                stems[stem];
                filter.add(stem);
            }
        }
    }
    const qint32 oldestPart = std::ranges::min(m_lines, {}, &Indexed::day).day() - partsWithinDays;
    for (const Indexed &payment : m_vendor.payments()) {
        if (payment->amount <= 0 || payment->reference == 0)
            continue;
        for (const quint32 stem : {payment->date >= oldestPart ? stemOf(payment) : 0, payment->reference}) {
            const auto found = filter.mayHold(stem) ? stems.find(stem) : stems.end();
            if (found != stems.end())
                found->second.push_back(payment);
        }
    }
    return stems;
}

} // namespace countersign::checks
