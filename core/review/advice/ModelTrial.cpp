#include "core/review/advice/ModelTrial.h"

#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/llm/Async.h"
#include "core/review/History.h"
#include "core/review/Reviewing.h"
#include "core/review/advice/Workflow.h"
#include "core/review/browsing/Overviews.h"
#include "core/review/policy/Policies.h"
#include "core/review/runs/Notes.h"

#include <QTemporaryDir>
#include <qcorofuture.h>

namespace countersign::review {
namespace {

Input trialFile(const QString &name)
{
    return {{name, resource("trial/"_L1 + name)}};
}

/// Writes run in order, and whatever makes one fail makes the last fail too.
Future<Batch> bringTrial(Workspace &workspace, const Json &cases)
{
    importHistory(workspace, {trialFile(u"history.csv"_s)});
    changePolicy(workspace, {{Policy::guidanceKey, textAt(cases, "guidance")}});
    for (const Json &note : cases["notes"])
        addNote(workspace, {numberAt(note, "payment")}, textAt(note, "text"));
    return reviewBatch(workspace, {trialFile(u"run.csv"_s), true});
}

ModelTrial scoreOfTrial(const Batch &batch, const Json &cases, const AgentRecord &agent)
{
    ModelTrial trial{.unassessed = batch.summary.awaitingModel,
                     .inputTokens = agent.inputTokens,
                     .outputTokens = agent.outputTokens};
    for (const PaymentRecord &line : batch.payments) {
        const bool isProblem = cases["problems"].contains(line.payment.reference.toStdString());
        ++(isProblem ? trial.problems : trial.innocents);
        (isProblem ? trial.caught : trial.falseAlarms) += line.has(FindingKind::ModelConcern) ? 1 : 0;
    }
    return trial;
}

QCoro::Task<Result<ModelTrial>> runTrial(settings::ModelSettings settings, QString typedKey,
                                         std::stop_token stop)
{
    const QTemporaryDir folder;
    if (!folder.isValid())
        co_return cannotWrite(folder.path(), folder.errorString());
    const Json cases = Json::parse(resource(u"trial/cases.json"_s).toStdString());
    const Workspace::Options options{folder.filePath(u"trial.countersign"_s)};
    Workspace workspace(options);
    Result<Batch> batch = co_await bringTrial(workspace, cases);
    if (!batch)
        co_return fail(batch.error());
    settings.fallbacks.clear();
    Workflow workflow(workspace, settings);
    workflow.setTypedKey(typedKey);
    batch = co_await workflow.assess(batch->summary.id, Unassessed::Waiting, stop);
    if (!batch || stop.stop_requested())
        co_return batch ? cancelled() : fail(batch.error());
    const Result<Overview> figures = co_await overview(workspace, Period());
    co_return figures.map([&](const Overview &all) { return scoreOfTrial(*batch, cases, all.agent); });
}

} // namespace

QString ModelTrial::summary() const
{
    QStringList sentences{
        Tr::tr("On an invented run, it caught %1 of %2 problems, and objected to %3 of %4 innocent payments.")
            .arg(caught)
            .arg(problems)
            .arg(falseAlarms)
            .arg(innocents)};
    if (unassessed > 0)
        sentences << Tr::tr("It gave no valid answer for %n payment(s).", nullptr, unassessed);
    sentences << Tr::tr("Tokens: %L1 in, %L2 out.").arg(inputTokens).arg(outputTokens);
    return sentences.join(u' ');
}

Future<ModelTrial> putModelOnTrial(const settings::ModelSettings &settings, const QString &typedKey,
                                   std::stop_token stop)
{
    return llm::toFuture(runTrial(settings, typedKey, std::move(stop)));
}

} // namespace countersign::review
