#include "core/documents/page/Heading.h"

#include "core/base/PerThread.h"
#include "core/base/Text.h"
#include "core/documents/page/Figures.h"
#include "core/payments/Keys.h"

#include <QSet>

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
        uR"(^[ :#.]*(\d{2,5}(?: \d{2,5})+$|(?:[A-Z]{1,4} )?[A-Za-z\d](?:[\w/.-]| [/-] (?=\d))*)(?<![./-])(?![\w%]|,\d))"_s);
    static const QRegularExpression digit(uR"(\d)"_s);
    static const QRegularExpression decimal(uR"(^\d+\.\d\d$)"_s);
    const auto isDay = [&](const PrintedDate &one) {
        return (one.start == 0 || !text[one.start - 1].isLetter()) &&
               (one.date.in(intake::DateOrder::DayFirst).isValid() ||
                one.date.in(intake::DateOrder::MonthFirst).isValid());
    };
    const QList<PrintedDate> dates = datesIn(text);
    const auto day = std::ranges::find_if(dates, isDay);
    const QString found = number.match(text.left(day == dates.end() ? -1 : day->start)).captured(1);
    return found.contains(digit) && found.size() <= longestNumber && !found.contains(decimal) ? found
                                                                                              : QString();
}

/// What follows a label: the rest of its cell or, if that is nothing, the cells to the right and below.
QList<Cell> placesAfter(const Layout &layout, const Cell &label, qsizetype end)
{
    static const QRegularExpression nothing(uR"(^[ :#.]*(?:/[A-Za-z .]+)?(?:\(.*\))?[ :]*$)"_s);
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

/// What a page calls itself.
struct Title {
    enum Kind { Invoice, CreditNote, Other };

    const Cell *cell = nullptr;
    Kind kind = Invoice;
};

/// The largest on the first page, since such words also head columns. It may be set with wide spaces.
Title titleOn(const Layout &layout)
{
    constexpr double leastLarger = 1.15;
    static const QString otherWords =
        uR"(quot(?:e|ation)|estimate|(?:kosten)?(?:angebot|voranschlag)|devis|offert[ae]|presupuesto|preventivo|pro-?forma-?(?:invoice|rechnung)?|(?:purchase|sales)order|orderconfirmation|auftragsbestatigung|bestellung|bondecommande|deliverynote|lieferschein|kontoauszug|statementofaccount|remittanceadvice)"_s;
    const auto closedUp = [](QString words) {
        return patternOf(uR"(^(?:%1)s?(?:$|[/(]|[.:#-]*(?:number|nummer|no|nr|n°|[a-z]{0,4}[/-]?\d)))"_s.arg(
            words.remove(u" ?"_s).remove(u' ')));
    };
    static const std::array patterns{closedUp(invoiceWords), closedUp(creditWords), closedUp(otherWords)};
    Title title;
    for (const Cell *cell : layout.cells()) {
        const Row &row = layout.rows()[cell->row];
        if (row.page != 0 ||
            (title.cell != nullptr && cell->box.height() < leastLarger * title.cell->box.height()))
            continue;
        const QString text = QString(cell->text).remove(u' ');
        for (const Title::Kind kind : {Title::Other, Title::CreditNote, Title::Invoice}) {
            if (text.contains(patterns.at(kind)) && sumsIn(row.text).isEmpty()) {
                title = {cell, kind};
                break;
            }
        }
    }
    return title;
}

/// Collects the numbers that follow labels.
struct NumberSearch {
    const Layout &layout;
    QMap<int, QList<QString>> byRank;
    /// What follows each in its cell, which may be its date.
    QMap<int, QStringList> rests;

    bool takeAfter(const Cell &cell, qsizetype end, int rank)
    {
        return std::ranges::any_of(placesAfter(layout, cell, end), [&](const Cell &place) {
            const QString number = leadingNumber(place.text);
            if (!number.isEmpty()) {
                byRank[rank] << (place.isSure ? number : QString());
                rests[rank] << place.text.mid(place.text.indexOf(number) + number.size());
            }
            return !number.isEmpty();
        });
    }

    /// A label that opens its cell comes first, then a title with a number, and then a label within a
    /// sentence.
    void takeAllOf(const QString &kinds)
    {
        static const QRegularExpression ofAnother = patternOf(
            uR"(\b(?:original|related|previous|prior|your|for|to|of|on|against|less|abzgl|abzuglich|zu[rm]?|ihre[r]?|urspr\w*|bezug|votre|sur|la|uw)[\W\d]*$)"_s);
        auto &patterns = perThread([] { return QHash<QString, std::array<QRegularExpression, 2>>(); });
        if (!patterns.contains(kinds))
            patterns[kinds] = {
                patternOf(
                    uR"((?<![a-z])(?:(?:%1)s?(?: \(\d+\))?[ .-]{0,2}(?:%2)|(?:%2) ?(?:de la |de |d'|di |da )?(?:%1)\b))"_s
                        .arg(kinds, numberWords)),
                patternOf(uR"(^(?:%1)(?: ?:|(?= )))"_s.arg(kinds))};
        const auto &[label, title] = patterns[kinds];
        for (const Cell *cell : layout.cells()) {
            if (const QRegularExpressionMatch match = label.match(cell->text); match.hasMatch()) {
                if (!cell->text.left(match.capturedStart()).contains(ofAnother))
                    takeAfter(*cell, match.capturedEnd(), match.capturedStart() == 0 ? 0 : 2);
            } else if (const QRegularExpressionMatch opening = title.match(cell->text); opening.hasMatch()) {
                takeAfter(*cell, opening.capturedEnd(), 1);
            }
        }
    }

    /// Under the title, "No." needs no more words.
    void takeUnder(const Cell &title)
    {
        constexpr qsizetype rowsLookedAt = 4;
        static const QRegularExpression bare = patternOf(uR"(^(?:%1))"_s.arg(numberWords));
        for (const Cell *cell : layout.cells()) {
            const bool isNear = cell->row >= title.row && cell->row <= title.row + rowsLookedAt;
            if (const QRegularExpressionMatch match =
                    isNear ? bare.match(cell->text) : QRegularExpressionMatch();
                match.hasMatch())
                takeAfter(*cell, match.capturedEnd(),
                          cell->text.startsWith(u"ref", Qt::CaseInsensitive) ? 1 : 0);
        }
    }
};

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

    /// A letter has its date at the top with no label, or after a place: "Bremen, 4 May 2026".
    void takeThoseAlone()
    {
        constexpr qsizetype rowsOfHead = 14;
        static const QRegularExpression ofAnother = patternOf(
            uR"(dat[eou]|fecha|due|f[aä]ll|liefer|deliver|livr|bestell|order|zahl|pa[yi]|leistung|ship|echean|valid|period|zeitraum|reise|arriv|depart|\b(?:bis|vom|from|to|until)\b)"_s);
        static const QRegularExpression place(uR"(^[A-Z][a-z.-]{3,}(?: [A-Z][a-z]+)?(?:,|(?= \d\d?\.\d)))"_s);
        QSet<const Cell *> labelled;
        for (const Cell *cell : m_layout.cells()) {
            if (cell->row >= rowsOfHead)
                break;
            if (cell->text.contains(ofAnother))
                labelled += QSet{cell, m_layout.rightOf(*cell), m_layout.below(*cell)};
            const bool isOfLine = !sumsIn(m_layout.rows()[cell->row].text).isEmpty();
            if (!labelled.contains(cell) && !isOfLine && datesIn(cell->text).size() == 1)
                take(QString(cell->text).remove(place), 0, cell->isSure);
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
        uR"((?<![a-z])(?<!original )(?:(?:invoice|bill(?:ing)?|issue|document|credit note) date|invoice ?/ ?tax date|date (?:of )?(?:issued?|invoice)|issued(?: on| at)?|tax point(?: date)?)"
        uR"(|(?:rechnungs|beleg|gutschrifts?|ausstellungs|factuur|faktura|re|rg)[ .-]{0,2}dat(?:um|o))"
        uR"(|date (?:de (?:la )?|d')?(?:facture|facturation|emission|l'avoir)|emise? le|fecha (?:de (?:la )?)?(?:factura|emision|expedicion))"
        uR"(|data (?:della |di |de |da )?(?:fattura|documento|emissione|emissao))(?![a-z]))"_s);
    static const QRegularExpression besideNumber =
        patternOf(uR"(^[ ,-]*(?:(?:vom|von|du|del|de|van|of|from|dated|in data)\b|/))"_s);
    static const QRegularExpression bare = patternOf(
        uR"(^(?:dated?|datum|dato|fecha|data)(?: ?/ ?(?:date|datum))?(?![a-z])(?! [a-z]{2,}(?: [a-z]|$|:)))"_s);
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
    if (search.byRank.isEmpty())
        search.takeThoseAlone();
    return unanimous(search.byRank);
}

} // namespace

