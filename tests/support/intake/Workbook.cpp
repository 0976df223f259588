#include "tests/support/intake/Workbook.h"

#include <QFile>
#include <QTemporaryDir>

#include <zip.h>

namespace countersign::test {
namespace {

QByteArray relationship(const QByteArray &id, const QByteArray &type, const QByteArray &target)
{
    return "<Relationship Id='" + id + "' Target='" + target +
           "' Type='http://schemas.openxmlformats.org/officeDocument/2006/relationships/" + type + "'/>";
}

} // namespace

QByteArray zipOf(const QMap<QByteArray, QByteArray> &parts)
{
    const QTemporaryDir folder;
    QFile file(folder.filePath(QStringLiteral("parts.zip")));
    zip_t *archive = zip_open(qPrintable(file.fileName()), ZIP_CREATE, nullptr);
    for (const auto &[name, bytes] : parts.asKeyValueRange())
        zip_file_add(archive, name.constData(),
                     zip_source_buffer(archive, bytes.constData(), bytes.size(), 0), 0);
    zip_close(archive);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QByteArray Workbook::toBytes() const
{
    QMap<QByteArray, QByteArray> parts;
    QByteArray entries;
    QByteArray links =
        relationship("a", "styles", "styles.xml") + relationship("b", "sharedStrings", "/xl/strings.xml");
    for (qsizetype i = 0; i < sheets.size(); ++i) {
        const QByteArray id = "s" + QByteArray::number(i);
        entries += "<sheet name='" + sheets[i].name + "' r:id='" + id +
                   (sheets[i].isHidden ? "' state='hidden'/>" : "'/>");
        links += relationship(id, "worksheet", "sheets/" + id + ".xml");
        parts["xl/sheets/" + id + ".xml"] = "<worksheet><cols>" + sheets[i].columns + "</cols><sheetData>" +
                                            sheets[i].rows + "</sheetData><headerFooter><oddFooter>" +
                                            sheets[i].footer + "</oddFooter></headerFooter></worksheet>";
    }
    QByteArray codes;
    QByteArray styles = "<xf numFmtId='0'/>";
    for (qsizetype i = 0; i < formats.size(); ++i) {
        const QByteArray id = QByteArray::number(164 + i);
        codes += "<numFmt numFmtId='" + id + "' formatCode='" + formats[i] + "'/>";
        styles += "<xf numFmtId='" + id + "'/>";
    }
    parts["_rels/.rels"] =
        "<Relationships>" + relationship("a", "officeDocument", "xl/workbook.xml") + "</Relationships>";
    parts["xl/_rels/workbook.xml.rels"] = "<Relationships>" + links + "</Relationships>";
    parts["xl/workbook.xml"] = "<workbook xmlns:r='urn:r'><workbookPr date1904='" +
                               QByteArray::number(int(datesFrom1904)) + "'/><sheets>" + entries +
                               "</sheets><calcPr fullCalcOnLoad='" +
                               QByteArray::number(int(awaitsCalculation)) + "'/></workbook>";
    parts["xl/styles.xml"] = "<styleSheet><numFmts>" + codes +
                             "</numFmts><fonts><font/><font><strike/></font></fonts><cellXfs>" + styles +
                             "<xf fontId='1'/></cellXfs></styleSheet>";
    parts["xl/strings.xml"] = "<sst>" + sharedStrings + "</sst>";
    return zipOf(parts);
}

QByteArray sheetRows(const QByteArray &lines)
{
    QByteArray xml;
    for (const QByteArray &line : lines.split('\n')) {
        xml += "<row>";
        for (const QByteArray &cell : line.split('|')) {
            const QList<QByteArray> number = cell.mid(1).split('~');
            xml += cell.startsWith('=')
                       ? "<c s='" + number.value(1, "0") + "'><v>" + number.first() + "</v></c>"
                       : "<c t='inlineStr'><is><t>" + cell + "</t></is></c>";
        }
        xml += "</row>";
    }
    return xml;
}

} // namespace countersign::test
