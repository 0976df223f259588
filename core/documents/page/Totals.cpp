#include "core/documents/page/Totals.h"

#include "core/base/Text.h"
#include "core/documents/page/Figures.h"
#include "core/intake/values/CurrencyNames.h"
#include "core/intake/values/CurrencySign.h"

namespace countersign::documents {

namespace {

/// What a label calls its sum. The totals are in order of how far they can be believed.
enum class Role { Gross, Total, GrossBelow, Due, Prepaid, Other };

struct LabelledSum {
    Role role = Role::Other;
    PrintedSum sum;
    qsizetype row = 0;
    bool isSure = true;
};

/// In lower case and without signs, so that "Total (incl. 19% VAT) in EUR:" is "total incl vat".
QString wordsOfLabel(const QString &text)
{
    static const QRegularExpression currency(uR"(\b(?:(?:in|en) )?([A-Z]{3}|[Ee]uro)\b)"_s);
    static const QRegularExpression rest = patternOf(uR"( (?:on|by|bis|am|au|avant le) .*\d.*|[^a-z]+)"_s);
    QString words = text;
    for (const QRegularExpressionMatch &match : currency.globalMatch(text)) {
        if (intake::CurrencySign::named(match.capturedView(1)))
            words.remove(match.captured());
    }
    return words.replace(rest, u" "_s).simplified().toLower();
}

/// The alternatives stand one to a line, and each is all of a label.
QRegularExpression labelsIn(const QString &lines)
{
    static const QString withTax =
        uR"((?:in[ck]l?(?:uding|usive|usief|usa|uido)?|with|con|mit) (?:ges(?:etzl)? )?(?:vat|gst|tax(?:es)?|mwst|ust|mehrwertsteuer|umsatzsteuer|btw|iva|tva|moms))"_s;
    static const QString sum = u"(?:totaa?le?|summe|gesamt|betrag|amount|montant|bedrag|importe|importo)"_s;
    QStringList alternatives =
        QString(lines).replace("SUM"_L1, sum).replace("TAXED"_L1, withTax).trimmed().split(u'\n');
    for (QString &one : alternatives)
        one = one.trimmed();
    return patternOf(u"^(?:%1)(?: %2)?$"_s.arg(alternatives.join(u'|'), withTax));
}

Role roleOf(const QString &label)
{
    static const QRegularExpression due = labelsIn(uR"(
        (?:total |net |invoice )?(?:amount|balance|payment|total) (?:now )?(?:due|payable|outstanding|to pay|to be paid)
        due (?:payable|amount)|to pay|please pay(?: this amount)?
        (?:outstanding|remaining|open) (?:amount|balance)|balance|residual
        (?:zahl|zahlungs|rest|uberweisungs|forderungs|nachzahlungs)betrag|restsumme|nachzahlung|(?:offener )?saldo
        (?:noch )?(?:offener|falliger|verbleibender|zu zahlender) (?:gesamt|rechnungs|rest)?betrag
        (?:noch |summe |gesamt |betrag )?zu (?:be)?zahlen
        (?:solde|net|reste|total|montant(?: total)?)(?: ttc)? (?:a payer|a regler|du|restant du)(?: ttc)?|solde
        (?:totaal |nog )?te (?:betalen|voldoen)(?: bedrag)?
        (?:total|importe) a pagar|(?:netto|totale|importo) d?a pagare|(?:summa )?att betala|do zaplaty)"_s);
    static const QRegularExpression gross = labelsIn(uR"(
        (?:grand|invoice|gross|credit(?: note)?) SUM
        total (?:amount|gross|invoice(?: amount| value)?|(?:for )?this invoice|(?:current|new) charges|credit)
        (?:brutto|rechnungs|gesamt|end|gutschrifts?|rechnungsend|gesamtrechnungs|bruttorechnungs)(?:betrag|summe|total)(?: brutto)?
        SUM (?:brutto|ttc)|(?:SUM|netto|brutto|gesamtpreis) TAXED
        total (?:general|factura|facture|avoir)|montant total(?: ttc)?
        totaalbedrag|factuur(?:bedrag|totaal)|totale (?:fattura|documento)|importe total|importo totale)"_s);
    static const QRegularExpression total =
        labelsIn(u"totaa?l[et]?|summe|gesamt|gesamtpreis|brutto|gross|ttc|razem"_s);
    static const QRegularExpression prepaid = labelsIn(uR"(
        .*(?:paid|deposit|advance|prepay|(?:previous|prior|opening) balance|forward|credits? applied|withh|retention).*
        .*payments?(?: received| made)?
        .*(?:bezahlt|gezahlt|anzahlung|abschlags|geleistete|vorauszahlung|guthaben).*
        .*(?:acompte|deja|regle\b|betaald|aanbetaling|pagado|anticipo|retencion|irpf|acconto|ritenuta).*)"_s);
    // A label may be in two languages.
    for (const QString &part :
         QStringList{label} + label.split(" / "_L1).mid(0, label.contains(" / "_L1) ? -1 : 0)) {
        const QString words = wordsOfLabel(part);
        for (const auto &[pattern, role] : {std::pair{&due, Role::Due},
                                            {&gross, Role::Gross},
                                            {&total, Role::Total},
                                            {&prepaid, Role::Prepaid}}) {
            if (words.contains(*pattern))
                return role;
        }
    }
    return Role::Other;
}

/// The sum that is all of a cell.
std::optional<PrintedSum> onlySumIn(const Cell *cell)
{
    const QList<PrintedSum> sums = cell == nullptr ? QList<PrintedSum>() : sumsIn(cell->text);
    return sums.size() == 1 &&
                   wordsOfLabel(cell->text.left(sums.first().start) + cell->text.mid(sums.first().end))
                       .isEmpty()
               ? std::optional(sums.first())
               : std::nullopt;
}

/// The last of the sums that follow it, since a row of totals has net, tax and gross.
std::optional<LabelledSum> sumBeside(const Layout &layout, const Cell &label, Role role)
{
    std::optional<LabelledSum> found;
    QString sign;
    for (const Cell *cell = layout.rightOf(label); cell != nullptr; cell = layout.rightOf(*cell)) {
        const std::optional<PrintedSum> sum = onlySumIn(cell);
        // Columns of charges and of credits, say.
        if (sum && found && qAbs(sum->figure) < qAbs(found->sum.figure))
            return LabelledSum{role, found->sum, label.row, false};
        if (sum)
            found = {role, *sum, label.row, cell->isSure};
        else if (intake::CurrencySign::named(cell->text))
            sign = cell->text;
        else if (!wordsOfLabel(cell->text).isEmpty())
            break;
    }
    if (found && found->sum.sign.isEmpty())
        found->sum.sign = sign;
    return found;
}

bool isSumOfTwoOthers(qint64 figure, const QList<PrintedSum> &others)
{
    return std::ranges::any_of(others, [&](const PrintedSum &one) {
        return one.figure != 0 && one.figure != figure &&
               std::ranges::count(others, figure - one.figure, &PrintedSum::figure) > 0;
    });
}

/// A heading may as well be that of a column of lines, so the figures must bear it out.
std::optional<LabelledSum> sumBelow(const Layout &layout, const Cell &label, Role role)
{
    std::optional<LabelledSum> last;
    qint64 above = 0;
    int count = 0;
    for (const Cell *cell = layout.below(label); const std::optional<PrintedSum> sum = onlySumIn(cell);
         cell = layout.below(*cell), ++count) {
        above += last ? last->sum.figure : 0;
        last = {role == Role::Gross || role == Role::Total ? Role::GrossBelow : role, *sum, cell->row,
                cell->isSure};
    }
    if (!last)
        return std::nullopt;
    const bool addsUpAcross = isSumOfTwoOthers(last->sum.figure, sumsIn(layout.rows()[last->row].text));
    const bool isBorneOut =
        role == Role::Total ? count == 1 && addsUpAcross : count == 1 || above == last->sum.figure;
    return isBorneOut ? last : std::nullopt;
}

QList<LabelledSum> labelledSumsOn(const Layout &layout)
{
    constexpr qsizetype longestLabel = 70;
    QList<LabelledSum> found;
    for (const Cell *cell : layout.cells()) {
        const QList<PrintedSum> own = sumsIn(cell->text);
        const QString label = own.isEmpty() ? cell->text : cell->text.left(own.first().start);
        const Role role = label.isEmpty() || label.size() > longestLabel ? Role::Other : roleOf(label);
        if (role == Role::Other)
            continue;
        std::optional<LabelledSum> sum = own.isEmpty()
                                             ? sumBeside(layout, *cell, role)
                                             : LabelledSum{role, own.first(), cell->row, cell->isSure};
        if (!sum)
            sum = sumBelow(layout, *cell, role);
        if (sum)
            found << *sum;
    }
    return found;
}

/// A tax follows it, and then the two together.
bool isBeforeTax(const Layout &layout, const LabelledSum &total)
{
    constexpr qsizetype rowsLookedAt = 8;
    constexpr qint64 highestRate = 28;
    QList<PrintedSum> later;
    for (const Row &row : layout.rows().mid(total.row + 1, rowsLookedAt))
        later += sumsIn(row.text);
    const qint64 net = total.sum.figure;
    return std::ranges::any_of(later, [&](const PrintedSum &tax) {
        return (tax.figure > 0) == (net > 0) && tax.figure != 0 &&
               qAbs(tax.figure) * 100 <= qAbs(net) * highestRate &&
               std::ranges::count(later, net + tax.figure, &PrintedSum::figure) > 0;
    });
}

/// A smaller sum follows under words that are not understood, and the page also has the difference.
bool mayHaveDeduction(const Layout &layout, const LabelledSum &total)
{
    constexpr qsizetype rowsLookedAt = 5;
    static const QRegularExpression explained = patternOf(
        uR"(%|\b(?:net|ht|vat|tax|ust|mwst|tva|btw|iva|moms|ex[ck]l)|steuer|skonto|discount|escompte|lohn|arbeit)"_s);
    QList<PrintedSum> later;
    for (const Row &row : layout.rows().mid(total.row + 1, rowsLookedAt)) {
        if (!row.text.contains(explained))
            later += sumsIn(row.text);
    }
    for (PrintedSum &one : later)
        one.figure = qAbs(one.figure);
    return isSumOfTwoOthers(qAbs(total.sum.figure), later);
}

/// Of bare totals the last is the whole, if it is also the largest.
std::optional<LabelledSum> certainAmong(QList<LabelledSum> sums, Role role)
{
    sums.removeIf([role](const LabelledSum &one) { return one.role != role; });
    const auto agrees = [&](const LabelledSum &one) {
        return role == Role::Total ? qAbs(one.sum.figure) <= qAbs(sums.last().sum.figure)
                                   : one.sum.figure == sums.last().sum.figure;
    };
    return !sums.isEmpty() && sums.last().isSure && std::ranges::all_of(sums, agrees)
               ? std::optional(sums.last())
               : std::nullopt;
}

/// "$" and "kr" need the page to say which.
std::optional<Currency> currencyOn(const Layout &layout, const QString &signOfTotal)
{
    static const QRegularExpression labelled =
        patternOf(uR"((?:wahrung|currency|devise|valuta|moneda|betrage in)\b ?:?\s+([A-Z]{3})\b)"_s);
    static const QRegularExpression signs(
        uR"([€£]|(?<![A-Za-z])(?:EUR|USD|GBP|CHF|CAD|AUD|NZD|SEK|NOK|DKK|PLN|CZK|JPY|INR|SGD|MXN)(?![A-Za-z]))"_s);
    const std::optional<intake::CurrencySign> own = intake::CurrencySign::named(signOfTotal);
    if (own && (!own->standsForSeveral() || signOfTotal == u'£'))
        return own->meaning({});
    std::optional<Currency> named = Currency::fromCode(labelled.match(layout.text()).captured(1));
    QList<Currency> all = intake::currenciesSpeltOutIn(layout.text(), {});
    for (const QRegularExpressionMatch &match : signs.globalMatch(layout.text()))
        all << intake::CurrencySign::named(match.captured())
                   .value_or(intake::CurrencySign())
                   .meaning({})
                   .value_or(Currency());
    if (!named && !all.isEmpty() && all.count(all.first()) == all.size())
        named = all.first();
    return named && own && own->meaning(*named) != named ? std::nullopt : named;
}

} // namespace

PrintedTotals totalsOn(const Layout &layout)
{
    constexpr qsizetype mostLabelled = 200;
    QList<LabelledSum> sums = labelledSumsOn(layout);
    sums.remove(0, std::max<qsizetype>(0, sums.size() - mostLabelled));
    sums.removeIf([&](const LabelledSum &one) { return one.role < Role::Due && isBeforeTax(layout, one); });
    const auto has = [&](Role role) {
        return std::ranges::any_of(sums, [role](const LabelledSum &one) {
            return one.role == role && (one.sum.figure != 0 || role == Role::Due);
        });
    };
    std::optional<LabelledSum> total = certainAmong(sums, has(Role::Gross)   ? Role::Gross
                                                          : has(Role::Total) ? Role::Total
                                                                             : Role::GrossBelow);
    std::optional<LabelledSum> due = certainAmong(sums, Role::Due);
    const bool hasTotal = has(Role::Gross) || has(Role::Total);
    if (!has(Role::Prepaid) && !has(Role::Due))
        due = total && !mayHaveDeduction(layout, *total) ? total : std::nullopt;
    else if (!has(Role::Prepaid) && due && !hasTotal && due->sum.figure != 0)
        total = due;
    else if (total && due && total->role != Role::Gross && qAbs(total->sum.figure) < qAbs(due->sum.figure))
        total.reset();

    PrintedTotals totals{.currency =
                             currencyOn(layout, (due ? due : total).value_or(LabelledSum()).sum.sign)};
    if (total)
        totals.total = total->sum.figure;
    if (due)
        totals.due = due->sum.figure;
    for (const LabelledSum &one : std::as_const(sums)) {
        if (one.role != Role::Prepaid && !totals.possible.contains(one.sum.figure))
            totals.possible << one.sum.figure;
    }
    if (const QList<PrintedSum> all = totals.possible.isEmpty() ? sumsIn(layout.text()) : QList<PrintedSum>();
        !all.isEmpty())
        totals.possible << std::ranges::max(all, {}, &PrintedSum::figure).figure;
    return totals;
}

} // namespace countersign::documents
