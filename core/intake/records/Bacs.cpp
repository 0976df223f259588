#include "core/intake/records/Bacs.h"

#include "core/base/Text.h"
#include "core/intake/records/Transfers.h"
#include "core/intake/values/Characters.h"
#include "core/payments/Remittance.h"

#include <QRegularExpression>

namespace countersign::intake {

namespace {

namespace bacs {

constexpr int labelSize = 80;
constexpr int undatedSize = 100;
constexpr int datedSize = 106;
constexpr Positions label{1, 4};
constexpr Positions sortCode{1, 6};
constexpr Positions account{7, 14};
constexpr Positions destination{1, 14};
constexpr Positions code{16, 17};
constexpr Positions ownAccount{18, 31};
constexpr Positions pence{36, 46};
constexpr Positions ownName{47, 64};
constexpr Positions reference{65, 82};
constexpr Positions name{83, 100};
constexpr Positions ownDay{102, 106};
constexpr Positions dayOfFile{6, 10};

bool isLabel(const FixedRecord &record)
{
    static const QRegularExpression name(uR"(^(VOL|HDR|UHL|EOF|UTL)\d$)"_s);
    return record.raw(label).contains(name);
}

bool pays(const FixedRecord &record)
{
    return QStringList{u"99"_s, u"Z4"_s, u"Z5"_s}.contains(record.raw(code));
}

bool collects(const FixedRecord &record)
{
    return QStringList{u"01"_s, u"17"_s, u"18"_s, u"19"_s}.contains(record.raw(code));
}

bool isContra(const FixedRecord &record)
{
    return collects(record) && record.raw(destination) == record.raw(ownAccount);
}

} // namespace bacs

/// The data records between one set of labels.
struct BacsPart {
    std::vector<FixedRecord> opening;
    std::vector<FixedRecord> data;
    std::vector<FixedRecord> closing;

    QString dayOf(const FixedRecord &record) const
    {
        const auto header = std::ranges::find(opening, u"UHL1"_s,
                                              [](const FixedRecord &one) { return one.raw(bacs::label); });
        const QString own = record.field(bacs::ownDay);
        return own.isEmpty() && header != opening.end() ? header->field(bacs::dayOfFile) : own;
    }

    QList<ControlFigure> figures() const
    {
        QList<ControlFigure> figures{{Tr::tr("total of debits in pence"), {5, 17}},
                                     {Tr::tr("total of credits in pence"), {18, 30}},
                                     {Tr::tr("count of debits"), {31, 37}},
                                     {Tr::tr("count of credits"), {38, 44}}};
        for (const FixedRecord &record : data) {
            if (!bacs::pays(record) && !bacs::collects(record))
                continue;
            const int side = bacs::pays(record) ? 1 : 0;
            figures[side].value += record.number(bacs::pence).value_or(0);
            ++figures[2 + side].value;
        }
        return figures;
    }
};

struct BacsFile {
    std::optional<FixedRecord> volume;
    std::vector<BacsPart> parts;

    static Result<BacsFile> parse(const DecodedText &text)
    {
        CS_LET(records, FixedRecord::split(text, bacs::datedSize, u"Bacs"_s));
        BacsFile file;
        for (FixedRecord &record : records) {
            const QString label = bacs::isLabel(record) ? record.raw(bacs::label) : QString();
            record.shortenTo(label.isEmpty() ? bacs::undatedSize : bacs::labelSize);
            if (label == u"VOL1" && !file.volume && file.parts.empty()) {
                file.volume = std::move(record);
                continue;
            }
            const bool closes = label.startsWith(u"EOF") || label.startsWith(u"UTL");
            if (file.parts.empty() || (label == u"HDR1" && !file.parts.back().closing.empty()))
                file.parts.emplace_back();
            BacsPart &part = file.parts.back();
            if (label == u"VOL1" || (!closes && !part.closing.empty()) ||
                (!closes && !label.isEmpty() && !part.data.empty()))
                return outOfOrder(record, u"Bacs"_s);
            (closes ? part.closing : label.isEmpty() ? part.data : part.opening).push_back(std::move(record));
        }
        for (const BacsPart &part : file.parts) {
            if (!(part.opening.empty() && part.closing.empty()) &&
                (part.closing.empty() || part.closing.back().raw(bacs::label) != u"UTL1"))
                return lacksTrailer(u"Bacs"_s);
        }
        return file;
    }

