#include "ui/runs/RunView.h"

#include "ui/payment/BriefingView.h"
#include "ui/payment/Columns.h"
#include "ui/runs/BatchSteps.h"
#include "ui/runs/Entries.h"
#include "ui/runs/ReleaseDialogs.h"
#include "ui/runs/RunSummary.h"

#include <QAction>
#include <QTabWidget>

namespace countersign::ui {
namespace {

enum Tab { EntriesTab, UnreadableTab, ReleasesTab };

} // namespace

RunView::RunView(ScreenContext &context, const Commands &commands)
    : m_context(context),
      m_setUp(commands.setUp),
      m_summary(new QWidget),
      m_tabs(new QTabWidget),
      m_entries(new Entries(context)),
      m_unreadable(columns::unreadableTable())
{
    m_tabs->addTab(m_entries, tr("Entries"));
    m_tabs->addTab(m_unreadable, {});
    m_tabs->addTab(releasesTab(context), {});
    m_tabs->setCornerWidget(m_entries->filters());
    m_entries->filters()->layout()->setContentsMargins(0, 0, 0, space::xs);
    connect(m_tabs, &QTabWidget::currentChanged, this,
            [this](int tab) { m_entries->filters()->setEnabled(tab == EntriesTab); });
    setLayout(column({m_summary, {m_tabs, 1}}));
    layout()->setContentsMargins(space::l, space::m, space::xl, 0);
}

QWidget *RunView::releasesTab(ScreenContext &context)
{
    using Row = review::Release;
    m_releases = new Table<Row>(
        "releases", {{{tr("Release"), 0, Heading::Figures}, [](const Row &r) { return cellOf(r.number); }},
                     {{tr("Time")}, [](const Row &r) { return Cell{textOf(r.time)}; }},
                     {{tr("By"), 8}, [](const Row &r) { return Cell{r.actor}; }},
                     {{tr("Released"), 20}, [](const Row &r) { return Cell{textOf(r.released)}; }}});
    QPushButton *again = button(tr("Write again…"), this, [this, &context] {
        writeReleaseAgain(context, m_batch, m_releases->selection().first().number);
    });
    enableWithSelection(again, m_releases);
    return widgetOf(
        column({{m_releases, 1},
                padded(row({{mutedParagraph(tr(
                                 "A release is written again byte for byte. Send it to the bank only once.")),
                             1},
                            again}),
                       0, space::s)},
               0));
}

QWidget *RunView::progressCard(const RunProgress &progress)
{
    QBoxLayout *next = row({{named(paragraph(progress.sentence), "nextStep"), 1}});
    if (!m_batch.notices.isEmpty())
        next->addWidget(
            linkButton(tr("What is still blind?"), m_setUp, [setUp = m_setUp] { setUp->trigger(); }));
    return frame("card", padded(column({stageLine(progress.stages), next}, space::xs), space::m, space::s));
}

void RunView::setLog(const AuditLog &log, const RunProgress &progress, const QList<review::Release> &releases)
{
    m_batch = log.batch.summary;
    QWidget *summary = summaryOf(log);
    if (!progress.stages.isEmpty())
        static_cast<QBoxLayout *>(summary->layout())->insertWidget(0, progressCard(progress));
    if (!log.briefing.model.isEmpty())
        summary->layout()->addWidget(briefingView(m_context, log.briefing));
    delete layout()->replaceWidget(m_summary, summary);
    delete std::exchange(m_summary, summary);
    summary->show();

    m_entries->setLog(log);
    m_unreadable->showRows(log.batch.unreadable, std::identity());
    m_unreadable->hideBlankColumns();
    m_releases->showRows(releases, &review::Release::number);
    m_tabs->setTabText(UnreadableTab, tr("Unreadable rows (%L1)").arg(log.batch.unreadable.size()));
    m_tabs->setTabVisible(UnreadableTab, !log.batch.unreadable.isEmpty());
    m_tabs->setTabText(ReleasesTab, tr("Releases (%L1)").arg(releases.size()));
    m_tabs->setTabVisible(ReleasesTab, !releases.isEmpty());
}

} // namespace countersign::ui
