#include "core/intake/table/RowDoubts.h"

#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/intake/table/CellValues.h"
#include "core/intake/values/Characters.h"
#include "core/payments/Remittance.h"

#include <QRegularExpression>

namespace countersign::intake {
namespace {

/// So many values of one length make a shorter one stand out.
constexpr qsizetype rowsThatSetALength = 3;

/// The digits after the last point or comma.
size_t decimalsOf(std::string_view amount)
{
    const size_t mark = amount.find_last_of(".,");
    if (mark == std::string_view::npos)
        return 0;
    const std::string_view rest = amount.substr(mark + 1);
    return std::min(rest.find_first_not_of("0123456789"), rest.size());
}

/// In any notation. Tax or a discount hardly ever adds a digit.
bool hasMoreWholeDigits(const Cell &one, const Cell &other)
{
    const auto wholeDigitsOf = [](std::string_view amount) {
        constexpr size_t mostDecimals = 2;
        const size_t decimals = decimalsOf(amount);
        return std::ranges::count_if(amount, [](char c) { return c >= '0' && c <= '9'; }) -
               qint64(decimals <= mostDecimals ? decimals : 0);
    };
    return wholeDigitsOf(one.text) > wholeDigitsOf(other.text);
}

bool runsAsFormula(std::string_view cell)
{
    // Nearly every cell is spared the patterns.
    if (cell.size() < 2 || (std::string_view("+-@\xEF").find(cell.front()) == std::string_view::npos &&
                            cell.find('=') == std::string_view::npos))
        return false;
    // A quoted constant only keeps leading zeros, and a sign does harm only before a call, a link, a cell or
    // a sum. A spreadsheet that expects another separator starts a cell in the middle of this one.
    static const QRegularExpression formula(
        uR"(^(?!="[\w ./-]*"$)(?!=+$)[=＝]|[;,\t]\s*=\s*[\w(]+[(|!])"
        uR"(|^[-+@＋－＠](?:.*(?:[\pL\d]\(\D|\pL\(|\|.*!|\d[+*^]\d)|\$?[A-Z]{1,2}\$?\d{1,5}(?:$|[-+*/&:])))"_s,
        QRegularExpression::DotMatchesEverythingOption);
    return formula.match(toQString(cell)).hasMatch();
}

} // namespace

RowDoubts::RowDoubts(const Table &table, const Outline &outline, const Layout &layout, Purpose purpose)
    : m_outline(outline),
      m_layout(layout),
      m_isDelimited(table.traits.delimiter != 0),
      m_purpose(purpose)
{
    const QString header = wordsOf(outline.headers().value(layout[Field::BankCode]));
    if (header.contains(u"sort code"))
        std::tie(m_digitsOfCode, m_digitsOfAccount) = std::pair(6, 8);
    else if (header.contains(u"bsb"))
        m_digitsOfCode = 6;
    else if (header.contains(u"routing") || header.contains(u"aba"))
        m_digitsOfCode = 9;
}

Message RowDoubts::aboutRuinedAccount(const Row &row) const
{
    constexpr size_t digitsThatASpreadsheetKeeps = 15;
    for (const auto &[content, digits] :
         {std::pair{Field::Account, m_digitsOfAccount}, {Field::BankCode, m_digitsOfCode}}) {
        const Cell cell = row.at(m_layout[content]);
        const bool isDigits =
            !cell.text.empty() && cell.text.find_first_not_of("0123456789") == std::string_view::npos;
        if (isInScientificNotation(cell) ||
            (isDigits && cell.kind == Cell::Kind::Number && cell.text.size() > digitsThatASpreadsheetKeeps))
            return Message::tr("A spreadsheet has rounded the account “%1”", "rounded_account")
                .arg(tidy(cell.text));
        if (isDigits && cell.text.size() < digits)
            return Message::tr("“%1” should have %2 digits: a spreadsheet may have dropped its leading zero",
                               "lost_leading_zero")
                .arg(tidy(cell.text), qint64(digits));
    }
    return {};
}

QList<Message> RowDoubts::about(const Row &row)
{
    QList<Message> doubts;
    if (row.isHidden)
        doubts << Message::tr("The row is hidden in its workbook", "hidden_row");
    if (row.isStruck)
        doubts << Message::tr("A cell of the row is struck through", "struck_through");
    if (row.lackingResults > 0)
        doubts << Message::tr("A formula in the row has no saved result that can be read",
                              "formula_without_result");
    if (row.isUnended && seemsCutOff(row))
        doubts << Message::tr("The file seems to be cut off in this row", "cut_off");
    if (const Message formula = aboutFormulas(row); !formula.isEmpty())
        doubts << formula;
    if (const Message note = aboutUnreadNotes(row); !note.isEmpty())
        doubts << note;
    learn(row);
    return doubts;
}

Message RowDoubts::aboutFormulas(const Row &row) const
{
    if (!m_isDelimited || m_purpose != Purpose::Batch)
        return {};
    const auto cell = std::ranges::find_if(row.cells, runsAsFormula, &Cell::text);
    return cell == row.cells.end()
               ? Message()
               : Message::tr("A spreadsheet would run “%1” in the bank's file as a formula",
                             "runs_as_formula")
                     .arg(excerpt(tidy(cell->text)));
}

Message RowDoubts::aboutUnreadNotes(const Row &row) const
{
    if (m_purpose != Purpose::Batch)
        return {};
    const bool hasAccount =
        !row.at(m_layout[Field::Account]).text.empty() || !row.at(m_layout[Field::OtherAccount]).text.empty();
    for (int column = 0; column < std::ssize(m_outline.names()); ++column) {
        if (m_outline.names()[column].content != Field::Memo || m_layout.uses(column))
            continue;
        const QString note = tidy(row.at(column).text);
        if (const QList<BankAccount> named = hasAccount ? QList<BankAccount>() : ibansTypedIn(note);
            !named.isEmpty())
            return Message::tr("The column “%1” is not read, and names the account %2", "unread_account")
                .arg(excerpt(m_outline.headers()[column]), named.first().inGroups());
        if (saysNotToPay(note) || (!hasAccount && speaksOfAnAccount(note)))
            return Message::tr("The column “%1” is not read, and says “%2”", "unread_warning")
                .arg(excerpt(m_outline.headers()[column]), excerpt(note));
    }
    return {};
}

Message RowDoubts::aboutRivalCells(const Row &row) const
{
    for (int column = 0; m_purpose == Purpose::Batch && column < std::ssize(m_outline.names()); ++column) {
        const Field content = m_outline.names()[column].content;
        const bool isOfMoney = content == Field::Amount || content == Field::Debit;
        if ((!isOfMoney && content != Field::Account) || m_layout.uses(column))
            continue;
        const Cell cell = row.at(column);
        const BankAccount account(isOfMoney ? QString() : tidy(cell.text));
        const bool isRival =
            isOfMoney
                ? hasMoreWholeDigits(cell, row.at(m_layout.moneyColumn()))
                : account.isIban() && account != BankAccount(tidy(row.at(m_layout[Field::Account]).text));
        if (isRival)
            return Message::tr(
                       "“%1” under “%2” is not read but goes to the bank, so someone other than whoever "
                       "brought the batch must approve",
                       "rival_cell")
                .arg(excerpt(tidy(cell.text)), excerpt(m_outline.headers()[column]));
    }
    return {};
}

void RowDoubts::learn(const Row &row)
{
    const std::string_view last = row.at(m_outline.width() - 1).text;
    ++m_rowCount;
    m_leastWidth = std::min(m_leastWidth, row.width);
    m_lastColumn.leastSize = std::min(m_lastColumn.leastSize, last.size());
    m_lastColumn.mostSize = std::max(m_lastColumn.mostSize, last.size());
    if (!last.empty())
        m_lastColumn.leastDecimals = std::min(m_lastColumn.leastDecimals, decimalsOf(last));
}

bool RowDoubts::seemsCutOff(const Row &row) const
{
    if (row.width < std::min(m_leastWidth, m_outline.width()))
        return true;
    const int column = m_outline.width() - 1;
    const std::string_view last = row.at(column).text;
    const auto holds = [&](Field content) { return m_layout[content] == column; };
    if (m_rowCount == 0 || m_lastColumn.mostSize == 0)
        return false;
    if (holds(Field::Amount) || holds(Field::Debit) || holds(Field::Credit))
        return !last.empty() && decimalsOf(last) < m_lastColumn.leastDecimals;
    const bool isShorter = last.size() < m_lastColumn.leastSize;
    if (holds(Field::Currency) || holds(Field::Direction))
        return isShorter;
    const bool isOfOneLength =
        m_lastColumn.leastSize == m_lastColumn.mostSize && m_rowCount >= rowsThatSetALength;
    const bool isTelling =
        holds(Field::Date) || holds(Field::InvoiceDate) || holds(Field::Account) || holds(Field::Reference);
    return isTelling && isShorter && (isOfOneLength || (last.empty() && m_rowCount >= rowsThatSetALength));
}

} // namespace countersign::intake
