#include "core/intake/nacha/NachaFile.h"

#include "core/base/Text.h"
#include "core/intake/common/Decoding.h"
#include "core/intake/common/Limits.h"
#include "core/intake/values/Characters.h"

#include <algorithm>

namespace countersign::intake {
namespace {

struct Sums {
    qint64 records = 0;
    qint64 hash = 0;
    qint64 debits = 0;
    qint64 credits = 0;

    void add(const NachaBatch &batch)
    {
        constexpr qint64 hashModulus = 10'000'000'000;
        for (const NachaEntry &entry : batch.entries) {
            records += 1 + entry.addenda.size();
            hash = (hash + entry.detail.number({4, 11}).value_or(0)) % hashModulus;
            (entry.isDebit() ? debits : credits) += entry.cents().value_or(0);
        }
    }

    /// The four figures lie side by side in both kinds of control record.
    QList<NachaFigure> from(NachaField count) const
    {
        const int end = count.last;
        return {{Tr::tr("count of entries and addenda"), count, records},
                {Tr::tr("entry hash"), {end + 1, end + 10}, hash},
                {Tr::tr("total of debits in cents"), {end + 11, end + 22}, debits},
                {Tr::tr("total of credits in cents"), {end + 23, end + 34}, credits}};
    }
};

/// False if a record of this type cannot come next.
bool place(NachaFile &file, NachaRecord record)
{
    NachaBatch *open =
        !file.batches.isEmpty() && file.batches.last().control.line == 0 ? &file.batches.last() : nullptr;
    const QChar type = record.type();
    if (file.control.line != 0)
        return record.text.count(u'9') == record.text.trimmed().size();
    if (type == u'1' && file.header.line == 0)
        file.header = std::move(record);
    else if (type == u'5' && !open)
        file.batches.append({std::move(record)});
    else if (type == u'6' && open)
        open->entries.append({std::move(record)});
    else if (type == u'7' && open && !open->entries.isEmpty())
        open->entries.last().addenda.append(std::move(record));
    else if (type == u'8' && open)
        open->control = std::move(record);
    else if (type == u'9' && !open)
        file.control = std::move(record);
    else
        return false;
    return true;
}

} // namespace

QString NachaRecord::field(NachaField field) const
{
    return tidy(text.mid(field.first - 1, field.size()));
}

std::optional<qint64> NachaRecord::number(NachaField field) const
{
    const QStringView digits = QStringView(text).mid(field.first - 1, field.size());
    return std::ranges::all_of(digits, isDigit) ? std::optional(digits.toLongLong()) : std::nullopt;
}

bool NachaFile::startsLike(std::string_view text)
{
    // The record size and the blocking factor stand in every file header.
    return text.size() >= 40 && text.starts_with('1') && text.substr(34, 5) == "09410";
}

Result<NachaFile> NachaFile::parse(std::string_view text)
{
    NachaFile file;
    qint64 records = 0;
    for (int line = 1; !text.empty(); ++line) {
        if (exceeds(std::max<qint64>(line, records), Limit::Rows))
            return pastLimit(Limit::Rows);
        std::string_view bytes = takeLine(text);
        while (!bytes.empty() && uchar(bytes.back()) <= ' ')
            bytes.remove_suffix(1);
        if (exceeds(std::ssize(bytes) / NachaRecord::size, Limit::Rows))
            return pastLimit(Limit::Rows);
        // Editors drop the spaces at the end of a line.
        const QString characters = toQString(bytes);
        const bool endToEnd = characters.size() >= qsizetype(NachaRecord::size) * 3;
        if (characters.size() > NachaRecord::size && !endToEnd)
            return fail(ErrorCode::Unreadable, Tr::tr("Line %1 has %2 characters, but a NACHA record has 94.")
                                                   .arg(line)
                                                   .arg(characters.size()));
        for (qsizetype start = 0; start < characters.size(); start += NachaRecord::size, ++records) {
            if (!place(file,
                       {line, characters.mid(start, NachaRecord::size).leftJustified(NachaRecord::size)}))
                return fail(ErrorCode::Unreadable,
                            Tr::tr("The NACHA record on line %1, of type %2, is out of order.")
                                .arg(line)
                                .arg(characters[start]));
        }
    }
    if (file.control.line == 0)
        return fail(ErrorCode::ControlTotals,
                    Tr::tr("The NACHA file has no file control record. It may be cut short."));
    return file;
}

QList<NachaFigure> NachaFile::figuresOf(const NachaBatch &batch)
{
    Sums sums;
    sums.add(batch);
    return sums.from({5, 10});
}

QList<NachaFigure> NachaFile::figures() const
{
    Sums sums;
    for (const NachaBatch &batch : batches)
        sums.add(batch);
    return QList<NachaFigure>{{Tr::tr("count of batches"), {2, 7}, batches.size()}} + sums.from({14, 21});
}

} // namespace countersign::intake
