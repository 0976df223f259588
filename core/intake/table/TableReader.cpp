#include "core/intake/table/TableReader.h"

#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/intake/table/CellValues.h"
#include "core/intake/table/RowSorter.h"
#include "core/intake/table/Understanding.h"
#include "core/intake/values/Characters.h"

#include <algorithm>

namespace countersign::intake {
namespace {

Answers settledAnswers(const Layout &layout, const Notation &notation, const Preview &preview)
{
    Answers answers{.dateOrder = preview.dateOrder,
                    .decimalMark = notation.decimalMark,
                    .outgoing = preview.outgoing,
                    .encoding = preview.encoding};
    for (int field = 0; field < fieldCount; ++field) {
        const int column = layout[Field(field)];
        answers.columns.insert(Field(field),
                               column == Layout::none ? QString() : QString::number(column + 1));
    }
    return answers;
}

/// What a JSON document says once for all of its list: `{"currency": "EUR", "payments": […]}`.
std::optional<Cell> remarkOn(const Table &table, Field content, int leastRank)
{
    for (const Remark &remark : table.traits.remarks) {
        const ColumnName name = columnNamed(remark.name.section(u'.', -1));
        if (name.content == content && name.rank >= leastRank)
            return Cell{remark.text};
    }
    return std::nullopt;
}

Result<QDate> commonDate(Attempt &attempt, const Table &table)
{
    const std::optional<Cell> remark = remarkOn(table, Field::Date, 2);
    const std::optional<WrittenDate> written = remark ? dateIn(*remark) : std::nullopt;
    if (written && written->form == WrittenDate::Form::Certain && written->in({}).isValid())
        return written->in({});
    if (remark)
        attempt.warn(Tr::tr("The file's date “%1” is not used. Write it as YYYY-MM-DD.")
                         .arg(excerpt(tidy(remark->text))));
    attempt.reading().undated = true;
    return attempt.standInDate();
}

Result<Currency> titleCurrency(Attempt &attempt, const Outline &outline)
{
    QStringList titles;
    for (const Row &row : outline.titles())
        titles << row.toText();
    if (titles.isEmpty())
        return attempt.options().currency;
    CS_LET(currency, attempt.currencyOfTitle(titles.join(" / "_L1)));
    return currency.value_or(attempt.options().currency);
}

Result<Currency> commonCurrency(Attempt &attempt, const Table &table, const Outline &outline)
{
    const std::optional<Cell> remark = remarkOn(table, Field::Currency, 1);
    if (!remark)
        return titleCurrency(attempt, outline);
    for (const Remark &other : table.traits.remarks) {
        if (columnNamed(other.name.section(u'.', -1)).content == Field::Currency &&
            currencyIn({other.text}) != currencyIn(*remark))
            attempt.doubtAll(Message::tr("The file gives “%1” twice", "file_repeats")
                                 .arg(excerpt(other.name.section(u'.', -1))));
    }
    const std::optional<CurrencySign> sign = currencyIn(*remark);
    if (const auto currency = sign ? sign->meaning(attempt.options().currency) : std::nullopt)
        return *currency;
    return fail(ErrorCode::Unreadable,
                Tr::tr("The file's currency “%1” is not an ISO 4217 code.").arg(excerpt(tidy(remark->text))));
}

struct Sheet {
    std::shared_ptr<const Table> table;
    Outline outline;

    /// Whatever its columns are called.
    bool hasAmounts() const
    {
        bool found = false;
        std::ignore = table->forEachRow([&](const Row &row) {
            found = std::ranges::any_of(row.cells, isPlainlyAmount);
            return !found;
        });
        return found;
    }

