#include "app/cli/Command.h"
#include "app/cli/LogOptions.h"
#include "app/cli/ModelUse.h"
#include "app/cli/Options.h"
#include "app/cli/Prose.h"
#include "core/base/Json.h"
#include "core/reports/AnswerFormats.h"
#include "core/reports/OverviewJson.h"
#include "core/review/advice/Asking.h"
#include "core/review/browsing/Overviews.h"

namespace countersign::cli {
namespace {

QString describeAnswer(const LedgerAnswer &answer)
{
    if (!answer.cannotTell.isEmpty())
        return Tr::tr("The ledger cannot tell, says the model: %1").arg(printable(answer.cannotTell));
    QList<int> figures;
    for (int column = 0; column < answer.table.columns.size(); ++column) {
        if (holdsFigures(answer.table, column))
            figures << column;
    }
    QList<QStringList> rows{answer.table.columns};
    for (const AnswerRow &row : answer.table.rows) {
        QStringList &cells = rows.emplace_back();
        for (const AnswerCell &cell : row)
            cells << textOf(cell, figures.contains(cells.size()) ? QLocale() : QLocale::c());
    }
    return paragraphs({answer.sql, answer.table.rows.isEmpty() ? Tr::tr("The query found no rows.")
                                                               : table(rows, figures)});
}

Result<void> askTheLedger(Call &call)
{
    const QString question = call.arguments().join(u' ');
    const QString path = call.value(u"output"_s);
    const auto format =
        path.endsWith(".xlsx"_L1, Qt::CaseInsensitive) ? review::RowsFormat::Xlsx : review::RowsFormat::Csv;
    if (call.has(u"output"_s) && format == review::RowsFormat::Csv &&
        !path.endsWith(".csv"_L1, Qt::CaseInsensitive))
        return fail(ErrorCode::Usage, Tr::tr("-o takes a file whose name ends in .csv or .xlsx."));
    CS_LET(settings, modelSettings(call));
    CS_TRY(review::requireAskable(settings, question));
    CS_TRY(disclose(call, settings));
    CS_LET(answer, call.wait(review::askLedger(call.workspace(), settings, question)));
    if (answer.table.truncated)
        warn({Tr::tr("These are only the first %L1 rows.").arg(answer.table.rows.size())});
    if (!path.isEmpty() && answer.cannotTell.isEmpty()) {
        CS_TRY(call.wait(review::exportAnswer(call.workspace(), answer.table, format, path)));
        warn({Tr::tr("Wrote %1.").arg(path)});
    }
    return call.answer([&] { return reports::toJson(answer); }, [&] { return describeAnswer(answer); });
}

QString describeRanking(const QString &heading, const QList<Ranked> &ranked)
{
    QList<QStringList> rows{{heading, Tr::tr("Checked"), Tr::tr("Payments"), Tr::tr("Rejected")}};
    for (const Ranked &one : ranked)
        rows.append(
            {one.name, one.total.toProse(), QString::number(one.payments), QString::number(one.rejected)});
    return ranked.isEmpty() ? QString() : table(rows, {1, 2, 3});
}

QString describeChecks(const QList<CheckRecord> &checks)
{
    QList<QStringList> rows{{Tr::tr("Check"), Tr::tr("Flagged"), Tr::tr("Agreed"), Tr::tr("Disagreed"),
                             Tr::tr("Waiting"), Tr::tr("Agreement"), QString()}};
    for (const CheckRecord &check : checks) {
        const std::optional<int> percent = check.agreementPercent();
        rows.append({titleOf(check.kind), QString::number(check.flagged), QString::number(check.agreed),
                     QString::number(check.disagreed), QString::number(check.waiting),
                     percent ? Tr::tr("%L1%").arg(*percent) : QString(),
                     check.isNoisy() ? Tr::tr("noisy") : QString()});
    }
    return checks.isEmpty() ? QString() : table(rows, {1, 2, 3, 4, 5});
}

QString describeAgent(const AgentRecord &agent)
{
    if (agent.isEmpty())
        return {};
    return table(
        {{Tr::tr("Assessed by the agent"), QString::number(agent.assessed)},
         {Tr::tr("Officers agreed"), QString::number(agent.agreed)},
         {Tr::tr("Officers disagreed"), QString::number(agent.disagreed)},
         {Tr::tr("Caught by it alone"), describe(agent.caughtAlone)},
         {Tr::tr("Tokens"), Tr::tr("%L1 in, %L2 out").arg(agent.inputTokens).arg(agent.outputTokens)}});
}

QString describeOverview(const Overview &overview)
{
    if (overview.checked.count == 0)
        return Tr::tr("No reviewed payment is dated in this period.");
    QList<QStringList> steps{
        {Tr::tr("From"), Tr::tr("To"), Tr::tr("Approved"), Tr::tr("Held"), Tr::tr("Rejected")}};
    for (const VerdictCounts &step : overview.verdicts) {
        steps.append({isoDate(step.period.from), isoDate(step.period.to), QString::number(step.approved),
                      QString::number(step.held), QString::number(step.rejected)});
    }
    return paragraphs({table({{Tr::tr("Checked"), describe(overview.checked)},
                              {Tr::tr("Approved"), describe(overview.approved)},
                              {Tr::tr("Stopped"), describe(overview.stopped)},
                              {Tr::tr("Paid anyway"), describe(overview.paidAnyway)},
                              {Tr::tr("Came back"), describe(overview.cameBack)},
                              {Tr::tr("Recovered"), describe(overview.recovered)},
                              {Tr::tr("Still held"), describe(overview.held)}}),
                       table(steps, {2, 3, 4}), describeRanking(Tr::tr("Vendor"), overview.vendors),
                       describeRanking(Tr::tr("Label"), overview.labels), describeChecks(overview.checks),
                       describeAgent(overview.agent)});
}

Result<void> showOverview(Call &call)
{
    CS_LET(period, periodOption(call, DateOf::Payment));
    CS_LET(overview, call.wait(review::overview(call.workspace(), period)));
    return call.answer([&] { return reports::toJson(overview); }, [&] { return describeOverview(overview); });
}

} // namespace

QList<Command> insightCommands()
{
    return {
        {u"ask"_s, u"QUESTION [-o FILE]"_s,
         Tr::tr("Answer a question from the ledger. -o also writes the rows to a .csv or .xlsx file."), 1,
         Command::many, modelOptions() + QStringList{u"output"_s}, askTheLedger},
        {u"overview"_s, u"[--from DATE] [--to DATE] [--by decided|paid]"_s,
         Tr::tr("Show what was checked, stopped and held, and how often officers agreed with each check."), 0,
         0, QStringList{u"from"_s, u"to"_s, u"by"_s, u"entity"_s}, showOverview},
    };
}

} // namespace countersign::cli
