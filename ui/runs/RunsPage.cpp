#include "ui/runs/RunsPage.h"

#include "ui/agents/Agents.h"
#include "ui/investigation/OwnSchemaSteps.h"
#include "ui/runs/BatchList.h"
#include "ui/runs/BatchSteps.h"
#include "ui/runs/RunView.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/Fitting.h"
#include "ui/widgets/Pane.h"
#include "ui/widgets/Wording.h"

#include <QMenu>

namespace countersign::ui {

RunsPage::RunsPage(ScreenContext &context, Agents &agents, const Commands &commands)
    : Page(context),
      m_agents(agents),
      m_commands(commands),
      m_list(new BatchList),
      m_view(new RunView(context, commands)),
      m_pane(new Pane(m_view)),
      m_batchLine(withRole(new ShortLabel, "muted")),
      m_actions(makeActions())
{

    QWidget *right = widgetOf(column({bannerPlace(), {m_pane, 1}}, 0));
    setLayout(column({header(row({label(tr("Runs"), Type::Title), {m_batchLine, 1}, m_actions}, space::l)),
                      {splitter("runs", m_list, right, 13 * em()), 1}},
                     0));
    setFocusProxy(m_list);
    connect(m_list, &BatchList::choiceChanged, this, &RunsPage::loadRun);
    agents.showWithModel(m_assess);
    agents.showWithModel(m_ownSchema);
}

QWidget *RunsPage::makeActions()
{
    auto *exports = new QMenu(this);
    exports->addAction(tr("Summary for the risk team…"), Qt::CTRL | Qt::Key_E, this,
                       [this] { exportSummary(); });
    const auto addExport = [&](const QString &title, review::ExportFormat format,
                               const QKeySequence &key = {}) {
        exports->addAction(title, key, this, [this, format] { exportBatch(context(), m_batch, format); });
    };
    addExport(tr("Full record…"), review::ExportFormat::Full, Qt::CTRL | Qt::SHIFT | Qt::Key_E);
    exports->addSeparator();
    addExport(tr("Report for an auditor (PDF)…"), review::ExportFormat::Pdf, QKeySequence::Print);
    addExport(tr("Workbook (XLSX)…"), review::ExportFormat::Xlsx);
    addExport(tr("Table of payments (CSV)…"), review::ExportFormat::Csv);
    m_ownSchema = exports->addAction(tr("In my own schema…"), this, [this] {
        exportInOwnSchema(context(), m_agents, m_batch, m_commands.settings);
    });
    QPushButton *exportButton = button(tr("Export"), this, {});
    withMenu(withIcon(exportButton, icon(u"download"_s)), exports);

    auto *more = new QMenu(this);
    m_recheck =
        more->addAction(tr("Run the checks again"), this, [this] { recheckBatch(context(), m_batch.id); });
    m_assess =
        more->addAction(tr("Have the agent assess it…"), this, [this] { m_agents.offerToAssess(m_batch); });
    m_withdraw =
        more->addAction(tr("Withdraw the batch…"), this, [this] { withdrawBatch(context(), m_batch); });
    QPushButton *moreButton = button(tr("More"), this, {});
    withMenu(withIcon(moreButton, icon(u"three-dots"_s)), more);

    m_release = button(tr("Release…"), this, [this] { releaseBatch(context(), m_batch.id); });
    m_next = named(primaryButton({}, this, [this] { takeNextStep(); }), "next");
    m_release->hide();
    m_next->hide();
    QWidget *actions = widgetOf(row({moreButton, exportButton, m_release, m_next}));
    // Their keys work only while this widget is enabled and in sight.
    actions->addActions(exports->actions());
    actions->setEnabled(false);
    return actions;
}

void RunsPage::reload()
{
    if (!context().batches())
        return;
    const Result<QList<BatchSummary>> &batches = *context().batches();
    m_list->setVisible(batches && !batches->isEmpty());
    if (!batches)
        return showFailure(batches.error());
    if (m_wanted != 0 && !context().batch(m_wanted)) {
        // It was stored a moment ago. Another batch must not stand in for it meanwhile.
        m_actions->setEnabled(false);
        m_loading.discard();
        return m_pane->showLoading();
    }
    if (batches->isEmpty()) {
        return m_pane->showEmpty(
            icon(u"collection"_s), tr("Each run that you review is released and exported from here."),
            {m_commands.reviewFile->text(), [this] { m_commands.reviewFile->trigger(); }});
    }
    {
        const QSignalBlocker loadOnce(m_list);
        m_list->setBatches(*batches);
        m_list->choose(std::exchange(m_wanted, 0));
    }
    loadRun();
}

void RunsPage::loadRun()
{
    const BatchId id = m_list->chosen();
    if (id != m_batch.id) {
        m_actions->setEnabled(false);
        m_pane->showLoading();
    }
    m_loading.await(this, review::alarmsOfRuns(context().workspace()),
                    [id, this](const Result<review::RunAlarms> &alarms) {
                        if (!alarms)
                            return showFailure(alarms.error());
                        m_list->setOpenAlarms(alarms->open);
                        loadLog(id, *alarms);
                    });
}

void RunsPage::loadLog(BatchId id, const review::RunAlarms &alarms)
{
    m_loading.await(this, review::auditLog(context().workspace(), id),
                    [=, this](const Result<AuditLog> &log) {
                        if (!log)
                            return showFailure(log.error());
                        m_loading.await(this, review::listReleases(context().workspace(), id),
                                        [=, this](const Result<QList<review::Release>> &releases) {
                                            if (!releases)
                                                return showFailure(releases.error());
                                            const RunProgress progress = progressOf(log->batch, alarms);
                                            m_view->setLog(*log, progress, *releases);
                                            showLog(*log);
                                            showProgress(progress);
                                        });
                    });
}

void RunsPage::showFailure(const Error &error)
{
    m_actions->setEnabled(false);
    m_pane->showFailure(error, [this] { context().refresh(); });
}

void RunsPage::showLog(const AuditLog &log)
{
    m_batch = log.batch.summary;
    m_author = log.draft.author;
    m_batchLine->setText(
        dotted({tr("Batch %1").arg(m_batch.id), m_batch.name,
                tr("brought by %1 on %2").arg(m_batch.broughtBy, textOf(m_batch.reviewedAt))}));
    m_batchLine->setToolTip(tr("SHA-256 of the source: %1").arg(m_batch.sourceSha256));
    m_actions->setEnabled(true);

    m_recheck->setEnabled(!m_batch.withdrawn);
    m_assess->setEnabled(!m_batch.withdrawn);
    m_withdraw->setEnabled(!m_batch.withdrawn);
    m_pane->showContent();
}

void RunsPage::showProgress(const RunProgress &progress)
{
    using enum RunProgress::NextStep;
    const QMap<RunProgress::NextStep, QString> titles{{Decide, tr("Decide")},
                                                      {Release, m_release->text()},
                                                      {AskTheBank, m_commands.importFromBank->text()},
                                                      {SeeAlarms, tr("Show the alarms")}};
    m_nextStep = progress.next;
    m_next->setText(titles.value(m_nextStep));
    m_next->setVisible(m_nextStep != Nothing);
    // What is approved need not wait for what is held.
    m_release->setVisible(m_nextStep == Decide && m_batch.releasable.count > 0);
}

void RunsPage::takeNextStep()
{
    switch (m_nextStep) {
    case RunProgress::Decide:
        return emit context().casesRequested(m_batch.id);
    case RunProgress::Release:
        return releaseBatch(context(), m_batch.id);
    case RunProgress::AskTheBank:
        return m_commands.importFromBank->trigger();
    case RunProgress::SeeAlarms:
        return emit context().alarmsRequested();
    case RunProgress::Nothing:
        break;
    }
}

void RunsPage::exportSummary()
{
    if (m_batch.held.count > 0)
        return context().banners().post({.tone = Tone::Warning,
                                         .text = tr("The summary waits for %Ln held payment(s). The audit "
                                                    "log lists held payments too, and can be exported now.",
                                                    nullptr, m_batch.held.count)});
    const Action write = [this, batch = m_batch] {
        exportBatch(context(), batch, review::ExportFormat::Summary);
    };
    if (m_author == LogAuthor::Ledger)
        m_agents.summarise(m_batch.id, write);
    else
        write();
}

} // namespace countersign::ui
