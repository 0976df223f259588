#include "core/intake/table/ColumnRoles.h"

#include "core/base/Text.h"
#include "core/intake/table/CellValues.h"
#include "core/intake/table/ColumnSample.h"
#include "core/intake/table/Directions.h"
#include "core/intake/values/Characters.h"
#include "core/payments/BankAccount.h"

#include <QRegularExpression>

namespace countersign::intake {

namespace {

/// The columns that have no role yet, whose name says this, and whose cells pass the test.
QList<int> freeColumns(const Outline &outline, const Layout &layout, Field named,
                       const std::function<bool(const ColumnSample &)> &test)
{
    QList<int> columns;
    for (int column = 0; column < std::ssize(outline.names()); ++column) {
        if (outline.names()[column].content == named && !layout.uses(column) && test({outline, column}))
            columns << column;
    }
    return columns;
}

bool isNegative(const Cell &cell)
{
    const std::optional<WrittenAmount> amount = amountIn(cell);
    return amount && (amount->negative || amount->markedCredit);
}

/// How many of a column's cells say each way, at least so strongly.
struct Ways {
    qsizetype in = 0;
    qsizetype out = 0;

    Ways(const ColumnSample &sample, DirectionWord::Strength least)
    {
        for (const Row &row : sample.outline.rows()) {
            if (const std::optional<DirectionWord> word = directionIn(row.at(sample.column));
                word && word->strength >= least)
                ++(word->isIncoming ? in : out);
        }
    }

