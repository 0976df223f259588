#include "core/intake/workbook/Biff.h"

#include "core/intake/common/Decoding.h"

namespace countersign::intake {

namespace {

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

} // namespace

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

void BiffRecord::skip(qint64 bytes)
{
    for (m_offset += bytes; m_offset > parts[m_part].size() && m_part + 1 < parts.size();)
        m_offset -= parts[m_part++].size();
}

quint32 BiffRecord::take(int bytes)
{
    quint32 number = 0;
    for (int place = 0; place < bytes; ++place) {
        skip(1);
        number |= quint32(numberIn<quint8>(parts[m_part], m_offset - 1)) << (8 * place);
    }
    return number;
}

QString BiffRecord::takeText(int bytesOfCount, const QString &encoding)
{
    enum Flag { IsWide = 1, HasPhonetics = 4, HasRuns = 8 };
    const quint32 count = take(bytesOfCount);
    quint32 flags = encoding.isEmpty() ? take(1) : 0;
    const qint64 runs = (flags & HasRuns) != 0 ? take(2) : 0;
    const qint64 phonetics = (flags & HasPhonetics) != 0 ? take(4) : 0;
    QString text;
    while (text.size() < count && !atEnd()) {
        // Each record that continues the characters says anew how wide they are.
        if (m_offset == parts[m_part].size() && encoding.isEmpty())
            flags = take(1);
        text += QChar(char16_t(take((flags & IsWide) != 0 ? 2 : 1)));
    }
    skip(4 * runs + phonetics);
    return encoding.isEmpty()
               ? text
               : QString::fromUtf8(decode(text.toLatin1(), encoding).value_or(DecodedText()).utf8);
}

Result<qint64> forEachBiffRecord(QByteArrayView stream, qint64 offset,
                                 const std::function<Result<void>(BiffRecord &)> &visit)
{
    enum Type : quint16 { End = 0x0A, Continue = 0x3C, Begin = 0x809 };
    constexpr qint64 headSize = 4;
    const qint64 start = offset;
    for (int depth = 0; offset + headSize <= stream.size();) {
        BiffRecord record;
        record.type = numberIn<quint16>(stream, offset);
        while (offset + headSize <= stream.size() &&
               (record.parts.isEmpty() || numberIn<quint16>(stream, offset) == Continue)) {
            record.parts << stream.sliced(
                offset + headSize,
                std::min<qint64>(numberIn<quint16>(stream, offset + 2), stream.size() - offset - headSize));
            offset += headSize + record.parts.last().size();
        }
        depth += record.type == Begin ? 1 : record.type == End ? -1 : 0;
        if (depth <= 0)
            return record.type == End ? offset - start : 0;
        if (depth == 1)
            CS_TRY(visit(record));
    }
    return 0;
}

} // namespace countersign::intake
