#include "core/payments/VatId.h"

#include "core/base/Text.h"
#include "core/payments/Keys.h"

#include <QRegularExpression>

namespace countersign {
namespace {

using VatNumber = QStringView;

int weighted(VatNumber digits, std::initializer_list<int> weights)
{
    int sum = 0;
    qsizetype place = 0;
    for (const int weight : weights)
        sum += weight * digits[place++].digitValue();
    return sum;
}

int luhnSum(VatNumber digits)
{
    int sum = 0;
    for (qsizetype place = 0; place < digits.size(); ++place) {
        const int value = digits[place].digitValue() * ((digits.size() - place) % 2 == 0 ? 2 : 1);
        sum += value / 10 + value % 10;
    }
    return sum % 10;
}

int lastDigitOf(VatNumber number)
{
    return number.back().digitValue();
}

/// ISO 7064, MOD 11,10.
bool passesHybridCheck(VatNumber digits)
{
    int check = 5;
    for (const QChar digit : digits)
        check = ((check == 0 ? 10 : check) * 2 % 11 + digit.digitValue()) % 10;
    return check == 1;
}

bool isSpanish(VatNumber number)
{
    const qsizetype foreigner = QStringView(u"XYZ").indexOf(number.front());
    if (number.front().isDigit() || foreigner >= 0 || QStringView(u"KLM").contains(number.front())) {
        const qint64 lead =
            number.front().isDigit() ? number.front().digitValue() : std::max<qint64>(foreigner, 0);
        return number.back() ==
               QStringView(
                   u"TRWAGMYFPDXBNJZSQVHLCKE")[(lead * 10'000'000 + number.sliced(1, 7).toInt()) % 23];
    }
    const int check = (10 - luhnSum(number.sliced(1, 7).toString().append(u'0'))) % 10;
    return lastDigitOf(number) == check || number.back() == QStringView(u"JABCDEFGHI")[check];
}

bool isDutch(VatNumber number)
{
    // A sole trader's is checked as a whole, with NL and B as numbers.
    constexpr qint64 prefix = 2321;
    const qint64 whole =
        (prefix * 1'000'000'000 + number.first(9).toLongLong()) * 10'000 + 1100 + number.last(2).toInt();
    return weighted(number, {9, 8, 7, 6, 5, 4, 3, 2, -1}) % 11 == 0 || whole % 97 == 1;
}

bool isIrish(VatNumber number)
{
    constexpr QStringView letters = u"WABCDEFGHIJKLMNOPQRSTUV";
    const QString digits = number[1].isDigit()
                               ? number.first(7).toString()
                               : QString(u'0' + number.sliced(2, 5).toString() + number.front());
    const qsizetype extra = number.size() > 8 ? letters.indexOf(number.back()) : 0;
    return number[7] == letters[(weighted(digits, {8, 7, 6, 5, 4, 3, 2}) + 9 * extra) % letters.size()];
}

bool isBritish(VatNumber number)
{
    if (number.front().isLetter())
        return true;
    const int rest = weighted(number, {8, 7, 6, 5, 4, 3, 2, 10, 1}) % 97;
    return rest == 0 || (number.front() != u'0' && (rest == 42 || rest == 55));
}

bool isRomanian(VatNumber number)
{
    const QString digits = number.toString().rightJustified(10, u'0');
    return digits.size() > 10 ||
           10 * weighted(digits, {7, 5, 3, 2, 1, 7, 5, 3, 2}) % 11 % 10 == lastDigitOf(number);
}

struct VatRule {
    /// With a space between two.
    QStringView prefixes;
    QStringView layout;
    /// Null where only the layout is checked.
    bool (*checksOut)(VatNumber number) = nullptr;
};

constexpr auto vatRules = std::to_array<VatRule>({
    {u"AT", uR"(U\d{8})", [](VatNumber n) { return (16 - luhnSum(n.sliced(1, 7))) % 10 == lastDigitOf(n); }},
    {u"BE", uR"([01]?\d{9})",
     [](VatNumber n) { return (n.chopped(2).toInt() + n.last(2).toInt()) % 97 == 0; }},
    {u"BG", uR"(\d{9,10})"},
    {u"CH", uR"(E\d{9}(MWST|TVA|IVA|TPV)?)",
     [](VatNumber n) {
         return weighted(n.sliced(1), {5, 4, 3, 2, 7, 6, 5, 4, 1}) % 11 == 0;
     }},
    {u"CY", uR"(\d{8}[A-Z])"},
    {u"CZ", uR"(\d{8,10})"},
    {u"DE", uR"([1-9]\d{8})", passesHybridCheck},
    {u"DK", uR"([1-9]\d{7})",
     [](VatNumber n) {
         return weighted(n, {2, 7, 6, 5, 4, 3, 2, 1}) % 11 == 0;
     }},
    {u"EE", uR"(\d{9})",
     [](VatNumber n) {
         return weighted(n, {3, 7, 1, 3, 7, 1, 3, 7, 1}) % 10 == 0;
     }},
    {u"EL GR", uR"(\d{9})",
     [](VatNumber n) {
         return weighted(n, {256, 128, 64, 32, 16, 8, 4, 2}) % 11 % 10 == lastDigitOf(n);
     }},
    {u"ES", uR"([A-Z\d]\d{7}[A-Z\d])", isSpanish},
    {u"FI", uR"(\d{8})",
     [](VatNumber n) {
         return weighted(n, {7, 9, 10, 5, 8, 4, 2, 1}) % 11 == 0;
     }},
    {u"FR", uR"([A-HJ-NP-Z\d]{2}\d{9})",
     [](VatNumber n) {
         return n[0].isLetter() || n[1].isLetter() ||
                (n.sliced(2).toLongLong() * 100 + 12) % 97 == n.first(2).toInt();
     }},
    {u"GB XI", uR"(\d{9}(\d{3})?|(GD|HA)\d{3}(\d{6})?)", isBritish},
    {u"HR", uR"(\d{11})", passesHybridCheck},
    {u"HU", uR"(\d{8})",
     [](VatNumber n) {
         return weighted(n, {9, 7, 3, 1, 9, 7, 3, 1}) % 10 == 0;
     }},
    {u"IE", uR"(\d{7}[A-W]{1,2}|\d[A-Z]\d{5}[A-W])", isIrish},
    {u"IT", uR"(\d{11})", [](VatNumber n) { return luhnSum(n) == 0; }},
    {u"LT", uR"(\d{9}(\d{3})?)"},
    {u"LU", uR"(\d{8})", [](VatNumber n) { return n.first(6).toInt() % 89 == n.last(2).toInt(); }},
    {u"LV", uR"(\d{11})"},
    {u"MT", uR"([1-9]\d{7})",
     [](VatNumber n) {
         return weighted(n, {3, 4, 6, 7, 8, 9, 10, 1}) % 37 == 0;
     }},
    {u"NL", uR"(\d{9}B\d\d)", isDutch},
    {u"NO", uR"(\d{9}(MVA)?)",
     [](VatNumber n) {
         return weighted(n, {3, 2, 7, 6, 5, 4, 3, 2, 1}) % 11 == 0;
     }},
    {u"PL", uR"(\d{10})",
     [](VatNumber n) {
         return weighted(n, {6, 5, 7, 2, 3, 4, 5, 6, 7}) % 11 == lastDigitOf(n);
     }},
    {u"PT", uR"([1-9]\d{8})",
     [](VatNumber n) {
         return (11 - weighted(n, {9, 8, 7, 6, 5, 4, 3, 2}) % 11) % 11 % 10 == lastDigitOf(n);
     }},
    {u"RO", uR"([1-9]\d{1,9}|\d{13})", isRomanian},
    {u"SE", uR"(\d{10}01)", [](VatNumber n) { return luhnSum(n.first(10)) == 0; }},
    {u"SI", uR"([1-9]\d{7})",
     [](VatNumber n) {
         const int check = 11 - weighted(n, {8, 7, 6, 5, 4, 3, 2}) % 11;
         return (check == 10 ? 0 : check) == lastDigitOf(n);
     }},
    {u"SK", uR"(\d{10})"},
});

} // namespace

QString normalVatId(const QString &written, const QString &country)
{
    if (!keys::isRealReference(written))
        return {};
    const QString id = keys::plain(written).toUpper();
    return id.size() > 2 && id[0].isLetter() && id[1].isLetter() ? id : country + id;
}

bool isPossibleVatId(const QString &id)
{
    static const auto rules = [] {
        QHash<QString, std::pair<QRegularExpression, const VatRule *>> byPrefix;
        for (const VatRule &rule : vatRules) {
            for (const QStringView prefix : rule.prefixes.split(u' '))
                byPrefix.insert(
                    prefix.toString(),
                    {QRegularExpression(QRegularExpression::anchoredPattern(rule.layout)), &rule});
        }
        return byPrefix;
    }();
    const auto found = rules.constFind(id.left(2));
    if (found == rules.cend())
        return true;
    const auto &[layout, rule] = *found;
    const QString number = id.sliced(2);
    return number.contains(layout) && (rule->checksOut == nullptr || rule->checksOut(number));
}

} // namespace countersign
