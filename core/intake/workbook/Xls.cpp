#include "core/base/Text.h"
#include "core/intake/common/Limits.h"
#include "core/intake/workbook/Biff.h"
#include "core/intake/workbook/Numbers.h"
#include "core/intake/workbook/Workbooks.h"

#include <bit>

namespace countersign::intake {

namespace {

enum RecordType : quint16 {
    Formula = 0x06,
    DateMode = 0x22,
    FilePass = 0x2F,
    Font = 0x31,
    CodePage = 0x42,
    ColumnInfo = 0x7D,
    SheetInfo = 0x85,
    ManyShortNumbers = 0xBD,
    RichLabel = 0xD6,
    CellStyle = 0xE0,
    SharedTexts = 0xFC,
    SharedLabel = 0xFD,
    FullNumber = 0x203,
    Label = 0x204,
    TruthOrError = 0x205,
    TextOfFormula = 0x207,
    RowInfo = 0x208,
    ShortNumber = 0x27E,
    FormatCode = 0x41E,
    Begin = 0x809
};

tl::unexpected<Error> damagedXls()
{
    return fail(ErrorCode::Unreadable,
                Tr::tr("The file is damaged, protected by a password, or not an Excel workbook."));
}

/// What the sheets refer to by number.
struct XlsGlobals {
    struct Style {
        int format = StoredTable::noFormat;
        bool isStruck = false;
    };

    std::shared_ptr<CellStore> store = std::make_shared<CellStore>();
    /// Only Excel 95 has one.
    QString encoding;
    bool datesFrom1904 = false;
    QHash<int, QString> codes;
    QList<bool> struckFonts;
    QList<Style> styles;
    QList<CellStore::Text> texts;
    QList<std::pair<qint64, Table::Traits>> sheets;

    Result<void> take(BiffRecord &record)
    {
        constexpr quint16 excel97 = 0x600;
        constexpr quint16 struck = 0x08;
        // No font has the number four.
        constexpr int missingFont = 4;
        const int first = record.at<quint16>(0);
        if (record.type == FilePass)
            return damagedXls();
        if (record.type == SharedTexts)
            return takeTexts(record);
        if (record.type == Begin && first != excel97)
            encoding = u"windows-1252"_s;
        else if (record.type == CodePage && !encoding.isEmpty())
            encoding = first == 10000 ? u"macintosh"_s : u"cp%1"_s.arg(first);
        else if (record.type == DateMode)
            datesFrom1904 = first != 0;
        else if (record.type == Font)
            struckFonts << ((record.at<quint16>(2) & struck) != 0);
        else if (record.type == CellStyle)
            styles.append({placeOfFormat(*store, codes.value(record.at<quint16>(2),
                                                             builtInFormat(record.at<quint16>(2)))),
                           struckFonts.value(first > missingFont ? first - 1 : first)});
        else if (record.type == FormatCode) {
            record.skip(2);
            codes.insert(first, record.takeText(encoding.isEmpty() ? 2 : 1, encoding).left(255));
        } else if (record.type == SheetInfo && record.at<quint8>(5) == 0) {
            record.skip(6);
            sheets.append(
                {record.at<quint32>(0),
                 {.name = record.takeText(1, encoding), .isHidden = (record.at<quint8>(4) & 3) != 0}});
        }
        return exceeds(sheets.size(), Limit::Sheets) ? pastLimit(Limit::Sheets) : Result<void>();
    }

    Result<void> takeTexts(BiffRecord &record)
    {
        for (record.skip(8); !record.atEnd();) {
            if (exceeds(texts.size(), Limit::Cells))
                return pastLimit(Limit::Cells);
            CS_LET(text, store->keep(record.takeText(2, encoding).toStdString(), 0));
            texts << text;
        }
        return {};
    }
};

/// Thirty bits of a whole number or of a double, perhaps in hundredths.
double fromShortNumber(quint32 bits)
{
    const double number =
        (bits & 2) != 0 ? double(qint32(bits) >> 2) : std::bit_cast<double>(quint64(bits & ~3U) << 32);
    return (bits & 1) != 0 ? number / 100 : number;
}

class XlsSheet
{
public:
    explicit XlsSheet(const XlsGlobals &globals, StoredTable &table) : m_globals(globals), m_table(table) {}

