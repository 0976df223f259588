#include "core/intake/nacha/NachaFile.h"

#include "core/base/Text.h"
#include "core/intake/values/Characters.h"

#include <QRegularExpression>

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
            records += 1 + std::ssize(entry.addenda);
            hash = (hash + entry.detail.number({4, 11}).value_or(0)) % hashModulus;
            (entry.isDebit() ? debits : credits) += entry.cents().value_or(0);
        }
    }

    /// The four figures lie side by side in both kinds of control record.
    QList<ControlFigure> from(Positions count) const
    {
        const int end = count.last;
        return {{Tr::tr("count of entries and addenda"), count, records},
                {Tr::tr("entry hash"), {end + 1, end + 10}, hash},
                {Tr::tr("total of debits in cents"), {end + 11, end + 22}, debits},
                {Tr::tr("total of credits in cents"), {end + 23, end + 34}, credits}};
    }
};

/// False if a record of this type cannot come next.
bool place(NachaFile &file, const FixedRecord &record)
{
    NachaBatch *open =
        !file.batches.empty() && file.batches.back().control.line() == 0 ? &file.batches.back() : nullptr;
    const QString type = record.raw({1, 1});
    if (file.control.line() != 0)
        return record.text().count(u'9') == record.text().trimmed().size();
    if (type == u"1" && file.header.line() == 0)
        file.header = record;
    else if (type == u"5" && !open)
        file.batches.push_back({record});
    else if (type == u"6" && open)
        open->entries.push_back({record});
    else if (type == u"7" && open && !open->entries.empty())
        open->entries.back().addenda.push_back(record);
    else if (type == u"8" && open)
        open->control = record;
    else if (type == u"9" && !open)
        file.control = record;
    else
        return false;
    return true;
}

} // namespace

QString NachaEntry::addendaText(QStringView type, Positions field) const
{
    QString text;
    for (const FixedRecord &record : addenda) {
        if (record.raw({2, 3}) == type)
            text += record.raw(field);
    }
    return tidy(text);
}

QList<ControlFigure> NachaBatch::figures() const
{
    Sums sums;
    sums.add(*this);
    return sums.from({5, 10});
}

bool NachaFile::startsLike(std::string_view text)
{
    // The record size and the blocking factor stand in every file header.
    return text.size() >= 40 && text.starts_with('1') && text.substr(34, 5) == "09410";
}

Result<NachaFile> NachaFile::parse(const DecodedText &text)
{
    CS_LET(records, FixedRecord::split(text, recordSize, u"NACHA"_s));
    NachaFile file;
    for (const FixedRecord &record : records) {
        if (!place(file, record))
            return outOfOrder(record, u"NACHA"_s);
    }
    if (file.control.line() == 0)
        return lacksTrailer(u"NACHA"_s);
    return file;
}

QList<ControlFigure> NachaFile::figures() const
{
    Sums sums;
    for (const NachaBatch &batch : batches)
        sums.add(batch);
    return QList<ControlFigure>{{Tr::tr("count of batches"), {2, 7}, std::ssize(batches)}} +
           sums.from({14, 21});
}

bool NachaBatch::isAtOwnBank(const NachaEntry &entry) const
{
    return entry.detail.raw({4, 11}) == header.raw({80, 87});
}

bool NachaBatch::namesThePayer(const NachaEntry &entry) const
{
    static const QRegularExpression offset(
        uR"(\b(OFFSET|BALANC\w+|SETTLEMENT|CONTRA|\w*FUNDING|OPERATING)\b)"_s,
        QRegularExpression::CaseInsensitiveOption);
    const QString company = header.field(companyName);
    const QString name = entry.detail.field({55, 76});
    return name.isEmpty() || name.contains(offset) || entry.detail.field({40, 54}).contains(offset) ||
           (!company.isEmpty() && name.startsWith(company, Qt::CaseInsensitive));
}

Balancing NachaFile::balancing() const
{
    std::vector<Leg> legs;
    for (int number = 0; const NachaBatch &batch : batches) {
        ++number;
        for (const NachaEntry &entry : batch.entries)
            legs.push_back({entry.cents().value_or(0) * (entry.isDebit() ? -1 : 1),
                            entry.isDebit() && (batch.isAtOwnBank(entry) || batch.namesThePayer(entry)),
                            {},
                            number});
    }
    return Balancing(std::move(legs));
}

} // namespace countersign::intake
