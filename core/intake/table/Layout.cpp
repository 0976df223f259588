#include "core/intake/table/Layout.h"

#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/intake/table/CellValues.h"
#include "core/intake/table/ColumnAnswers.h"
#include "core/intake/table/ColumnRoles.h"
#include "core/intake/table/ColumnSample.h"
#include "core/intake/table/OpenBills.h"
#include "core/intake/table/RowMarks.h"
#include "core/intake/values/Characters.h"
#include "core/payments/Wording.h"

#include <algorithm>
#include <set>

namespace countersign::intake {
namespace {

bool isDetail(Field content)
{
    return std::ranges::any_of(paymentDetails,
                               [&](const PaymentDetail &detail) { return fieldOf(detail) == content; });
}

class Chooser
{
public:
    Chooser(Attempt &attempt, const Outline &outline) : m_attempt(attempt), m_outline(outline) {}

    Result<Layout> choose()
    {
        CS_LET(answered, takeColumnAnswers(m_attempt, m_outline, m_layout));
        m_answered = std::move(answered);
        for (int content = 0; content < int(Field::Unknown); ++content) {
            if (!isDetail(Field(content)) && Field(content) != Field::Direction)
                takeByName(Field(content));
        }
        settleMoneyColumns();
        if (isVendorJournal(m_outline) && !isAnswered(Field::Account) && !isAnswered(Field::VendorNumber) &&
            wordsOf(m_outline.headers().value(m_layout[Field::Account])) == u"account no")
            std::swap(m_layout[Field::Account], m_layout[Field::VendorNumber]);
        const Result<void> outcome = fillGaps();
        // These come last, since some ERPs call the vendor "Entity", or give only its number.
        for (const PaymentDetail &detail : paymentDetails) {
            if (!m_layout.has(fieldOf(detail)))
                takeByName(fieldOf(detail));
        }
        takeLeftovers();
        takeOtherAccount();
        takeRestOfMemo();
        show();
        CS_TRY(outcome);
        CS_TRY(takeUnit());
        return m_layout;
    }

private:
    int columnCount() const { return int(m_outline.headers().size()); }
    bool isAnswered(Field content) const { return m_answered.contains(content); }
    bool hasHeader() const { return m_outline.headerIndex() >= 0; }

    ColumnSample sample(int column) const { return {m_outline, column}; }
    QString labelOf(int column) const { return sample(column).label(); }

    /// Free columns that hold this content beyond doubt, whatever they are called.
    QList<int> plainlyHolding(Field content) const
    {
        QList<int> columns;
        for (int column = 0; column < columnCount(); ++column) {
            if (m_layout.uses(column) || !sample(column).holds(content) ||
                sample(column).filled() * 2 < std::ssize(m_outline.rows()))
                continue;
            if (content == Field::Vendor ||
                sample(column).count(content == Field::Date ? isPlainlyDate : isPlainlyAmount) > 0)
                columns << column;
        }
        return columns;
    }

    bool bearsOut(Field content, int column) const
    {
        const ColumnSample cells = sample(column);
        if (content == Field::Reference)
            return cells.count([](const Cell &cell) { return hasDigit(toQString(cell.text)); }) > 0;
        // In a run, a day that few rows have is the one on which those were paid already.
        if (content == Field::Date && m_attempt.options().purpose == Purpose::Batch &&
            RowMarks::namesDayPaid(m_outline.headers()[column]) &&
            cells.filled() < std::ssize(m_outline.rows()))
            return false;
        return cells.holds(content) && (content != Field::Amount || !holdsOnlyZeros(cells));
    }

    /// The free columns named for this content: those whose cells bear it out first, then by rank.
    QList<std::pair<int, int>> ranked(Field content) const
    {
        constexpr int confirmed = 100;
        constexpr int sides = 3;
        QList<std::pair<int, int>> columns;
        for (int column = 0; column < columnCount(); ++column) {
            const ColumnName &name = m_outline.names()[column];
            if (name.content == content && !m_layout.uses(column))
                columns.emplace_back(
                    name.rank * sides + int(name.side) + (bearsOut(content, column) ? confirmed : 0), column);
        }
        std::ranges::stable_sort(columns, std::greater(), &std::pair<int, int>::first);
        return columns;
    }

    /// An "account" may be one in the books, and a misplaced invoice date should not spoil every row.
    bool isOftenMisnamed(Field content, int column) const
    {
        const QString words = wordsOf(m_outline.headers()[column]);
        const bool isBareAccount =
            content == Field::Account && !words.contains("iban"_L1) && !words.contains("bank"_L1);
        return (isBareAccount || content == Field::InvoiceDate) && !m_outline.hasOwnNames() &&
               (sample(column).filled() > 2 ||
                (isBareAccount && sample(column).holdsOnly([](const Cell &cell) {
                    return cell.text.find_first_of("@0123456789") == std::string_view::npos;
                })));
    }