    Result<void> take(BiffRecord &record)
    {
        constexpr quint16 rowIsHidden = 0x20;
        const XlsCell cell{record.at<quint16>(0), record.at<quint16>(2), record.at<quint16>(4)};
        if (exceeds(std::ssize(m_cells), Limit::Cells))
            return pastLimit(Limit::Cells);
        if (record.type == Formula)
            return takeFormula(record, cell);
        if (record.type == TruthOrError)
            return addText(cell, wordFor(record.at<quint8>(6), record.at<quint8>(7) != 0));
        if (record.type == TextOfFormula && !m_cells.empty() && m_cells.back().lacksResult) {
            m_cells.back().lacksResult = false;
            return addText(m_cells.back(), record.takeText(2, m_globals.encoding));
        }
        if (record.type == Label || record.type == RichLabel) {
            record.skip(6);
            return addText(cell, record.takeText(2, m_globals.encoding));
        }
        if (record.type == SharedLabel && record.at<quint32>(6) >= m_globals.texts.size())
            return damagedXls();
        if (record.type == SharedLabel)
            m_cells.emplace_back(cell).text = m_globals.texts[record.at<quint32>(6)];
        else if (record.type == FullNumber)
            m_cells.emplace_back(cell).number = record.at<double>(6);
        else if (record.type == ShortNumber || record.type == ManyShortNumbers)
            takeShortNumbers(record, cell);
        else if (record.type == RowInfo && (record.at<quint16>(12) & rowIsHidden) != 0)
            m_hiddenRows << cell.row;
        else if (record.type == ColumnInfo &&
                 ((record.at<quint16>(8) & 1) != 0 || record.at<quint16>(4) == 0))
            m_table.hideColumns(record.at<quint16>(0), record.at<quint16>(2));
        return {};
    }

    /// The cells of a row need not stand together in the file.
    Result<void> finish()
    {
        std::ranges::stable_sort(m_cells, {}, &XlsCell::row);
        for (int row = -1; const XlsCell &cell : m_cells) {
            if (std::exchange(row, cell.row) != cell.row)
                CS_TRY(m_table.startRow(row + 1));
            const XlsGlobals::Style style = m_globals.styles.value(cell.style);
            if (m_hiddenRows.contains(row))
                m_table.markHidden();
            if (style.isStruck && (cell.number || cell.text.size > 0))
                m_table.markStruck();
            if (cell.lacksResult || (cell.isBlankResult && !m_isCalculated))
                m_table.markLackingResult();
            CS_TRY(cell.number ? addNumber(m_table, cell.column, *cell.number, style.format)
                               : m_table.addCell(cell.column, cell.text, Cell::Kind::Text));
        }
        return {};
    }

private:
    struct XlsCell {
        quint16 row = 0;
        quint16 column = 0;
        quint16 style = 0;
        bool lacksResult = false;
        bool isBlankResult = false;
        CellStore::Text text;
        std::optional<double> number;
    };

    static QString wordFor(int value, bool isError)
    {
        return isError ? u"#VALUE!"_s : value != 0 ? u"TRUE"_s : u"FALSE"_s;
    }

    Result<void> addText(XlsCell cell, const QString &text)
    {
        CS_LET(kept, m_table.store().keep(text.toStdString(), cell.row + 1));
        m_cells.emplace_back(cell).text = kept;
        return {};
    }

    void takeShortNumbers(const BiffRecord &record, XlsCell cell)
    {
        constexpr qint64 entrySize = 6;
        for (qint64 offset = 4; offset + entrySize <= record.size(); offset += entrySize, ++cell.column) {
            cell.style = record.at<quint16>(offset);
            m_cells.emplace_back(cell).number = fromShortNumber(record.at<quint32>(offset + 2));
        }
    }

    Result<void> takeFormula(const BiffRecord &record, XlsCell cell)
    {
        enum Saved : quint8 { Text, Truth, Failure, Blank };
        const bool isNumber = record.at<quint16>(12) != 0xFFFF;
        const auto kind = record.at<quint8>(6);
        if (isNumber)
            cell.number = record.at<double>(6);
        // A program that calculates nothing saves a zero or a blank for every formula.
        cell.isBlankResult = isNumber ? *cell.number == 0 : kind == Blank;
        cell.lacksResult = !isNumber && kind == Text;
        m_isCalculated |= !cell.isBlankResult;
        return addText(cell, !isNumber && (kind == Truth || kind == Failure)
                                 ? wordFor(record.at<quint8>(8), kind == Failure)
                                 : QString());
    }

    const XlsGlobals &m_globals;
    StoredTable &m_table;
    std::vector<XlsCell> m_cells;
    QSet<int> m_hiddenRows;
    bool m_isCalculated = false;
};

} // namespace

bool looksLikeXls(std::string_view bytes)
{
    return bytes.starts_with("\xD0\xCF\x11\xE0");
}

Result<Tables> loadXls(const QByteArray &bytes, const std::stop_token &stop)
{
    const QByteArray stream = workbookStream(bytes);
    XlsGlobals globals;
    CS_LET(taken, forEachBiffRecord(stream, 0, [&](BiffRecord &record) { return globals.take(record); }));
    if (taken == 0)
        return damagedXls();
    Tables tables;
    for (const auto &[offset, traits] : std::as_const(globals.sheets)) {
        const auto table = std::make_shared<StoredTable>(globals.store);
        table->traits = traits;
        table->traits.datesFrom1904 = globals.datesFrom1904;
        XlsSheet sheet(globals, *table);
        CS_LET(size, forEachBiffRecord(stream, offset, [&](BiffRecord &record) {
                   return stop.stop_requested() ? cancelled() : sheet.take(record);
               }));
        // Sheets that overlap would be read again and again.
        taken += size;
        if (size == 0 || taken > stream.size())
            return damagedXls();
        CS_TRY(sheet.finish());
        tables.push_back(table);
    }
    return tables;
}

} // namespace countersign::intake
