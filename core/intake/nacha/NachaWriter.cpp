#include "core/base/Text.h"
#include "core/intake/nacha/Nacha.h"
#include "core/intake/nacha/NachaFile.h"

namespace countersign::intake {

namespace {

constexpr Positions creationTime{24, 33};
constexpr Positions fileIdModifier{34, 34};
constexpr Positions blockCount{8, 13};
constexpr size_t recordsInBlock = 10;

/// A bank takes two files with one time and one modifier for the same file.
void renewIdentity(FixedRecord &header, const ReleaseStamp &stamp)
{
    const QString modifiers = u"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"_s;
    header.set(creationTime, stamp.time.toLocalTime().toString(u"yyMMddHHmm"));
    header.set(fileIdModifier, QString(modifiers[qAbs(stamp.number - 1) % modifiers.size()]));
}

std::vector<FixedRecord> recordsOf(NachaFile &file)
{
    std::vector<FixedRecord> records{file.header};
    for (NachaBatch &batch : file.batches) {
        records.push_back(batch.header);
        for (const NachaEntry &entry : batch.entries) {
            records.push_back(entry.detail);
            records.insert(records.end(), entry.addenda.begin(), entry.addenda.end());
        }
        setFigures(records.emplace_back(batch.control), batch.figures());
    }
    setFigures(file.control, file.figures());
    file.control.set(blockCount, qint64(records.size() / recordsInBlock) + 1);
    records.push_back(file.control);
    while (records.size() % recordsInBlock != 0)
        records.push_back(FixedRecord::filledWith(u'9', NachaFile::recordSize));
    return records;
}

} // namespace

Result<QByteArray> writeNacha(const Selection &selection)
{
    CS_LET(file, NachaFile::parse(selection.examination.text));
    const std::vector<std::optional<qint64>> amounts = file.balancing().amountsIn(selection);
    for (size_t place = 0; NachaBatch & batch : file.batches) {
        if (const QDate day = selection.stamp.executionDate; day.isValid())
            batch.header.set(NachaBatch::effectiveDate, day.toString(u"yyMMdd"));
        for (NachaEntry &entry : std::exchange(batch.entries, {})) {
            if (const std::optional<qint64> cents = amounts[place++])
                batch.entries.emplace_back(std::move(entry)).detail.set(NachaEntry::amount, *cents);
        }
    }
    std::erase_if(file.batches, [](const NachaBatch &batch) { return batch.entries.empty(); });
    renewIdentity(file.header, selection.stamp);
    return FixedRecord::join(recordsOf(file), selection.examination.text);
}

} // namespace countersign::intake
