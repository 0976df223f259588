#include "core/checks/duplicates/Likeness.h"

#include "core/matching/Edits.h"
#include "core/payments/Keys.h"

#include <QVarLengthArray>

namespace countersign::checks {
namespace {

/// Invoices of one vendor that are numbered this closely were simply issued one after the other.
constexpr qint64 seriesGap = 100;
constexpr size_t shortestStem = 3;
constexpr size_t longestAffix = 10;

std::string_view viewOf(QByteArrayView bytes)
{
    return {bytes.data(), size_t(bytes.size())};
}

bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

/// The distance between the numbers in which two references of one length differ, if they differ in no more.
std::optional<qint64> numberGap(std::string_view one, std::string_view other)
{
    if (one.size() != other.size())
        return std::nullopt;
    size_t place = std::ranges::mismatch(one, other).in1 - one.begin();
    if (place == one.size())
        return 0;
    // A letter at the end counts too: 7741A, 7741B.
    if (place + 1 == one.size())
        return std::abs(one.back() - other.back());
    constexpr qint64 far = 1'000'000'000;
    qint64 gap = 0;
    for (; place < one.size() && isDigit(one[place]) && isDigit(other[place]); ++place)
        gap = std::clamp(gap * 10 + one[place] - other[place], -far, far);
    return one.substr(place) == other.substr(place) ? std::optional(std::abs(gap)) : std::nullopt;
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
        if (length == 4 && number >= "2010" && number <= "2049") {
            parts.hasFullYear = true;
            number.remove_prefix(2);
        }
        if (length > 0)
            parts.numbers << number.substr(std::min(number.find_first_not_of('0'), number.size()));
    }
    return parts;
}

/// The same word, but for a typo or an abbreviation ("dept", "department").
bool areSimilarWords(const QString &one, const QString &other)
{
    const auto &[shorter, longer] = one.size() <= other.size() ? std::tie(one, other) : std::tie(other, one);
    if (shorter.front().isDigit() || shorter.size() < 3)
        return one == other;
    if (editBetween(one, other) != Edit::More)
        return true;
    qsizetype place = 0;
    const auto follows = [&](QChar c) { return (place = longer.indexOf(c, place) + 1) > 0; };
    return shorter.front() == longer.front() && std::ranges::all_of(shorter, follows);
}

} // namespace

References compareReferences(const Indexed &one, const Indexed &other)
{
    if (one->reference == 0 || other->reference == 0)
        return one->reference == other->reference ? References::BothMissing : References::OneMissing;
    const std::string_view loose = viewOf(one.looseReference());
    const std::string_view otherLoose = viewOf(other.looseReference());
    if (loose == otherLoose) {
        const bool identical =
            QAnyStringView::compare(QUtf8StringView(one.reference()), QUtf8StringView(other.reference()),
                                    Qt::CaseInsensitive) == 0;
        if (identical)
            return References::Identical;
        return haveSameCharacters(one, other) ? References::Equivalent : References::LookAlike;
    }
    const std::string_view written = viewOf(one.reference());
    const std::string_view otherWritten = viewOf(other.reference());
    const Edit edit = editBetween(written, otherWritten);
    const Edit looseEdit = editBetween(loose, otherLoose);
    if (edit == Edit::Transposition || looseEdit == Edit::Transposition)
        return References::Transposed;
    if (extends(loose, otherLoose) || extends(written, otherWritten))
        return References::Extended;
    if (areNeighbours(one, other))
        return References::Consecutive;
    return edit != Edit::More || looseEdit != Edit::More ? References::Mistyped : References::Unrelated;
}

bool haveSameNumbers(const Indexed &one, const Indexed &other)
{
    if (one->reference == 0 || other->reference == 0)
        return false;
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

bool memosDiffer(const Indexed &one, const Indexed &other)
{
    return one->memo != 0 && other->memo != 0 && one->memo != other->memo;
}

InvoiceDates compareInvoiceDates(const Indexed &one, const Indexed &other)
{
    if (one->invoiceDate == 0 || other->invoiceDate == 0)
        return InvoiceDates::Unknown;
    const int gap = std::abs(one->invoiceDate - other->invoiceDate);
    if (gap <= 3)
        return gap == 0 ? InvoiceDates::Same : InvoiceDates::Slipped;
    return InvoiceDates::Different;
}

bool areNeighbours(const Indexed &one, const Indexed &other)
{
    return numberGap(viewOf(one.reference()), viewOf(other.reference())).value_or(seriesGap) < seriesGap;
}

bool isAmountSlip(qint64 one, qint64 other)
{
    const auto [smaller, larger] = std::minmax(one, other);
    if (larger == smaller * 10 || larger == smaller * 100 || larger == smaller * 1000)
        return true;
    const Edit edit = editBetween<char>(std::to_string(one), std::to_string(other));
    // 200 and 300 are one digit apart, and yet no slip.
    return edit == Edit::Transposition ||
           (edit != Edit::More && std::max(significantDigits(one), significantDigits(other)) >= 3);
}

int significantDigits(qint64 amount)
{
    while (amount != 0 && amount % 10 == 0)
        amount /= 10;
    int digits = 0;
    for (; amount != 0; amount /= 10)
        ++digits;
    return digits;
}

bool areSimilarNames(const QString &one, const QString &other)
{
    QStringList fewer = keys::nameWords(one);
    QStringList more = keys::nameWords(other);
    const QString joined = fewer.join(QString());
    if (joined.size() >= 5 && editBetween(joined, more.join(QString())) != Edit::More)
        return true;
    if (fewer.size() > more.size())
        fewer.swap(more);
    const qsizetype spare = more.size() - fewer.size();
    const auto takeMatch = [&](const QString &word) {
        const auto match = std::ranges::find_if(
            more, [&](const QString &candidate) { return areSimilarWords(word, candidate); });
        return match != more.end() && (more.erase(match), true);
    };
    return !fewer.isEmpty() && spare <= fewer.size() && std::ranges::all_of(fewer, takeMatch);
}

qint64 figureOf(const Indexed &payment)
{
    constexpr qint64 finestScale = 1000;
    return payment->amount * (finestScale / payment->currency.scale());
}

bool mayBeSameAmount(const Indexed &one, const Indexed &other)
{
    return figureOf(one) == figureOf(other) &&
           (one->currency == other->currency || one.isCurrencyAssumed() || other.isCurrencyAssumed());
}

} // namespace countersign::checks