    bool areBoth() const { return in > 0 && out > 0; }
    bool fill(const ColumnSample &sample, int percent) const
    {
        return in + out > 0 && (in + out) * 100 >= sample.filled() * percent;
    }
};

bool agreesWithSigns(const ColumnSample &sample, int amounts)
{
    QSet<bool> agreements;
    for (const Row &row : sample.outline.rows()) {
        if (const std::optional<DirectionWord> word = directionIn(row.at(sample.column)))
            agreements << (word->isIncoming == isNegative(row.at(amounts)));
    }
    return agreements.size() == 1;
}

/// Beside "Invoice" these are types of documents, which RowMarks reads.
bool saysCreditNote(const Cell &cell)
{
    const QString words = wordsOf(toQString(cell.text));
    return words == u"credit" || words == u"gutschrift" || words == u"abono";
}

bool isName(const Cell &cell)
{
    return fits(Field::Vendor, cell) && !isCode(cell);
}

bool isCompany(const Cell &cell)
{
    static const QRegularExpression form(
        uR"(\b(ltd|limited|plc|inc|llc|corp|co|gmbh|ag|kg|bv|nv|sa|sas|sarl|srl|spa|sl|ab|as|oy)$)"_s);
    return wordsOf(toQString(cell.text).toLower().remove(u'.')).contains(form);
}

bool isIban(const Cell &cell)
{
    const BankAccount account(tidy(cell.text));
    return account.isIban() && account.fault().isEmpty();
}

RoleOfColumn theOneAmong(const QList<int> &columns)
{
    return columns.size() > 1 ? RoleOfColumn{.doubtful = columns + QList{Layout::none}}
                              : RoleOfColumn{columns.value(0, Layout::none)};
}

} // namespace

bool isCode(const Cell &cell)
{
    return hasDigit(toQString(cell.text)) && cell.text.find(' ') == std::string_view::npos;
}

bool looksLikeStatement(const Outline &outline, const Layout &layout)
{
    static const QRegularExpression banksWord(
        uR"(^(?:booking date|buchungstag|wertstellung|valutadatum|rentedatum|date valeur|kirjauspaiva|auftragskonto)$|^(?:partner iban|counter ?party|tegenrekening)\b|zahlungspflichtiger)"_s);
    static const QRegularExpression goesOut(
        uR"(\b(?:debit|withdrawal|purchase|lastschrift)\b|^(?:bill )?(?:payment|expense|sale)\b)"_s);
    static const QRegularExpression comesIn(
        uR"(^(?:deposit|income|received?|gutschrift|(?:counter )?credit(?: transfer)?)$)"_s);
    const int vendors = layout[Field::Vendor];
    if (outline.hasOwnNames())
        return false;
    if (outline.headerIndex() >= 0 && vendors != Layout::none &&
        outline.names()[vendors].content == Field::Memo)
        return true;
    for (int column = 0; column < outline.headers().size(); ++column) {
        const auto goesAgainstSign = [&](const Row &row) {
            const QString type = wordsOf(toQString(row.at(column).text));
            return isNegative(row.at(layout[Field::Amount]))
                       ? type.contains(goesOut) && !type.contains(u"note") && !type.contains(u"memo")
                       : type.contains(comesIn);
        };
        if (wordsOf(outline.headers()[column]).contains(banksWord) ||
            (outline.names()[column].content == Field::Direction &&
             std::ranges::any_of(outline.rows(), goesAgainstSign)))
            return true;
    }
    return false;
}

RoleOfColumn amountByCurrency(const Outline &outline, const Layout &layout)
{
    using Side = ColumnName::Side;
    const std::vector<ColumnName> &names = outline.names();
    const int chosen = layout[Field::Amount];
    const int currencies = layout[Field::Currency];
    const auto namesItsSide = [](const ColumnName &name) {
        return name.content == Field::Currency && name.side != Side::Only;
    };
    if (chosen == Layout::none || currencies == Layout::none || names[chosen].sign ||
        names[chosen].side == Side::Original || std::ranges::any_of(names, namesItsSide))
        return {chosen};
    const QList<int> foreign = freeColumns(outline, layout, Field::Amount, [&](const ColumnSample &other) {
        // An "original amount" may be the bill before it was paid in part.
        return names[other.column].side == Side::Original &&
               !wordsOf(outline.headers()[other.column]).contains(u"orig") &&
               other.filled() >= ColumnSample{outline, chosen}.filled() && other.differsFrom(chosen);
    });
    if (foreign.isEmpty())
        return {chosen};
    // The books have one currency.
    if (ColumnSample{outline, currencies}.distinct() > 1 || names[chosen].side == Side::Booked)
        return {foreign.first()};
    return {chosen, {foreign.first(), chosen}};
}

bool isVendorJournal(const Outline &outline)
{
    for (int column = 0; column < outline.headers().size(); ++column) {
        if (wordsOf(outline.headers()[column]) == u"account type")
            return ColumnSample{outline, column}.count(
                       [](const Cell &cell) { return cell.text == "Vendor"; }) > 0;
    }
    return false;
}

RoleOfColumn directionByCells(const Outline &outline, const Layout &layout)
{
    using enum DirectionWord::Strength;
    constexpr int nearlyAll = 80;
    const int amounts = layout[Field::Amount];
    if (amounts == Layout::none)
        return {};
    const bool isSigned = ColumnSample{outline, amounts}.count(isNegative) > 0;
    const auto isSure = [&](const ColumnSample &sample) {
        const Ways words(sample, Word);
        return Ways(sample, Mark).fill(sample, nearlyAll) ||
               (isSigned ? words.areBoth() && words.fill(sample, 100)
                         : words.areBoth() || (words.in == 0 && words.fill(sample, 100)));
    };
    const auto isBare = [&](const ColumnSample &sample) {
        const Ways words(sample, Word);
        const bool isUnnamed = outline.headers()[sample.column].isEmpty();
        // Under "Payment type", a bare "Credit" would be a card.
        const Ways marks(sample, Mark);
        if (!isSigned && wordsOf(outline.headers()[sample.column]) == u"payment type")
            return words.fill(sample, 100) && words.out > 0 && marks.in + marks.out == 0;
        return words.fill(sample, 100) &&
               (isUnnamed ? words.out > 0 : isSigned && words.areBoth() && agreesWithSigns(sample, amounts));
    };
    const QList<int> sure = freeColumns(outline, layout, Field::Direction, isSure) +
                            freeColumns(outline, layout, Field::Unknown, isBare);
    if (!sure.isEmpty() || isSigned)
        return {sure.value(0, Layout::none)};
    const QList<int> doubtful =
        freeColumns(
            outline, layout, Field::Direction,
            [](const ColumnSample &sample) { return Ways(sample, Word).in > sample.count(saysCreditNote); }) +
        freeColumns(outline, layout, Field::Unknown, [](const ColumnSample &sample) {
            return Ways(sample, Word).areBoth() && Ways(sample, Hint).fill(sample, nearlyAll);
        });
    return {.doubtful = doubtful.isEmpty() ? doubtful : doubtful + QList{Layout::none}};
}

RoleOfColumn currencyByCells(const Outline &outline, const Layout &layout)
{
    using Side = ColumnName::Side;
    static const QStringList alsoWords =
        u"ALL TOP TRY CUP PEN MAD SOS BOB GEL MOP RUB RON AMD CAD PHP"_s.split(u' ');
    const int amounts = layout.moneyColumn();
    if (amounts == Layout::none)
        return {layout[Field::Currency]};
    const std::vector<ColumnName> &names = outline.names();
    Layout others = layout;
    others[Field::Currency] = Layout::none;
    const auto holdsCodes = [](const ColumnSample &sample) {
        return sample.holdsOnly([](const Cell &cell) {
            return currencyIn(cell) && toQString(cell.text).isUpper();
        }) && sample.count([](const Cell &cell) { return !alsoWords.contains(toQString(cell.text)); }) > 0;
    };
    QList<int> columns = freeColumns(outline, others, Field::Currency, [&](const ColumnSample &sample) {
        return names[sample.column].rank > 1 || sample.holds(Field::Currency);
    });
    // Such a column speaks of another amount.
    columns.removeIf([&](int column) {
        const Side side = names[column].side;
        return side != Side::Only && side != names[amounts].side &&
               !freeColumns(outline, others, Field::Amount, [&](const ColumnSample &sample) {
                    return names[sample.column].side == side;
                }).isEmpty();
    });
    if (columns.isEmpty() && !names[amounts].sign)
        columns = freeColumns(outline, others, Field::Unknown, holdsCodes);
    const auto merit = [&](int column) {
        return std::tuple(ColumnSample{outline, column}.holds(Field::Currency),
                          names[column].side == names[amounts].side, names[column].rank,
                          qAbs(column - amounts) == 1);
    };
    std::ranges::stable_sort(columns, std::greater(), merit);
    if (columns.isEmpty())
        return {};
    const int best = columns.first();
    columns.removeIf([&](int column) {
        return column != best &&
               (merit(column) != merit(best) || !ColumnSample{outline, column}.differsFrom(best));
    });
    return {best, columns.size() > 1 ? columns : QList<int>()};
}

RoleOfColumn vendorByCells(const Outline &outline, const Layout &layout)
{
    const int chosen = layout[Field::Vendor];
    if (chosen == Layout::none)
        return {};
    const ColumnSample own{outline, chosen};
    const int rank = outline.names()[chosen].rank;
    const bool isNumbered = own.holdsOnly(isCode);
    const bool isConstant = own.filled() > 1 && own.distinct() == 1;
    // Under "Vendor", one name throughout is one vendor, and the other column has its people.
    const auto namesPayees = [&](const ColumnSample &other) {
        return other.count(isName) * 2 > other.filled() &&
               (isNumbered || (isConstant && other.distinct() > 1 &&
                               (rank <= 1 || outline.names()[other.column].rank >= 2)));
    };
    if (const QList<int> named = freeColumns(outline, layout, Field::Vendor, namesPayees); !named.isEmpty())
        return {named.first()};
    const auto namesCompanies = [](const ColumnSample &other) {
        return other.distinct() > 1 && other.count(isCompany) * 2 >= other.filled();
    };
    const auto hasNames = [&](const ColumnSample &other) {
        static const QRegularExpression capitalised(uR"(^\p{Lu}\S* .*\p{Lu})"_s);
        return namesCompanies(other) ||
               (rank <= 1 && other.distinct() > 1 && other.holdsOnly([](const Cell &cell) {
                   return isName(cell) && toQString(cell.text).contains(capitalised);
               }));
    };
    const QList<int> unnamed = isConstant && !outline.hasOwnNames()
                                   ? freeColumns(outline, layout, Field::Unknown, hasNames) +
                                         freeColumns(outline, layout, Field::Vendor, namesCompanies)
                                   : QList<int>();
    return {chosen, unnamed.isEmpty() ? unnamed : unnamed + QList{chosen}};
}

RoleOfColumn accountByCells(const Outline &outline, const Layout &layout)
{
    constexpr int rankOfPayeesAccount = 4;
    const int chosen = layout[Field::Account];
    QSet<QByteArray> payees;
    for (const Row &row : outline.rows()) {
        if (!row.at(chosen).text.empty())
            payees << toQString(row.at(layout[Field::Vendor]).text).toCaseFolded().toUtf8();
    }
    const bool isStatement = layout.isOfStatement();
    const ColumnSample own{outline, chosen};
    const bool isOwn = chosen != Layout::none && own.distinct() == 1 &&
                       (payees.size() > 1 || (isStatement && own.filled() > 1)) && !outline.hasOwnNames() &&
                       outline.names()[chosen].rank < rankOfPayeesAccount;
    if (chosen != Layout::none && !isOwn)
        return {chosen};
    const auto differs = [](const ColumnSample &other) { return other.distinct() > 1; };
    const QList<int> others = freeColumns(outline, layout, Field::Account,
                                          [&](const ColumnSample &other) {
                                              return differs(other) && other.holds(Field::Account);
                                          }) +
                              freeColumns(outline, layout, Field::Unknown, [&](const ColumnSample &other) {
                                  return differs(other) && other.holdsOnly(isIban) &&
                                         !namesOwnAccount(outline.headers()[other.column]);
                              });
    if (!others.isEmpty() || !isOwn || isStatement)
        return theOneAmong(others);
    // It may be a factor's, or that of someone who takes the money of several vendors.
    return {chosen, {Layout::none, chosen}};
}

RoleOfColumn referenceByCells(const Outline &outline, const Layout &layout)
{
    constexpr int rankOfInvoiceNumber = 5;
    static const QRegularExpression invoice(
        uR"(^(?:INV|INVOICE|RE|RG|RECH|FAC|FACT|FV)[-/ .#]?\d[\w/-]*$)"_s);
    const int chosen = layout[Field::Reference];
    const auto isInvoice = [](const Cell &cell) { return toQString(cell.text).contains(invoice); };
    if (chosen != Layout::none &&
        (outline.names()[chosen].rank >= rankOfInvoiceNumber || outline.hasOwnNames() ||
         ColumnSample{outline, chosen}.count(isInvoice) > 0))
        return {chosen};
    // Beside the type "Check", "Num" is the cheque's.
    const auto saysCheque = [](const ColumnSample &types) {
        return types.count([](const Cell &cell) {
            return toQString(cell.text).contains(u"check", Qt::CaseInsensitive) ||
                   toQString(cell.text).contains(u"cheque", Qt::CaseInsensitive);
        }) > 0;
    };
    const bool isOfCheques = chosen != Layout::none && wordsOf(outline.headers()[chosen]) == u"num" &&
                             !freeColumns(outline, layout, Field::Direction, saysCheque).isEmpty();
    const auto holdsInvoices = [&](const ColumnSample &other) {
        return other.count(isInvoice) * 2 > other.filled();
    };
    return {freeColumns(outline, layout, Field::Unknown, holdsInvoices)
                .value(0, isOfCheques ? Layout::none : chosen)};
}

} // namespace countersign::intake