Heading headingOf(const Layout &layout)
{
    static const QRegularExpression word =
        patternOf(uR"((?<![a-z])(?:%1|%2))"_s.arg(invoiceWords, creditWords));
    static const QRegularExpression selfBilled =
        patternOf(uR"(gutschrifts?verfahren|self.?bill|selbstfaktur|selbst ausgestellt|\(389\))"_s);
    const Title title = titleOn(layout);
    Heading heading{.hasTitle = title.cell != nullptr || layout.text().contains(word),
                    .isCreditNote = title.kind == Title::CreditNote && !layout.text().contains(selfBilled)};
    const QString credits = creditWords + "|credit"_L1;
    NumberSearch search{layout};
    for (const QString &kinds :
         {heading.isCreditNote ? credits : invoiceWords, u"beleg|documento?|re|rg|rechn|inv"_s,
          heading.isCreditNote ? invoiceWords : creditWords}) {
        if (search.byRank.isEmpty())
            search.takeAllOf(kinds);
    }
    // An invoice may quote its order above its own number.
    if (title.kind == Title::Other && ((!search.byRank.contains(0) && !search.byRank.contains(1)) ||
                                       title.cell->text.contains(u"forma", Qt::CaseInsensitive)))
        heading.otherTitle = title.cell->written;
    if (search.byRank.isEmpty() && title.cell != nullptr)
        search.takeUnder(*title.cell);
    heading.number = unanimous(search.byRank);
    heading.date = issueDateOn(layout, search.rests.isEmpty() ? QStringList() : search.rests.first());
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
