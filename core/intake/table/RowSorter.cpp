#include "core/intake/table/RowSorter.h"

#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/intake/table/CellValues.h"
#include "core/intake/table/Remarks.h"
#include "core/intake/values/Characters.h"
#include "core/intake/values/TitleUnit.h"

#include <QRegularExpression>

#include <algorithm>
#include <numeric>

namespace countersign::intake {
namespace {

/// Spares nearly every row the cost of totalLabelIn().
bool couldBeTotalLabel(std::string_view text)
{
    if (text.size() > 30)
        return false;
    for (size_t i = 0; i + 3 <= text.size(); ++i) {
        const std::array<char, 3> lower{char(text[i] | ' '), char(text[i + 1] | ' '),
                                        char(text[i + 2] | ' ')};
        const std::string_view part(lower.data(), lower.size());
        if (part == "tot" || part == "sum" || part == "som" || part == "ges")
            return true;
    }
    return false;
}

struct Labels {
    TotalLabel strongest = TotalLabel::None;
    int wordCells = 0;
};

Labels labelsOf(const Row &row)
{
    Labels labels;
    for (const Cell &cell : row.cells) {
        const QString text = toQString(cell.text);
        if (hasLetter(text) && !amountIn(cell) && !currencyIn(cell) && !dateIn(cell)) {
            ++labels.wordCells;
            labels.strongest = std::max(labels.strongest, totalLabelIn(text));
        }
    }
    return labels;
}

/// Whether a lone cell is a row that kept its separators, or a payment in a sentence.
bool mayHidePayment(const QString &text)
{
    static const QRegularExpression pattern(
        uR"([;|\t].*\d|\d.*[;|\t]|,\S.*,\S.*\d|^\d[\d./-]{5}|^(pay|transaction)\b.*\d)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return pattern.match(text.left(300)).hasMatch();
}

UnreadableRow onlyFormulas(const Row &row)
{
    return {row.line, u"row"_s, row.toText(),
            Message::tr("The row's formulas have no saved results that can be read.", "only_formulas")};
}

/// "Count,,3", whose figure may stand in the amount's column.
bool statesOnlyACount(const Row &row)
{
    return row.filledCells() == 2 && !hasLetter(toQString(row.cells.back().text)) &&
           !isPlainlyAmount(row.cells.back()) && !hasDigit(row.toText().section(u'|', 0, 0)) &&
           countIn(row.toText());
}

bool readsAsFootnote(const QString &text)
{
    static const QRegularExpression start(
        uR"(^([*#†(\[=_-]|(notes?|nb|n\.b|source|page|end of|hinweis|quelle|seite|nota|fuente|bron)\b))"_s,
        QRegularExpression::CaseInsensitiveOption);
    return text.count(u' ') >= 7 || text.contains(u':') || start.match(text).hasMatch();
}

} // namespace

RowSorter::RowSorter(Attempt &attempt, const Table &table, const Outline &outline, const Layout &layout,
                     RowParser &parser)
    : m_attempt(attempt),
      m_table(table),
      m_outline(outline),
      m_layout(layout),
      m_parser(parser),
      m_doubts(table, outline, layout, attempt.options().purpose),
      m_columnsByHeader(outline.headers().size())
{
    for (const Remark &remark : table.traits.remarks) {
        using enum Field;
        const Field content = columnNamed(remark.name.section(u'.', -1)).content;
        if (content == Account || content == BankCode || content == Vendor || content == Entity ||
            remark.name.contains("bic"_L1, Qt::CaseInsensitive))
            m_commonDetails << remark.name << toQString(remark.text);
    }
    for (int column = 0; column < outline.headers().size(); ++column) {
        if (wordsOf(outline.headers()[column]) == u"line amount")
            m_lineAmounts = column;
    }
    std::iota(m_columnsByHeader.begin(), m_columnsByHeader.end(), 0);
    std::ranges::stable_sort(m_columnsByHeader, {}, [&](int column) { return outline.headers()[column]; });
}

void RowSorter::sort(const Row &row)
{
    const int index = m_index++;
    // One formula alone, such as a sum below its column, cannot hold both a vendor and an amount.
    if (row.cells.empty() && row.lackingResults > 1 && index > m_outline.headerIndex())
        return m_attempt.add(onlyFormulas(row));
    if (row.cells.empty() && (!m_table.traits.isRecords || index == 0))
        return m_attempt.pass();
    noteBlankRows(row);
    if (index < m_outline.headerIndex())
        sortAboveHeader(row);
    else if (index == m_outline.headerIndex())
        m_attempt.pass();
    else
        sortBody(row);
    checkFrame(row);
}

/// The header, titles and totals go to the bank with whichever payments are approved.
void RowSorter::checkFrame(const Row &row)
{
    const RowRole role = m_attempt.examination().roles.back();
    const Message formula =
        role == RowRole::Frame || role == RowRole::Total ? m_doubts.aboutFormulas(row) : Message();
    if (!formula.isEmpty())
        m_attempt.doubtAll(formula);
}

bool RowSorter::takeOwnFigures(const Row &row)
{
    static const QRegularExpression labelled(
        uR"((?:^|[|,;] )([\pL ]{3,40}?)[ :=|]+((?:[A-Z]{3} |\p{Sc} ?)?-?\d[^|;]*?)(?: \||[,;] |$))"_s);
    const QString text = row.toText();
    const std::optional<qint64> count = countIn(text);
    if (count)
        m_totals.addCount(*count);
    for (const QRegularExpressionMatch &match : labelled.globalMatch(text)) {
        const QByteArray figure = match.captured(2).toUtf8();
        const Cell cell{figure.constData()};
        if (row.lackingResults > 0 || totalLabelIn(match.captured(1)) != TotalLabel::Plain ||
            !isPlainlyAmount(cell))
            continue;
        const WrittenAmount amount = *amountIn(cell);
        const QChar mark = amount.isAmbiguous() ? m_parser.decimalMark() : amount.withPoint ? u'.' : u',';
        const auto currency = amount.sign ? amount.sign->meaning(m_parser.currency()) : std::nullopt;
        if (const auto total = toMoney(amount, mark, currency.value_or(m_parser.currency()))) {
            m_totals.addTotal(m_parser.asOutgoing(*total));
            return true;
        }
    }
    return count.has_value();
}

void RowSorter::noteBlankRows(const Row &row)
{
    const int first = std::exchange(m_nextLine, row.line + row.extraLines + 1);
    if (m_table.traits.isJson || m_table.traits.hasPages || first == 0 || row.line <= first)
        return;
    m_afterBreak = true;
    // A report that is spaced throughout would drown the rows that matter.
    constexpr qsizetype mostListed = 1000;
    if (m_attempt.reading().skipped.size() < mostListed) {
        const QString why =
            row.line - first == 1 ? Tr::tr("Blank row") : Tr::tr("%1 blank rows").arg(row.line - first);
        m_attempt.reading().skipped.append({first, {}, why});
    }
}

void RowSorter::sortAboveHeader(const Row &row)
{
    const bool isLabelled = labelsOf(row).strongest != TotalLabel::None;
    const auto payment = m_parser.parse(row);
    if (!row.flaw.isEmpty())
        m_attempt.add(payment.error());
    else if (couldBePaid(row) || (!isLabelled && namesPayeeAndAmount(row)) ||
             (payment && !isLabelled &&
              (m_layout.has(Field::Date) || isPlainlyAmount(row.at(m_layout.moneyColumn())))))
        m_attempt.add(UnreadableRow{
            row.line, u"row"_s, row.toText(),
            Message::tr("This looks like a payment, but stands above the header.", "above_header")});
    else
        m_attempt.skip({row.line, row.toText(), Tr::tr("Above the header")}, roleOfTitle(row, isLabelled));
}

RowRole RowSorter::roleOfTitle(const Row &row, bool isLabelled)
{
    static const QRegularExpression order(uR"(^(?:pay|send|wire|transfer)\b.*\d)"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    if (row.toText().contains(order))
        return RowRole::Other;
    // A figure within a sentence cannot be restated, and would be wrong in the bank's file.
    const bool hasOwnCell = std::ranges::any_of(row.cells, isPlainlyAmount);
    if (takeOwnFigures(row) && !hasOwnCell &&
        unitInTitle(row.toText(), m_parser.currency()).currencies.isEmpty())
        return RowRole::Other;
    return isLabelled ? RowRole::Total : RowRole::Frame;
}

void RowSorter::sortBody(const Row &row)
{
    auto payment = m_parser.parse(row);
    const bool mayBeOther = !m_table.traits.isRecords && row.flaw.isEmpty();
    if (mayBeOther && !payment && takeHeader(row))
        return;
    if (mayBeOther &&
        (!payment || couldBeTotalLabel(row.at(m_layout[Field::Vendor]).text) || !m_layout.has(Field::Date)) &&
        takeTotal(row, payment.has_value()))
        return;
    if (mayBeOther && !payment && (isNote(row) || statesOnlyACount(row))) {
        m_afterBreak = true;
        if (row.lackingResults > 0 && labelsOf(row).strongest == TotalLabel::None)
            return m_attempt.add(onlyFormulas(row));
        takeOwnFigures(row);
        return skipNote(row, Tr::tr("Note"));
    }

    m_afterBreak = false;
    if (m_otherHeaderLine != 0) {
        m_attempt.add(UnreadableRow{
            row.line, u"row"_s, row.toText(),
            Message::tr("The row belongs to a second table, whose header on line %1 has other columns.",
                        "second_table")
                .arg(m_otherHeaderLine)});
    } else if (payment && continuesBill(row, *payment)) {
        m_attempt.skip({row.line, row.toText(), Tr::tr("A further line of the bill above")});
    } else if (payment) {
        m_totals.addRow(payment->amount);
        m_attempt.noteCurrency(payment->amount.currency, m_parser.lastSign());
        m_attempt.add(std::move(*payment), [&] { return textsOf(row); });
        for (const Message &doubt : m_doubts.about(row))
            m_attempt.doubtLast(doubt);
        m_attempt.markLastUnpayable(m_doubts.aboutRuinedAccount(row));
        if (const Message rival = m_doubts.aboutRivalCells(row); !rival.isEmpty())
            m_attempt.showLastToColleague(rival);
        if (const Message flag = m_parser.flagOn(row); !flag.isEmpty())
            m_attempt.flagLast(flag);
    } else {
        weighUnreadable(row);
        if (m_attempt.options().purpose == Purpose::History && !m_parser.columnAgainstPayment(row))
            payment.error().text = row.toText();
        m_attempt.add(std::move(payment.error()));
    }
}

/// An export with a row for each line of a bill repeats the bill's total in each.
bool RowSorter::continuesBill(const Row &row, const Payment &payment) const
{
    if (row.at(m_lineAmounts).text.empty() || m_attempt.reading().payments.isEmpty() ||
        payment.reference.isEmpty())
        return false;
    const Payment &bill = m_attempt.reading().payments.constLast();
    const QChar mark = m_parser.decimalMark();
    return std::tie(bill.vendor, bill.reference, bill.amount, bill.date) ==
               std::tie(payment.vendor, payment.reference, payment.amount, payment.date) &&
           thousandthsIn(row.at(m_lineAmounts), mark) != thousandthsIn(row.at(m_layout.moneyColumn()), mark);
}

/// Each cell with its header, so that moving a column changes nothing, and renaming one does.
QStringList RowSorter::textsOf(const Row &row) const
{
    QStringList texts;
    for (const int column : m_columnsByHeader) {
        if (const Cell cell = row.at(column); !cell.text.empty())
            texts << m_outline.headers()[column] << toQString(cell.text);
    }
    for (const Cell &cell : row.cells.subspan(std::min(row.cells.size(), m_columnsByHeader.size())))
        texts << toQString(cell.text);
    texts += m_commonDetails;
    // The values of a list within a JSON object belong to no column.
    if (const std::string_view json =
            m_table.traits.isJson
                ? m_attempt.examination().text.view().substr(row.span.begin, row.span.end - row.span.begin)
                : std::string_view();
        json.find('[', 1) != std::string_view::npos)
        texts << toQString(json).simplified().remove(u' ');
    return texts;
}

/// It is listed, but may also be a footnote or a total that says something of the other rows.
void RowSorter::weighUnreadable(const Row &row)
{
    const bool isDated = dateIn(row.at(m_layout[Field::Date])).has_value();
    if (const auto money = m_parser.moneyOf(row)) {
        const Labels labels = labelsOf(row);
        const bool isBare = labels.wordCells == (labels.strongest == TotalLabel::None ? 0 : 1) &&
                            row.at(m_layout[Field::Reference]).text.empty();
        m_totals.addUnreadableRow(*money, !isDated && isBare && !m_table.traits.isRecords &&
                                              !totalsSomethingElse(row.toText()));
    } else if (!isDated && row.filledCells() == 1) {
        takeOwnFigures(row);
        m_attempt.noteRemark(row.toText());
    }
}

void RowSorter::skipNote(const Row &row, const QString &why)
{
    const QString text = row.toText();
    // A rule or a row of units directly below the header is part of it.
    const bool isFirst = !m_outline.rows().empty() && row.line == m_outline.rows().front().line;
    const bool endsHeader = isFirst && !hasDigit(text) &&
                            (!hasLetter(text) || columnNamed(tidy(row.at(m_layout.moneyColumn()).text)).sign);
    // The bank needs a note that gives the amounts their currency.
    const bool givesCurrency = !endsHeader && m_attempt.noteRemark(text) && !hasDigit(text);
    m_attempt.skip({row.line, text, why}, endsHeader || givesCurrency ? RowRole::Frame : RowRole::Other);
}

/// Whatever it is called, it has more than a total or a title needs, and a bank might pay it.
bool RowSorter::couldBePaid(const Row &row) const
{
    if (!m_parser.moneyOf(row, true))
        return false;
    constexpr qsizetype fewestDigitsOfAccount = 5;
    const auto isDigit = [](char c) { return c >= '0' && c <= '9'; };
    const Cell account = row.at(m_layout[Field::Account]);
    if (std::ranges::count_if(account.text, isDigit) >= fewestDigitsOfAccount && !isPlainlyAmount(account))
        return true;
    return dateIn(row.at(m_layout[Field::Date])) &&
           hasLetter(toQString(row.at(m_layout[Field::Vendor]).text)) &&
           (labelsOf(row).wordCells > 1 || !row.at(m_layout[Field::Reference]).text.empty());
}

bool RowSorter::namesPayeeAndAmount(const Row &row) const
{
    return hasLetter(toQString(row.at(m_layout[Field::Vendor]).text)) &&
           isPlainlyAmount(row.at(m_layout.moneyColumn()));
}

bool RowSorter::takeTotal(const Row &row, bool readsAsPayment)
{
    const Cell vendor = row.at(m_layout[Field::Vendor]);
    if (readsAsPayment && std::ranges::none_of(row.cells, couldBeTotalLabel, &Cell::text))
        return false;
    const auto money = m_parser.moneyOf(row, true);
    if (!money || couldBePaid(row))
        return false;
    const Labels labels = labelsOf(row);
    const bool matches = m_totals.matches(*money);
    const bool dated = dateIn(row.at(m_layout[Field::Date])).has_value();
    const TotalLabel asVendor = totalLabelIn(toQString(vendor.text));

    bool isTotal = false;
    if (readsAsPayment) {
        // Total is also an oil company, so the name alone proves nothing.
        const bool sumsSeveral = matches && m_totals.rowsSinceTotal() != 1;
        const bool endsInTotal = totalLabelIn(toQString(vendor.text).section(u' ', -1)) == TotalLabel::Plain;
        const bool isBare =
            !dated && labels.wordCells == 1 && row.at(m_layout[Field::Reference]).text.empty();
        isTotal =
            (asVendor == TotalLabel::Plain && (sumsSeveral || isBare)) || (matches && !dated && endsInTotal);
        if (!isTotal && sumsSeveral && isBare && asVendor == TotalLabel::Mentioned) {
            m_attempt.add(UnreadableRow{
                row.line, u"vendor"_s, tidy(vendor.text),
                Message::tr("This could be a vendor, or the total of the rows above.", "vendor_or_total")});
            return true;
        }
    } else if (vendor.text.empty() || !hasLetter(toQString(vendor.text)) || asVendor == TotalLabel::Plain) {
        isTotal =
            labels.strongest == TotalLabel::Plain ||
            (!dated && labels.strongest == TotalLabel::Mentioned && (matches || labels.wordCells == 1)) ||
            (!dated && matches && (labels.wordCells == 0 || m_totals.rowsSinceTotal() > 1));
    } else {
        isTotal = !dated && matches && labels.strongest != TotalLabel::None;
    }
    if (isTotal) {
        if (const std::optional<qint64> count = countIn(row.toText()))
            m_totals.addCount(*count);
        if (row.lackingResults == 0 && (matches || !totalsSomethingElse(row.toText())))
            m_totals.addTotal(*money);
        m_attempt.noteRemark(row.toText());
        m_attempt.skip({row.line, row.toText(), Tr::tr("Total")}, RowRole::Total);
        m_afterBreak = true;
    }
    return isTotal;
}

bool RowSorter::takeHeader(const Row &row)
{
    if (m_outline.headerIndex() < 0 || dateIn(row.at(m_layout[Field::Date])))
        return false;
    const bool same = std::ranges::all_of(m_layout.columns, [&](int column) {
        return column == Layout::none ||
               tidy(row.at(column).text)
                       .simplified()
                       .compare(m_outline.headers().value(column), Qt::CaseInsensitive) == 0;
    });
    // Directly below the header, it is the header's second row, or its translation.
    const bool isFirst = m_index == m_outline.headerIndex() + 2;
    m_cellsToName -= same ? 0 : std::ssize(row.cells);
    if (!same && (m_cellsToName < 0 || !looksLikeHeader(row)))
        return false;
    m_otherHeaderLine = same || isFirst ? 0 : row.line;
    skipNote(row, same ? Tr::tr("Repeated header") : Tr::tr("Another header"));
    return true;
}

bool RowSorter::lacksMoney(const Row &row) const
{
    return std::ranges::none_of(std::array{Field::Amount, Field::Debit, Field::Credit}, [&](Field content) {
        const Cell cell = row.at(m_layout[content]);
        return isSpreadsheetError(cell) || hasDigit(toQString(cell.text));
    });
}

bool RowSorter::isNote(const Row &row) const
{
    const Cell date = row.at(m_layout[Field::Date]);
    const QString vendor = tidy(row.at(m_layout[Field::Vendor]).text);
    if (dateIn(date))
        return false;
    // Formulas that were filled down past the last payment leave zeros.
    if (const auto money = m_parser.moneyOf(row, true); money && money->minorUnits == 0 && !hasLetter(vendor))
        return true;
    const qsizetype filled = row.filledCells();
    if (filled == 1) {
        const QString text = row.toText();
        if (amountIn(row.cells.back()) ? hasDigit(text) && !lacksMoney(row) : mayHidePayment(text))
            return false;
        return vendor.isEmpty() || m_afterBreak || readsAsFootnote(text);
    }
    if (!lacksMoney(row) || std::ranges::any_of(row.cells, isPlainlyAmount))
        return false;
    // A line of dashes, a row of units, or "Prepared by:" and a name.
    return !hasLetter(vendor) ||
           (!date.text.empty() && !hasDigit(toQString(date.text)) && !isSpreadsheetError(date)) ||
           (vendor.endsWith(u':') && filled == 2);
}

void RowSorter::checkRemarks()
{
    const qsizetype count = m_attempt.reading().payments.size() + m_attempt.reading().unreadable.size();
    for (const Remark &remark : m_table.traits.remarks) {
        const auto amount = amountIn({remark.text, remark.isNumber ? Cell::Kind::Number : Cell::Kind::Text});
        if (amount && statesCount(remark) && remark.text != std::to_string(count)) {
            m_totals.addCount(toQString(remark.text).toLongLong());
        } else if (amount && statesTotal(remark) && remark.text != std::to_string(count)) {
            const Currency currency = m_attempt.reading().totals.sums().value(0).currency;
            if (const auto total = toMoney(*amount, amount->withPoint ? u'.' : u',', currency))
                m_totals.addTotal(*total);
        } else if (statesUnit(remark)) {
            m_attempt.noteRemark(u"%1: in %2"_s.arg(remark.name, toQString(remark.text)));
        } else if (!amount && columnNamed(remark.name.section(u'.', -1)).content == Field::Memo) {
            m_attempt.noteRemark(toQString(remark.text));
        }
    }
}

void RowSorter::finish()
{
    checkRemarks();
    m_totals.report(m_attempt);
}

} // namespace countersign::intake