    /// Lets the cells have their say, unless the officer has.
    Result<void> weigh(Field field, RoleOfColumn (*byCells)(const Outline &, const Layout &))
    {
        if (isAnswered(field))
            return {};
        const RoleOfColumn role = byCells(m_outline, m_layout);
        if (std::exchange(m_layout[field], role.column) != role.column)
            m_rivals.remove(field);
        if (role.doubtful.isEmpty())
            return {};
        const int first =
            *std::ranges::find_if(role.doubtful, [](int column) { return column != Layout::none; });
        return m_attempt.askOrDoubt(
            questionFor(field, questionOnRole(field).arg(labelOf(first), wordForField(nameOf(field))),
                        role.doubtful),
            Message::tr("It is not clear what the column “%1” holds", "unclear_column")
                .arg(excerpt(m_outline.headers()[first])));
    }

    static QString questionOnRole(Field field)
    {
        if (field == Field::Direction)
            return Tr::tr("The %2 may be in %1, which seems to tell money in from money out.");
        if (field == Field::Account)
            return Tr::tr("It is not clear whether %1 holds the payee's %2 or the payer's own.");
        return Tr::tr("The %2 may be in %1.");
    }

    /// A column that is named like the vendor's, and is not it, has the vendor's number or the payer's name.
    void takeLeftovers()
    {
        for (const auto &[rank, column] : ranked(Field::Vendor)) {
            const bool isPayer = sample(column).distinct() == 1 && m_layout.has(Field::Vendor) &&
                                 sample(m_layout[Field::Vendor]).distinct() > 1;
            const Field content = sample(column).holdsOnly(isCode) && m_outline.names()[column].rank > 2
                                      ? Field::VendorNumber
                                      : Field::Entity;
            if (!m_layout.has(content) && !isAnswered(content) && (content == Field::VendorNumber || isPayer))
                m_layout[content] = column;
        }
    }

    void takeOtherAccount()
    {
        const int first = m_layout[Field::Account];
        if (first == Layout::none)
            return;
        for (const std::pair<int, int> &other : ranked(Field::Account)) {
            const auto hasBoth = [&](const Row &row) {
                return !row.at(first).text.empty() && !row.at(other.second).text.empty();
            };
            if (sample(other.second).holds(Field::Account) && std::ranges::none_of(m_outline.rows(), hasBoth))
                m_layout[Field::OtherAccount] = other.second;
        }
    }

    void takeRestOfMemo()
    {
        const QString header = m_outline.headers().value(m_layout[Field::Memo]);
        const QString stem = stemOfNumbered(header).isEmpty() ? wordsOf(header) : stemOfNumbered(header);
        for (int column = 0; column < columnCount() && !stem.isEmpty() && !isAnswered(Field::Memo);
             ++column) {
            if (!m_layout.uses(column) && stemOfNumbered(m_outline.headers()[column]) == stem)
                m_layout.restOfMemo << column;
        }
        // The memo starts in the leftmost, even if that is empty in most rows.
        if (!m_layout.restOfMemo.isEmpty() && m_layout.restOfMemo.first() < m_layout[Field::Memo]) {
            std::swap(m_layout.restOfMemo.first(), m_layout[Field::Memo]);
            std::ranges::sort(m_layout.restOfMemo);
        }
    }

    void takeByName(Field content)
    {
        const auto columns = isAnswered(content) ? QList<std::pair<int, int>>() : ranked(content);
        if (columns.isEmpty())
            return;
        const auto [rank, column] = columns.first();
        const int nameRank = m_outline.names()[column].rank;
        const bool weaklyNamed =
            content == Field::Balance ||
            (nameRank <= 1 && content != Field::Payer && content != Field::Debit && content != Field::Credit);
        if ((weaklyNamed || isOftenMisnamed(content, column)) && !sample(column).holds(content))
            return;
        m_layout[content] = column;
        const auto other = std::ranges::find_if(columns, [&](const std::pair<int, int> &next) {
            return sample(m_layout[content]).differsFrom(next.second) && bearsOut(content, next.second);
        });
        if (other != columns.end())
            (other->first == rank ? m_rivals : m_runnersUp).insert(content, other->second);
    }

    /// There is an amount column, or there are debit and credit columns, but never both.
    void settleMoneyColumns()
    {
        const auto chosen = [&](Field content) { return isAnswered(content) && m_layout.has(content); };
        const bool pair =
            m_layout.has(Field::Debit) && (m_layout.has(Field::Credit) || !m_layout.has(Field::Amount));
        if (!chosen(Field::Amount) && (pair || chosen(Field::Debit) || chosen(Field::Credit)))
            m_layout[Field::Amount] = m_layout[Field::Direction] = Layout::none;
        else
            m_layout[Field::Debit] = m_layout[Field::Credit] = Layout::none;
    }

