#include "core/intake/table/Notation.h"

#include "core/base/Text.h"
#include "core/intake/table/ColumnRoles.h"
#include "core/intake/table/Evidence.h"
#include "core/intake/table/RowMarks.h"
#include "core/intake/table/RunningBalance.h"
#include "core/intake/values/Characters.h"

#include <QRegularExpression>

#include <set>

namespace countersign::intake {
namespace {

struct SignCount {
    qsizetype positive = 0;
    qsizetype negative = 0;

    bool isMostlyNegative() const { return negative > positive; }
};

struct Survey {
    /// The separator of cells, and the currencies that the first rows name: what tells one office's file from
    /// another's under the same header.
    QString origin;
    /// The file shows that it is not from the United States, where alone the month comes first.
    bool suggestsDayFirst = false;
    MarkEvidence marks;
    OrderEvidence dates;
    OrderEvidence invoiceDates;
    SignCount amounts;
    SignCount debits;
    SignCount credits;
    qsizetype rowCount = 0;

    void add(const Row &row, const Layout &layout)
    {
        ++rowCount;
        const std::optional<bool> credit =
            layout.has(Field::Direction) ? saysCredit(row.at(layout[Field::Direction])) : std::nullopt;
        addAmount(row, layout[Field::Amount], !credit ? amounts : *credit ? credits : debits);
        addAmount(row, layout[Field::Debit], debits);
        addAmount(row, layout[Field::Credit], credits);
        dates.add(row.at(layout[Field::Date]), row.line);
        invoiceDates.add(row.at(layout[Field::InvoiceDate]), row.line);
    }

