#include "core/base/Text.h"
#include "core/intake/common/Limits.h"
#include "core/intake/workbook/Numbers.h"
#include "core/intake/workbook/Workbooks.h"
#include "core/intake/workbook/XlsxSheet.h"
#include "core/intake/workbook/Zip.h"

#include <QDir>

namespace countersign::intake {
namespace {

/// Excel itself allows no more cell styles than this.
constexpr size_t mostStyles = 65'490;
constexpr size_t mostFormats = 4'000;

struct Relationship {
    /// The last word of its type, such as "worksheet".
    QString type;
    QString path;
};
using Relationships = QMap<QString, Relationship>;

/// The parts that a part refers to, by their identifiers. The package itself is the empty path.
Result<Relationships> relationshipsOf(Zip &zip, const QString &path)
{
    const QString folder = path.left(path.lastIndexOf(u'/') + 1);
    Relationships relationships;
    CS_TRY(zip.readXml(
        folder + "_rels/"_L1 + path.sliced(folder.size()) + ".rels"_L1, [&](XmlStream &xml) -> Result<void> {
            while (xml.nextChild(1)) {
                const QString target = xml.attribute(u"Target").left(500);
                relationships.insert(
                    xml.attribute(u"Id").left(100),
                    {xml.attribute(u"Type").section(u'/', -1).left(100),
                     QDir::cleanPath(target.startsWith(u'/') ? target.sliced(1) : folder + target)});
                if (exceeds(relationships.size() / 10, Limit::Sheets))
                    return pastLimit(Limit::Sheets);
            }
            return {};
        }));
    return relationships;
}

QString pathOf(const Relationships &relationships, QStringView type)
{
    for (const Relationship &relationship : relationships) {
        if (relationship.type == type)
            return relationship.path;
    }
    return {};
}

QSet<int> struckFontsIn(XmlStream &xml)
{
    QSet<int> struck;
    for (int font = 0; xml.nextChild(2) && size_t(font) < mostStyles; ++font) {
        while (xml.nextChild(3)) {
            if (xml.isAt(u"strike") && !QStringList{u"0"_s, u"false"_s}.contains(xml.attribute(u"val")))
                struck << font;
        }
    }
    return struck;
}

Result<void> readStyles(XmlStream &xml, XlsxShared &shared)
{
    QHash<int, QString> codes;

    QSet<int> struckFonts;
    while (xml.nextChild(1)) {
        if (xml.isAt(u"fonts")) {
            struckFonts = struckFontsIn(xml);
            continue;
        }
        const bool isFormats = xml.isAt(u"numFmts");
        const bool isStyles = xml.isAt(u"cellXfs");
        while ((isFormats || isStyles) && xml.nextChild(2)) {
            const int id = xml.attribute(u"numFmtId").toInt();
            if (shared.styles.size() > mostStyles || size_t(codes.size()) > mostFormats)
                return fail(ErrorCode::LimitExceeded,
                            Tr::tr("The workbook has more cell formats than a spreadsheet allows."));
            if (isFormats) {
                codes.insert(id, xml.attribute(u"formatCode").left(255));
                continue;
            }
            if (struckFonts.contains(xml.attribute(u"fontId").toInt()))
                shared.struckStyles << shared.styles.size();
            shared.styles.push_back(placeOfFormat(*shared.store, codes.value(id, builtInFormat(id))));
        }
    }
    return {};
}

Result<void> readStrings(XmlStream &xml, XlsxShared &shared)
{
    while (xml.nextChild(1)) {
        if (!xml.isAt(u"si"))
            continue;
        if (exceeds(std::ssize(shared.strings), Limit::Cells))
            return pastLimit(Limit::Cells);
        CS_LET(text, shared.store->keep(takeRichText(xml).toStdString(), 0));
        shared.strings.push_back(text);
    }
    return {};
}

struct SheetEntry {
    QString name;
    QString id;
    bool isHidden = false;
};

Result<void> readWorkbook(XmlStream &xml, XlsxShared &shared, QList<SheetEntry> &entries)
{
    if (!xml.isAt(u"workbook"))
        return fail(ErrorCode::Unreadable, Tr::tr("The file is an office document, but not a workbook."));
    while (xml.nextChild(1)) {
        if (xml.isAt(u"workbookPr") && !xml.attribute(u"date1904").isEmpty())
            shared.datesFrom1904 = QStringList{u"1"_s, u"true"_s}.contains(xml.attribute(u"date1904"));
        if (xml.isAt(u"calcPr"))
            shared.awaitsCalculation =
                QStringList{u"1"_s, u"true"_s}.contains(xml.attribute(u"fullCalcOnLoad"));
        if (!xml.isAt(u"sheets"))
            continue;
        while (xml.nextChild(2)) {
            entries.append({xml.attribute(u"name").left(255), xml.attribute(u"id").left(100),
                            xml.attribute(u"state").endsWith("hidden"_L1, Qt::CaseInsensitive)});
            if (exceeds(entries.size(), Limit::Sheets))
                return pastLimit(Limit::Sheets);
        }
    }
    return {};
}

} // namespace

bool looksLikeXlsx(std::string_view bytes)
{
    return bytes.starts_with("PK\x03\x04");
}

QStringList sheetNamesInXlsx(const QByteArray &bytes)
{
    XlsxShared shared;
    QList<SheetEntry> entries;
    if (Result<Zip> zip = Zip::open(bytes, {}))
        std::ignore = zip->readXml(u"xl/workbook.xml"_s,
                                   [&](XmlStream &xml) { return readWorkbook(xml, shared, entries); });
    QStringList names;
    std::ranges::transform(entries, std::back_inserter(names), &SheetEntry::name);
    return names;
}

Result<Tables> loadXlsx(const QByteArray &bytes, const std::stop_token &stop)
{
    CS_LET(zip, Zip::open(bytes, stop));
    if (!zip.has(u"_rels/.rels"_s) || zip.has(u"xl/workbook.bin"_s))
        return fail(ErrorCode::Unreadable,
                    Tr::tr("The file is a zip archive or a spreadsheet, but not an XLSX workbook. "
                           "Unpack it, or save it as XLSX or CSV."));
    CS_LET(package, relationshipsOf(zip, {}));
    const QString workbook = pathOf(package, u"officeDocument");
    XlsxShared shared;
    QList<SheetEntry> entries;
    CS_TRY(zip.readXml(workbook, [&](XmlStream &xml) { return readWorkbook(xml, shared, entries); }));
    CS_LET(parts, relationshipsOf(zip, workbook));
    if (const QString path = pathOf(parts, u"styles"); zip.has(path))
        CS_TRY(zip.readXml(path, [&](XmlStream &xml) { return readStyles(xml, shared); }));
    if (const QString path = pathOf(parts, u"sharedStrings"); zip.has(path))
        CS_TRY(zip.readXml(path, [&](XmlStream &xml) { return readStrings(xml, shared); }));

    Tables tables;
    for (const SheetEntry &entry : std::as_const(entries)) {
        const Relationship part = parts.value(entry.id);
        if (part.type == "chartsheet"_L1)
            continue;
        const auto table = std::make_shared<StoredTable>(shared.store);
        table->traits = {
            .name = entry.name, .isHidden = entry.isHidden, .datesFrom1904 = shared.datesFrom1904};
        CS_TRY(zip.readXml(part.path, [&](XmlStream &xml) { return readSheet(xml, shared, *table); }));
        tables.push_back(table);
    }
    return tables;
}

} // namespace countersign::intake
