#include "app/cli/Command.h"
#include "app/cli/LogOptions.h"
#include "app/cli/ModelUse.h"
#include "app/cli/Options.h"
#include "app/cli/Prose.h"
#include "core/base/Json.h"
#include "core/base/System.h"
#include "core/payments/Wording.h"
#include "core/reports/BatchJson.h"
#include "core/review/advice/Workflow.h"
#include "core/review/browsing/PeriodLogs.h"
#include "core/review/log/Explaining.h"
#include "core/review/log/LogExport.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace countersign::cli {
namespace {

constexpr qsizetype mostEntriesOnScreen = 1000;

/// If the agent fails, the counts head the log.
Result<void> briefIfAsked(Call &call, const LogQuery &query)
{
    if (!asksForBriefing(call.parser()))
        return {};
    CS_LET(settings, modelSettings(call));
    if (settings.rulesOnly())
        return fail(ErrorCode::Usage,
                    Tr::tr("No model is set up. Choose one in Settings, or give --provider and --model."));
    CS_TRY(disclose(call, settings));
    review::Workflow workflow(call.workspace(), settings);
    const Result<Briefing> briefing = call.wait(workflow.brief(query));
    if (!briefing && briefing.error().code != ErrorCode::Model)
        return fail(briefing.error());
    if (!briefing)
        warn({Tr::tr("The summary agent failed, so the log is headed by its counts: %1")
                  .arg(briefing.error().message)});
    return {};
}

Result<void> printLog(Call &call, const LogQuery &query)
{
    CS_LET(opened, call.wait(review::openLog(call.workspace(), query, mostEntriesOnScreen)));
    const Briefing &briefing = opened.log.briefing;
    QList<QStringList> rows{{Tr::tr("ID"), Tr::tr("Decided"), Tr::tr("Date"), Tr::tr("Vendor"),
                             Tr::tr("Amount"), Tr::tr("Status"), Tr::tr("Cause"), Tr::tr("By"),
                             Tr::tr("Reason")}};
    for (const auto &[record, decidedAt, cause] : std::as_const(opened.first))
        rows.append({QString::number(record.id), textOf(decidedAt), isoDate(record.payment.date),
                     record.payment.vendor, record.payment.amount.toProse(), nameOf(record.status),
                     nameOf(cause), record.officer.isEmpty() ? u"policy"_s : record.officer, record.reason});
    const QString text = paragraphs(
        {briefing.model.isEmpty() ? QString()
                                  : printable(Tr::tr("%1 writes: %2").arg(briefing.model, briefing.text)),
         opened.log.countsInWords(), opened.first.isEmpty() ? QString() : table(rows, {0, 4}),
         opened.first.size() < opened.log.ids.size()
             ? Tr::tr("These are the first %1 of %2 entries. --json and -o give them all.")
                   .arg(opened.first.size())
                   .arg(opened.log.ids.size())
             : QString()});
    return print(text.toUtf8() + '\n');
}

Result<void> showLog(Call &call)
{
    CS_LET(period, periodOption(call, DateOf::Verdict));
    CS_LET(filter, filterOption(call));
    CS_LET(named, call.choice(u"format"_s, review::logFormatNames));
    const QString path = call.value(u"output"_s) == "-"_L1 ? QString() : call.value(u"output"_s);
    const auto format = review::LogFormat(named.value_or(
        std::max<qsizetype>(0, review::logFormatNames.indexOf(QFileInfo(path).suffix().toLower()))));
    if (const QString ending = QFileInfo(path).suffix().toLower();
        !named && !ending.isEmpty() && !review::logFormatNames.contains(ending))
        return fail(
            ErrorCode::Usage,
            Tr::tr("A log is json, csv or xlsx. Give the file one of those endings, or use --format."));
    if (format == review::LogFormat::Xlsx && path.isEmpty() && system::isTerminal(stdout))
        return fail(ErrorCode::Usage, Tr::tr("A terminal cannot show this format. Name a file with -o."));
    const LogQuery query{.period = period, .filter = filter};
    CS_TRY(briefIfAsked(call, query));
    if (!named && !call.has(u"output"_s) && !call.wantsJson())
        return printLog(call, query);

    // Nothing leaves before all of it is checked, so standard output gets it by way of a file.
    std::optional<QTemporaryDir> folder;
    if (path.isEmpty() && !folder.emplace().isValid())
        return fail(ErrorCode::Storage, folder->errorString());
    const QString target = folder ? folder->filePath(u"log"_s) : path;
    CS_LET(written, call.wait(review::exportLog(folder ? call.workspace() : call.workspaceWithKey(), query,
                                                {format, target, !folder})));
    if (folder)
        return printFile(target);
    return call.answer(
        [&] {
            return Json{{"file", path},
                        {"format", review::logFormatNames[qsizetype(format)]},
                        {"shown", reports::toJson(written)}};
        },
        [&] { return Tr::tr("Wrote %1: %2.").arg(path, describe(written)); });
}

QString describeExplanation(const reports::Explanation &explanation)
{
    QList<QStringList> cells;
    for (const intake::SourceCell &cell : explanation.cells())
        cells.append({cell.header, cell.text});
    QList<QStringList> checks{{Tr::tr("Check"), Tr::tr("Result"), QString()}};
    for (const reports::CheckResult &one : explanation.checks)
        checks.append({titleOf(one.check), reports::titleOf(one), one.detail});
    QList<QStringList> steps;
    for (const Step &step : explanation.trail)
        steps.append({step.time.toString(Qt::ISODate), step.actor, step.text});
    return paragraphs({describe(QList{explanation.entry.record}),
                       printable(Tr::tr("In %1:").arg(explanation.source)) + u'\n' + table(cells),
                       table(checks), table(steps)});
}

Result<void> explain(Call &call)
{
    CS_LET(id, call.number(0));
    const QString path = call.value(u"output"_s);
    if (call.has(u"output"_s) && !path.endsWith(".pdf"_L1, Qt::CaseInsensitive))
        return fail(ErrorCode::Usage, Tr::tr("-o takes a file whose name ends in .pdf."));
    CS_LET(explanation, call.wait(review::explainPayment(call.workspace(), id)));
    if (!path.isEmpty()) {
        CS_LET(warnings, call.wait(review::exportExplanation(call.workspace(), id, path)));
        warn(warnings);
    }
    return call.answer(
        [&] { return reports::toJson(explanation); },
        [&] { return path.isEmpty() ? describeExplanation(explanation) : Tr::tr("Wrote %1.").arg(path); });
}

} // namespace

bool asksForBriefing(const QCommandLineParser &parser)
{
    return parser.isSet(u"brief"_s) || parser.isSet(u"provider"_s) || parser.isSet(u"model"_s) ||
           parser.isSet(u"base-url"_s);
}

QList<Command> logCommands()
{
    return {
        {u"log"_s, u"[--from DATE] [--to DATE] [--format json|csv|xlsx] [-o FILE]"_s,
         Tr::tr("Show or export the reviewed payments of a period, across batches."), 0, 0,
         u"from to by entity status cause finding search format output brief"_s.split(u' ') + modelOptions(),
         showLog},
        {u"explain"_s,
         u"ID [-o FILE.pdf]"_s,
         Tr::tr("Show why a payment stands as it does: its row, each check and its trail."),
         1,
         1,
         {u"output"_s},
         explain},
    };
}

} // namespace countersign::cli
