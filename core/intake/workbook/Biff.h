#pragma once

#include "core/base/Result.h"

#include <QtEndian>

#include <functional>

/// The container and the records of an Excel 97-2003 workbook, after Microsoft's [MS-CFB] and [MS-XLS].
namespace countersign::intake {

/// Zero past the end.
template <typename Number>
Number numberIn(QByteArrayView bytes, qint64 offset)
{
    return offset >= 0 && offset + qint64(sizeof(Number)) <= bytes.size()
               ? qFromLittleEndian<Number>(bytes.data() + offset)
               : 0;
}

/// Empty if the file has none.
QByteArray workbookStream(const QByteArray &file);

/// A record with those that continue it.
class BiffRecord
{
public:
    quint16 type = 0;
    QList<QByteArrayView> parts;

    template <typename Number>
    Number at(qint64 offset) const
    {
        return numberIn<Number>(parts.first(), offset);
    }
    qsizetype size() const { return parts.first().size(); }

    void skip(qint64 bytes);
    bool atEnd() const { return m_part + 1 >= parts.size() && m_offset >= parts.last().size(); }
    /// Takes a count of this many bytes and that many characters. `encoding` is that of Excel 95, and empty
    /// for a later version.
    QString takeText(int bytesOfCount, const QString &encoding);

private:
    quint32 take(int bytes);

    qsizetype m_part = 0;
    qsizetype m_offset = 0;
};

/// Visits the records from the one at `offset`, which begins a part, to its end, less those of charts within
/// it. Returns how many bytes that was, or zero if the part has no end.
Result<qint64> forEachBiffRecord(QByteArrayView stream, qint64 offset,
                                 const std::function<Result<void>(BiffRecord &)> &visit);

} // namespace countersign::intake
