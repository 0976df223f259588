#include "core/intake/records/FixedRecord.h"

#include "core/base/Text.h"
#include "core/intake/common/ControlFigures.h"
#include "core/intake/common/Limits.h"
#include "core/intake/values/Characters.h"

namespace countersign::intake {

Result<std::vector<FixedRecord>> FixedRecord::split(const DecodedText &text, int size, const QString &format)
{
    constexpr int fewestEndToEnd = 3;
    const bool isUtf8 = text.encoding.compare("UTF-8"_L1, Qt::CaseInsensitive) == 0;
    std::vector<FixedRecord> records;
    std::string_view rest = text.body();
    for (int line = 1; !rest.empty(); ++line) {
        std::string_view bytes = takeLine(rest);
        bytes = bytes.substr(0, bytes.find_first_of("\r\n"));
        if (exceeds(std::max<qint64>(line, std::ssize(records) + std::ssize(bytes) / size), Limit::Rows))
            return pastLimit(Limit::Rows);
        QString characters = toQString(bytes);
        const bool hasWideLetters = isUtf8 && characters.size() != std::ssize(bytes);
        const bool countsBytes = hasWideLetters && std::ssize(bytes) % size == 0;
        if (countsBytes)
            characters = QString::fromLatin1(bytes.data(), std::ssize(bytes));
        // Editors drop the spaces at the end of a line.
        while (!characters.isEmpty() && characters.back() <= u' ')
            characters.chop(1);
        if (characters.size() > size && characters.size() <= qsizetype(size) * (fewestEndToEnd - 1))
            return fail(ErrorCode::Unreadable, Tr::tr("Line %1 has %2 characters, but a record of %3 has %4.")
                                                   .arg(line)
                                                   .arg(characters.size())
                                                   .arg(format)
                                                   .arg(size));
        for (qsizetype start = 0; start < characters.size(); start += size) {
            FixedRecord &record = records.emplace_back();
            record.m_line = line;
            record.m_text = characters.mid(start, size).leftJustified(size);
            record.m_countsBytes = countsBytes;
            record.m_isOverlong = hasWideLetters && !countsBytes && record.m_text.toUtf8().size() > size;
        }
    }
    return records;
}

Result<QByteArray> FixedRecord::join(const std::vector<FixedRecord> &records, const DecodedText &source)
{
    const std::string_view body = trimmed(source.body());
    const QByteArrayView end = body.find_first_of("\r\n") == std::string_view::npos ? ""
                               : body.find("\r\n") != std::string_view::npos        ? "\r\n"
                                                                                    : "\n";
    QByteArray bytes;
    for (const FixedRecord &record : records)
        bytes.append(record.m_countsBytes ? record.m_text.toLatin1() : record.m_text.toUtf8()).append(end);
    return encode(bytes, source.encoding);
}

FixedRecord FixedRecord::filledWith(QChar character, int size)
{
    FixedRecord record;
    record.m_text.fill(character, size);
    return record;
}

QString FixedRecord::raw(Positions field) const
{
    const QString part = m_text.mid(field.first - 1, field.size());
    return m_countsBytes ? QString::fromUtf8(part.toLatin1()) : part;
}

QString FixedRecord::field(Positions field) const
{
    return tidy(raw(field));
}

std::optional<qint64> FixedRecord::number(Positions field) const
{
    const QStringView digits = QStringView(m_text).mid(field.first - 1, field.size());
    return !digits.isEmpty() && std::ranges::all_of(digits, isDigit) ? std::optional(digits.toLongLong())
                                                                     : std::nullopt;
}

void FixedRecord::shortenTo(int size)
{
    if (QStringView(m_text).mid(size).trimmed().isEmpty())
        m_text.truncate(size);
}

void FixedRecord::set(Positions field, const QString &ascii)
{
    m_text.replace(field.first - 1, field.size(), ascii.leftJustified(field.size(), u' ', true));
}

void FixedRecord::set(Positions field, qint64 number)
{
    set(field, QString::number(number).rightJustified(field.size(), u'0'));
}

Result<void> checkFigures(const FixedRecord &control, const QList<ControlFigure> &figures)
{
    for (const ControlFigure &figure : figures) {
        const std::optional<qint64> stated = control.number(figure.field);
        CS_TRY(checkControl(figure.name, control.line(),
                            stated ? QString::number(*stated) : u'"' + control.field(figure.field) + u'"',
                            QString::number(figure.value)));
    }
    return {};
}

void setFigures(FixedRecord &control, const QList<ControlFigure> &figures)
{
    for (const ControlFigure &figure : figures)
        control.set(figure.field, figure.value);
}

tl::unexpected<Error> outOfOrder(const FixedRecord &record, const QString &format)
{
    return fail(ErrorCode::Unreadable,
                Tr::tr("The %1 record on line %2 is out of order.").arg(format).arg(record.line()));
}

tl::unexpected<Error> lacksTrailer(const QString &format)
{
    return fail(
        ErrorCode::ControlTotals,
        Tr::tr("The %1 file has no closing record with its totals. It may be cut short.").arg(format));
}

} // namespace countersign::intake