    void addAmount(const Row &row, int column, SignCount &signs)
    {
        const std::optional<WrittenAmount> amount = amountIn(row.at(column));
        if (!amount)
            return;
        marks.add(*amount, row.at(column), row.line);
        if (amount->withPoint != Decimal() && amount->withComma != Decimal() && !amount->markedCredit &&
            !amount->markedDebit)
            ++(amount->negative ? signs.negative : signs.positive);
    }
};

void findOrigin(Survey &survey, const Table &table, const Outline &outline, const Layout &layout)
{
    static const QRegularExpression continental(
        uR"(datum|fecha|tag\b|\bdate d|echeance|betrag|montant|importe|bedrag|lieferant|fournisseur)"_s);
    std::set<Currency> currencies;
    for (const Row &row : outline.rows()) {
        const std::optional<WrittenAmount> amount = amountIn(row.at(layout.moneyColumn()));
        std::optional<CurrencySign> sign = currencyIn(row.at(layout[Field::Currency]));
        sign = sign ? sign : amount && amount->sign ? amount->sign : layout.sign;
        if (const std::optional<Currency> currency = sign ? sign->meaning({}) : std::nullopt)
            currencies.insert(*currency);
    }
    survey.origin = QString::number(table.traits.delimiter);
    if (currencies.size() == 1)
        survey.origin += currencies.begin()->code();
    survey.suggestsDayFirst = table.traits.delimiter == ';' ||
                              survey.marks.comma.count > survey.marks.point.count ||
                              (!currencies.empty() && !currencies.contains(Currency())) ||
                              wordsOf(outline.headers().join(u' ')).contains(continental);
}

/// A question whose choices each set one of the answers.
template <typename Value, typename Describe>
Question questionAbout(const Attempt &attempt, Question::Topic topic, const QString &message,
                       std::optional<Value> Answers::*answer, const QList<Value> &values, Describe describe)
{
    Question question{.topic = topic, .message = message};
    for (const Value value : values) {
        Choice choice = describe(value);
        choice.answers = attempt.options().answers;
        choice.answers.*answer = value;
        question.choices << choice;
    }
    return question;
}

QString contradiction(const QString &sentence, const Witnesses &left, const Witnesses &right)
{
    return sentence.arg(left.text, QString::number(left.line), right.text, QString::number(right.line));
}

Result<QChar> chooseMark(Attempt &attempt, const Survey &survey)
{
    const MarkEvidence &evidence = survey.marks;
    const QChar separator = evidence.open.text.contains(u',') ? u',' : u'.';
    const Answers remembered =
        attempt.recall(attempt.preview().signature, u"decimal"_s, survey.origin + separator);
    if (attempt.options().answers.decimalMark)
        return *attempt.options().answers.decimalMark;
    const QList<QChar> marks = evidence.candidates();
    if (marks.size() == 1)
        return marks.first();
    // A remembered answer may make thousands of "48.000", but never 48.
    if (remembered.decimalMark && remembered.decimalMark != separator && !evidence.isContradictory()) {
        attempt.reading().answers.decimalMark = remembered.decimalMark;
        attempt.warn(Tr::tr("“%1” is read as the decimal mark, as in the last file with this header.")
                         .arg(*remembered.decimalMark));
        return *remembered.decimalMark;
    }
    const QString message =
        evidence.isContradictory()
            ? contradiction(Tr::tr("The amounts mix decimal marks: “%1” on line %2 and “%3” on line %4."),
                            evidence.point, evidence.comma)
            : Tr::tr("The amount “%1” on line %2 could have a decimal mark or a thousands separator.")
                  .arg(evidence.open.text, QString::number(evidence.open.line));
    return attempt.ask(questionAbout(
        attempt, Question::Topic::DecimalMark, message, &Answers::decimalMark, marks, [](QChar mark) {
            return Choice{
                mark == u'.' ? Tr::tr("Decimal point: 1,234.50") : Tr::tr("Decimal comma: 1.234,50"), mark};
        }));
}

Question orderQuestion(const Attempt &attempt, const OrderEvidence &evidence)
{
    const Witnesses &example = evidence.open ? evidence.open : evidence.numeric;
    const QString message =
        evidence.isContradictory()
            ? contradiction(Tr::tr("The dates mix orders: “%1” on line %2 and “%3” on line %4."),
                            evidence.dayFirst, evidence.monthFirst)
            : Tr::tr("The date “%1” on line %2 can be read in more than one order of day, month and year.")
                  .arg(example.text, QString::number(example.line));
    const auto describe = [&](DateOrder order) {
        const std::array names{Tr::tr("Day first"), Tr::tr("Month first"), Tr::tr("Year first")};
        const QDate date = parseDate(Plain(example.text).view()).value_or(WrittenDate()).in(order);
        const QString &name = names[size_t(order)];
        return Choice{date.isValid() ? name + ": "_L1 + QLocale().toString(date, u"d MMMM yyyy") : name,
                      nameOf(order)};
    };
    return questionAbout(attempt, Question::Topic::DateOrder, message, &Answers::dateOrder,
                         evidence.candidates(), describe);
}

/// `other` is the table's other date column, which was written by the same hand if it has the same separator.
Result<DateOrder> chooseOrder(Attempt &attempt, const OrderEvidence &evidence, const OrderEvidence &other,
                              const Answers &remembered, bool suggestsDayFirst)
{
    const QList<DateOrder> orders = evidence.candidates();
    if (orders.size() == 1)
        return orders.first();
    if (evidence.isContradictory())
        return attempt.ask(orderQuestion(attempt, evidence));
    if ((other.dayFirst || other.monthFirst) && other.separator == evidence.separator &&
        other.candidates().size() == 1 && orders.contains(other.candidates().first()))
        return other.candidates().first();
    if (remembered.dateOrder && orders.contains(*remembered.dateOrder)) {
        attempt.reading().answers.dateOrder = remembered.dateOrder;
        attempt.warn(Tr::tr("Dates are read in the order %1, as in the last file with this header.")
                         .arg(nameOf(*remembered.dateOrder)));
        return *remembered.dateOrder;
    }
    if (evidence.separator == u'.' && !orders.contains(DateOrder::YearFirst) &&
        (suggestsDayFirst || attempt.options().isStored))
        return DateOrder::DayFirst;
    return attempt.ask(orderQuestion(attempt, evidence));
}

Result<void> chooseOrders(Attempt &attempt, const Survey &survey, Notation &notation)
{
    const QChar separator = (survey.dates.numeric ? survey.dates : survey.invoiceDates).separator;
    const Answers remembered = attempt.recall(attempt.preview().signature, u"date_order"_s,
                                              survey.origin + (separator.isNull() ? u' ' : separator));
    const OrderEvidence &invoice = survey.invoiceDates;
    if (const std::optional<DateOrder> given = attempt.options().answers.dateOrder) {
        // The answer is about the payment dates where there are any to ask about.
        const bool proven = survey.dates.numeric && (invoice.dayFirst || invoice.monthFirst) &&
                            invoice.candidates().size() == 1;
        notation.dateOrder = *given;
        notation.invoiceDateOrder = proven ? invoice.candidates().first() : *given;
    } else {
        CS_LET(order, chooseOrder(attempt, survey.dates, invoice, remembered, survey.suggestsDayFirst));
        CS_LET(invoiceOrder,
               chooseOrder(attempt, invoice, survey.dates, remembered, survey.suggestsDayFirst));
        notation.dateOrder = order;
        notation.invoiceDateOrder = invoiceOrder;
    }
    if (survey.dates.numeric || invoice.numeric)
        attempt.preview().dateOrder = survey.dates.numeric ? notation.dateOrder : notation.invoiceDateOrder;
    return {};
}

/// With "CR" or "DR".
bool hasMarkedAmounts(const Outline &outline, const Layout &layout)
{
    return std::ranges::any_of(outline.rows(), [&](const Row &row) {
        const std::optional<WrittenAmount> amount = amountIn(row.at(layout[Field::Amount]));
        return amount && (amount->markedCredit || amount->markedDebit);
    });
}

/// A card's or a vendor's balance is a debt, and rises with what is spent. There, the sign that lowers it is
/// rare.
std::optional<Sign> signThatLowers(BalanceProof proof, const SignCount &signs)
{
    constexpr int mostOthersToOne = 2;
    if (proof == BalanceProof::AddsAmounts && signs.negative * mostOthersToOne >= signs.positive)
        return Sign::Negative;
    if (proof == BalanceProof::SubtractsAmounts && signs.positive * mostOthersToOne >= signs.negative)
        return Sign::Positive;
    return std::nullopt;
}

Result<Sign> chooseSign(Attempt &attempt, const SignCount &signs, const Outline &outline,
                        const Layout &layout, QChar mark)
{
    const BalanceProof proof = proofOfBalance(outline, layout, mark);
    if (proof == BalanceProof::GoesBothWays && signs.negative == 0 && !hasMarkedAmounts(outline, layout) &&
        !attempt.options().isStored)
        return fail(ErrorCode::Unreadable,
                    Tr::tr("The amounts have no sign, but the balance shows that some went out and some came "
                           "in. Export the statement with signs, or with a column for each."));
    const auto recall = [&](bool mostlyNegative) {
        return attempt.recall(attempt.preview().signature, u"outgoing"_s,
                              mostlyNegative ? u"negative"_s : u"positive"_s);
    };
    const bool wasEverNegative = recall(true).outgoing == Sign::Negative;
    const Answers remembered = recall(signs.isMostlyNegative());
    if (attempt.options().answers.outgoing)
        return *attempt.options().answers.outgoing;
    const bool isLikeStatement =
        !attempt.options().isStored && signs.negative > 0 && looksLikeStatement(outline, layout);
    // Under our own column names, a lone negative amount is a credit note. A statement is in doubt from the
    // first.
    const bool inDoubt =
        (signs.isMostlyNegative() && (signs.negative > 1 || !outline.hasOwnNames())) ||
        (signs.negative > 0 && (layout.has(Field::Balance) || wasEverNegative || isLikeStatement));
    if (!inDoubt)
        return Sign::Positive;
    if (const std::optional<Sign> proven = signThatLowers(proof, signs))
        return *proven;
    const bool likeLastTime = layout.has(Field::Balance) || isLikeStatement || signs.isMostlyNegative();
    if (remembered.outgoing && likeLastTime) {
        attempt.reading().answers.outgoing = remembered.outgoing;
        attempt.warn(Tr::tr("Outgoing amounts are read as %1, as in the last file with this header.")
                         .arg(nameOf(*remembered.outgoing)));
        return *remembered.outgoing;
    }
    const QString message =
        Tr::tr("%1 of %2 amounts are negative, so it is not clear which sign is money going out.")
            .arg(signs.negative)
            .arg(signs.negative + signs.positive);
    return attempt.ask(questionAbout(attempt, Question::Topic::Outgoing, message, &Answers::outgoing,
                                     QList{Sign::Negative, Sign::Positive}, [](Sign sign) {
                                         return Choice{sign == Sign::Negative
                                                           ? Tr::tr("Negative amounts are payments")
                                                           : Tr::tr("Positive amounts are payments"),
                                                       nameOf(sign)};
                                     }));
}

} // namespace

Result<Notation> chooseNotation(Attempt &attempt, const Table &table, const Outline &outline,
                                const Layout &layout)
{
    Survey survey;
    const RowMarks marks(outline, layout, attempt.options().purpose);
    int index = 0;
    CS_TRY(table.forEachRow([&](const Row &row) {
        if (index++ > outline.headerIndex() && !row.cells.empty() && row.flaw.isEmpty() &&
            !marks.find(row, RowMarks::Mark::OtherHalf))
            survey.add(row, layout);
        return !attempt.stopToken().stop_requested();
    }));
    CS_TRY(attempt.checkpoint());

    findOrigin(survey, table, outline, layout);

    Notation notation{.negatesDebits = survey.debits.isMostlyNegative(),
                      .negatesCredits = survey.credits.isMostlyNegative(),
                      .rowCount = survey.rowCount};
    CS_LET(mark, chooseMark(attempt, survey));
    notation.decimalMark = mark;
    if (survey.marks.point || survey.marks.comma || survey.marks.open)
        attempt.preview().decimalMark = mark;
    CS_TRY(chooseOrders(attempt, survey, notation));
    if (layout.has(Field::Amount) && !layout.has(Field::Direction)) {
        CS_LET(outgoing, chooseSign(attempt, survey.amounts, outline, layout, mark));
        notation.negatesAmounts = outgoing == Sign::Negative;
        notation.isUnsigned = survey.amounts.negative == 0;
        attempt.preview().outgoing = outgoing;
    }
    attempt.preview().isLikeStatement = notation.negatesAmounts || layout.has(Field::Balance) ||
                                        layout.has(Field::Debit) || layout.has(Field::Direction);
    return notation;
}

} // namespace countersign::intake
