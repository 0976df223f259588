#include "core/checks/duplicates/parts/References.h"

#include "core/matching/Edits.h"
#include "core/payments/Keys.h"
#include <QCalendar>
#include <QVarLengthArray>

namespace countersign::checks {
namespace {

/// Invoices of one vendor that are numbered this closely were simply issued one after the other.
constexpr qint64 seriesGap = 100;
constexpr qint64 nextInSeriesGap = 10;
constexpr size_t shortestStem = 3;
constexpr size_t longestAffix = 10;
/// In characters. A shorter number meets others by chance, and a long one hardly ever.
constexpr int shortestTellingNumber = 5;
constexpr int shortestLongNumber = 8;

std::string_view viewOf(QByteArrayView bytes)
{
    return {bytes.data(), size_t(bytes.size())};
}

bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

/// The distance between the numbers in which two references of one length differ, if they differ in no more.
qint64 gapBetween(const Indexed &line, const Indexed &original)
{
    constexpr qint64 far = 1'000'000'000;
    const std::string_view one = viewOf(line.reference());
    const std::string_view other = viewOf(original.reference());
    if (one.size() != other.size())
        return far;
    size_t place = std::ranges::mismatch(one, other).in1 - one.begin();
    // A letter at the end counts too: 7741A, 7741B.
    if (place + 1 == one.size())
        return std::abs(one.back() - other.back());
    qint64 gap = 0;
    for (; place < one.size() && isDigit(one[place]) && isDigit(other[place]); ++place)
        gap = std::clamp(gap * 10 + one[place] - other[place], -far, far);
    return one.substr(place) == other.substr(place) ? std::abs(gap) : far;
}

/// Whether two references with one loose form also have the same letters and digits, as far as it reaches.
bool haveSameCharacters(const Indexed &one, const Indexed &other)
{
    const auto significant = [](const Indexed &of) {
        return keys::plain(QString::fromUtf8(of.reference())).right(of->looseSize);
    };
    return significant(one) == significant(other);
}

bool extends(std::string_view one, std::string_view other)
{
    if (one.size() < other.size())
        std::swap(one, other);
    return other.size() >= shortestStem && one.size() > other.size() &&
           one.size() - other.size() <= longestAffix && (one.starts_with(other) || one.ends_with(other));
}

struct Numbered {
    QVarLengthArray<std::string_view, 8> numbers;
    QVarLengthArray<char, 32> letters;
    bool hasFullYear = false;
};

/// The numbers are without their padding, and a year without its century.
Numbered takeApart(std::string_view reference)
{
    Numbered parts;
    while (!reference.empty()) {
        const auto length = size_t(std::ranges::find_if_not(reference, isDigit) - reference.begin());
        std::string_view number = reference.substr(0, length);
        if (const char letter = char(reference.front() | 0x20); letter >= 'a' && letter <= 'z')
            parts.letters << letter;
        reference.remove_prefix(std::max<size_t>(length, 1));
        if (keys::isYear(number)) {
            parts.hasFullYear = true;
            number.remove_prefix(2);
        }
        if (length > 0)
            parts.numbers << number.substr(std::min(number.find_first_not_of('0'), number.size()));
    }
    return parts;
}

/// Whether the references differ only in padding, a year's century, or the year's place: "RE-2025/0142",
/// "RE-25/142" and "0142-2025".
bool haveSameNumbers(const Indexed &one, const Indexed &other)
{
    const Numbered first = takeApart(viewOf(one.reference()));
    const Numbered second = takeApart(viewOf(other.reference()));
    if (first.numbers.isEmpty() ||
        (first.letters != second.letters && !first.letters.isEmpty() && !second.letters.isEmpty()))
        return false;
    // Alone, 2025 is no year. And in a date, the order is what tells two apart.
    const bool hasYear = first.hasFullYear || second.hasFullYear;
    if (first.numbers.size() == 1)
        return !hasYear && first.numbers == second.numbers && first.numbers[0].size() >= shortestStem;
    return hasYear && first.numbers.size() == 2 ? std::ranges::is_permutation(first.numbers, second.numbers)
                                                : first.numbers == second.numbers;
}

bool isItsInvoiceDate(const Indexed &payment)
{
    constexpr qsizetype longestDate = 10;
    if (payment->invoiceDate == 0 || payment.reference().size() > longestDate)
        return false;
    int digits = 0;
    for (const char c : payment.reference()) {
        if (c >= 'A' || digits >= std::numeric_limits<int>::max() / 10)
            return false;
        digits = isDigit(c) ? digits * 10 + (c - '0') : digits;
    }
    const auto [year, month, day] = QCalendar().partsFromDate(QDate::fromJulianDay(payment->invoiceDate));
    const auto joined = [](int first, int second) { return first * 100 + second; };
    for (const int dayAndMonth : {joined(month, day), joined(day, month)}) {
        if (digits == joined(dayAndMonth, year % 100) ||
            digits == joined(joined(dayAndMonth, year / 100), year % 100))
            return true;
    }
    return digits == joined(joined(year, month), day) || digits == joined(joined(year % 100, month), day);
}

Feature relationOfReferences(const Indexed &one, const Indexed &other)
{
    using enum Feature;
    if (one->reference == 0 || other->reference == 0)
        return one->reference == other->reference ? NoReferences : OneReferenceMissing;
    const std::string_view loose = viewOf(one.looseReference());
    const std::string_view otherLoose = viewOf(other.looseReference());
    const std::string_view written = viewOf(one.reference());
    const std::string_view otherWritten = viewOf(other.reference());
    if (one->reference == other->reference && loose == otherLoose) {
        if (QAnyStringView::compare(QUtf8StringView(written), QUtf8StringView(otherWritten),
                                    Qt::CaseInsensitive) == 0)
            return SameReference;
        return haveSameCharacters(one, other) ? RekeyedReference : LookAlikeReference;
    }
    const Edit edit = std::min(editBetween(written, otherWritten), editBetween(loose, otherLoose));
    const bool sameMainNumber = one->mainNumber != 0 && one->mainNumber == other->mainNumber;
    if (edit == Edit::Transposition)
        return TransposedReference;
    if (extends(loose, otherLoose) || extends(written, otherWritten))
        return ExtendedReference;
    if (sameMainNumber && haveSameNumbers(one, other))
        return RegroupedReference;
    if (edit != Edit::More)
        return edit == Edit::Insertion ? CharacterDropped : CharacterMisread;
    if (areNeighbours(one, other))
        return NeighbouringReference;
    if (written.size() == otherWritten.size() && shapeOf(one) == shapeOf(other))
        return ReferenceOfOneSeries;
    return sameMainNumber ? SameMainNumber : UnrelatedReference;
}

struct NumberOf {
    const Indexed &payment;
    IndexNumber number;

