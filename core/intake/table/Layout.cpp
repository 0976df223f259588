#include "core/intake/table/Layout.h"

#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/intake/table/CellValues.h"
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

bool isDetail(Content content)
{
    return std::ranges::any_of(paymentDetails,
                               [&](const PaymentDetail &detail) { return contentOf(detail) == content; });
}

class Chooser
{
public:
    Chooser(Attempt &attempt, const Outline &outline) : m_attempt(attempt), m_outline(outline) {}

    Result<Layout> choose()
    {
        CS_TRY(takeAnswers());
        for (int content = 0; content < int(Content::Unknown); ++content) {
            if (!isDetail(Content(content)) && Content(content) != Content::Direction)
                takeByName(Content(content));
        }
        settleMoneyColumns();
        if (isVendorJournal(m_outline) && !isAnswered(Content::Account) &&
            !isAnswered(Content::VendorNumber) &&
            wordsOf(m_outline.headers().value(m_layout[Content::Account])) == u"account no")
            std::swap(m_layout[Content::Account], m_layout[Content::VendorNumber]);
        const Result<void> outcome = fillGaps();
        // These come last, since some ERPs call the vendor "Entity", or give only its number.
        for (const PaymentDetail &detail : paymentDetails) {
            if (!m_layout.has(contentOf(detail)))
                takeByName(contentOf(detail));
        }
        takeLeftovers();
        takeOtherAccount();
        show();
        CS_TRY(outcome);
        CS_TRY(takeUnit());
        return m_layout;
    }

private:
    int columnCount() const { return int(m_outline.headers().size()); }
    bool isTaken(int column) const { return std::ranges::count(m_layout.columns, column) > 0; }
    bool isAnswered(Content content) const { return m_answered.contains(content); }
    bool hasHeader() const { return m_outline.headerIndex() >= 0; }

    ColumnSample sample(int column) const { return {m_outline, column}; }
    QString labelOf(int column) const { return sample(column).label(); }

    /// Free columns that hold this content beyond doubt, whatever they are called.
    QList<int> plainlyHolding(Content content) const
    {
        QList<int> columns;
        for (int column = 0; column < columnCount(); ++column) {
            if (isTaken(column) || !sample(column).holds(content) ||
                sample(column).filled() * 2 < std::ssize(m_outline.rows()))
                continue;
            if (content == Content::Vendor ||
                sample(column).count(content == Content::Date ? isPlainlyDate : isPlainlyAmount) > 0)
                columns << column;
        }
        return columns;
    }

    std::optional<int> columnCalled(const QString &answer) const
    {
        bool isNumber = false;
        const int number = answer.toInt(&isNumber);
        if (isNumber && number >= 1 && number <= columnCount())
            return number - 1;
        for (const bool exactly : {true, false}) {
            for (int column = 0; column < columnCount(); ++column) {
                const QString &header = m_outline.headers()[column];
                if (exactly ? header == answer
                            : hasLetter(answer) && wordsOf(header.toLower()) == wordsOf(answer.toLower()))
                    return column;
            }
        }
        return std::nullopt;
    }

    /// What the columns that are named for this content hold. An answer that passed over them says nothing of
    /// a file in which they hold something else.
    QString shapeOf(Content content) const
    {
        const bool isMoney =
            content == Content::Amount || content == Content::Debit || content == Content::Credit;
        if (isMoney)
            return m_attempt.options().purpose == Purpose::Batch ? u"to pay"_s : u"paid"_s;
        QStringList kinds;
        for (int column = 0; column < columnCount(); ++column) {
            if (m_outline.names()[column].content != content)
                continue;
            const bool hasValues = sample(column).count([&](const Cell &cell) {
                return fits(content, cell) &&
                       (content != Content::Reference || hasDigit(toQString(cell.text)));
            }) > 0;
            kinds << (hasValues ? u"values"_s : u"none"_s);
            for (const Row &row : content == Content::Currency ? m_outline.rows() : std::span<const Row>())
                kinds << (fits(content, row.at(column)) ? tidy(row.at(column).text) : QString());
        }
        kinds.removeAll(QString());
        if (content == Content::Currency)
            kinds.removeDuplicates();
        return kinds.join(u' ');
    }

