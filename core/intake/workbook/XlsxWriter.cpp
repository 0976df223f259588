#include "core/base/Text.h"
#include "core/intake/values/Characters.h"
#include "core/intake/workbook/NewWorkbook.h"
#include "core/intake/workbook/ReleasedCells.h"
#include "core/intake/workbook/Workbooks.h"

namespace countersign::intake {
namespace {

/// Writes values with their number formats. Text is always a string, so it never becomes a formula.
class SheetWriter
{
public:
    SheetWriter(NewWorkbook &workbook, const Examination &examination)
        : m_workbook(workbook),
          m_examination(examination),
          m_sheet(workbook.addSheet(examination.table->traits.name))
    {
    }

    lxw_error write(lxw_row_t row, lxw_col_t column, const Cell &cell)
    {
        m_widths[column] = std::max(m_widths[column], cell.text.size());
        const QString text = toQString(cell.text);
        const QDate day = cell.kind == Cell::Kind::Date ? fromIsoDate(QStringView(text).left(10)) : QDate();
        if (day.isValid()) {
            const QTime time = text.size() > 10 ? QTime::fromString(text.mid(11), Qt::ISODate) : QTime(0, 0);
            lxw_datetime moment = NewWorkbook::momentOf(day, time);
            return worksheet_write_datetime(
                m_sheet, row, column, &moment,
                m_workbook.numberFormat(cell.format ? cell.format->code : "yyyy-mm-dd"));
        }
        if (cell.kind != Cell::Kind::Number)
            return worksheet_write_string(m_sheet, row, column, std::string(cell.text).c_str(), nullptr);
        // The new workbook counts days from 1900.
        constexpr int daysFrom1900To1904 = 1462;
        const int shift =
            m_examination.table->traits.datesFrom1904 && isDateColumn(column) ? daysFrom1900To1904 : 0;
        return worksheet_write_number(m_sheet, row, column, text.toDouble() + shift,
                                      cell.format ? m_workbook.numberFormat(cell.format->code) : nullptr);
    }

    void fitColumns()
    {
        for (const auto &[column, width] : m_widths)
            NewWorkbook::fitColumn(m_sheet, column, width);
    }

private:
    bool isDateColumn(int column) const
    {
        const QMap<Field, QString> &columns = m_examination.settled.columns;
        return columns.value(Field::Date).toInt() == column + 1 ||
               columns.value(Field::InvoiceDate).toInt() == column + 1;
    }

    NewWorkbook &m_workbook;
    const Examination &m_examination;
    lxw_worksheet *m_sheet;
    std::map<lxw_col_t, size_t> m_widths;
};

Result<void> writeRows(NewWorkbook &workbook, const Selection &selection)
{
    SheetWriter sheet(workbook, selection.examination);
    CS_TRY(forEachReleasedCell(selection, [&](int row, int column, const Cell &cell) {
        return NewWorkbook::check(sheet.write(row, column, cell));
    }));
    sheet.fitColumns();
    return {};
}

} // namespace

Result<QByteArray> writeXlsx(const Selection &selection)
{
    return NewWorkbook::write(selection.stamp.time,
                              [&](NewWorkbook &workbook) { return writeRows(workbook, selection); });
}

} // namespace countersign::intake
