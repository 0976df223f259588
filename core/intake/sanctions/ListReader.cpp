#include "core/intake/sanctions/ListReader.h"

#include "core/base/Text.h"
#include "core/intake/common/EncodingQuestion.h"
#include "core/intake/sanctions/ListColumns.h"
#include "core/intake/sanctions/TableLists.h"
#include "core/intake/sanctions/XmlLists.h"

#include <QFileInfo>

namespace countersign::intake {
namespace {

/// The UK's list has a row for each name, address and birth date together.
constexpr qsizetype mostListRows = 500'000;

/// Of a workbook's sheets, those with a header count. A sheet of notes has none.
Result<ListedNames> readSheets(QList<PlainTable> tables, const QString &fileName)
{
    const auto lacksHeader = [](const PlainTable &table) {
        return std::ranges::none_of(table.rows.mid(0, mostTitleRows),
                                    [](const PlainRow &row) { return ListColumns(row.cells).hasNames(); });
    };
    if (tables.size() > 1)
        tables.removeIf(lacksHeader);
    ListedNames all;
    for (const PlainTable &table : std::as_const(tables)) {
        CS_LET(list, readTableList(table, fileName));
        all = {list.title, std::max(all.date, list.date), all.names + list.names};
    }
    return all;
}

Result<ListedNames> readAnyList(const Source &source)
{
    constexpr qsizetype tellingBytes = 200;
    const QString fileName = QFileInfo(source.name).fileName();
    const QByteArray start = source.bytes.left(tellingBytes)
                                 .replace('\0', "")
                                 .replace("\xEF\xBB\xBF", "")
                                 .replace("\xFF\xFE", "")
                                 .trimmed();
    if (start.startsWith('<'))
        return readXmlList(source.bytes, fileName);
    if (start.startsWith("fileGenerationDate;")) {
        CS_LET(text, decode(source.bytes, likelyEncodings(source.bytes).value(0).name));
        CS_LET(table, splitEuList(QString::fromUtf8(text.body().data(), std::ssize(text.body()))));
        return readTableList(table, fileName);
    }
    CS_LET(file, readPlainFile(source, {}, mostListRows));
    CS_LET(list, readSheets(file.tables, fileName));
    QStringList names;
    std::ranges::transform(list.names, std::back_inserter(names), &ListedName::name);
    // A garbled name would match no vendor.
    if (!list.title.startsWith("OFAC"_L1) && encodingQuestion(names, file.likelyEncodings))
        return fail(ErrorCode::Unreadable,
                    Tr::tr("The encoding of the list’s names is not certain. Save it as UTF-8."));
    return std::move(list);
}

} // namespace

Result<ListedNames> readSanctionsList(const Source &source)
{
    Result<ListedNames> list = readAnyList(source);
    if (list && list->names.isEmpty())
        list = fail(ErrorCode::Unreadable, Tr::tr("The list has no names."));
    if (!list)
        return fail(list.error().code, u"%1: %2"_s.arg(source.name, list.error().message));
    return list;
}

} // namespace countersign::intake
