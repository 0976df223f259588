#include "core/documents/page/Heading.h"

#include "core/base/Text.h"
#include "core/documents/page/Figures.h"
#include "core/payments/Keys.h"

namespace countersign::documents {

namespace {

const QString invoiceWords =
    uR"((?:(?:tax|vat|sales|commercial|service|final) )?invoice|[a-z]{0,12}rechnung|facture|factuur|fa[ck]tura|fattura|fatura|lasku|honorarnote|bill(?! to))"_s;
const QString creditWords =
    uR"(credit (?:note|memo|invoice)|gutschrift|rechnungskorrektur|stornorechnung|(?:facture d')?avoir|note de credit|credit ?(?:nota|factuur)|kredit ?(?:nota|faktura)|nota (?:di |de )?credito|factura rectificativa|abono)"_s;
const QString numberWords =
    uR"((?:number|nummer|numero|num|nro|no|nr|n ?[°o]|n|id|ref(?:erence)?)(?![a-z])\.?|#)"_s;

/// The value that all of the best rank agree on. A lower rank is better.
template <typename Value>
Value unanimous(const QMap<int, QList<Value>> &byRank)
{
    const QList<Value> best = byRank.isEmpty() ? QList<Value>() : byRank.first();
    return !best.isEmpty() && best.count(best.first()) == best.size() ? best.first() : Value();
}

/// The number that `text` starts with.
QString leadingNumber(const QString &text)
{
    constexpr qsizetype longestNumber = 35;
    static const QRegularExpression number(
        uR"(^[ :#.]*((?:[A-Z]{1,4} )?[A-Za-z\d](?:[\w/.-]| [/-] (?=\d))*)(?<![./-])(?![\w%]|,\d))"_s);
    static const QRegularExpression digit(uR"(\d)"_s);
    static const QRegularExpression decimal(uR"(^\d+\.\d\d$)"_s);
    const QRegularExpressionMatch match = number.match(text);
    const QString found = match.captured(1);
    const QList<PrintedDate> dates = datesIn(text);
    const bool isDate = !dates.isEmpty() && dates.first().start == match.capturedStart(1) &&
                        (dates.first().date.in(intake::DateOrder::DayFirst).isValid() ||
                         dates.first().date.in(intake::DateOrder::MonthFirst).isValid());
    return found.contains(digit) && found.size() <= longestNumber && !isDate && !found.contains(decimal)
               ? found
               : QString();
}

/// What follows a label: the rest of its cell or, if that is nothing, the cells to the right and below.
QList<Cell> placesAfter(const Layout &layout, const Cell &label, qsizetype end)
{
    static const QRegularExpression nothing(uR"(^[ :#.]*(?:\(.*\))?[ :]*$)"_s);
    const QString rest = label.text.mid(end);
    if (!rest.contains(nothing))
        return {{.text = rest, .isSure = label.isSure, .row = label.row}};
    const Cell *right = layout.rightOf(label);
    if (right != nullptr && right->text.contains(nothing))
        right = layout.rightOf(*right);
    QList<Cell> places;
    for (const Cell *cell : {right, layout.below(label)}) {
        if (cell != nullptr)
            places << *cell;
    }
    // In a block of labels above values, what stands far to the right is another matter.
    if (places.size() == 2 &&
        right->box.left() - label.box.right() > 2 * label.box.width() + 8 * label.box.height())
        places.swapItemsAt(0, 1);
    return places;
}

/// `rests` gets what follows each number in its cell, which may be its date.
void collectNumbers(const Layout &layout, const QString &kinds, QMap<int, QList<QString>> &byRank,
                    QStringList &rests)
{
    static const QRegularExpression ofAnother = patternOf(
        uR"(\b(?:original|related|previous|prior|your|for|to|of|on|against|zu[rm]?|ihre[r]?|urspr\w*|bezug|votre|sur|la|uw)\W*$)"_s);
    thread_local QHash<QString, std::array<QRegularExpression, 2>> patterns;
    if (!patterns.contains(kinds))
        patterns[kinds] = {
            patternOf(
                uR"((?<![a-z])(?:(?:%1)s?(?: \(\d+\))?[ .-]{0,2}(?:%2)|(?:%2) ?(?:de la |de |d'|di |da )?(?:%1)\b))"_s
                    .arg(kinds, numberWords)),
            patternOf(uR"(^(?:%1)(?: ?:|(?= )))"_s.arg(kinds))};
    for (const Cell *cell : layout.cells()) {
        for (int rank = 0; const QRegularExpression &label : patterns[kinds]) {
            const QRegularExpressionMatch match = label.match(cell->text);
            const bool isOwn =
                match.hasMatch() && !cell->text.left(match.capturedStart()).contains(ofAnother);
            for (const Cell &place :
                 isOwn ? placesAfter(layout, *cell, match.capturedEnd()) : QList<Cell>()) {
                if (const QString number = leadingNumber(place.text); !number.isEmpty()) {
                    byRank[rank] << (place.isSure ? number : QString());
                    rests << place.text.mid(place.text.indexOf(number) + number.size());
                    break;
                }
            }
            ++rank;
        }
    }
}

/// Empty where the page does not tell.
std::optional<intake::DateOrder> orderOfDates(const Layout &layout)
{
    using enum intake::DateOrder;
    static const QRegularExpression english = patternOf(uR"(\b(?:invoice|bill|credit note|amount)\b)"_s);
    QList<intake::DateOrder> orders;
    for (const auto &[date, start] : datesIn(layout.text())) {
        if (date.in(DayFirst).isValid() != date.in(MonthFirst).isValid())
            orders << (date.in(DayFirst).isValid() ? DayFirst : MonthFirst);
    }
    if (!orders.isEmpty())
        return orders.count(orders.first()) == orders.size() ? std::optional(orders.first()) : std::nullopt;
    return !layout.text().contains(english) || layout.text().contains(u'£') ? std::optional(DayFirst)
                                                                            : std::nullopt;
}

/// Collects the dates that follow labels.
class DateSearch
{
public:
    explicit DateSearch(const Layout &layout) : m_layout(layout), m_order(orderOfDates(layout)) {}

