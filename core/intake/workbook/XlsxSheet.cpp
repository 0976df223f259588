#include "core/intake/workbook/XlsxSheet.h"

#include "core/base/Text.h"
#include "core/intake/common/Limits.h"
#include "core/intake/workbook/Numbers.h"

#include <QRegularExpression>

namespace countersign::intake {
namespace {

/// Characters that XML cannot hold are written as _x000D_.
QString unescaped(QString text)
{
    for (qsizetype i = text.indexOf("_x"_L1); i >= 0 && i + 7 <= text.size();
         i = text.indexOf("_x"_L1, i + 1)) {
        bool isHex = false;
        const ushort code = QStringView(text).sliced(i + 2, 4).toUShort(&isHex, 16);
        if (isHex && text[i + 6] == u'_')
            text.replace(i, 7, QChar(code));
    }
    return text;
}

/// From 0 for "A7". Negative if there are no letters.
int columnOf(QStringView reference)
{
    int column = 0;
    for (const QChar c : reference.left(4)) {
        if (c.toUpper() < u'A' || c.toUpper() > u'Z')
            break;
        column = column * 26 + (c.toUpper().unicode() - u'A' + 1);
    }
    return column - 1;
}

Result<void> addStyledNumber(const XlsxShared &shared, StoredTable &table, int column, const QString &value,
                             size_t style)
{
    bool isNumber = false;
    const double number = value.toDouble(&isNumber);
    if (!isNumber || !qIsFinite(number))
        return table.addCell(column, value.toStdString(), Cell::Kind::Text);
    return addNumber(table, column, number,
                     style < shared.styles.size() ? shared.styles[style] : StoredTable::noFormat);
}

/// `column` is that of the cell before, and becomes this one's.
Result<void> readCell(XmlStream &xml, const XlsxShared &shared, StoredTable &table, int &column)
{
    const QXmlStreamAttributes attributes = xml.reader().attributes();
    const int stated = columnOf(attributes.value("r"_L1));
    if (stated >= 0 && stated <= column)
        return fail(ErrorCode::Unreadable, Tr::tr("The workbook is damaged: cell %1 is out of order.")
                                               .arg(attributes.value("r"_L1).left(12)));
    column = stated < 0 ? column + 1 : stated;

    QString value;
    bool isFormula = false;
    for (const int depth = xml.depth(); xml.nextChild(depth);) {
        isFormula = isFormula || xml.isAt(u"f");
        if (xml.isAt(u"v"))
            value = xml.takeText();
        else if (xml.isAt(u"is"))
            value = takeRichText(xml);
    }
    const QStringView type = attributes.value("t"_L1);
    // A calculated formula may give an empty text. One that never was has nothing, or a zero in its place.
    const bool isPlaceholder = shared.awaitsCalculation && (value.isEmpty() || value == u"0");
    if (isFormula && (isPlaceholder || (value.isEmpty() && type != u"str")))
        table.markLackingResult();
    if (value.isEmpty())
        return {};
    const uint style = attributes.value("s"_L1).toUInt();
    if (shared.struckStyles.contains(style))
        table.markStruck();
    if (type.isEmpty() || type == u"n")
        return addStyledNumber(shared, table, column, value, style);
    if (type == u"s") {
        bool isIndex = false;
        const size_t index = value.toUInt(&isIndex);
        if (!isIndex || index >= shared.strings.size())
            return fail(ErrorCode::Unreadable,
                        Tr::tr("The workbook is damaged: a cell refers to a text that is not there."));
        return table.addCell(column, shared.strings[index], Cell::Kind::Text);
    }
    if (type == u"b")
        value = value == "0"_L1 ? u"FALSE"_s : u"TRUE"_s;
    if (type == u"d")
        return addIsoDate(table, column, value);
    return table.addCell(column, (type == u"str" ? unescaped(value) : value).toStdString(), Cell::Kind::Text);
}

/// Hidden, or too thin to show a character.
bool isOutOfSight(const QXmlStreamAttributes &attributes, QLatin1StringView size)
{
    constexpr double leastVisibleSize = 1;
    const QStringView hidden = attributes.value("hidden"_L1);
    return hidden == u"1" || hidden == u"true" ||
           (attributes.hasAttribute(size) && attributes.value(size).toDouble() < leastVisibleSize);
}

void readColumns(XmlStream &xml, StoredTable &table)
{
    while (xml.nextChild(2)) {
        const QXmlStreamAttributes attributes = xml.reader().attributes();
        if (isOutOfSight(attributes, "width"_L1))
            table.hideColumns(attributes.value("min"_L1).toInt() - 1, attributes.value("max"_L1).toInt() - 1);
    }
}

/// What is printed above and below each page.
void readPageMargins(XmlStream &xml, StoredTable &table)
{
    constexpr qsizetype longestText = 255;
    static const QRegularExpression layoutCodes(uR"(&(?:"[^"]*"|K\w{6}|\d+|.))"_s);
    while (xml.nextChild(2) && !exceeds(table.traits.remarks.size(), Limit::Columns)) {
        const QString text = xml.takeText().left(longestText).replace(layoutCodes, u" "_s).simplified();
        table.traits.remarks.append({.name = u"note"_s, .text = text.toStdString()});
    }
}

Result<void> readRow(XmlStream &xml, const XlsxShared &shared, StoredTable &table, int &line)
{
    const QXmlStreamAttributes attributes = xml.reader().attributes();
    line = std::max(line + 1, attributes.value("r"_L1).toInt());
    if (exceeds(line, Limit::Rows))
        return pastLimit(Limit::Rows);
    CS_TRY(table.startRow(line));
    if (isOutOfSight(attributes, "ht"_L1))
        table.markHidden();
    int column = -1;
    for (const int depth = xml.depth(); xml.nextChild(depth);) {
        if (xml.isAt(u"c"))
            CS_TRY(readCell(xml, shared, table, column));
    }
    return {};
}

} // namespace

QString takeRichText(XmlStream &xml)
{
    QString text;
    for (const int depth = xml.depth(); xml.nextChild(depth) && !exceeds(text.size(), Limit::CellBytes);) {
        if (xml.isAt(u"t"))
            text += unescaped(xml.takeText());
        else if (xml.isAt(u"r"))
            text += takeRichText(xml);
    }
    return text;
}

Result<void> readSheet(XmlStream &xml, const XlsxShared &shared, StoredTable &table)
{
    int line = 0;
    while (xml.nextChild(1)) {
        if (xml.isAt(u"cols"))
            readColumns(xml, table);
        if (xml.isAt(u"headerFooter"))
            readPageMargins(xml, table);
        if (!xml.isAt(u"sheetData"))
            continue;
        while (xml.nextChild(2))
            CS_TRY(readRow(xml, shared, table, line));
    }
    return {};
}

} // namespace countersign::intake
