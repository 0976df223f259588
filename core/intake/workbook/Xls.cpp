#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/intake/common/Limits.h"
#include "core/intake/table/StoredTable.h"
#include "core/intake/workbook/Numbers.h"
#include "core/intake/workbook/Workbooks.h"
#include "core/intake/workbook/XlsMarks.h"

#include <QScopeGuard>
#include <QTemporaryFile>

#include <freexl.h>

namespace countersign::intake {
namespace {

tl::unexpected<Error> damaged()
{
    return fail(ErrorCode::Unreadable,
                Tr::tr("The file is damaged, protected by a password, or not an Excel workbook."));
}

unsigned infoOf(const void *workbook, unsigned short what)
{
    unsigned value = 0;
    return freexl_get_info(workbook, what, &value) == FREEXL_OK ? value : 0;
}

Result<void> addCell(StoredTable &table, int column, const FreeXL_CellValue &cell)
{
    if (cell.type == FREEXL_CELL_INT)
        return table.addCell(column, std::to_string(cell.value.int_value), Cell::Kind::Number);
    if (cell.type == FREEXL_CELL_DOUBLE)
        return table.addCell(column, numberText(cell.value.double_value), Cell::Kind::Number);
    if (cell.type == FREEXL_CELL_NULL || !cell.value.text_value)
        return {};
    const bool isDate = cell.type == FREEXL_CELL_DATE || cell.type == FREEXL_CELL_DATETIME;
    return table.addCell(column, cell.value.text_value, isDate ? Cell::Kind::Date : Cell::Kind::Text);
}

Result<void> readSheet(const void *workbook, unsigned short index, const XlsMarks &marks, StoredTable &table,
                       const std::stop_token &stop)
{
    const char *name = nullptr;
    unsigned rows = 0;
    unsigned short columns = 0;
    if (freexl_get_worksheet_name(workbook, index, &name) != FREEXL_OK ||
        freexl_select_active_worksheet(workbook, index) != FREEXL_OK ||
        freexl_worksheet_dimensions(workbook, &rows, &columns) != FREEXL_OK)
        return damaged();
    if (exceeds(qint64(rows) * columns, Limit::Cells))
        return pastLimit(Limit::Cells);
    table.traits.name = QString::fromUtf8(name);
    table.traits.datesFrom1904 = infoOf(workbook, FREEXL_BIFF_DATEMODE) == FREEXL_BIFF_DATEMODE_1904;
    table.traits.isHidden = marks.isHidden;
    for (const auto &[first, last] : marks.hiddenColumns)
        table.hideColumns(first, last);
    for (unsigned row = 0; row < rows; ++row) {
        if (stop.stop_requested())
            return cancelled();
        CS_TRY(table.startRow(int(row) + 1));
        if (marks.hiddenRows.contains(int(row)))
            table.markHidden();
        // freexl reads a formula's cell as empty.
        for (int formulas = marks.formulasByRow.value(int(row)); formulas > 0; --formulas)
            table.markLackingResult();
        for (unsigned short column = 0; column < columns; ++column) {
            FreeXL_CellValue cell{};
            if (freexl_get_cell_value(workbook, row, column, &cell) != FREEXL_OK)
                return damaged();
            CS_TRY(addCell(table, column, cell));
        }
    }
    return {};
}

} // namespace

Result<Tables> loadXls(const QByteArray &bytes, const std::stop_token &stop)
{
    // freexl reads only from a path.
    QTemporaryFile file;
    if (!file.open() || file.write(bytes) != bytes.size() || !file.flush())
        return cannotWrite(file.fileTemplate(), file.errorString());
    const void *workbook = nullptr;
    const int status = freexl_open(QFile::encodeName(file.fileName()).constData(), &workbook);
    const auto closing = qScopeGuard([&] { freexl_close(workbook); });
    if (status != FREEXL_OK || infoOf(workbook, FREEXL_BIFF_PASSWORD) == FREEXL_BIFF_OBFUSCATED)
        return damaged();

    const unsigned count = infoOf(workbook, FREEXL_BIFF_SHEET_COUNT);
    if (exceeds(count, Limit::Sheets))
        return pastLimit(Limit::Sheets);
    const auto store = std::make_shared<CellStore>();
    const QList<XlsMarks> marks = marksInXls(bytes);
    Tables tables;
    for (unsigned index = 0; index < count; ++index) {
        const auto table = std::make_shared<StoredTable>(store);
        CS_TRY(readSheet(workbook, index, marks.value(index), *table, stop));
        tables.push_back(table);
    }
    return tables;
}

} // namespace countersign::intake