    /// Tells whether `text` starts with a date.
    bool take(const QString &text, int rank, bool isSure = true)
    {
        using enum intake::DateOrder;
        static const QRegularExpression lead =
            patternOf(uR"(^[ :.,]*(?:(?:the|den|le|am|on) )?(?:[a-z]+(?:day|tag),? )?$)"_s);
        const QList<PrintedDate> dates = datesIn(text);
        if (dates.isEmpty() || !text.left(dates.first().start).contains(lead))
            return false;
        const intake::WrittenDate &date = dates.first().date;
        const bool isDayFirst =
            date.in(DayFirst) == date.in(MonthFirst) || (date.separator == u'.' && m_order != MonthFirst);
        byRank[rank] << (!isSure      ? QDate()
                         : isDayFirst ? date.in(DayFirst)
                         : m_order    ? date.in(*m_order)
                                      : QDate());
        return true;
    }

    void takeAfter(const QRegularExpression &label, int rank)
    {
        for (const Cell *cell : m_layout.cells()) {
            const QRegularExpressionMatch match = label.match(cell->text);
            for (const Cell &place :
                 match.hasMatch() ? placesAfter(m_layout, *cell, match.capturedEnd()) : QList<Cell>()) {
                if (take(place.text, rank, place.isSure))
                    break;
            }
        }
    }