    Balancing balancing() const
    {
        std::vector<Leg> legs;
        for (int number = 0; const BacsPart &part : parts) {
            ++number;
            for (const FixedRecord &record : part.data)
                legs.push_back({record.number(bacs::pence).value_or(0) * (bacs::pays(record) ? 1 : -1),
                                bacs::isContra(record),
                                QString::number(number) + record.raw(bacs::ownAccount) + part.dayOf(record)});
        }
        return Balancing(std::move(legs));
    }
};

Readable<Payment> bacsPaymentOf(const FixedRecord &record, const QString &day, QDate standIn)
{
    if (!bacs::pays(record) && !bacs::collects(record))
        return badDirection(record.line(), record.field(bacs::code));
    const std::optional<qint64> pence = record.number(bacs::pence);
    if (!pence)
        return badAmount(record.line(), record.field(bacs::pence));
    const QDate newYear(2000 + day.toInt() / 1000, 1, 1);
    const QDate date = day.isEmpty() ? standIn : newYear.addDays(day.toInt() % 1000 - 1);
    if (!day.isEmpty() && date.year() != newYear.year())
        return badDate(record.line(), day);
    return Payment{.line = record.line(),
                   .date = date,
                   .vendor = record.field(bacs::name),
                   .amount = {bacs::pays(record) ? *pence : -*pence, *Currency::fromCode(u"GBP")},
                   .reference = referenceIn(record.field(bacs::reference)),
                   .memo = record.field(bacs::reference),
                   .account = BankAccount::at(record.field(bacs::sortCode), record.field(bacs::account)),
                   .entity = record.field(bacs::ownName)};
}

Result<void> addBacsRecord(Attempt &attempt, const BacsPart &part, const FixedRecord &record)
{
    if (bacs::isContra(record))
        return fail(ErrorCode::ControlTotals,
                    Tr::tr("The contra on line %1 is not the sum of the payments that it balances.")
                        .arg(record.line()));
    const QString day = part.dayOf(record);
    attempt.reading().undated |= day.isEmpty();
    CS_LET(standIn, day.isEmpty() ? attempt.standInDate() : QDate());
    addTransfer(attempt, bacsPaymentOf(record, day, standIn), {&record}, {});
    if (attempt.examination().roles.back() == RowRole::Payment && !record.number(bacs::destination))
        attempt.markLastUnpayable(
            Message::tr("“%1” is not a sort code and an account number", "no_bacs_account")
                .arg(record.raw(bacs::destination)));
    return attempt.checkpoint();
}

void renewDay(FixedRecord &record, QDate day)
{
    const QString digits = day.toString(u"yy") + QString::number(day.dayOfYear()).rightJustified(3, u'0');
    if (record.raw(bacs::label) == u"UHL1")
        record.set(bacs::dayOfFile, digits);
    else if (!bacs::isLabel(record) && !record.field(bacs::ownDay).isEmpty())
        record.set(bacs::ownDay, digits);
}

/// Bacs refuses a serial that it has had in the last months.
void renewSerial(FixedRecord &label, const ReleaseStamp &stamp)
{
    constexpr int base = 36;
    const QString serial = stamp.identifier.mid(2, 2) +
                           QString::number(stamp.number, base).toUpper().rightJustified(4, u'0').right(4);
    if (const QString name = label.raw(bacs::label); name == u"VOL1")
        label.set({5, 10}, serial);
    else if (name == u"HDR1" || name == u"EOF1")
        label.set({22, 27}, serial);
}

} // namespace

bool looksLikeBacs(std::string_view text)
{
    static const QRegularExpression start(
        uR"(^(?:(?:VOL1[^\r\n]*[\r\n]+)?HDR1A|\d{15}(?:99|Z[45]|01|1[789])\d{14}.{4}\d{11}))"_s);
    return toQString(text.substr(0, size_t(2) * bacs::datedSize)).contains(start);
}

Result<void> readBacs(Attempt &attempt, const DecodedText &text)
{
    CS_LET(file, BacsFile::parse(text));
    const Balancing balancing = file.balancing();
    for (size_t place = 0; const BacsPart &part : file.parts) {
        if (!part.closing.empty())
            CS_TRY(checkFigures(part.closing.back(), part.figures()));
        for (const FixedRecord &record : part.data) {
            if (balancing.balances(place++))
                skipBalancing(attempt, record);
            else
                CS_TRY(addBacsRecord(attempt, part, record));
        }
    }
    return {};
}

Result<QByteArray> writeBacs(const Selection &selection)
{
    CS_LET(file, BacsFile::parse(selection.examination.text));
    const std::vector<std::optional<qint64>> amounts = file.balancing().amountsIn(selection);
    std::vector<FixedRecord> records;
    if (file.volume)
        records.push_back(*file.volume);
    for (size_t place = 0; BacsPart & part : file.parts) {
        for (FixedRecord &record : std::exchange(part.data, {})) {
            if (const std::optional<qint64> pence = amounts[place++])
                part.data.emplace_back(std::move(record)).set(bacs::pence, *pence);
        }
        if (part.data.empty())
            continue;
        if (!part.closing.empty())
            setFigures(part.closing.back(), part.figures());
        for (const std::vector<FixedRecord> *kind : {&part.opening, &part.data, &part.closing})
            records.insert(records.end(), kind->begin(), kind->end());
    }
    for (FixedRecord &record : records) {
        renewSerial(record, selection.stamp);
        if (selection.stamp.executionDate.isValid())
            renewDay(record, selection.stamp.executionDate);
    }
    return FixedRecord::join(records, selection.examination.text);
}

} // namespace countersign::intake
