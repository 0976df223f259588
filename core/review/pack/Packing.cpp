#include "core/review/pack/Packing.h"

#include "core/base/Files.h"
#include "core/base/Sha256.h"
#include "core/base/Text.h"
#include "core/ledger/records/CountedLines.h"
#include "core/ledger/records/PolicyVersions.h"
#include "core/review/pack/PackTables.h"
#include "core/review/pack/Sampling.h"
#include "core/review/record/SignedFiles.h"
#include "core/review/workspace/Guards.h"

#include <QDirIterator>
#include <QRandomGenerator>
#include <QTemporaryDir>

namespace countersign::review {
namespace {

using reports::PackFigure;

/// Where each part of the work begins, in percent.
enum PackProgress { ReadingPayments = 25, WritingWorkbook = 50, WritingPdf = 95 };

Result<void> requireSensible(const PackRequest &request)
{
    if (request.period.from.isNull() || request.period.to.isNull())
        return fail(ErrorCode::Usage, Tr::tr("A pack needs its first and its last day."));
    if (request.sampleSize < 0 || request.sampleSize > PackRequest::largestSample)
        return fail(ErrorCode::Usage,
                    Tr::tr("A sample has at most %1 payments.").arg(PackRequest::largestSample));
    if (const QFileInfo there(request.folder);
        there.exists() && (!there.isDir() || !QDir(request.folder)
                                                  .isEmpty(QDir::AllEntries | QDir::Hidden | QDir::System |
                                                           QDir::NoDotAndDotDot)))
        return fail(ErrorCode::Refused,
                    Tr::tr("%1 exists, and a pack replaces nothing. Name a new folder.").arg(request.folder));
    return {};
}

Result<QList<PaymentId>> idsOfPeriod(ledger::Ledger &ledger, const Period &period)
{
    CS_LET(lines, ledger::countedLines(ledger, period));
    QList<PaymentId> ids;
    CS_TRY(ledger.database().forEach("SELECT p.id FROM payments p WHERE "_L1 + lines.sql, lines.arguments,
                                     [&](ledger::Row row) { ids << row.number(); }));
    if (ids.size() > reports::mostRowsInSheet)
        return fail(ErrorCode::LimitExceeded,
                    Tr::tr("A pack holds at most %L1 payments. Choose a shorter period.")
                        .arg(reports::mostRowsInSheet));
    std::ranges::sort(ids);
    return ids;
}

Result<QList<PackLine>> nextLines(Session &session, PackLines &lines, int from, int to)
{
    if (session.stop.stop_requested())
        return cancelled();
    session.report(from + (to - from) * lines.percentRead() / 100, Tr::tr("Writing the audit pack"));
    return lines.next();
}

/// The figures are counted from the very rows that are written.
Result<void> writePayments(Session &session, Population &population, const QDir &folder)
{
    const reports::PackTable table = PackLines::emptyTable();
    StagedFile file(folder.filePath(table.path()));
    CS_TRY(file.write(reports::toCsv(table.toSheet())));
    CS_LET(reader, PackLines::of(session.ledger, population.ids));
    while (true) {
        CS_LET(lines, nextLines(session, reader, ReadingPayments, WritingWorkbook));
        if (lines.isEmpty())
            break;
        for (const PackLine &line : std::as_const(lines))
            population.count(line);
        CS_TRY(file.write(reports::toCsvRows(PackLines::rowsOf(lines))));
    }
    CS_TRY(population.addWordsOnLinesTakenBack(session.ledger));
    for (reports::PackTable *words : {&population.decisions, &population.notes})
        std::ranges::sort(words->rows, {}, [](const QList<reports::PackCell> &row) {
            return std::get<qint64>(row.first().value);
        });
    return file.publish();
}

QList<PackFigure> figuresOf(const Population &population)
{
    QList<PackFigure> figures{{PackFigure::OfReview, u"reviewed"_s, Tr::tr("Payments reviewed"),
                               u"Payments: all rows"_s, population.all}};
    for (int place = 0; place <= int(Passage::Held); ++place) {
        const auto one = Passage(place);
        figures.append({PackFigure::OfReview, nameOf(one), titleOf(one),
                        "Payments: review is "_L1 + nameOf(one), population.byPassage.value(one)});
    }
    for (int place = 0; place <= int(Whereabouts::Contradicted); ++place) {
        const auto one = Whereabouts(place);
        const QString derivation = "Payments: money is "_L1 + nameOf(one);
        figures.append({PackFigure::OfMoney, nameOf(one), titleOf(one), derivation,
                        population.byWhereabouts.value(one)});
        if (one != Whereabouts::Stopped)
            continue;
        for (const Cause cause : allCauses)
            figures.append({PackFigure::OfMoney, "stopped_"_L1 + nameOf(cause), titleOf(cause),
                            derivation + " and cause is "_L1 + nameOf(cause),
                            population.stoppedByCause.value(cause), 0, true});
    }
    return figures;
}

Result<void> addTables(ledger::Ledger &ledger, Population &population, reports::AuditPack &pack)
{
    CS_LET(sources, sourcesTable(ledger, population));
    CS_LET(releases, releasesTable(ledger, population));
    CS_LET(alarms, alarmsTable(ledger, population));
    CS_LET(recoveries, recoveriesTable(ledger, population));
    CS_LET(vendors, vendorChangesTable(ledger, population));
    CS_LET(callBacks, callBacksTable(ledger, population));
    CS_LET(exceptions, exceptionsTable(ledger, population));
    CS_LET(policy, policyTable(ledger, population));
    CS_LET(versions, ledger::policyVersions(ledger));
    for (const int version : std::as_const(population.policyVersions))
        pack.policies << versions.value(version);
    CS_LET(members, membersTable(ledger, population));
    CS_LET(keys, keysTable(ledger));
    pack.members = members;
    pack.figures = figuresOf(population) + QList{alarms.figure,  recoveries.figure, sources.figure,
                                                 vendors.figure, exceptions.figure, policy.figure};
    pack.tables = {sources.table,        releases,         alarms.table,  recoveries.table,
                   population.decisions, population.notes, vendors.table, callBacks,
                   exceptions.table,     policy.table,     members,       keys};
    return {};
}

Result<void> writeSheets(Session &session, const reports::AuditPack &pack, const Population &population,
                         const QDir &folder)
{
    QList<reports::Sheet> sheets{pack.summarySheet(), pack.aboutSheet()};
    std::ranges::transform(pack.tables, std::back_inserter(sheets), &reports::PackTable::toSheet);
    for (const reports::Sheet &sheet : std::as_const(sheets))
        CS_TRY(writeFile(folder.filePath(reports::PackTable{sheet.name}.path()), reports::toCsv(sheet)));
    CS_LET(reader, PackLines::of(session.ledger, population.ids));
    reports::Sheet payments = PackLines::emptyTable().toSheet();
    payments.moreRows = [&] {
        return nextLines(session, reader, WritingWorkbook, WritingPdf).map(PackLines::rowsOf);
    };
    sheets.insert(1, payments);
    CS_LET(workbook, reports::toXlsx(sheets, pack.madeAt));
    return writeFile(folder.filePath(u"audit-pack.xlsx"_s), workbook);
}

/// Returns the names of all files.
Result<QStringList> writeChecksums(const QDir &folder, const std::optional<SigningKey> &key)
{
    QStringList names;
    for (QDirIterator files(folder.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();)
        names << folder.relativeFilePath(files.next());
    names.sort();
    QByteArray list;
    for (const QString &name : std::as_const(names)) {
        CS_LET(sha256, sha256OfFile(folder.filePath(name)));
        list += u"%1  %2\n"_s.arg(sha256, name).toUtf8();
    }
    CS_TRY(writeFile(folder.filePath(names.emplace_back(checksumsName)), list));
    if (key)
        CS_TRY(writeFile(folder.filePath(names.emplace_back(signaturePathOf(checksumsName))),
                         key->sign(Sha256::of(list), SignedAs::File)));
    return names;
}

Result<PackMade> writePack(Session &session, const PackRequest &request, const QDir &folder)
{
    ledger::Ledger &ledger = session.ledger;
    CS_LET(key, ownSigningKey(ledger));
    CS_LET(ids, idsOfPeriod(ledger, request.period));
    CS_LET(record, verifyRecord(session, ReadingPayments));
    const QString seed =
        request.seed.isEmpty() ? QString::number(QRandomGenerator::system()->generate()) : request.seed;
    reports::AuditPack pack{request.period,
                            ledger.now(),
                            ledger.actor(),
                            key ? keyFingerprint(key->publicKey()) : QString(),
                            {.id = record.events, .hash = record.head},
                            record.warnings,
                            seed};
    Population population(request.period, ids);
    CS_TRY(writePayments(session, population, folder));
    CS_TRY(addTables(ledger, population, pack));
    const QList<PaymentId> sample = drawSample(ids, request.sampleSize, seed);
    CS_LET(ofSample, writeSample(ledger, sample, folder));
    pack.tables += ofSample;

    CS_TRY(writeSheets(session, pack, population, folder));
    CS_LET(pdf, reports::toPdf(pack, [&](int /*percent*/) {
               return session.stop.stop_requested() ? cancelled() : Result<void>();
           }));
    CS_TRY(writeFile(folder.filePath(u"audit-pack.pdf"_s), pdf.bytes));
    CS_TRY(writeFile(folder.filePath(u"how-to-verify.txt"_s),
                     pack.howToVerify().join("\n\n"_L1).toUtf8() + '\n'));
    CS_LET(files, writeChecksums(folder, key));
    PackMade made{population.byBatch.keys(), sample, seed, files, record.warnings + pdf.warnings};
    if (ids.isEmpty())
        made.warnings << Tr::tr("No reviewed payment has a date in this period.");
    if (!key)
        made.warnings << Tr::tr("The pack is not signed, because %1 has no key.").arg(ledger.actor());
    return made;
}

} // namespace

Future<PackMade> makePack(Workspace &workspace, const PackRequest &request, std::stop_token stop)
{
    const auto work = [request](Session &session) -> Result<PackMade> {
        CS_TRY(requireSensible(request));
        const QString target = QDir::cleanPath(QFileInfo(request.folder).absoluteFilePath());
        // Beside its place, so that one step can give it its name.
        const QTemporaryDir beside(target + ".part"_L1);
        const QDir folder(beside.filePath(u"pack"_s));
        if (!beside.isValid() || !folder.mkpath(u"tables"_s))
            return cannotWrite(request.folder, beside.errorString());
        CS_LET(made, writePack(session, request, folder));
        CS_TRY(moveFile(folder.path(), target));
        return made;
    };
    return workspace.readAtLength<PackMade>(work, std::move(stop));
}

} // namespace countersign::review