    QMap<int, QList<QDate>> byRank;

private:
    const Layout &m_layout;
    std::optional<intake::DateOrder> m_order;
};

QDate issueDateOn(const Layout &layout, const QStringList &afterNumbers)
{
    static const QRegularExpression named = patternOf(
        uR"((?<![a-z])(?<!original )(?:(?:invoice|bill(?:ing)?|issue|document|credit note) date|date (?:of )?(?:issued?|invoice)|issued(?: on| at)?|tax point(?: date)?)"
        uR"(|(?:rechnungs|beleg|gutschrifts?|ausstellungs|factuur|faktura|re|rg)[ .-]{0,2}dat(?:um|o))"
        uR"(|date (?:de (?:la )?|d')?(?:facture|facturation|emission|l'avoir)|emise? le|fecha (?:de (?:la )?)?(?:factura|emision|expedicion))"
        uR"(|data (?:della |di |de |da )?(?:fattura|documento|emissione|emissao))(?![a-z]))"_s);
    static const QRegularExpression besideNumber =
        patternOf(uR"(^[ ,/-]*(?:vom|von|du|del|de|van|of|from|dated|in data)\b)"_s);
    static const QRegularExpression bare = patternOf(
        uR"(^(?:dated?|datum|dato|fecha|data)(?: ?/ ?(?:date|datum))?(?![a-z])(?! [a-z]{2,}(?: [a-z]|$|:)))"_s);
    // As in "Bremen, 4 May 2026".
    static const QRegularExpression afterPlace(
        uR"(^(?!\S*(?:[Dd]at|[Ff]all|[Dd]ue|[Ll]iefer|[Dd]eliver|[Bb]estell|[Oo]rder|[Zz]ahl|[Pp]ay|[Ll]eistung|[Ss]hip|[Ee]cheance|[Vv]alid))[A-Z][a-z.-]{3,}(?: [A-Z][a-z]+)?,?(?= (?:den |le )?\d\S* ?\S* ?\S*$))"_s);
    DateSearch search(layout);
    search.takeAfter(named, 0);
    for (const QString &rest : afterNumbers) {
        if (const QRegularExpressionMatch match = besideNumber.match(rest); match.hasMatch())
            search.take(rest.mid(match.capturedEnd()), 1);
    }
    search.takeAfter(bare, 2);
    // Further down, "Date" heads a column of lines or payments.
    if (search.byRank.contains(2))
        search.byRank[2].resize(1);
    if (search.byRank.isEmpty() && datesIn(layout.text()).size() == 1)
        search.takeAfter(afterPlace, 3);
    return unanimous(search.byRank);
}

} // namespace

Heading headingOf(const Layout &layout)
{
    static const QRegularExpression title =
        patternOf(uR"((?<![a-z])(?:%1|%2))"_s.arg(invoiceWords, creditWords));
    static const QRegularExpression creditTitle =
        patternOf(uR"(^(?:%1)s?(?:$|[ .:-]*(?:%2|\(|\S*\d)))"_s.arg(creditWords, numberWords));
    static const QRegularExpression selfBilled =
        patternOf(u"gutschrifts?verfahren|self.?bill|selbstfaktur|selbst ausgestellt|\\(389\\)"_s);
    Heading heading{.hasTitle = layout.text().contains(title)};
    heading.isCreditNote =
        !layout.text().contains(selfBilled) && std::ranges::any_of(layout.cells(), [&](const Cell *cell) {
            const Row &row = layout.rows()[cell->row];
            return row.page == 0 && cell->text.contains(creditTitle) && sumsIn(row.text).isEmpty();
        });
    QMap<int, QList<QString>> numbers;
    QStringList afterNumbers;
    for (const QString &kinds :
         {heading.isCreditNote ? creditWords : invoiceWords, u"beleg|document[o]?|re|rg|rechn|inv"_s,
          heading.isCreditNote ? invoiceWords : creditWords}) {
        if (numbers.isEmpty())
            collectNumbers(layout, kinds, numbers, afterNumbers);
    }
    heading.number = unanimous(numbers);
    heading.date = issueDateOn(layout, afterNumbers);
    return heading;
}

QStringList numbersOn(const Layout &layout)
{
    constexpr qsizetype mostNumbers = 60;
    static const QRegularExpression token(
        uR"((?<![\w/.,-])(?=(?:[A-Za-z/._-]*\d){3})(?=\S{4})[A-Za-z\d][\w/.-]*)"_s);
    QStringList numbers;
    for (auto matches = token.globalMatch(layout.text());
         matches.hasNext() && numbers.size() < mostNumbers;) {
        const QRegularExpressionMatch match = matches.next();
        const QString number = leadingNumber(
            layout.text().mid(match.capturedStart(), match.capturedLength() + 2).section(u' ', 0, 0));
        if (!number.isEmpty() && !keys::isYear(number.toLatin1()) && !numbers.contains(number))
            numbers << number;
    }
    return numbers;
}

} // namespace countersign::documents