    QMap<Field, QString> rememberedColumns()
    {
        QMap<Field, QString> columns;
        for (int place = 0; place < fieldCount; ++place) {
            const auto field = Field(place);
            const QString shape = shapeOf(contentOf(field));
            const Answers earlier = m_attempt.recall(m_attempt.preview().signature, nameOf(field), shape,
                                                     !shape.contains("values"_L1) || field == Field::Vendor ||
                                                         field == Field::Date);
            if (earlier.columns.contains(field))
                columns.insert(field, earlier.columns[field]);
        }
        return columns;
    }

    Result<void> takeAnswers()
    {
        const QMap<Field, QString> &given = m_attempt.options().answers.columns;
        for (const auto &[field, answer] : given.asKeyValueRange()) {
            const std::optional<int> column = answer.isEmpty() ? Layout::none : columnCalled(answer);
            if (!column)
                return fail(ErrorCode::Usage,
                            Tr::tr("The table has no column “%1” for the %2. It has %3 columns.")
                                .arg(answer, wordForField(nameOf(field)), QString::number(columnCount())));
            m_layout[contentOf(field)] = *column;
            m_answered.insert(contentOf(field));
        }
        const auto isMoney = [](Field field) {
            return field == Field::Amount || field == Field::Debit || field == Field::Credit;
        };
        const bool moneyGiven = m_layout.moneyColumn() != Layout::none;
        const QMap<Field, QString> remembered = rememberedColumns();
        for (const auto &[field, answer] : remembered.asKeyValueRange()) {
            const Content content = contentOf(field);
            const std::optional<int> column = answer.isEmpty() ? Layout::none : columnCalled(answer);
            if (!column || given.contains(field) || (moneyGiven && isMoney(field)))
                continue;
            if (*column != Layout::none &&
                (isTaken(*column) || (sample(*column).filled() > 0 && field != Field::Account &&
                                      !sample(*column).holds(content))))
                continue;
            m_layout[content] = *column;
            m_answered.insert(content);
            m_attempt.reading().answers.columns.insert(field, answer);
        }
        return {};
    }

    bool bearsOut(Content content, int column) const
    {
        const ColumnSample cells = sample(column);
        if (content == Content::Reference)
            return cells.count([](const Cell &cell) { return hasDigit(toQString(cell.text)); }) > 0;
        // In a run, a day that few rows have is the one on which those were paid already.
        if (content == Content::Date && m_attempt.options().purpose == Purpose::Batch &&
            RowMarks::namesDayPaid(m_outline.headers()[column]) &&
            cells.filled() < std::ssize(m_outline.rows()))
            return false;
        return cells.holds(content) && (content != Content::Amount || !holdsOnlyZeros(cells));
    }

    /// The free columns named for this content: those whose cells bear it out first, then by rank.
    QList<std::pair<int, int>> ranked(Content content) const
    {
        constexpr int confirmed = 100;
        constexpr int sides = 3;
        QList<std::pair<int, int>> columns;
        for (int column = 0; column < columnCount(); ++column) {
            const ColumnName &name = m_outline.names()[column];
            if (name.content == content && !isTaken(column))
                columns.emplace_back(
                    name.rank * sides + int(name.side) + (bearsOut(content, column) ? confirmed : 0), column);
        }
        std::ranges::stable_sort(columns, std::greater(), &std::pair<int, int>::first);
        return columns;
    }

    /// An "account" may be one in the books, and a misplaced invoice date should not spoil every row.
    bool isOftenMisnamed(Content content, int column) const
    {
        const QString words = wordsOf(m_outline.headers()[column]);
        const bool isBareAccount =
            content == Content::Account && !words.contains("iban"_L1) && !words.contains("bank"_L1);
        return (isBareAccount || content == Content::InvoiceDate) && !m_outline.hasOwnNames() &&
               (sample(column).filled() > 2 ||
                (isBareAccount && sample(column).holdsOnly([](const Cell &cell) {
                    return cell.text.find_first_of("@0123456789") == std::string_view::npos;
                })));
    }

