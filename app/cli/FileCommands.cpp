#include "app/cli/Command.h"
#include "app/cli/Importing.h"
#include "app/cli/Options.h"
#include "app/cli/Prose.h"
#include "core/base/Json.h"
#include "core/reports/BatchJson.h"
#include "core/review/History.h"
#include "core/review/SampleCompany.h"

namespace countersign::cli {
namespace {

Json toJson(const intake::Preview &preview)
{
    const intake::Reading &reading = *preview.reading;
    Json skipped = Json::array();
    for (const intake::SkippedRow &row : reading.skipped)
        skipped.push_back({{"line", row.line}, {"text", row.text}, {"why", row.why}});
    Json doubts = Json::array();
    for (const Doubt &doubt : reading.doubts) {
        if (doubt.kind == FindingKind::ChosenReading)
            continue;
        const bool isOfLine = doubt.ordinal != Doubt::wholeFile;
        doubts.push_back({{"line", isOfLine ? Json(reading.payments[doubt.ordinal - 1].line) : Json()},
                          {"message", doubt.message.text()}});
    }
    Json statuses = Json::array();
    for (const BankStatus &status : reading.statuses)
        statuses.push_back({{"id", status.id},
                            {"status", nameOf(status.kind)},
                            {"reason", status.reason},
                            {"text", status.text},
                            {"level", nameOf(status.level)},
                            {"line", status.line}});
    Json ignored = Json::array();
    Json columns = Json::object();
    for (const intake::Column &column : preview.columns) {
        if (column.isIgnored)
            ignored.push_back({{"column", column.number}, {"header", column.header}});
        if (column.field)
            columns[nameOf(*column.field).toStdString()] = column.number;
    }
    return {{"format", reading.format},
            {"encoding", preview.encoding},
            {"columns", columns},
            {"ignored_columns", ignored},
            {"understood", preview.understood},
            {"totals", reports::toJson(reading.totals)},
            {"warnings", reading.warnings},
            {"doubts", doubts},
            {"skipped", skipped},
            {"unreadable", reports::toJson(reading.unreadable)},
            {"payments", reports::toJson(reading.payments)},
            {"statuses", statuses}};
}

QString toProse(const intake::Preview &preview)
{
    const intake::Reading &reading = *preview.reading;
    QList<QStringList> rows{{Tr::tr("Line"), Tr::tr("Date"), Tr::tr("Vendor"), Tr::tr("Amount"),
                             Tr::tr("Reference"), Tr::tr("Memo")}};
    for (const Payment &payment : reading.payments)
        rows.append({QString::number(payment.line), isoDate(payment.date), payment.vendor,
                     payment.amount.toProse(), payment.reference, payment.memo});
    QList<QStringList> skipped;
    for (const intake::SkippedRow &row : reading.skipped)
        skipped.append({Tr::tr("Skipped line %1").arg(row.line), row.why, row.text});
    QStringList how{reading.format, preview.encoding, preview.sheet};
    how.removeAll(QString());
    QList<QStringList> statuses{
        {Tr::tr("Line"), Tr::tr("About"), Tr::tr("Id"), Tr::tr("Status"), Tr::tr("Reason"), QString()}};
    for (const BankStatus &status : reading.statuses)
        statuses.append({QString::number(status.line), nameOf(status.level), status.id, nameOf(status.kind),
                         status.reason, status.text});
    if (!reading.statuses.isEmpty())
        return paragraphs({table(statuses, {0}), table(skipped), Tr::tr("Read as %1.").arg(reading.format)});
    QStringList understood;
    std::ranges::transform(preview.understood, std::back_inserter(understood),
                           [](const QString &sentence) { return printable(sentence); });
    return paragraphs(
        {table(rows, {0, 3}), table(skipped), describe(reading.unreadable), understood.join(u'\n'),
         Tr::tr("Read as %1.\n%2; %3 unreadable.")
             .arg(printable(how.join(", "_L1)), describe(Tally{int(reading.payments.size()), reading.totals}),
                  QString::number(reading.unreadable.size()))});
}

Result<void> read(Call &call)
{
    CS_LET(input, call.input(call.arguments().first()));
    const intake::ReadOptions plain{.date = input.date.isValid() ? input.date : QDate::currentDate(),
                                    .currency = input.currency.value_or(Currency()),
                                    .answers = input.answers,
                                    .isCurrencyGiven = input.currency.has_value()};
    CS_LET(options, call.workspaceExists()
                        ? call.wait(review::readOptions(call.workspace(), input, intake::Purpose::Batch))
                        : plain);
    CS_LET(preview, intake::preview(input.source, options));
    // read() words the question for the command line.
    if (preview.question)
        return fail(intake::read(input.source, options).error());
    CS_TRY(intake::requireReadableRows(*preview.reading, options));
    warn(preview.reading->warnings);
    return call.answer([&] { return toJson(preview); }, [&] { return toProse(preview); });
}

Result<void> importHistory(Call &call)
{
    return importPaid(call, false);
}

Result<void> listImports(Call &call)
{
    CS_LET(imports, call.wait(review::listImports(call.workspace())));
    Json list = Json::array();
    QList<QStringList> rows{
        {Tr::tr("Import"), Tr::tr("Added"), Tr::tr("Date"), Tr::tr("By"), Tr::tr("File"), u""_s}};
    for (const Import &import : std::as_const(imports)) {
        list.push_back({{"import", import.id},
                        {"name", import.name},
                        {"sha256", import.sourceSha256},
                        {"time", import.importedAt.toString(Qt::ISODate)},
                        {"actor", import.importedBy},
                        {"added", import.added},
                        {"already_loaded", import.alreadyLoaded},
                        {"undone", import.undone}});
        rows.append({QString::number(import.id), QString::number(import.added),
                     isoDate(import.importedAt.date()), import.importedBy, import.name,
                     import.undone ? Tr::tr("undone") : u""_s});
    }
    return call.answer([&] { return Json{{"imports", list}}; }, [&] { return table(rows, {0, 1}); });
}

Result<void> undoImport(Call &call)
{
    CS_LET(import, call.number(0));
    CS_LET(reason, call.required(u"reason"_s));
    CS_LET(proposed, call.wait(review::undoImport(call.workspace(), import, reason)));
    call.noteProposed(proposed);
    if (proposed)
        return call.answer(
            [] {
                return Json{{"undone", nullptr}};
            },
            [] { return Tr::tr("Nothing was changed."); });
    return call.answer(
        [&] {
            return Json{{"undone", import}};
        },
        [&] { return Tr::tr("Import %1 is undone.").arg(import); });
}

Result<void> scanHistory(Call &call)
{
    CS_LET(scan, call.wait(review::scanHistory(call.workspace())));
    const auto json = [&] {
        Json duplicates = Json::array();
        for (const review::LikelyDuplicate &found : std::as_const(scan.duplicates)) {
            duplicates.push_back({{"payment", reports::toJson(found.duplicate)},
                                  {"original", reports::toJson(found.original)},
                                  {"likelihood", found.finding.score},
                                  {"finding", countersign::toJson(found.finding)},
                                  {"recovery", found.recovery ? Json(nameOf(*found.recovery)) : Json()}});
        }
        return Json{{"scanned", scan.scanned},
                    {"recoverable", reports::toJson(scan.recoverable)},
                    {"duplicates", duplicates}};
    };
    return call.answer(json, [&] {
        QList<QStringList> rows{{Tr::tr("ID"), Tr::tr("Date"), Tr::tr("Vendor"), Tr::tr("Amount"),
                                 Tr::tr("Reference"), Tr::tr("Likelihood"), Tr::tr("Why")}};
        for (const review::LikelyDuplicate &found : std::as_const(scan.duplicates)) {
            const Payment &payment = found.duplicate.payment;
            rows.append({QString::number(found.duplicate.id), isoDate(payment.date), payment.vendor,
                         payment.amount.toProse(), payment.reference, Tr::tr("%L1%").arg(found.finding.score),
                         found.finding.message.text()});
        }
        const Tally tally{int(scan.duplicates.size()), scan.recoverable};
        return paragraphs({tally.count > 0 ? table(rows, {0, 3, 5}) : QString(),
                           Tr::tr("Scanned %1. Likely paid twice, and perhaps recoverable: %2.")
                               .arg(scan.scanned)
                               .arg(describe(tally))});
    });
}

Result<void> writeSample(Call &call)
{
    const QString &folder = call.arguments().first();
    CS_LET(files, review::writeSampleCompany(folder, QDate::currentDate()));
    return call.answer(
        [&] {
            return Json{{"files", files}};
        },
        [&] {
            return Tr::tr(
                       "The files of an invented company are in %1. The tutorial says what to do with them.")
                .arg(folder);
        });
}

} // namespace

QList<Command> fileCommands()
{
    return {
        {u"read"_s, u"FILE"_s, Tr::tr("Show how a file would be read. Stores nothing."), 1, 1,
         readingOptions(), read},
        {u"history import"_s, u"FILE..."_s,
         Tr::tr("Load payments already made. Loading one again adds nothing."), 1, Command::many,
         readingOptions(), importHistory, Effect::Creates},
        {u"sample"_s,
         u"FOLDER"_s,
         Tr::tr("Write the files of an invented company, to try everything on."),
         1,
         1,
         {},
         writeSample},
        {u"history list"_s, {}, Tr::tr("List the imports."), 0, 0, {}, listImports},
        {u"history undo"_s,
         u"IMPORT --reason TEXT"_s,
         Tr::tr("Take an import back."),
         1,
         1,
         {u"reason"_s},
         undoImport,
         Effect::Changes},
        {u"history scan"_s,
         {},
         Tr::tr("List likely duplicates that were already paid, the most at stake first."),
         0,
         0,
         {},
         scanHistory},
    };
}

} // namespace countersign::cli