    /// From 0 for an empty sheet to 4 for one whose header names a vendor and an amount.
    int promise() const
    {
        if (outline.rows().empty())
            return outline.namesPayments() ? 1 : 0;
        return outline.namesVendorAndAmount() ? 4 : outline.namesPayments() ? 3 : outline.isTabular() ? 2 : 0;
    }
};

Result<const Sheet *> namedSheet(const std::vector<Sheet> &sheets, const QString &name,
                                 const QStringList &names)
{
    for (const Qt::CaseSensitivity sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (const Sheet &sheet : sheets) {
            if (sheet.table->traits.name.trimmed().compare(name.trimmed(), sensitivity) == 0)
                return &sheet;
        }
    }
    return fail(ErrorCode::Usage,
                Tr::tr("The file has no sheet “%1”. It has: %2.").arg(name, names.join(", "_L1)));
}

QString recallSheet(Attempt &attempt, const Sheet &sheet, const std::vector<Sheet> &sheets)
{
    QStringList filled;
    for (const Sheet &each : sheets) {
        if (!each.outline.rows().empty())
            filled << (each.table->traits.isHidden ? "-"_L1 : "+"_L1) + each.table->traits.name;
    }
    return attempt.recall(sheet.outline.signature(), u"sheet"_s, filled.join(u'/'), false).sheet;
}

Result<const Sheet *> chooseSheet(Attempt &attempt, const std::vector<Sheet> &sheets)
{
    const ReadOptions &options = attempt.options();
    if (!options.answers.sheet.isEmpty()) {
        // This notes the shape that the answer is given for.
        recallSheet(attempt, sheets.front(), sheets);
        return namedSheet(sheets, options.answers.sheet, attempt.preview().sheets);
    }

    const auto merit = [](const Sheet &sheet) {
        return std::pair(sheet.promise(), !sheet.table->traits.isHidden);
    };
    const Sheet &best = *std::ranges::max_element(sheets, {}, merit);
    const bool isHidden = best.table->traits.isHidden;
    Question question{.topic = Question::Topic::Sheet};
    QStringList names;
    for (const Sheet &sheet : sheets) {
        const bool isVisibleInstead =
            isHidden && !sheet.table->traits.isHidden && !sheet.outline.rows().empty();
        if (!isVisibleInstead && (merit(sheet) != merit(best) || best.promise() < 2))
            continue;
        const QString &name = sheet.table->traits.name;
        names << name;
        question.choices.append(
            {sheet.table->traits.isHidden ? Tr::tr("%1, which is hidden").arg(name) : name, name,
             options.answers});
        question.choices.last().answers.sheet = name;
    }
    if (names.size() < (isHidden ? 1 : 2))
        return &best;

    // A sheet that is new since the answer may be the one that is meant now.
    for (const Sheet &sheet : sheets) {
        const QString &name = sheet.table->traits.name;
        if (names.contains(name) && recallSheet(attempt, sheet, sheets) == name) {
            attempt.reading().answers.sheet = name;
            return &sheet;
        }
    }
    const Message hidden =
        Message::tr("The sheet “%1” is hidden in its workbook", "hidden_sheet").arg(best.table->traits.name);
    question.message =
        isHidden
            ? hidden.translated() + u'.'
            : Tr::tr("Several sheets or lists hold payments: %1.").arg(excerpt(names.join(", "_L1), 200));
    CS_TRY(isHidden ? attempt.askOrDoubt(question, hidden) : attempt.ask(question));
    return &best;
}

void doubtWhatIsNotSeen(Attempt &attempt, const Table &table, const Outline &outline, const Layout &layout)
{
    for (const Field content :
         {Field::Vendor, Field::Amount, Field::Debit, Field::Credit, Field::Currency, Field::Account}) {
        if (table.traits.hiddenColumns.contains(layout[content]))
            attempt.doubtAll(Message::tr("The column “%1” is hidden in its workbook", "hidden_column")
                                 .arg(excerpt(outline.headers().value(layout[content]))));
    }
    if (!table.traits.repeatedKey.isEmpty())
        attempt.doubtAll(
            Message::tr("The file gives “%1” twice", "file_repeats").arg(excerpt(table.traits.repeatedKey)));
}

} // namespace

Result<void> requireNoStrayAmount(const Table &table)
{
    if (table.traits.strayAmount.isEmpty())
        return {};
    return fail(
        ErrorCode::Unreadable,
        Tr::tr("“%1” may be a payment, but stands outside the list, where nobody would review it. Move it "
               "into the list, or take it out.")
            .arg(excerpt(table.traits.strayAmount)));
}

Result<void> readTable(Attempt &attempt, const std::shared_ptr<const Table> &table, const Outline &outline)
{
    // A file that is in the ledger already stays readable, and its release is refused instead.
    if (attempt.options().purpose == Purpose::Batch && !attempt.options().isStored)
        CS_TRY(requireNoStrayAmount(*table));
    attempt.examination().table = table;
    attempt.preview().signature = outline.signature();
    CS_LET(currency, commonCurrency(attempt, *table, outline));
    CS_LET(layout, chooseLayout(attempt, outline));
    CS_LET(notation, chooseNotation(attempt, *table, outline, layout));
    CS_LET(date, layout.has(Field::Date) ? QDate() : commonDate(attempt, *table));
    attempt.examination().settled = settledAnswers(layout, notation, attempt.preview());
    doubtWhatIsNotSeen(attempt, *table, outline, layout);

    attempt.reading().payments.reserve(notation.rowCount);
    RowParser parser(*table, outline, layout, notation, date, currency, attempt.options().purpose);
    describeReading(attempt.preview(), outline, layout, parser.marks());
    if (const QStringList unknown = parser.marks().unknownStatuses(outline);
        !unknown.isEmpty() && attempt.options().purpose == Purpose::History)
        attempt.warn(Tr::tr("Rows with a status that is not understood count as paid: %1.")
                         .arg(excerpt(unknown.join(", "_L1), 200)));
    RowSorter sorter(attempt, *table, outline, layout, parser);
    CS_TRY(table->forEachRow([&](const Row &row) {
        sorter.sort(row);
        return attempt.checkpoint().has_value();
    }));
    sorter.finish();
    return {};
}

Result<void> readOneOf(Attempt &attempt, const Tables &tables)
{
    std::vector<Sheet> sheets;
    for (const auto &table : tables) {
        CS_TRY(attempt.checkpoint());
        sheets.push_back({table, Outline(*table, attempt.options().answers.columns)});
        attempt.preview().sheets << table->traits.name;
    }
    if (sheets.empty())
        return fail(ErrorCode::Unreadable, Tr::tr("The file holds no table of payments."));
    CS_LET(chosen, chooseSheet(attempt, sheets));
    attempt.preview().sheet = chosen->table->traits.name;
    if (chosen->outline.headers().isEmpty())
        return {};

    for (const Sheet &sheet : sheets) {
        if (&sheet != chosen &&
            (sheet.promise() >= 3 || (sheet.table->traits.isJson && sheet.hasAmounts()))) {
            attempt.examination().rivalTables.push_back(sheet.table);
            attempt.warn(Tr::tr("Only “%1” is read. “%2” may hold payments too.")
                             .arg(attempt.preview().sheet, sheet.table->traits.name));
        }
    }
    return readTable(attempt, chosen->table, chosen->outline);
}

} // namespace countersign::intake
