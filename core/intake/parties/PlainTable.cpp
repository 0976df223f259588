#include "core/intake/parties/PlainTable.h"

#include "core/base/Text.h"
#include "core/intake/json/JsonTables.h"
#include "core/intake/table/CellValues.h"
#include "core/intake/table/ColumnNames.h"
#include "core/intake/table/CsvTable.h"
#include "core/intake/values/Characters.h"
#include "core/intake/workbook/Workbooks.h"

namespace countersign::intake {
namespace {

Result<PlainTable> plainTableOf(const Table &table, qsizetype mostRows)
{
    Result<PlainTable> plain = PlainTable{table.traits.name};
    int widthAbove = 0;
    CS_TRY(table.forEachRow([&](const Row &row) {
        QStringList cells;
        cells.reserve(std::ssize(row.cells));
        for (const Cell &cell : row.cells)
            cells << (cell.text.empty() ? QString() : tidy(withoutFormula(cell.text)));
        if (!row.flaw.isEmpty()) {
            plain = fail(
                ErrorCode::Unreadable,
                Tr::tr("Line %1 of the list cannot be read: %2").arg(row.line).arg(row.flaw.translated()));
        } else if (plain->rows.size() > mostRows) {
            plain =
                fail(ErrorCode::LimitExceeded, Tr::tr("The file may have at most %1 rows.").arg(mostRows));
        } else if (!cells.isEmpty()) {
            plain->isCutOff = row.isUnended && row.width < widthAbove;
            widthAbove = row.width;
            plain->rows.append({row.line, cells});
        }
        return plain.has_value();
    }));
    return plain;
}

/// The one that splits the most of the first rows.
char delimiterOf(const DecodedText &text)
{
    constexpr int rowsTried = 200;
    std::pair best{-1, ','};
    for (const char delimiter : CsvTable::delimitersToTry(text)) {
        int rows = 0;
        int split = 0;
        const Result<void> outcome = CsvTable(text, delimiter).forEachRow([&](const Row &row) {
            split += row.width > 1 ? 1 : 0;
            return ++rows < rowsTried;
        });
        if (outcome && split > best.first)
            best = {split, delimiter};
    }
    return best.second;
}

Result<Tables> tablesIn(const Source &source, QString encoding, PlainFile &file)
{
    const std::string_view bytes(source.bytes.constData(), size_t(source.bytes.size()));
    if (looksLikeOds(bytes))
        return loadOds(source.bytes, {});
    if (looksLikeXlsx(bytes))
        return loadXlsx(source.bytes, {});
    if (looksLikeXls(bytes))
        return loadXls(source.bytes, {});
    if (encoding.isEmpty()) {
        file.likelyEncodings = likelyEncodings(source.bytes);
        encoding = file.likelyEncodings.value(0).name;
        if (isAllAscii(source.bytes))
            file.likelyEncodings.clear();
    }
    if (encoding.isEmpty() || source.bytes.startsWith("%PDF-") || source.bytes.startsWith("\x1F\x8B"))
        return fail(ErrorCode::Unreadable, Tr::tr("The file is neither text nor a workbook."));
    CS_LET(text, decode(source.bytes, encoding));
    const std::string_view body = trimmed(text.body());
    if (body.starts_with('<'))
        return fail(ErrorCode::Unreadable,
                    Tr::tr("The file is XML or a web page. Save the table as XLSX or CSV."));
    if (looksLikeJsonLines(body))
        return loadJsonLines(text, {});
    if (looksLikeJson(body))
        return loadJson(text, {});
    return Tables{std::make_shared<CsvTable>(text, delimiterOf(text))};
}

} // namespace

Result<PlainFile> readPlainFile(const Source &source, const QString &encoding, qsizetype mostRows)
{
    if (source.bytes.isEmpty())
        return fail(ErrorCode::Unreadable, Tr::tr("The file is empty."));
    PlainFile file;
    CS_LET(tables, tablesIn(source, encoding, file));
    for (const std::shared_ptr<const Table> &table : tables) {
        CS_LET(plain, plainTableOf(*table, mostRows));
        if (!plain.rows.isEmpty())
            file.tables << std::move(plain);
    }
    return file;
}

bool holdsPayments(const PlainTable &table)
{
    // A master has a balance and the day of its last change, which are weaker names.
    constexpr int leastRank = 3;
    return std::ranges::any_of(table.rows.mid(0, mostTitleRows), [](const PlainRow &row) {
        const auto names = [&](Field content) {
            return std::ranges::any_of(row.cells, [&](const QString &cell) {
                const ColumnName name = columnNamed(cell);
                return name.content == content && name.rank >= leastRank;
            });
        };
        return names(Field::Amount) && names(Field::Date);
    });
}

} // namespace countersign::intake