    bool isStatement() const { return m_layout.has(Content::Debit) || m_layout.has(Content::Balance); }

    /// Lets the cells have their say, unless the officer has.
    Result<void> weigh(Field field, RoleOfColumn (*byCells)(const Outline &, const Layout &))
    {
        const Content content = contentOf(field);
        if (isAnswered(content))
            return {};
        const RoleOfColumn role = byCells(m_outline, m_layout);
        if (std::exchange(m_layout[content], role.column) != role.column)
            m_rivals.remove(content);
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
        for (const auto &[rank, column] : ranked(Content::Vendor)) {
            const bool isPayer = sample(column).distinct() == 1 && m_layout.has(Content::Vendor) &&
                                 sample(m_layout[Content::Vendor]).distinct() > 1;
            const Content content = sample(column).holdsOnly(isCode) && m_outline.names()[column].rank > 2
                                        ? Content::VendorNumber
                                        : Content::Entity;
            if (!m_layout.has(content) && !isAnswered(content) &&
                (content == Content::VendorNumber || isPayer))
                m_layout[content] = column;
        }
    }

    void takeOtherAccount()
    {
        const int first = m_layout[Content::Account];
        if (first == Layout::none)
            return;
        for (const std::pair<int, int> &other : ranked(Content::Account)) {
            const auto hasBoth = [&](const Row &row) {
                return !row.at(first).text.empty() && !row.at(other.second).text.empty();
            };
            if (sample(other.second).holds(Content::Account) &&
                std::ranges::none_of(m_outline.rows(), hasBoth))
                m_layout[Content::OtherAccount] = other.second;
        }
    }

    void takeByName(Content content)
    {
        const auto columns = isAnswered(content) ? QList<std::pair<int, int>>() : ranked(content);
        if (columns.isEmpty())
            return;
        const auto [rank, column] = columns.first();
        const int nameRank = m_outline.names()[column].rank;
        const bool weaklyNamed =
            content == Content::Balance || (nameRank <= 1 && content != Content::Payer &&
                                            content != Content::Debit && content != Content::Credit);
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
        const auto chosen = [&](Content content) { return isAnswered(content) && m_layout.has(content); };
        const bool pair =
            m_layout.has(Content::Debit) && (m_layout.has(Content::Credit) || !m_layout.has(Content::Amount));
        if (!chosen(Content::Amount) && (pair || chosen(Content::Debit) || chosen(Content::Credit)))
            m_layout[Content::Amount] = m_layout[Content::Direction] = Layout::none;
        else
            m_layout[Content::Debit] = m_layout[Content::Credit] = Layout::none;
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
        const int column = m_layout[Content::Amount];
        if (m_layout.moneyColumn() == Layout::none)
            return takeByContent(Field::Amount, Tr::tr("It is not clear which column holds the amount."));
        if (column == Layout::none || isAnswered(Content::Amount))
            return {};
        CS_TRY(confirm(Field::Amount));
        if (m_layout[Content::Amount] != column)
            return {};
        // The same amount in another currency is no rival.
        if (const int other = m_runnersUp.value(Content::Amount, column);
            m_outline.names()[other].side != m_outline.names()[column].side)
            m_runnersUp.remove(Content::Amount);
        const int runnerUp = m_runnersUp.value(Content::Amount, Layout::none);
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
        if (m_runnersUp.contains(Content::Amount))
            m_attempt.warn(Tr::tr("The amounts are taken from %1, not from %2.")
                               .arg(labelOf(column), labelOf(m_runnersUp[Content::Amount])));
        return {};
    }

    Result<void> settleDate()
    {
        m_rivals.remove(Content::Date);
        if (isAnswered(Content::Date))
            return {};
        if (m_layout.has(Content::Date))
            return confirm(Field::Date);
        const int invoiceDate = m_layout[Content::InvoiceDate];
        if (!plainlyHolding(Content::Date).isEmpty())
            return takeByContent(Field::Date, Tr::tr("It is not clear which column holds the payment date."));
        if (invoiceDate != Layout::none && !isAnswered(Content::InvoiceDate) &&
            !fieldNamed(m_outline.headers()[invoiceDate])) {
            m_layout[Content::Date] = invoiceDate;
            m_attempt.warn(Tr::tr("The table has no payment date, so the date in %1 stands for it.")
                               .arg(labelOf(invoiceDate)));
        }
        return {};
    }

