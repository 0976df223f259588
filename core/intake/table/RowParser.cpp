#include "core/intake/table/RowParser.h"

#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/intake/table/CellValues.h"
#include "core/intake/values/Characters.h"
#include "core/payments/Countries.h"

#include <algorithm>

namespace countersign::intake {
namespace {

bool allDigits(std::string_view text)
{
    return !text.empty() && std::ranges::all_of(text, [](char c) { return c >= '0' && c <= '9'; });
}

bool saysNoDate(const Cell &cell)
{
    static const QStringList words =
        u",n a,na,none,null,nil,unknown,various,0,00 00 0000,0000 00 00,00000000"_s.split(u',');
    return words.contains(wordsOf(toQString(cell.text).toLower()));
}

Money negated(Money money, bool negate = true)
{
    money.minorUnits *= negate ? -1 : 1;
    return money;
}

} // namespace

RowParser::RowParser(const Table &table, const Outline &outline, const Layout &layout,
                     const Notation &notation, QDate date, Currency currency, Purpose purpose)
    : m_traits(table.traits),
      m_layout(layout),
      m_notation(notation),
      m_outline(outline),
      m_marks(outline, layout, purpose),
      m_date(date),
      m_currency(currency),
      m_purpose(purpose)
{
    for (const PaymentDetail &detail : paymentDetails) {
        if (layout.has(fieldOf(detail)))
            m_details.emplace_back(detail.text, layout[fieldOf(detail)]);
    }
    for (const Row &row : layout.has(Field::Payer) ? outline.rows() : std::span<const Row>())
        m_payers << tidy(cell(row, Field::Payer).text);
}

RowParser::Parsed<Payment> RowParser::parse(const Row &row)
{
    CS_TRY(checkShape(row));
    if (const std::optional<int> column = columnAgainstPayment(row))
        return tl::unexpected(UnreadableRow{
            row.line, u"row"_s, row.toText(),
            Message::tr("“%1” says “%2”, so the row is not read as a payment.", "row_not_paid")
                .arg(excerpt(m_outline.headers()[*column]), excerpt(tidy(row.at(*column).text)))});
    CS_LET(money, moneyOf(row));
    Payment payment{.line = row.line, .date = m_date, .amount = money};
    if (m_layout.has(Field::Date)) {
        CS_LET(date, dateOf(row, Field::Date, m_notation.dateOrder));
        payment.date = date;
    }
    if (!cell(row, Field::InvoiceDate).text.empty()) {
        const Parsed<QDate> date = dateOf(row, Field::InvoiceDate, m_notation.invoiceDateOrder);
        if (!date && !saysNoDate(cell(row, Field::InvoiceDate)))
            return tl::unexpected(date.error());
        payment.invoiceDate = date.value_or(QDate());
    }
    payment.vendor = shared(cell(row, Field::Vendor).text);
    // A statement that names both parties has its owner as the payee of what came in.
    const bool isRefund = money.minorUnits < 0 &&
                          (payment.vendor.isEmpty() || m_payers.contains(payment.vendor)) &&
                          !cell(row, Field::Payer).text.empty();
    if (isRefund)
        payment.vendor = shared(cell(row, Field::Payer).text);
    if (payment.vendor.isEmpty())
        return fault(row, Field::Vendor, Message::tr("The vendor is missing.", "no_vendor"));
    if (isSpreadsheetError(cell(row, Field::Vendor)))
        return fault(row, Field::Vendor,
                     Message::tr("The vendor is a spreadsheet's error value.", "vendor_is_error"));
    payment.reference = tidy(withoutFormula(cell(row, Field::Reference).text));
    payment.memo = shared(cell(row, Field::Memo).text);
    for (const int column : m_layout.restOfMemo)
        payment.memo = (payment.memo + u' ' + tidy(row.at(column).text)).trimmed();
    payment.account = BankAccount(isRefund ? QString() : accountOf(row));
    if (m_purpose == Purpose::Batch && (m_layout.has(Field::Country) || m_layout.has(Field::Bic)))
        payment.countries = countriesAmong(
            {shared(cell(row, Field::Country).text), countryOfBic(shared(cell(row, Field::Bic).text))});
    for (const auto &[text, column] : m_details)
        payment.*text = shared(withoutFormula(row.at(column).text));
    return payment;
}

std::optional<int> RowParser::columnAgainstPayment(const Row &row) const
{
    if (const std::optional<int> type = m_marks.find(row, RowMarks::Mark::OtherHalf))
        return type;
    const std::optional<int> stopped = m_marks.find(row, RowMarks::Mark::NotPaid);
    // In a run, a blocked row is for an officer to decide, and a pending one is usual. In history neither has
    // been paid, unless it says so.
    const bool countsBlocks = m_purpose == Purpose::History && !m_marks.find(row, RowMarks::Mark::Paid);
    if (stopped || !countsBlocks)
        return stopped;
    const std::optional<int> waiting = m_marks.find(row, RowMarks::Mark::Waiting);
    return waiting ? waiting : m_marks.find(row, RowMarks::Mark::Blocked, false);
}

Message RowParser::flagOn(const Row &row) const
{
    const std::optional<int> blocked = m_marks.find(row, RowMarks::Mark::Blocked);
    const std::optional<int> column = blocked ? blocked : m_marks.find(row, RowMarks::Mark::Paid);
    if (!column || m_purpose != Purpose::Batch)
        return {};
    return (blocked ? Message::tr("The file marks this line as blocked: “%1” says “%2”", "marked_as_blocked")
                    : Message::tr("The file marks this line as paid: “%1” says “%2”", "marked_as_paid"))
        .arg(excerpt(m_outline.headers()[*column]), excerpt(tidy(row.at(*column).text)));
}

Money RowParser::asOutgoing(Money written) const
{
    return negated(written, m_notation.negatesAmounts && written.minorUnits < 0);
}

tl::unexpected<UnreadableRow> RowParser::fault(const Row &row, Field content, const Message &message) const
{
    const Field field = content > Field::Direction ? Field::Amount : content;
    return tl::unexpected(
        UnreadableRow{row.line, nameOf(field), excerpt(tidy(cell(row, content).text), 300), message});
}

RowParser::Parsed<void> RowParser::checkShape(const Row &row) const
{
    const auto spoilt = [&](const Message &message) {
        return tl::unexpected(UnreadableRow{row.line, u"row"_s, row.toText(), message});
    };
    if (!row.flaw.isEmpty())
        return spoilt(row.flaw);
    if (m_traits.delimiter == 0)
        return {};
    if (isSplitOtherwise(row))
        return spoilt(Message::tr("The row is not split like the others. It seems to use another separator.",
                                  "other_separator"));
    // Without quotes, 1,500.00 is the two cells 1 and 500.00.
    const std::string_view amount = row.at(m_layout.moneyColumn()).text;
    const int nextColumn = m_layout.moneyColumn() + 1;
    const std::string_view next = row.at(nextColumn).text;
    if (m_traits.delimiter == ',' && amount.find_first_of(".,") == std::string_view::npos &&
        allDigits(next.substr(0, 2))) {
        const bool thousands =
            next.size() >= 3 && allDigits(next.substr(0, 3)) && (next.size() == 3 || next[3] == '.');
        const bool isText = nextColumn == m_layout[Field::Memo] || nextColumn == m_layout[Field::Reference];
        const bool unnamed =
            row.width > m_outline.width() ||
            (m_outline.headerIndex() >= 0 && m_outline.headers().value(nextColumn).isEmpty());
        if ((unnamed && (thousands || next.size() <= 2)) || (isText && thousands && next.size() == 6))
            return spoilt(
                Message::tr("A comma without quotes seems to split the amount in two.", "split_amount"));
    }
    if (std::ssize(row.cells) > m_outline.width())
        return spoilt(Message::tr(
            "The row has more cells than the table has columns. A value may need quotes.", "too_many_cells"));
    return {};
}

bool RowParser::isSplitOtherwise(const Row &row) const
{
    const std::string_view first = row.at(0).text;
    const auto splits = [&](char separator) {
        return separator != m_traits.delimiter &&
               std::ranges::count(first, separator) >= std::clamp(m_outline.width() - 1, 1, 2);
    };
    return std::ssize(row.cells) < m_outline.width() &&
           std::ranges::any_of(std::string_view(",;|\t"), splits) && hasDigit(toQString(first)) &&
           !amountIn(row.at(m_layout.moneyColumn()));
}

RowParser::Parsed<Money> RowParser::moneyOf(const Row &row, bool isTotal) const
{
    CS_LET(money, writtenMoney(row, isTotal));
    if (money.minorUnits <= 0 || !m_marks.find(row, RowMarks::Mark::CreditNote))
        return money;
    if (m_notation.isUnsigned)
        return negated(money);
    return fault(row, m_layout.has(Field::Amount) ? Field::Amount : Field::Debit,
                 Message::tr("The row is a credit note, but its amount is written like a payment's.",
                             "unsigned_credit_note"));
}

RowParser::Parsed<Money> RowParser::writtenMoney(const Row &row, bool isTotal) const
{
    std::optional<Currency> stated;
    m_lastSign.reset();
    if (const Cell named = cell(row, Field::Currency); !named.text.empty()) {
        const std::optional<CurrencySign> sign = currencyIn(named);
        m_lastSign = sign;
        stated = sign ? sign->meaning(m_currency) : std::nullopt;
        if (!stated && !isTotal)
            return fault(row, Field::Currency,
                         Message::tr("This is not an ISO 4217 currency code.", "not_a_currency"));
    }
    if (!m_layout.has(Field::Amount))
        return debitLessCredit(row, stated);
    CS_LET(money, moneyIn(row, Field::Amount, stated));
    if (!m_layout.has(Field::Direction) || (isTotal && cell(row, Field::Direction).text.empty()))
        return money;
    const std::optional<bool> credit = saysCredit(cell(row, Field::Direction));
    if (!credit)
        return fault(row, Field::Direction,
                     Message::tr("This says neither debit nor credit.", "no_direction"));
    return negated(money, *credit ? !m_notation.negatesCredits : m_notation.negatesDebits);
}

RowParser::Parsed<Money> RowParser::moneyIn(const Row &row, Field content,
                                            std::optional<Currency> stated) const
{
    const Cell written = cell(row, content);
    std::optional<WrittenAmount> amount = amountIn(written);
    if (!amount)
        return fault(row, content,
                     written.text.empty() ? Message::tr("The amount is missing.", "no_amount")
                                          : Message::tr("This is not an amount.", "not_an_amount"));

    // A number format is often a leftover, so it never contradicts the row's own currency.
    std::optional<Currency> currency = stated.value_or(m_currency);
    const std::optional<CurrencySign> formatted =
        written.format && !stated ? written.format->sign : std::nullopt;
    if (const auto &sign = amount->sign ? amount->sign : m_layout.sign ? m_layout.sign : formatted)
        currency = sign->meaning(*currency);
    if (!stated)
        m_lastSign = amount->sign ? amount->sign : m_layout.sign;
    if (!currency)
        return fault(
            row, content,
            Message::tr("The sign stands for several currencies. Say which one is meant.", "ambiguous_sign"));
    if (stated && currency != stated)
        return fault(row, content,
                     Message::tr("The amount is in %1, but the row's currency is %2.", "currencies_disagree")
                         .arg(currency->code(), stated->code()));

    const bool marked = amount->markedCredit || amount->markedDebit;
    if (marked && (content != Field::Amount || m_layout.has(Field::Direction)))
        amount->markedCredit = false;
    const auto money = toMoney(*amount, m_notation.decimalMark, *currency);
    if (!money)
        return fault(row, content, money.error());
    return negated(*money, m_notation.negatesAmounts && !marked);
}

RowParser::Parsed<Money> RowParser::debitLessCredit(const Row &row, std::optional<Currency> stated) const
{
    const bool hasCredit = !cell(row, Field::Credit).text.empty();
    std::optional<Money> net;
    if (!cell(row, Field::Debit).text.empty() || !hasCredit) {
        CS_LET(debit, moneyIn(row, Field::Debit, stated));
        net = negated(debit, m_notation.negatesDebits);
    }
    if (hasCredit) {
        CS_LET(credit, moneyIn(row, Field::Credit, stated));
        const Money incoming = negated(credit, !m_notation.negatesCredits);
        if (!net || net->minorUnits == 0)
            return incoming;
        if (incoming.minorUnits != 0 && incoming.currency != net->currency)
            return fault(row, Field::Credit,
                         Message::tr("The debit and the credit are in different currencies.",
                                     "debit_credit_currencies"));
        net->minorUnits += incoming.minorUnits;
    }
    if (qAbs(net->minorUnits) > Money::maxMinorUnits)
        return fault(row, Field::Debit,
                     Message::tr("The debit less the credit is larger than the limit.", "net_too_large"));
    return *net;
}

RowParser::Parsed<QDate> RowParser::dateOf(const Row &row, Field content, DateOrder order) const
{
    const std::optional<WrittenDate> written = dateIn(cell(row, content));
    if (!written)
        return fault(row, content,
                     cell(row, content).text.empty() ? Message::tr("The date is missing.", "no_date")
                                                     : Message::tr("This is not a date.", "not_a_date"));
    const QDate date = written->in(order, m_traits.datesFrom1904);
    if (date.isValid())
        return date;
    if (written->form == WrittenDate::Form::Numeric)
        return fault(row, content,
                     Message::tr("There is no such day in the column's order, %1.", "no_such_day_in_order")
                         .arg(nameOf(order)));
    return fault(row, content, Message::tr("There is no such day.", "no_such_day"));
}

QString RowParser::accountOf(const Row &row)
{
    const std::string_view first = withoutFormula(cell(row, Field::Account).text);
    const std::string_view account =
        first.empty() ? withoutFormula(cell(row, Field::OtherAccount).text) : first;
    const std::string_view code = withoutFormula(cell(row, Field::BankCode).text);
    const std::string_view bank = code.empty() ? cell(row, Field::Bic).text : code;
    if (bank.empty() || !allDigits(account.substr(0, 1)))
        return shared(account);
    return shared(std::string(bank) + '/' + std::string(account));
}

QString RowParser::shared(std::string_view text)
{
    // Beyond this many, the texts are mostly unique and the table would only cost memory.
    constexpr qsizetype mostTexts = 200'000;
    if (text.empty())
        return {};
    const auto found = m_texts.constFind(QByteArray::fromRawData(text.data(), std::ssize(text)));
    if (found != m_texts.constEnd())
        return *found;
    QString tidied = tidy(text);
    if (m_texts.size() < mostTexts)
        m_texts.insert(QByteArray(text.data(), std::ssize(text)), tidied);
    return tidied;
}

} // namespace countersign::intake