    bool is(IndexNumber::Role role) const { return number.role == role; }
    bool isReference() const { return is(IndexNumber::Invoice) && number.hash == payment->reference; }
};

std::optional<Feature> meaningOfShared(const NumberOf &one, const NumberOf &other)
{
    const bool haveReferences = one.payment->reference != 0 && other.payment->reference != 0;
    const bool sameAmount = one.payment->amount == other.payment->amount;
    if (one.isReference() && other.isReference())
        return std::nullopt;
    if (one.is(IndexNumber::Quoted) && other.is(IndexNumber::Quoted))
        return sameAmount && !haveReferences ? std::optional(Feature::SameNumberQuoted) : std::nullopt;
    if (one.is(IndexNumber::TransferId) || other.is(IndexNumber::TransferId)) {
        // Some payers put the invoice's number there, and others a serial number that starts afresh.
        const bool isTelling = sameAmount && (!haveReferences || one.isReference() || other.isReference());
        return isTelling ? std::optional(Feature::SameTransferId) : std::nullopt;
    }
    const NumberOf &larger = qAbs(one.payment->amount) > qAbs(other.payment->amount) ? one : other;
    return !sameAmount && larger.number.isAmongSeveral != 0 ? Feature::SharedItem : Feature::SameInvoiceNamed;
}

QVarLengthArray<IndexNumber> allNumbersOf(const Indexed &payment, std::span<const IndexNumber> besides)
{
    QVarLengthArray<IndexNumber> numbers(besides.begin(), besides.end());
    if (payment->reference != 0)
        numbers.append({.hash = payment->reference, .role = IndexNumber::Invoice});
    return numbers;
}

bool namesMoreThan(std::span<const IndexNumber> numbers, std::span<const IndexNumber> others)
{
    return std::ranges::any_of(numbers, [&](const IndexNumber &number) {
        return number.role != IndexNumber::TransferId &&
               std::ranges::count(others, number.hash, &IndexNumber::hash) == 0;
    });
}

/// The most telling number that the two share besides their references.
std::optional<std::pair<Feature, quint32>> compareFurtherNumbers(Features &pair, const Indexed &line,
                                                                 const Indexed &original)
{
    const std::span<const IndexNumber> own = line.numbers();
    const std::span<const IndexNumber> others = original.numbers();
    if (own.empty() && others.empty())
        return std::nullopt;
    pair.add(Feature::OtherNumbersQuoted, namesMoreThan(own, others) && namesMoreThan(others, own));
    pair.add(Feature::OtherTransferId, line.transferId() != 0 && original.transferId() != 0 &&
                                           line.transferId() != original.transferId());
    std::optional<std::pair<Feature, quint32>> best;
    const QVarLengthArray<IndexNumber> ofOriginal = allNumbersOf(original, others);
    for (const IndexNumber &one : allNumbersOf(line, own)) {
        for (const IndexNumber &other : ofOriginal) {
            const auto meaning =
                one.hash == other.hash ? meaningOfShared({line, one}, {original, other}) : std::nullopt;
            if (meaning && (!best || *meaning < best->first))
                best = {*meaning, one.hash};
        }
    }
    return best;
}

} // namespace

quint32 compareNumbers(Features &pair, const Indexed &line, const Indexed &original)
{
    using enum Feature;
    const Feature relation = relationOfReferences(line, original);
    const auto shared = compareFurtherNumbers(pair, line, original);
    if (shared && relation > RekeyedReference) {
        pair.add(shared->first);
        return shared->second;
    }
    pair.add(relation);
    if (relation <= SameMainNumber) {
        const int length = relation == SameMainNumber ? int(keys::mainNumberOf(line.reference()).size())
                                                      : std::min(line->looseSize, original->looseSize);
        pair.add(ShortReference, length < shortestTellingNumber);
        pair.add(LongReference, length >= shortestLongNumber);
        pair.add(WordAsReference, line->mainNumber == 0);
    }
    if (relation == ReferenceOfOneSeries || relation == UnrelatedReference)
        pair.add(DateAsReference, line->invoiceDate == original->invoiceDate &&
                                      isItsInvoiceDate(line) != isItsInvoiceDate(original));
    if (relation == TransposedReference || relation == CharacterMisread ||
        relation == NeighbouringReference) {
        const qint64 gap = gapBetween(line, original);
        pair.add(gap < nextInSeriesGap ? NextInSeries : CloseInSeries, gap < seriesGap);
    }
    return relation <= RekeyedReference ? line->reference : 0;
}

bool areOneSlipApart(const Indexed &one, const Indexed &other)
{
    return editBetween(viewOf(one.looseReference()), viewOf(other.looseReference())) != Edit::More;
}

bool countsOn(const Indexed &earlier, const Indexed &later)
{
    constexpr int largestStep = 3;
    const auto [before, after] = std::ranges::mismatch(earlier.reference(), later.reference());
    return before != earlier.reference().end() && after != later.reference().end() && *after > *before &&
           *after - *before <= largestStep;
}

bool areNeighbours(const Indexed &one, const Indexed &other)
{
    return gapBetween(one, other) < seriesGap;
}

quint64 shapeOf(const Indexed &payment)
{
    constexpr quint64 base = 131;
    quint64 shape = 0;
    for (const char c : payment.reference())
        shape = shape * base + uchar(isDigit(c) ? '9' : c >= 'A' ? 'A' : c);
    return shape;
}

} // namespace countersign::checks
