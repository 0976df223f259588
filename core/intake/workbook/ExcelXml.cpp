#include "core/base/Text.h"
#include "core/intake/common/Limits.h"
#include "core/intake/common/XmlStream.h"
#include "core/intake/workbook/Numbers.h"
#include "core/intake/workbook/Workbooks.h"

namespace countersign::intake {

namespace {

class ExcelXmlReader
{
public:
    Tables tables;

    Result<void> read(XmlStream &xml)
    {
        for (QString style; xml.nextDescendant();) {
            if (xml.isAt(u"Style"))
                style = xml.attribute(u"ID").left(100);
            else if (xml.isAt(u"NumberFormat"))
                m_formats.insert(style, formatCalled(xml.attribute(u"Format")));
            else if (xml.isAt(u"Font") && xml.attribute(u"StrikeThrough") == u"1")
                m_struckStyles << style;
            else if (xml.isAt(u"Worksheet"))
                CS_TRY(readSheet(xml));
        }
        return xml.outcome();
    }

private:
    /// A format may have a name, such as "Standard", whose letters are no parts of a date.
    int formatCalled(const QString &code)
    {
        if (code == u"Euro Currency")
            return placeOfCurrency(*m_store, u"EUR"_s);
        return code.contains(u'0') || code.contains(u'#') ? placeOfFormat(*m_store, code.left(255))
                                                          : StoredTable::noFormat;
    }

    /// An index counts from 1, and skips what is empty.
    static int placeOf(const XmlStream &xml, int before)
    {
        return int(
            std::clamp<qint64>(xml.attribute(u"Index").toLongLong(), before + 1, valueOf(Limit::Cells)));
    }

    static int spanOf(const XmlStream &xml, QStringView attribute)
    {
        return int(std::clamp<qint64>(xml.attribute(attribute).toLongLong(), 0, valueOf(Limit::Rows)));
    }

    Result<void> readSheet(XmlStream &xml)
    {
        const auto table = std::make_shared<StoredTable>(m_store);
        table->traits.name = xml.attribute(u"Name").left(255);
        tables.push_back(table);
        if (exceeds(std::ssize(tables), Limit::Sheets))
            return pastLimit(Limit::Sheets);
        int line = 0;
        int column = 0;
        for (const int depth = xml.depth(); xml.nextDescendant(depth);) {
            if (xml.isAt(u"Row")) {
                CS_TRY(readRow(xml, *table, line));
            } else if (xml.isAt(u"Visible")) {
                table->traits.isHidden = xml.takeText().endsWith(u"Hidden");
            } else if (xml.isAt(u"Column") && !exceeds(column, Limit::Columns)) {
                const int first = placeOf(xml, column);
                column = first + spanOf(xml, u"Span");
                if (xml.attribute(u"Hidden") == u"1")
                    table->hideColumns(first - 1, column - 1);
            }
        }
        return {};
    }

    Result<void> readRow(XmlStream &xml, StoredTable &table, int &line)
    {
        line = placeOf(xml, line);
        if (exceeds(line, Limit::Rows))
            return pastLimit(Limit::Rows);
        CS_TRY(table.startRow(line));
        line += spanOf(xml, u"Span");
        if (xml.attribute(u"Hidden") == u"1")
            table.markHidden();
        int column = 0;
        for (const int depth = xml.depth(); xml.nextChild(depth) && !exceeds(column, Limit::Rows);) {
            const int own = placeOf(xml, column);
            column = own + spanOf(xml, u"MergeAcross");
            CS_TRY(readCell(xml, table, own - 1));
        }
        return {};
    }

    Result<void> readCell(XmlStream &xml, StoredTable &table, int column)
    {
        const QString style = xml.attribute(u"StyleID");
        const bool isFormula = !xml.attribute(u"Formula").isEmpty();
        QString type;
        QString value;
        for (const int depth = xml.depth(); xml.nextChild(depth);) {
            if (!xml.isAt(u"Data"))
                continue;
            type = xml.attribute(u"Type");
            value = xml.takeText();
        }
        if (isFormula && value.isEmpty() && type != u"String")
            table.markLackingResult();
        if (!value.isEmpty() && m_struckStyles.contains(style))
            table.markStruck();
        if (type == u"DateTime")
            return addIsoDate(table, column, value);
        bool isNumber = false;
        const double number = value.toDouble(&isNumber);
        if (type == u"Number" && isNumber && qIsFinite(number))
            return addNumber(table, column, number, m_formats.value(style, StoredTable::noFormat));
        return table.addCell(column, value.toStdString(), Cell::Kind::Text);
    }

    std::shared_ptr<CellStore> m_store = std::make_shared<CellStore>();
    QHash<QString, int> m_formats;
    QSet<QString> m_struckStyles;
};

} // namespace

Result<Tables> loadExcelXml(const QByteArray &bytes, const std::stop_token &stop)
{
    ExcelXmlReader reader;
    XmlStream xml(bytes, stop);
    CS_TRY(reader.read(xml));
    return reader.tables;
}

} // namespace countersign::intake
