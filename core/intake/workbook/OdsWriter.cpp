#include "core/base/Text.h"
#include "core/intake/values/Characters.h"
#include "core/intake/workbook/ReleasedCells.h"
#include "core/intake/workbook/Workbooks.h"
#include "core/intake/workbook/Zip.h"

#include <QXmlStreamWriter>

namespace countersign::intake {

namespace {

constexpr QByteArrayView odsMediaType = "application/vnd.oasis.opendocument.spreadsheet";

void writeOdsCell(QXmlStreamWriter &xml, const Cell &cell, Currency usual)
{
    const QString text = tidy(cell.text);
    const std::optional<Currency> currency =
        cell.format && cell.format->sign ? cell.format->sign->meaning(usual) : std::nullopt;
    xml.writeStartElement(u"table:table-cell"_s);
    xml.writeAttribute(u"office:value-type"_s, cell.kind == Cell::Kind::Text   ? u"string"_s
                                               : cell.kind == Cell::Kind::Date ? u"date"_s
                                               : currency                      ? u"currency"_s
                                                                               : u"float"_s);
    if (cell.kind == Cell::Kind::Date)
        xml.writeAttribute(u"office:date-value"_s, QString(text).replace(u' ', u'T'));
    if (cell.kind == Cell::Kind::Number)
        xml.writeAttribute(u"office:value"_s, text);
    if (currency)
        xml.writeAttribute(u"office:currency"_s, currency->code());
    for (const QString &paragraph : text.split(u'\n'))
        xml.writeTextElement(u"text:p"_s, paragraph);
    xml.writeEndElement();
}

Result<QByteArray> contentOfOds(const Selection &selection)
{
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.writeStartDocument();
    xml.writeStartElement(u"office:document-content"_s);
    for (const QString &prefix : {u"office"_s, u"table"_s, u"text"_s})
        xml.writeAttribute("xmlns:"_L1 + prefix,
                           u"urn:oasis:names:tc:opendocument:xmlns:%1:1.0"_s.arg(prefix));
    xml.writeAttribute(u"office:version"_s, u"1.2"_s);
    for (const QString &element : {u"office:body"_s, u"office:spreadsheet"_s, u"table:table"_s})
        xml.writeStartElement(element);
    xml.writeAttribute(u"table:name"_s, selection.examination.table->traits.name);
    xml.writeEmptyElement(u"table:table-column"_s);
    xml.writeStartElement(u"table:table-row"_s);
    int lastRow = 0;
    int nextColumn = 0;
    CS_TRY(forEachReleasedCell(selection, [&](int row, int column, const Cell &cell) {
        for (; lastRow < row; ++lastRow, nextColumn = 0) {
            // A row must have a cell.
            if (nextColumn == 0)
                xml.writeEmptyElement(u"table:table-cell"_s);
            xml.writeEndElement();
            xml.writeStartElement(u"table:table-row"_s);
        }
        for (; nextColumn++ < column;)
            xml.writeEmptyElement(u"table:table-cell"_s);
        writeOdsCell(xml, cell, selection.options.currency);
        return Result<void>();
    }));
    xml.writeEndDocument();
    return bytes;
}

} // namespace

Result<QByteArray> writeOds(const Selection &selection)
{
    const QByteArray manifest =
        R"(<?xml version="1.0" encoding="UTF-8"?>)"
        R"(<manifest:manifest xmlns:manifest="urn:oasis:names:tc:opendocument:xmlns:manifest:1.0" manifest:version="1.2">)"
        R"(<manifest:file-entry manifest:full-path="/" manifest:media-type=")" +
        odsMediaType.toByteArray() +
        R"("/><manifest:file-entry manifest:full-path="content.xml" manifest:media-type="text/xml"/></manifest:manifest>)";
    CS_LET(content, contentOfOds(selection));
    return Zip::pack({{"mimetype", odsMediaType.toByteArray()},
                      {"content.xml", content},
                      {"META-INF/manifest.xml", manifest}},
                     selection.stamp.time);
}

} // namespace countersign::intake
