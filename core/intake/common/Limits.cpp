#include "core/intake/common/Limits.h"

#include "core/base/Text.h"

#include <QLocale>

namespace countersign::intake {
namespace {

QString sentenceFor(Limit limit)
{
    switch (limit) {
    case Limit::FileBytes:
    case Limit::DocumentBytes:
        return Tr::tr("The file is larger than the limit of %1 bytes.");
    case Limit::UnzippedBytes:
        return Tr::tr("The workbook unzips to more than the limit of %1 bytes.");
    case Limit::Rows:
        return Tr::tr("The file has more than the limit of %1 rows.");
    case Limit::TextLines:
        return Tr::tr("The text has more than the limit of %1 lines.");
    case Limit::ListedRows:
        return Tr::tr("More than the limit of %1 rows cannot be read as payments.");
    case Limit::Columns:
        return Tr::tr("The table has more than the limit of %1 columns.");
    case Limit::Cells:
        return Tr::tr("The file has more than the limit of %1 cells.");
    case Limit::CellBytes:
        return Tr::tr("A value is longer than the limit of %1 bytes.");
    case Limit::RowBytes:
        return Tr::tr("A row or value is longer than the limit of %1 bytes. A closing quote may be missing.");
    case Limit::Nesting:
        return Tr::tr("The file is nested deeper than the limit of %1 levels.");
    case Limit::Sheets:
        return Tr::tr("The file has more than the limit of %1 sheets or lists.");
    case Limit::XmlElements:
        return Tr::tr("One entry has more than the limit of %1 XML elements.");
    }
    return {};
}

} // namespace

tl::unexpected<Error> pastLimit(Limit limit, qint64 line)
{
    const QString sentence = sentenceFor(limit).arg(QLocale(QLocale::English).toString(valueOf(limit)));
    return fail(ErrorCode::LimitExceeded,
                line > 0 ? Tr::tr("Line %1: %2").arg(line).arg(sentence) : sentence);
}

} // namespace countersign::intake
