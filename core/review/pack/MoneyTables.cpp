#include "core/base/Text.h"
#include "core/ledger/records/Alarms.h"
#include "core/ledger/records/Batches.h"
#include "core/ledger/records/Recoveries.h"
#include "core/review/outputs/Releases.h"
#include "core/review/pack/PackTables.h"

namespace countersign::review {
namespace {

using reports::PackFigure;
using reports::PackTable;

Sum sumIn(const Tally &tally, Currency currency)
{
    return tally.totals.sums().value(0, Money{0, currency});
}

/// Of each file that has a line of the period: what it holds, and how much of that is the period's.
struct FileFigures {
    Tally inFile;
    Tally inPeriod;
};

Result<QMap<std::pair<BatchId, Currency>, FileFigures>> figuresOfFiles(ledger::Ledger &ledger,
                                                                       const Period &period)
{
    const QString isInPeriod = u"date >= ? AND date <= ? AND (? = '' OR lower(entity) = lower(?))"_s;
    const QString entity = period.entity.isNull() ? u""_s : period.entity;
    const QVariantList arguments{isoDate(period.from), isoDate(period.to), entity, entity};
    QMap<std::pair<BatchId, Currency>, FileFigures> files;
    // The sum of one file fits in 64 bits.
    CS_TRY(ledger.database().forEach(
        u"SELECT batch_id, currency, CASE WHEN %1 THEN 1 ELSE 0 END, CAST(sum(amount_minor) AS BIGINT), "
        u"count(*) FROM payments "
        "WHERE batch_id <> 0 AND batch_id IN (SELECT batch_id FROM payments WHERE batch_id <> 0 AND %1) GROUP BY 1, 2, 3"_s
            .arg(isInPeriod),
        arguments + arguments, [&](ledger::Row row) {
            const std::pair key{row.number(), Currency::fromCode(row.text()).value_or(Currency())};
            const bool isOfPeriod = row.number() != 0;
            const Money sum{row.number(), key.second};
            const auto count = int(row.number());
            files[key].inFile.add(sum, count);
            if (isOfPeriod)
                files[key].inPeriod.add(sum, count);
        }));
    return files;
}

} // namespace

Result<CountedTable> sourcesTable(ledger::Ledger &ledger, Population &population)
{
    PackTable table{u"Sources"_s,
                    Tr::tr("From the source files to the payments"),
                    {{u"batch"_s, Tr::tr("Batch")},
                     {u"file"_s, Tr::tr("File"), 1},
                     {u"sha256"_s},
                     {u"brought_by"_s, Tr::tr("Brought by")},
                     {u"reviewed_utc"_s},
                     {u"unreadable_rows"_s},
                     {u"currency"_s},
                     {u"in_file"_s, Tr::tr("In the file")},
                     {u"in_file_amount"_s},
                     {u"outside"_s, Tr::tr("Outside")},
                     {u"outside_amount"_s},
                     {u"replaced_or_withdrawn"_s, Tr::tr("Taken back")},
                     {u"replaced_or_withdrawn_amount"_s},
                     {u"in_pack"_s, Tr::tr("In this pack")},
                     {u"in_pack_amount"_s, Tr::tr("Amount")}}};
    PackFigure unreadable{PackFigure::OfControls, u"unreadable_rows"_s,
                          Tr::tr("Rows of the files that could not be read, and were not paid"),
                          u"Sources: the sum of unreadable_rows"_s};
    CS_LET(files, figuresOfFiles(ledger, population.period));
    CS_LET(summaries, ledger::batchSummaries(ledger));
    BatchId last = 0;
    for (const auto &[key, file] : std::as_const(files).asKeyValueRange()) {
        const auto &[id, currency] = key;
        const BatchSummary &batch = *std::ranges::find(std::as_const(summaries), id, &BatchSummary::id);
        const Tally counted = population.byBatch.value(id).value(currency);
        const auto less = [&currency = currency](const Tally &whole, const Tally &part) {
            Sum rest = sumIn(whole, currency);
            rest.minorUnits -= sumIn(part, currency).minorUnits;
            return rest;
        };
        // Once for each file, and not for one whose rows a corrected file has replaced.
        const qint64 unread = std::exchange(last, id) != id && !batch.withdrawn ? batch.unreadable : 0;
        unreadable.count += unread;
        population.extendTo(batch.reviewedAt);
        CS_LET(brought, ledger::batchEvent(ledger, id));
        if (counted.count > 0)
            population.policyVersions << brought.policyVersion;
        table.rows.append({id, batch.name, batch.sourceSha256, batch.broughtBy, batch.reviewedAt, unread,
                           currency.code(), qint64(file.inFile.count), sumIn(file.inFile, currency),
                           qint64(file.inFile.count - file.inPeriod.count), less(file.inFile, file.inPeriod),
                           qint64(file.inPeriod.count - counted.count), less(file.inPeriod, counted),
                           qint64(counted.count), sumIn(counted, currency)});
    }
    return CountedTable{table, unreadable};
}

Result<PackTable> releasesTable(ledger::Ledger &ledger, Population &population)
{
    PackTable table{u"Releases"_s,
                    Tr::tr("Releases to the bank"),
                    {{u"release"_s, Tr::tr("Release")},
                     {u"batch"_s, Tr::tr("Batch")},
                     {u"time_utc"_s, Tr::tr("Time")},
                     {u"officer"_s, Tr::tr("Officer"), 1},
                     {u"sha256"_s},
                     {u"currency"_s},
                     {u"in_file_amount"_s, Tr::tr("In the file")},
                     {u"in_pack"_s, Tr::tr("In this pack")},
                     {u"in_pack_amount"_s, Tr::tr("Amount")}}};
    CS_LET(events, ledger.eventsOfKind(ledger::event::releaseWritten));
    for (const Event &event : std::as_const(events)) {
        const Release release = releaseFrom(event);
        if (!population.byRelease.contains(release.number))
            continue;
        population.extendTo(release.time);
        for (const Sum &sum : release.released.totals.sums()) {
            const Tally counted = population.byRelease.value(release.number).value(sum.currency);
            table.rows.append({release.number, release.batch, release.time, release.actor, release.sha256,
                               sum.currency.code(), sum, qint64(counted.count),
                               sumIn(counted, sum.currency)});
        }
    }
    return table;
}

Result<CountedTable> alarmsTable(ledger::Ledger &ledger, const Population &population)
{
    PackTable table{u"Alarms"_s,
                    Tr::tr("Alarms"),
                    {{u"alarm"_s, Tr::tr("Alarm")},
                     {u"kind"_s},
                     {u"date"_s, Tr::tr("Date")},
                     {u"payment"_s},
                     {u"amount"_s, Tr::tr("Amount")},
                     {u"currency"_s},
                     {u"message"_s, Tr::tr("What differs"), 3},
                     {u"state"_s, Tr::tr("State")},
                     {u"closed_by"_s, Tr::tr("Officer")},
                     {u"closed_utc"_s},
                     {u"reason"_s, Tr::tr("Reason"), 2}}};
    PackFigure open{PackFigure::OfControls, u"open_alarms"_s, Tr::tr("Open alarms"),
                    u"Alarms: state is open"_s};
    CS_LET(alarms, ledger::allAlarms(ledger));
    for (const Alarm &alarm : std::as_const(alarms)) {
        // One about no reviewed payment may be any company's.
        const bool isOfPeriod = population.period.hasDay(alarm.date) &&
                                (alarm.payment == 0 || population.period.entity.isEmpty());
        if (!isOfPeriod && !population.has(alarm.payment))
            continue;
        const Alarm::Closure closure = alarm.closure.value_or(Alarm::Closure());
        if (!alarm.closure)
            open.tallies[alarm.amount.currency].add(alarm.amount);
        table.rows.append({alarm.id,
                           nameOf(alarm.kind),
                           alarm.date,
                           reports::unlessZero(alarm.payment),
                           alarm.amount,
                           alarm.amount.currency.code(),
                           {alarm.message.text(), alarm.message.translated()},
                           alarm.closure ? reports::PackCell(u"closed"_s, Tr::tr("Closed"))
                                         : reports::PackCell(u"open"_s, Tr::tr("Open", "an alarm")),
                           closure.by,
                           closure.time,
                           {closure.why.text(), closure.why.translated()}});
    }
    return CountedTable{table, open};
}

Result<CountedTable> recoveriesTable(ledger::Ledger &ledger, const Population &population)
{
    PackTable table{u"Recoveries"_s,
                    Tr::tr("Duplicates that were paid"),
                    {{u"payment"_s, Tr::tr("Payment")},
                     {u"original"_s},
                     {u"date"_s, Tr::tr("Date")},
                     {u"vendor"_s, Tr::tr("Vendor"), 1},
                     {u"amount"_s, Tr::tr("Amount")},
                     {u"recovered"_s, Tr::tr("Recovered")},
                     {u"currency"_s},
                     {u"state"_s, Tr::tr("State")},
                     {u"officer"_s},
                     {u"reason"_s, Tr::tr("Reason"), 1}}};
    PackFigure recovered{PackFigure::OfControls, u"recovered"_s,
                         Tr::tr("Recovered from duplicates that were paid"),
                         u"Recoveries: recovered, where it is not zero"_s};
    CS_LET(cases, ledger::recoveryCases(ledger));
    for (const RecoveryCase &one : std::as_const(cases)) {
        const Payment &payment = one.duplicate.payment;
        if (!population.period.hasDay(payment.date) || !population.period.hasEntity(payment.entity))
            continue;
        if (one.recovered.minorUnits != 0)
            recovered.tallies[one.recovered.currency].add(one.recovered);
        table.rows.append({one.duplicate.id,
                           one.original.id,
                           payment.date,
                           payment.vendor,
                           payment.amount,
                           one.recovered,
                           payment.amount.currency.code(),
                           {nameOf(one.state), titleOf(one.state)},
                           one.officer,
                           one.reason});
    }
    return CountedTable{table, recovered};
}

} // namespace countersign::review