    Result<void> fillGaps()
    {
        CS_TRY(settleAmount());
        CS_TRY(weigh(Field::Amount, amountByCurrency));
        CS_TRY(settleDate());
        CS_TRY(weigh(Field::Vendor, vendorByCells));
        CS_TRY(settleVendor());
        CS_TRY(weigh(Field::Direction, directionByCells));
        CS_TRY(weigh(Field::Currency, currencyByCells));
        CS_TRY(weigh(Field::Account, accountByCells));
        return weigh(Field::Reference, referenceByCells);
    }

    Result<void> settleAmount()
    {
        const int column = m_layout[Field::Amount];
        if (m_layout.moneyColumn() == Layout::none)
            return takeByContent(Field::Amount, Tr::tr("It is not clear which column holds the amount."));
        if (column == Layout::none || isAnswered(Field::Amount))
            return {};
        CS_TRY(confirm(Field::Amount));
        if (m_layout[Field::Amount] != column)
            return {};
        // The same amount in another currency is no rival.
        if (const int other = m_runnersUp.value(Field::Amount, column);
            m_outline.names()[other].side != m_outline.names()[column].side)
            m_runnersUp.remove(Field::Amount);
        const int runnerUp = m_runnersUp.value(Field::Amount, Layout::none);
        const bool isToBePaid = m_attempt.options().purpose == Purpose::Batch;
        if (const auto other = isToBePaid ? rivalAmountColumn(m_outline, m_layout, runnerUp) : std::nullopt) {
            const Message doubt =
                Message::tr("The amounts were taken from “%1”, but “%2” may be what is to be paid now",
                            "rival_amount_column")
                    .arg(m_outline.headers()[column], m_outline.headers()[*other]);
            return m_attempt.askOrDoubt(
                questionFor(Field::Amount,
                            Tr::tr("Both %1 and %2 could hold the %3.")
                                .arg(labelOf(column), labelOf(*other), wordForField(nameOf(Field::Amount))),
                            {*other, column}),
                doubt);
        }
        if (m_runnersUp.contains(Field::Amount))
            m_attempt.warn(Tr::tr("The amounts are taken from %1, not from %2.")
                               .arg(labelOf(column), labelOf(m_runnersUp[Field::Amount])));
        return {};
    }

    Result<void> settleDate()
    {
        m_rivals.remove(Field::Date);
        if (isAnswered(Field::Date))
            return {};
        if (m_layout.has(Field::Date))
            return confirm(Field::Date);
        const int invoiceDate = m_layout[Field::InvoiceDate];
        if (!plainlyHolding(Field::Date).isEmpty())
            return takeByContent(Field::Date, Tr::tr("It is not clear which column holds the payment date."));
        if (invoiceDate != Layout::none && !isAnswered(Field::InvoiceDate) &&
            !fieldNamed(m_outline.headers()[invoiceDate])) {
            m_layout[Field::Date] = invoiceDate;
            m_attempt.warn(Tr::tr("The table has no payment date, so the date in %1 stands for it.")
                               .arg(labelOf(invoiceDate)));
        }
        return {};
    }

    Result<void> settleVendor()
    {
        if (m_layout.has(Field::Vendor))
            return isAnswered(Field::Vendor) ? Result<void>() : confirm(Field::Vendor);
        // A bank statement has one text for each entry, and the payee is in it.
        if ((m_layout.isOfStatement() || isVendorJournal(m_outline)) && m_layout.has(Field::Memo) &&
            !isAnswered(Field::Memo) && !isAnswered(Field::Vendor)) {
            std::swap(m_layout[Field::Vendor], m_layout[Field::Memo]);
            m_attempt.warn(Tr::tr("The table names no payee, so the text in %1 stands for it.")
                               .arg(labelOf(m_layout[Field::Vendor])));
            return {};
        }
        return takeByContent(Field::Vendor, Tr::tr("It is not clear which column holds the vendor."));
    }