    Result<void> settleVendor()
    {
        if (m_layout.has(Content::Vendor))
            return isAnswered(Content::Vendor) ? Result<void>() : confirm(Field::Vendor);
        // A bank statement has one text for each entry, and the payee is in it.
        if ((isStatement() || isVendorJournal(m_outline)) && m_layout.has(Content::Memo) &&
            !isAnswered(Content::Memo) && !isAnswered(Content::Vendor)) {
            std::swap(m_layout[Content::Vendor], m_layout[Content::Memo]);
            m_attempt.warn(Tr::tr("The table names no payee, so the text in %1 stands for it.")
                               .arg(labelOf(m_layout[Content::Vendor])));
            return {};
        }
        return takeByContent(Field::Vendor, Tr::tr("It is not clear which column holds the vendor."));
    }

    /// Asks if another column has as good a name, or if only another one has the content.
    Result<void> confirm(Field field)
    {
        const Content content = contentOf(field);
        const int column = m_layout[content];
        if (m_rivals.contains(content)) {
            m_layout[content] = Layout::none;
            return ask(field,
                       Tr::tr("Both %1 and %2 could hold the %3.")
                           .arg(labelOf(column), labelOf(m_rivals[content]), wordForField(nameOf(field))),
                       {column, m_rivals[content]});
        }
        if (sample(column).holds(content) || plainlyHolding(content).isEmpty() || m_outline.rows().size() < 2)
            return {};
        const QList<int> others = plainlyHolding(content);
        const auto namesCurrency = [](const Cell &cell) {
            return isPlainlyAmount(cell) && amountIn(cell)->sign;
        };
        if (field == Field::Amount && others.size() == 1 && sample(column).holdsOnly(isPlainlyDate) &&
            sample(others.first()).holdsOnly(namesCurrency)) {
            m_layout[content] = others.first();
            m_attempt.doubtAll(
                Message::tr("The column “%1” holds dates, so the amounts were taken from “%2”",
                            "header_out_of_place")
                    .arg(excerpt(m_outline.headers()[column]), excerpt(m_outline.headers()[others.first()])));
            return {};
        }
        m_layout[content] = Layout::none;
        return ask(field,
                   Tr::tr("The cells of %1 do not hold the %2 that its name promises.")
                       .arg(labelOf(column), wordForField(nameOf(field))),
                   others + QList{column});
    }

    Result<void> takeByContent(Field field, const QString &message)
    {
        QList<int> columns = plainlyHolding(contentOf(field));
        // A header that does not say "amount" says something else. A date is harder to mistake.
        if (columns.size() == 1 && (!hasHeader() || field == Field::Date) && !isAnswered(contentOf(field))) {
            m_layout[contentOf(field)] = columns.first();
            m_attempt.warn(Tr::tr("The %1 is taken from %2, by its content.")
                               .arg(wordForField(nameOf(field)), labelOf(columns.first())));
            return {};
        }
        for (int column = 0; column < columnCount(); ++column) {
            const bool free = !isTaken(column) || column == m_layout[Content::Memo];
            if (free && !columns.contains(column) && sample(column).holds(contentOf(field)))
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
            const bool isUnits = !dateIn(first.at(m_layout[Content::Date])) &&
                                 !fits(Content::Vendor, first.at(m_layout[Content::Vendor]));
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
            if (!shown.header.isEmpty() || !shown.samples.isEmpty())
                m_attempt.preview().columns.append(shown);
        }
    }

    Attempt &m_attempt;
    const Outline &m_outline;
    Layout m_layout;
    std::set<Content> m_answered;
    /// Columns with other values under a name that is as good, and under one that is nearly so.
    QMap<Content, int> m_rivals;
    QMap<Content, int> m_runnersUp;
};

} // namespace

int Layout::moneyColumn() const
{
    for (const Content content : {Content::Amount, Content::Debit, Content::Credit}) {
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
