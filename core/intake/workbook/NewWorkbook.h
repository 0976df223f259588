#pragma once

#include "core/base/Result.h"

#include <QDateTime>

#include <xlsxwriter.h>

#include <functional>
#include <map>

namespace countersign::intake {

/// A libxlsxwriter workbook while it is filled.
class NewWorkbook
{
public:
    using Fill = std::function<Result<void>(NewWorkbook &)>;

    enum class Rows {
        InMemory,
        InOrder, ///< Each goes to a temporary file as soon as the next is begun.
    };

    /// The bytes of the workbook that `fill` makes.
    static Result<QByteArray> write(const QDateTime &created, const Fill &fill, Rows rows = Rows::InMemory);
    static Result<void> check(lxw_error status);

    /// A name that Excel does not allow gives way to the default.
    lxw_worksheet *addSheet(const QString &name);
    lxw_format *numberFormat(const std::string &code);
    lxw_format *headingFormat();

    static lxw_datetime momentOf(QDate day, QTime time);
    static void fitColumn(lxw_worksheet *sheet, lxw_col_t column, size_t characters);

private:
    explicit NewWorkbook(lxw_workbook *workbook) : m_workbook(workbook) {}

    lxw_workbook *m_workbook;
    std::map<std::string, lxw_format *> m_numberFormats;
};

} // namespace countersign::intake
