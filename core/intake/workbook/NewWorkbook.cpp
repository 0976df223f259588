#include "core/intake/workbook/NewWorkbook.h"

#include "core/base/Files.h"
#include "core/base/System.h"
#include "core/base/Text.h"

#include <QTemporaryDir>

namespace countersign::intake {
namespace {

tl::unexpected<Error> cannotWriteWorkbook(const QString &reason)
{
    return fail(ErrorCode::Storage, Tr::tr("Cannot write the workbook: %1").arg(reason));
}

} // namespace

Result<QByteArray> NewWorkbook::write(const QDateTime &created, const Fill &fill, Rows rows)
{
    // libxlsxwriter prints numbers with the C library, which would put the user's decimal comma in the XML.
    const system::PlainLocale plain;

    // It also writes only to a path.
    const QTemporaryDir folder;
    const QString path = folder.filePath(u"workbook.xlsx"_s);
    lxw_workbook_options options{.constant_memory = rows == Rows::InOrder};
    lxw_workbook *handle =
        folder.isValid() ? workbook_new_opt(QFile::encodeName(path).constData(), &options) : nullptr;
    if (!handle)
        return cannotWriteWorkbook(folder.errorString());
    lxw_doc_properties properties{.created = created.toSecsSinceEpoch()};
    workbook_set_properties(handle, &properties);
    NewWorkbook workbook(handle);
    const Result<void> filled = fill(workbook);
    const lxw_error status = workbook_close(handle);
    CS_TRY(filled);
    CS_TRY(check(status));
    constexpr qint64 largestZip = 1LL << 32;
    return readFile(path, largestZip);
}

Result<void> NewWorkbook::check(lxw_error status)
{
    return status == LXW_NO_ERROR ? Result<void>()
                                  : cannotWriteWorkbook(QString::fromUtf8(lxw_strerror(status)));
}

lxw_worksheet *NewWorkbook::addSheet(const QString &name)
{
    const QByteArray bytes = name.toUtf8();
    const bool isValid =
        !bytes.isEmpty() && workbook_validate_sheet_name(m_workbook, bytes.constData()) == LXW_NO_ERROR;
    return workbook_add_worksheet(m_workbook, isValid ? bytes.constData() : nullptr);
}

lxw_format *NewWorkbook::numberFormat(const std::string &code)
{
    lxw_format *&found = m_numberFormats[code];
    if (!found) {
        found = workbook_add_format(m_workbook);
        format_set_num_format(found, code.c_str());
    }
    return found;
}

lxw_format *NewWorkbook::headingFormat()
{
    lxw_format *format = workbook_add_format(m_workbook);
    format_set_bold(format);
    format_set_bottom(format, LXW_BORDER_THIN);
    return format;
}

lxw_datetime NewWorkbook::momentOf(QDate day, QTime time)
{
    return {day.year(), day.month(), day.day(), time.hour(), time.minute(), double(time.second())};
}

void NewWorkbook::fitColumn(lxw_worksheet *sheet, lxw_col_t column, size_t characters)
{
    worksheet_set_column(sheet, column, column, double(std::clamp<size_t>(characters + 4, 10, 50)), nullptr);
}

} // namespace countersign::intake
