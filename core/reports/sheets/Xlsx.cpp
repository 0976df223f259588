#include "core/base/Text.h"
#include "core/intake/workbook/NewWorkbook.h"
#include "core/payments/Payment.h"
#include "core/reports/sheets/Sheet.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace countersign::reports {
namespace {

using intake::NewWorkbook;

/// XLSX spells a character that XML cannot hold as _x0000_. libxlsxwriter does so for control characters
/// alone, and not for text that already looks like such a spelling.
QByteArray xlsxString(QString text)
{
    static const QRegularExpression spelling(u"_(?=x[0-9A-Fa-f]{4}_)"_s);
    if (text.contains("_x"_L1))
        text.replace(spelling, u"_x005F_"_s);
    // Each replace() builds a search table, which takes longer than this look at a cell's text.
    const auto isUnfit = [](QChar c) { return c.isNull() || c.unicode() >= 0xFFFE; };
    if (std::any_of(text.cbegin(), text.cend(), isUnfit)) {
        text.replace(QChar(0), "_x0000_"_L1).replace(QChar(0xFFFE), "_xFFFE_"_L1);
        text.replace(QChar(0xFFFF), "_xFFFF_"_L1);
    }
    constexpr qsizetype longestCell = 32'767;
    if (text.size() > longestCell)
        text = text.first(longestCell - 1) + u'…';
    return text.toUtf8();
}

/// Writes one cell, and widens its column.
struct XlsxCell {
    NewWorkbook &workbook;
    lxw_worksheet *sheet;
    lxw_row_t row;
    lxw_col_t column;
    size_t &width;

    lxw_error operator()(std::monostate /*empty*/) const { return LXW_NO_ERROR; }

    lxw_error operator()(const QString &text, lxw_format *format = nullptr) const
    {
        width = std::max(width, size_t(text.size()));
        return worksheet_write_string(sheet, row, column, xlsxString(text).constData(), format);
    }

    lxw_error operator()(qint64 number) const
    {
        return hasExactDouble(number) ? write(double(number), QString::number(number), "0")
                                      : (*this)(QString::number(number));
    }

    lxw_error operator()(double number) const
    {
        const QString text = QString::number(number);
        return std::isfinite(number) ? write(number, text, "General") : (*this)(text);
    }

    lxw_error operator()(const Money &amount) const
    {
        if (!hasExactDouble(amount.minorUnits))
            return (*this)(amount.toDecimal());
        const int decimals = amount.currency.decimals();
        return write(double(amount.minorUnits) / double(amount.currency.scale()),
                     amount.toLocalised(QLocale::c()),
                     decimals > 0 ? "#,##0." + std::string(decimals, '0') : "#,##0");
    }

    lxw_error operator()(QDate day) const
    {
        return isInCalendar(day) ? write(day, {0, 0}, "yyyy-mm-dd") : (*this)(isoDate(day));
    }

    lxw_error operator()(const QDateTime &time) const
    {
        const QDateTime utc = time.toUTC();
        return isInCalendar(utc.date()) ? write(utc.date(), utc.time(), "yyyy-mm-dd hh:mm:ss")
                                        : (*this)(utc.toString(Qt::ISODate));
    }

private:
    /// Excel keeps fifteen digits. Anything longer is written as text, so that it loses none.
    static bool hasExactDouble(qint64 number)
    {
        return number >= -Money::maxMinorUnits && number <= Money::maxMinorUnits;
    }

    /// Excel's calendar is right only from March 1900 on.
    static bool isInCalendar(QDate day) { return day.isValid() && day >= QDate(1900, 3, 1); }

    lxw_error write(double number, const QString &shown, const std::string &format) const
    {
        width = std::max(width, size_t(shown.size()));
        return worksheet_write_number(sheet, row, column, number, workbook.numberFormat(format));
    }

    lxw_error write(QDate day, QTime time, const std::string &format) const
    {
        width = std::max(width, format.size());
        lxw_datetime moment = NewWorkbook::momentOf(day, time);
        return worksheet_write_datetime(sheet, row, column, &moment, workbook.numberFormat(format));
    }
};

Result<void> addSheet(NewWorkbook &workbook, const Sheet &sheet)
{
    lxw_worksheet *tab = workbook.addSheet(sheet.name);
    std::map<lxw_col_t, size_t> widths;
    const auto cell = [&](qsizetype row, qsizetype column) {
        return XlsxCell{workbook, tab, lxw_row_t(row), lxw_col_t(column), widths[column]};
    };
    lxw_format *heading = workbook.headingFormat();
    for (qsizetype column = 0; column < sheet.headings.size(); ++column)
        CS_TRY(NewWorkbook::check(cell(0, column)(sheet.headings[column], heading)));
    qsizetype lastRow = 0;
    const auto write = [&](const QList<SheetRow> &rows) -> Result<void> {
        for (const SheetRow &row : rows) {
            ++lastRow;
            for (qsizetype column = 0; column < row.size(); ++column)
                CS_TRY(NewWorkbook::check(std::visit(cell(lastRow, column), row[column])));
        }
        return {};
    };
    CS_TRY(write(sheet.rows));
    for (bool hasMore = bool(sheet.moreRows); hasMore;) {
        CS_LET(rows, sheet.moreRows());
        CS_TRY(write(rows));
        hasMore = !rows.isEmpty();
    }
    for (const auto &[column, width] : widths)
        NewWorkbook::fitColumn(tab, column, width);
    if (sheet.headings.isEmpty())
        return {};
    worksheet_freeze_panes(tab, 1, 0);
    worksheet_repeat_rows(tab, 0, 0);
    return NewWorkbook::check(worksheet_autofilter(tab, 0, 0, lastRow, sheet.headings.size() - 1));
}

} // namespace

Result<QByteArray> toXlsx(const QList<Sheet> &sheets, const QDateTime &created)
{
    const auto fill = [&](NewWorkbook &workbook) -> Result<void> {
        for (const Sheet &sheet : sheets)
            CS_TRY(addSheet(workbook, sheet));
        return {};
    };
    const bool isLong = std::ranges::any_of(sheets, [](const Sheet &sheet) { return bool(sheet.moreRows); });
    return NewWorkbook::write(created, fill,
                              isLong ? NewWorkbook::Rows::InOrder : NewWorkbook::Rows::InMemory);
}

} // namespace countersign::reports
