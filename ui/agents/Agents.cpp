#include "ui/agents/Agents.h"

#include "core/agents/finance/FinanceAgent.h"
#include "core/base/Background.h"
#include "core/base/Message.h"
#include "core/review/runs/Deciding.h"
#include "core/settings/Connection.h"
#include "core/settings/Disclosure.h"
#include "ui/agents/KeyDialog.h"
#include "ui/widgets/Dialog.h"
#include "ui/widgets/Wording.h"

namespace countersign::ui {
namespace {

/// For how the latest run of an agent ended.
constexpr QLatin1StringView outcomeTopic("agents");

QString topicOf(BatchId batch)
{
    return u"waiting/%1"_s.arg(batch);
}

} // namespace

Agents::Agents(ScreenContext &context)
    : m_context(context),
      m_workflow(context.workspace(), {}),
      m_loading(inBackground([] { return Result<settings::ModelSettings>(settings::loadModelSettings()); }))
{
    await(this, m_loading, [this](const Result<settings::ModelSettings> &loaded) {
        loaded ? setSettings(*loaded) : m_context.banners().report(loaded.error());
    });
    connect(&context, &ScreenContext::changed, this, &Agents::followBatches);
}

void Agents::setSettings(const settings::ModelSettings &settings)
{
    m_workflow.setSettings(settings);
    m_withoutKey.clear();
    emit settingsChanged();
}

QString Agents::mode() const
{
    return settings().rulesOnly() ? tr("Rules only") : settings().financeModel;
}

void Agents::decideOnModel(const std::function<void(bool)> &go)
{
    // Every run starts here, and must not be taken for the one before it.
    m_context.banners().dismiss(outcomeTopic);
    // A file named on the command line can get here before the settings do.
    await(this, m_loading, [this, go](const Result<settings::ModelSettings> & /*loaded*/) {
        if (settings().rulesOnly())
            go(false);
        else
            askConsent([this, go](bool mayAsk) { mayAsk ? requireKeys(go) : go(false); });
    });
}

void Agents::askConsent(const std::function<void(bool)> &go)
{
    await(this, settings::destinationsWithoutConsent(settings()),
          [this, go](const QList<settings::Destination> &destinations) {
              if (destinations.isEmpty())
                  return go(true);
              auto *dialog = new Dialog(tr("Send payment data to another machine?"), m_context.window());
              dialog->addText(settings::disclosure(destinations));
              dialog->addButton(tr("Use the rules only"), [dialog, go] {
                  dialog->accept();
                  go(false);
              });
              dialog->addButton(tr("Send it"), [dialog, destinations, go] {
                  dialog->closeAfter(inBackground(&settings::recordConsent, destinations),
                                     [go] { go(true); });
              });
              dialog->open();
          });
}

void Agents::requireKeys(const std::function<void(bool)> &go)
{
    await(this, settings::findMissingKeys(settings(), m_withoutKey),
          [this, go](const settings::KeyNeeds &needs) {
              m_withoutKey = needs.keyless;
              if (needs.missing.isEmpty() || settings().rulesOnly())
                  return go(!settings().rulesOnly());
              const auto chosen =
                  settings::KeyOwner::of(settings().choicesFor(settings::Agent::Finance).first());
              askForKeys(m_context, needs.missing, chosen,
                         [this, go, missing = needs.missing](bool withModel) {
                             if (withModel)
                                 m_withoutKey += missing;
                             go(withModel);
                         });
          });
}

void Agents::brief(const LogQuery &query)
{
    decideOnModel([this, query](bool withModel) {
        if (withModel)
            m_context.run(
                tr("The summary agent is writing the briefing"),
                [&](std::stop_token stop) { return m_workflow.brief(query, stop); },
                [](const Briefing & /*recorded*/) {});
    });
}

void Agents::takeOver(const BatchSummary &batch, bool withModel)
{
    if (!withModel)
        m_withoutModel << batch.id;
    handOver(review::stageAfter(review::Stage::Checks, batch, withModel), batch.id);
}

void Agents::handOver(review::Stage stage, BatchId batch)
{
    if (stage == review::Stage::FinanceAgent)
        assess(batch);
    else if (stage == review::Stage::SummaryAgent)
        summarise(batch);
}

QString Agents::estimateFor(qsizetype lines) const
{
    const agents::TokenEstimate tokens = agents::tokensToAssess(lines);
    const auto rounded = [](qint64 count) { return (count + 999) / 1000 * 1000; };
    return settings().rulesOnly() || lines == 0 ? QString()
                                                : tr("The model will read roughly %L1 tokens, and write %L2.")
                                                      .arg(rounded(tokens.input))
                                                      .arg(rounded(tokens.output));
}

void Agents::offerToAssess(const BatchSummary &batch)
{
    decideOnModel([this, batch](bool withModel) {
        if (!withModel)
            return m_context.banners().post(
                {Tone::Info, tr("No model is set. Choose one in Settings to retry.")});
        auto *dialog = new Dialog(tr("Have the agent assess %1?").arg(batch.name), m_context.window());
        dialog->addText(tr("It looks at each payment that it has not seen, and that has not left. An "
                           "objection holds its payment, even one that is approved."));
        dialog->add(mutedParagraph(estimateFor(batch.releasable.count + batch.held.count)));
        dialog->addPrimaryButton(tr("Assess"), [this, dialog, id = batch.id] {
            dialog->accept();
            assess(id, review::Unassessed::All);
        });
        dialog->open();
    });
}

void Agents::assess(BatchId batch, review::Unassessed which)
{
    if (m_assessing.contains(batch))
        return;
    m_assessing << batch;
    m_withoutModel.remove(batch);
    m_shownWaiting.remove(batch);
    m_context.banners().dismiss(topicOf(batch));
    m_context.jobs().run(
        tr("The finance agent is assessing"),
        [&](std::stop_token stop) { return m_workflow.assess(batch, which, stop); },
        [this, batch](const Result<Batch> &assessed) {
            m_assessing.remove(batch);
            m_context.banners().dismiss(outcomeTopic);
            m_undecided << batch;
            m_whyWaiting[batch] = assessed ? assessed->warnings : QStringList(assessed.error().message);
            if (assessed && assessed->summary.awaitingModel == 0) {
                m_context.banners().post(
                    {assessed->warnings.isEmpty() ? Tone::Good : Tone::Warning,
                     tr("The finance agent has finished. %1.").arg(countsOf(assessed->summary)),
                     assessed->warnings,
                     {},
                     outcomeTopic});
            }
            m_context.refresh();
        });
}

void Agents::summarise(BatchId batch, const Action &then)
{
    decideOnModel([this, batch, then](bool withModel) {
        const Action next = then ? then : [] {};
        if (!withModel)
            return next();
        m_afterSummary[batch] << next;
        if (m_afterSummary[batch].size() > 1)
            return;
        m_context.jobs().run(
            tr("The summary agent is writing the log"),
            [&](std::stop_token stop) { return m_workflow.summarise(batch, stop); },
            [this, batch](const Result<AuditLog> &log) {
                const QList<Action> waiting = m_afterSummary.take(batch);
                if (!log)
                    return m_context.banners().report(log.error());
                reportSummary(*log);
                for (const Action &action : waiting)
                    action();
            });
    });
}

void Agents::reportSummary(const AuditLog &log)
{
    const QString &name = log.batch.summary.name;
    Notice notice{Tone::Good, tr("The summary agent’s log of %1 agrees with the ledger.").arg(name)};
    if (log.draft.author != LogAuthor::Agent) {
        notice = {Tone::Warning,
                  tr("The summary agent failed, so the log of %1 comes from the ledger alone.").arg(name),
                  {log.draft.failure.translated()}};
    }
    notice.topic = outcomeTopic;
    m_context.banners().post(notice);
}

void Agents::followBatches()
{
    for (const BatchSummary &batch : m_context.batches()->value_or(QList<BatchSummary>())) {
        if (m_assessing.contains(batch.id))
            continue;
        showWaiting(batch);
        const review::Stage stage =
            review::stageAfter(review::Stage::FinanceAgent, batch, !m_withoutModel.contains(batch.id));
        if (stage == review::Stage::Officer)
            m_undecided << batch.id;
        else if (m_undecided.remove(batch.id))
            handOver(stage, batch.id);
    }
}

void Agents::showWaiting(const BatchSummary &batch)
{
    const int waiting = batch.withdrawn ? 0 : batch.awaitingModel;
    if (std::exchange(m_shownWaiting[batch.id], waiting) == waiting)
        return;
    if (waiting == 0)
        return m_context.banners().dismiss(topicOf(batch.id));
    const auto retry = [this, id = batch.id] {
        m_context.banners().dismiss();
        if (settings().rulesOnly())
            return m_context.banners().post(
                {Tone::Info, tr("No model is set. Choose one in Settings to retry.")});
        decideOnModel([this, id](bool withModel) {
            if (withModel)
                assess(id);
        });
    };
    m_context.banners().post(
        {.tone = Tone::Warning,
         .text = tr("Held, because the model gave no assessment: %Ln payment(s) in batch %1, %2.", nullptr,
                    waiting)
                     .arg(QString::number(batch.id), batch.name),
         .details = m_whyWaiting.value(batch.id),
         .offers = {{tr("Retry"), retry},
                    {tr("Accept the rules’ verdict…"), [this, batch] { askToAcceptRules(batch); }}},
         .topic = topicOf(batch.id),
         .standing = true});
}

void Agents::askToAcceptRules(const BatchSummary &batch)
{
    askReason(
        m_context.window(), tr("Accept the rules’ verdict"),
        tr("This does without the model for %Ln payment(s) in batch %1, %2. Those that the checks pass are "
           "approved. Every other finding still holds its payment.",
           nullptr, batch.awaitingModel)
            .arg(QString::number(batch.id), batch.name),
        tr("Accept"),
        [this, id = batch.id](const QString &reason) {
            m_withoutModel << id;
            return review::acceptRules(m_context.workspace(), id, reason);
        },
        [this](const Batch &accepted) {
            m_context.banners().post(
                {Tone::Good, tr("The rules’ verdict stands. %1.").arg(countsOf(accepted.summary))});
        });
}

} // namespace countersign::ui
