#include "core/base/Files.h"
#include "core/base/System.h"
#include "core/base/Text.h"
#include "core/intake/Limits.h"
#include "core/intake/values/Characters.h"
#include "core/reports/release/NewTotals.h"

#include <QTemporaryDir>

#include <xlsxwriter.h>

namespace countersign::reports {
namespace {

using namespace intake;

/// Writes values with their number formats. Text is always a string, so it never becomes a formula.
class SheetWriter
{
public:
    SheetWriter(lxw_workbook *workbook, const Examination &examination)
        : m_workbook(workbook),
          m_examination(examination)
    {
        const QByteArray name = examination.table->traits.name.toUtf8();
        const bool isValid =
            !name.isEmpty() && workbook_validate_sheet_name(workbook, name.constData()) == LXW_NO_ERROR;
        m_sheet = workbook_add_worksheet(workbook, isValid ? name.constData() : nullptr);
    }

    lxw_error write(lxw_row_t row, lxw_col_t column, const Cell &cell)
    {
        m_widths[column] = std::max(m_widths[column], cell.text.size());
        const QString text = toQString(cell.text);
        const QDate day = cell.kind == Cell::Kind::Date ? fromIsoDate(QStringView(text).left(10)) : QDate();
        if (day.isValid()) {
            const QTime time = text.size() > 10 ? QTime::fromString(text.mid(11), Qt::ISODate) : QTime(0, 0);
            lxw_datetime moment{day.year(),  day.month(),   day.day(),
                                time.hour(), time.minute(), double(time.second())};
            return worksheet_write_datetime(m_sheet, row, column, &moment,
                                            format(cell.format ? cell.format->code : "yyyy-mm-dd"));
        }
        if (cell.kind != Cell::Kind::Number)
            return worksheet_write_string(m_sheet, row, column, std::string(cell.text).c_str(), nullptr);
        // The new workbook counts days from 1900.
        constexpr int daysFrom1900To1904 = 1462;
        const int shift =
            m_examination.table->traits.datesFrom1904 && isDateColumn(column) ? daysFrom1900To1904 : 0;
        return worksheet_write_number(m_sheet, row, column, text.toDouble() + shift,
                                      cell.format ? format(cell.format->code) : nullptr);
    }

    void fitColumns()
    {
        for (const auto &[column, width] : m_widths)
            worksheet_set_column(m_sheet, column, column, double(std::clamp<size_t>(width + 4, 10, 50)),
                                 nullptr);
    }

private:
    bool isDateColumn(int column) const
    {
        const QMap<Field, QString> &columns = m_examination.settled.columns;
        return columns.value(Field::Date).toInt() == column + 1 ||
               columns.value(Field::InvoiceDate).toInt() == column + 1;
    }

    lxw_format *format(const std::string &code)
    {
        lxw_format *&found = m_formats[code];
        if (!found) {
            found = workbook_add_format(m_workbook);
            format_set_num_format(found, code.c_str());
        }
        return found;
    }

    lxw_workbook *m_workbook;
    const Examination &m_examination;
    lxw_worksheet *m_sheet = nullptr;
    std::map<std::string, lxw_format *> m_formats;
    std::map<lxw_col_t, size_t> m_widths;
};

tl::unexpected<Error> cannotWrite(const QString &reason)
{
    return fail(ErrorCode::Storage, Tr::tr("Cannot write the workbook: %1").arg(reason));
}

Result<void> writeRows(lxw_workbook *workbook, const Selection &selection)
{
    CS_LET(totals, NewTotals::of(selection));
    SheetWriter sheet(workbook, selection.examination);
    lxw_error status = LXW_NO_ERROR;
    size_t index = 0;
    int dropped = 0;
    CS_TRY(selection.examination.table->forEachRow([&](const Row &row) {
        const bool isDropped = totals.dropsRow(index);
        const std::map<int, std::string> replaced = totals.cellsOf(index++);
        dropped += isDropped;
        for (int column = 0; !isDropped && column < std::ssize(row.cells) && status == LXW_NO_ERROR;
             ++column) {
            Cell cell = row.at(column);
            if (replaced.contains(column))
                cell.text = replaced.at(column);
            if (!cell.text.empty())
                status = sheet.write(row.line - 1 - dropped, column, cell);
        }
        return status == LXW_NO_ERROR;
    }));
    sheet.fitColumns();
    return status == LXW_NO_ERROR ? Result<void>() : cannotWrite(QString::fromUtf8(lxw_strerror(status)));
}

} // namespace

Result<QByteArray> writeXlsx(const Selection &selection)
{
    // libxlsxwriter prints numbers with the C library, which would put the user's decimal comma in the XML.
    const system::PlainLocale plain;

    // It also writes only to a path.
    const QTemporaryDir folder;
    const QString path = folder.filePath(u"release.xlsx"_s);
    lxw_workbook *workbook = folder.isValid() ? workbook_new(QFile::encodeName(path).constData()) : nullptr;
    if (!workbook)
        return cannotWrite(folder.errorString());
    lxw_doc_properties properties{.created = selection.stamp.time.toSecsSinceEpoch()};
    workbook_set_properties(workbook, &properties);
    const Result<void> written = writeRows(workbook, selection);
    const lxw_error status = workbook_close(workbook);
    CS_TRY(written);
    if (status != LXW_NO_ERROR)
        return cannotWrite(QString::fromUtf8(lxw_strerror(status)));
    return readFile(path, valueOf(Limit::FileBytes));
}

} // namespace countersign::reports