    /// Asks if another column has as good a name, or if only another one has the content.
    Result<void> confirm(Field field)
    {
        const int column = m_layout[field];
        if (m_rivals.contains(field)) {
            m_layout[field] = Layout::none;
            return ask(field,
                       Tr::tr("Both %1 and %2 could hold the %3.")
                           .arg(labelOf(column), labelOf(m_rivals[field]), wordForField(nameOf(field))),
                       {column, m_rivals[field]});
        }
        if (sample(column).holds(field) || plainlyHolding(field).isEmpty() || m_outline.rows().size() < 2)
            return {};
        const QList<int> others = plainlyHolding(field);
        const auto namesCurrency = [](const Cell &cell) {
            return isPlainlyAmount(cell) && amountIn(cell)->sign;
        };
        if (field == Field::Amount && others.size() == 1 && sample(column).holdsOnly(isPlainlyDate) &&
            sample(others.first()).holdsOnly(namesCurrency)) {
            m_layout[field] = others.first();
            m_attempt.doubtAll(
                Message::tr("The column “%1” holds dates, so the amounts were taken from “%2”",
                            "header_out_of_place")
                    .arg(excerpt(m_outline.headers()[column]), excerpt(m_outline.headers()[others.first()])));
            return {};
        }
        m_layout[field] = Layout::none;
        return ask(field,
                   Tr::tr("The cells of %1 do not hold the %2 that its name promises.")
                       .arg(labelOf(column), wordForField(nameOf(field))),
                   others + QList{column});
    }

    Result<void> takeByContent(Field field, const QString &message)
    {
        QList<int> columns = plainlyHolding(field);
        // A header that does not say "amount" says something else. A date is harder to mistake.
        if (columns.size() == 1 && (!hasHeader() || field == Field::Date) && !isAnswered(field)) {
            m_layout[field] = columns.first();
            m_attempt.warn(Tr::tr("The %1 is taken from %2, by its content.")
                               .arg(wordForField(nameOf(field)), labelOf(columns.first())));
            return {};
        }
        for (int column = 0; column < columnCount(); ++column) {
            const bool free = !m_layout.uses(column) || column == m_layout[Field::Memo];
            if (free && !columns.contains(column) && sample(column).holds(field))
                columns << column;
        }
        return ask(field, hasHeader() ? message : Tr::tr("The table has no header. %1").arg(message),
                   columns);
    }

    Result<void> ask(Field field, const QString &message, const QList<int> &columns)
    {
        return m_attempt.ask(questionFor(field, message, columns));
    }

    Question questionFor(Field field, const QString &message, const QList<int> &columns) const
    {
        Question question{Question::Topic::Column, field, message};
        for (const int column : columns) {
            Answers answers = m_attempt.options().answers;
            answers.columns.insert(field, column == Layout::none ? QString() : QString::number(column + 1));
            QString label = column == Layout::none
                                ? Tr::tr("No column has the %1").arg(wordForField(nameOf(field)))
                                : labelOf(column) + ": "_L1 + excerpt(sample(column).examples().value(0), 40);
            label.front() = label.front().toUpper();
            question.choices.append({label, nameOf(field) + u'=' + answers.columns[field], answers});
        }
        return question;
    }

    Result<void> takeUnit()
    {
        const int column = m_layout.moneyColumn();
        ColumnName name = m_outline.names()[column];
        if (!m_outline.rows().empty() && hasHeader()) {
            const Row &first = m_outline.rows().front();
            const bool isUnits = !dateIn(first.at(m_layout[Field::Date])) &&
                                 !fits(Field::Vendor, first.at(m_layout[Field::Vendor]));
            const ColumnName unit = isUnits ? columnNamed(tidy(first.at(column).text)) : ColumnName();
            name.isScaled = name.isScaled || (unit.isScaled && unit.sign);
            name.sign = name.sign ? name.sign : unit.sign;
        }
        if (name.isScaled)
            return fail(ErrorCode::Unreadable,
                        Tr::tr("The amounts in %1 are in thousands, millions or cents. Save them in "
                               "whole units of the currency.")
                            .arg(labelOf(column)));
        m_layout.sign = name.sign;
        return {};
    }

    void show()
    {
        for (int column = 0; column < columnCount(); ++column) {
            Column shown{column + 1, m_outline.headers()[column], sample(column).examples()};
            const auto content = std::ranges::find(m_layout.columns, column) - m_layout.columns.begin();
            if (content < fieldCount)
                shown.field = Field(content);
            else if (m_layout.restOfMemo.contains(column))
                shown.field = Field::Memo;
            if (!shown.header.isEmpty() || !shown.samples.isEmpty())
                m_attempt.preview().columns.append(shown);
        }
    }

    Attempt &m_attempt;
    const Outline &m_outline;
    Layout m_layout;
    std::set<Field> m_answered;
    /// Columns with other values under a name that is as good, and under one that is nearly so.
    QMap<Field, int> m_rivals;
    QMap<Field, int> m_runnersUp;
};

} // namespace

int Layout::moneyColumn() const
{
    for (const Field content : {Field::Amount, Field::Debit, Field::Credit}) {
        if (has(content))
            return (*this)[content];
    }
    return none;
}

Result<Layout> chooseLayout(Attempt &attempt, const Outline &outline)
{
    return Chooser(attempt, outline).choose();
}

} // namespace countersign::intake
