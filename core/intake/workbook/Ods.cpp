#include "core/base/Text.h"
#include "core/intake/common/Limits.h"
#include "core/intake/values/Characters.h"
#include "core/intake/workbook/Numbers.h"
#include "core/intake/workbook/Workbooks.h"
#include "core/intake/workbook/Zip.h"

namespace countersign::intake {

namespace {

/// A paragraph, or a part of one.
QString takeOdsText(XmlStream &xml)
{
    QString text;
    for (const int depth = xml.depth();
         xml.next() && xml.depth() >= depth && !exceeds(text.size(), Limit::CellBytes);) {
        if (xml.reader().isCharacters())
            text += xml.reader().text();
        else if (xml.reader().isStartElement() && xml.isAt(u"annotation"))
            xml.takeText();
        else if (xml.reader().isStartElement() &&
                 (xml.isAt(u"s") || xml.isAt(u"tab") || xml.isAt(u"line-break")))
            text += u' ';
    }
    return text;
}

qint64 repeatsOf(const XmlStream &xml, QStringView attribute)
{
    return std::clamp<qint64>(xml.attribute(attribute).toLongLong(), 1, valueOf(Limit::Cells));
}

bool isCollapsed(const XmlStream &xml)
{
    return xml.attribute(u"visibility") == u"collapse" || xml.attribute(u"visibility") == u"filter";
}

struct OdsCell {
    int column = 0;
    QString type;
    QString value;
    QString currency;
    QString shown;

    Result<void> addTo(StoredTable &table) const
    {
        if (type == u"date")
            return addIsoDate(table, column, value);
        bool isNumber = false;
        const double number = value.toDouble(&isNumber);
        if (!isNumber || !qIsFinite(number) || type == u"string")
            return table.addCell(column, shown.toStdString(), Cell::Kind::Text);
        const bool isPadded =
            shown.startsWith(u'0') && shown.size() > 1 && std::ranges::all_of(shown, isDigit);
        return addNumber(table, column, number,
                         isPadded ? placeOfFormat(table.store(), QString(shown.size(), u'0'))
                                  : placeOfCurrency(table.store(),
                                                    currency.isEmpty() ? currencyShownIn(shown) : currency));
    }
};

class OdsReader
{
public:
    Tables tables;

    Result<void> read(XmlStream &xml)
    {
        for (QString style; xml.nextDescendant();) {
            if (xml.isAt(u"style"))
                style = xml.attribute(u"name").left(100);
            else if (xml.isAt(u"table-properties") && xml.attribute(u"display") == u"false")
                m_hiddenStyles << style;
            else if (xml.isAt(u"text-properties") &&
                     !QStringList{{}, u"none"_s}.contains(xml.attribute(u"text-line-through-style")))
                m_struckStyles << style;
            else if (xml.isAt(u"table"))
                CS_TRY(readSheet(xml));
        }
        return xml.outcome();
    }

private:
    Result<void> readSheet(XmlStream &xml)
    {
        const auto table = std::make_shared<StoredTable>(m_store);
        table->traits = {.name = xml.attribute(u"name").left(255),
                         .isHidden = m_hiddenStyles.contains(xml.attribute(u"style-name"))};
        tables.push_back(table);
        if (exceeds(std::ssize(tables), Limit::Sheets))
            return pastLimit(Limit::Sheets);
        qint64 line = 1;
        qint64 column = 0;
        // Rows and columns may stand within groups.
        for (const int depth = xml.depth(); xml.nextDescendant(depth);) {
            if (xml.isAt(u"table-row")) {
                CS_TRY(readRow(xml, *table, line));
            } else if (xml.isAt(u"table-column") && !exceeds(column, Limit::Columns)) {
                const qint64 first =
                    std::exchange(column, column + repeatsOf(xml, u"number-columns-repeated"));
                if (isCollapsed(xml))
                    table->hideColumns(int(first), int(column - 1));
            }
        }
        return {};
    }

    /// A run of empty rows can be a million long, and costs nothing.
    Result<void> readRow(XmlStream &xml, StoredTable &table, qint64 &line)
    {
        const qint64 first = std::exchange(line, line + repeatsOf(xml, u"number-rows-repeated"));
        const bool isHidden = isCollapsed(xml);
        m_cells.clear();
        m_isStruck = false;
        m_lackingResults = 0;
        qint64 column = 0;
        for (const int depth = xml.depth(); xml.nextChild(depth);)
            CS_TRY(readCell(xml, column));
        for (qint64 row = first; row < line && (!m_cells.empty() || m_lackingResults > 0); ++row) {
            if (exceeds(line, Limit::Rows))
                return pastLimit(Limit::Rows);
            CS_TRY(table.startRow(int(row)));
            if (isHidden)
                table.markHidden();
            if (m_isStruck)
                table.markStruck();
            for (int left = std::min(m_lackingResults, 2); left > 0; --left)
                table.markLackingResult();
            for (const OdsCell &cell : m_cells)
                CS_TRY(cell.addTo(table));
        }
        return {};
    }

    Result<void> readCell(XmlStream &xml, qint64 &column)
    {
        const qint64 first = std::exchange(column, column + repeatsOf(xml, u"number-columns-repeated"));
        OdsCell cell{.type = xml.attribute(u"value-type"), .currency = xml.attribute(u"currency")};
        cell.value = xml.attribute(cell.type == u"date" ? u"date-value" : u"value");
        const bool isFormula = !xml.attribute(u"formula").isEmpty();
        const bool isStruck = m_struckStyles.contains(xml.attribute(u"style-name"));
        QStringList paragraphs;
        for (const int depth = xml.depth();
             xml.nextChild(depth) && !exceeds(paragraphs.size(), Limit::Columns);) {
            if (xml.isAt(u"p"))
                paragraphs << takeOdsText(xml);
        }
        cell.shown = paragraphs.join(u'\n');
        m_lackingResults += isFormula && cell.type.isEmpty() && paragraphs.isEmpty() ? 1 : 0;
        if (cell.shown.isEmpty() && cell.value.isEmpty())
            return {};
        if (exceeds(column, Limit::Columns))
            return pastLimit(Limit::Columns);
        if (exceeds(cell.shown.size(), Limit::CellBytes))
            return pastLimit(Limit::CellBytes);
        m_isStruck |= isStruck;
        for (cell.column = int(first); cell.column < column; ++cell.column)
            m_cells.push_back(cell);
        return {};
    }

    std::shared_ptr<CellStore> m_store = std::make_shared<CellStore>();
    QSet<QString> m_hiddenStyles;
    QSet<QString> m_struckStyles;
    /// Of the row that is being read.
    std::vector<OdsCell> m_cells;
    bool m_isStruck = false;
    int m_lackingResults = 0;
};

} // namespace

bool looksLikeOds(std::string_view bytes)
{
    // The standard puts the media type first and unpacked, but not every program that zips it again does.
    return bytes.starts_with("PK\x03\x04") && bytes.rfind("META-INF/manifest.xml") != std::string_view::npos;
}

Result<Tables> loadOds(const QByteArray &bytes, const std::stop_token &stop)
{
    OdsReader reader;
    if (bytes.startsWith("PK")) {
        CS_LET(zip, Zip::open(bytes, stop));
        CS_TRY(zip.readXml(u"content.xml"_s, [&](XmlStream &xml) { return reader.read(xml); }));
    } else {
        XmlStream xml(bytes, stop);
        CS_TRY(reader.read(xml));
    }
    return reader.tables;
}

} // namespace countersign::intake
