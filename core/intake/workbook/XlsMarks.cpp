#include "core/intake/workbook/XlsMarks.h"

#include "core/intake/common/Limits.h"

#include <QtEndian>

#include <algorithm>

// The offsets are those of Microsoft's [MS-CFB] for the container, and of [MS-XLS] for the records in it.

namespace countersign::intake {
namespace {

/// Zero past the end.
template <typename Number>
Number numberIn(QByteArrayView bytes, qint64 offset)
{
    return offset >= 0 && offset + qint64(sizeof(Number)) <= bytes.size()
               ? qFromLittleEndian<Number>(bytes.data() + offset)
               : 0;
}

QByteArrayView sectorOf(QByteArrayView sectors, qint64 size, quint32 number)
{
    const qint64 start = number * size;
    return start < sectors.size() ? sectors.sliced(start, std::min(size, sectors.size() - start))
                                  : QByteArrayView();
}

/// Follows a stream from its first sector, through the table that gives each sector's next.
QByteArray chainOf(QByteArrayView sectors, qint64 size, const QByteArray &table, quint32 next)
{
    QByteArray stream;
    for (; next < table.size() / 4 && stream.size() < sectors.size();
         next = numberIn<quint32>(table, next * 4LL)) {
        const QByteArrayView sector = sectorOf(sectors, size, next);
        if (sector.isEmpty())
            break;
        stream += sector;
    }
    return stream;
}

QByteArray workbookStream(const QByteArray &file)
{
    constexpr qint64 entrySize = 128;
    constexpr qint64 smallSector = 64;
    const qint64 size = numberIn<quint16>(file, 30) == 12 ? 4096 : 512;
    const QByteArrayView sectors = QByteArrayView(file).sliced(std::min<qint64>(size, file.size()));

    QByteArray placesOfTable = file.mid(76, 436);
    for (auto next = numberIn<quint32>(file, 68); placesOfTable.size() < file.size() / size * 4;) {
        const QByteArrayView sector = sectorOf(sectors, size, next);
        if (sector.size() < size)
            break;
        placesOfTable += sector.chopped(4);
        next = numberIn<quint32>(sector, size - 4);
    }
    QByteArray table;
    for (qint64 place = 0; place < placesOfTable.size() && table.size() < file.size(); place += 4)
        table += sectorOf(sectors, size, numberIn<quint32>(placesOfTable, place));

    const auto streamAt = [&](quint32 first) { return chainOf(sectors, size, table, first); };
    const QByteArray folder = streamAt(numberIn<quint32>(file, 48));
    for (qint64 entry = 0; entry < folder.size(); entry += entrySize) {
        const QByteArray name =
            folder.mid(entry, numberIn<quint16>(folder, entry + 64)).replace('\0', "").toLower();
        if (name != "workbook" && name != "book")
            continue;
        const auto first = numberIn<quint32>(folder, entry + 116);
        if (numberIn<quint32>(folder, entry + 120) >= numberIn<quint32>(file, 56))
            return streamAt(first);
        // Small streams lie within the root entry's.
        return chainOf(streamAt(numberIn<quint32>(folder, 116)), smallSector,
                       streamAt(numberIn<quint32>(file, 60)), first);
    }
    return {};
}

enum RecordType : quint16 {
    Formula = 0x06,
    End = 0x0A,
    ColumnInfo = 0x7D,
    SheetInfo = 0x85,
    RowInfo = 0x208,
    Begin = 0x809
};

/// Visits the records from the one that begins a part to its end, less those of charts within it.
template <typename Visitor>
void forEachRecord(QByteArrayView stream, qint64 offset, Visitor visit)
{
    for (int depth = 0; offset + 4 <= stream.size();) {
        const auto type = numberIn<quint16>(stream, offset);
        const QByteArrayView body = stream.sliced(
            offset + 4, std::min<qint64>(numberIn<quint16>(stream, offset + 2), stream.size() - offset - 4));
        depth += type == Begin ? 1 : type == End ? -1 : 0;
        if (depth <= 0)
            return;
        if (depth == 1)
            visit(type, body);
        offset += 4 + body.size();
    }
}

void noteRecord(XlsMarks &marks, quint16 type, QByteArrayView body)
{
    constexpr quint16 rowIsHidden = 0x20;
    const int first = numberIn<quint16>(body, 0);
    if (type == Formula)
        ++marks.formulasByRow[first];
    else if (type == RowInfo && (numberIn<quint16>(body, 12) & rowIsHidden) != 0)
        marks.hiddenRows << first;
    else if (type == ColumnInfo && ((numberIn<quint16>(body, 8) & 1) != 0 || numberIn<quint16>(body, 4) == 0))
        marks.hiddenColumns.emplace_back(first, numberIn<quint16>(body, 2));
}

} // namespace

QList<XlsMarks> marksInXls(const QByteArray &file)
{
    const QByteArray stream = workbookStream(file);
    QList<XlsMarks> sheets;
    forEachRecord(stream, 0, [&](quint16 type, QByteArrayView body) {
        const bool isWorksheet = type == SheetInfo && numberIn<quint8>(body, 5) == 0;
        if (!isWorksheet || exceeds(sheets.size(), Limit::Sheets))
            return;
        XlsMarks &marks = sheets.emplace_back();
        marks.isHidden = (numberIn<quint8>(body, 4) & 3) != 0;
        forEachRecord(stream, numberIn<quint32>(body, 0),
                      [&](quint16 within, QByteArrayView record) { noteRecord(marks, within, record); });
    });
    return sheets;
}

} // namespace countersign::intake
