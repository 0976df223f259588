#include "ui/log/LogPage.h"

#include "core/review/browsing/Browsing.h"
#include "ui/agents/Agents.h"
#include "ui/log/LogFilterBar.h"
#include "ui/log/LogTable.h"
#include "ui/log/StoppedTiles.h"
#include "ui/payment/BriefingView.h"
#include "ui/payment/PaymentActions.h"
#include "ui/payment/PaymentDialogs.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/FileChoice.h"
#include "ui/widgets/Fitting.h"
#include "ui/widgets/Pane.h"
#include "ui/widgets/PeriodChoice.h"
#include "ui/widgets/Wording.h"

#include <QDir>
#include <QHideEvent>
#include <QMenu>

namespace countersign::ui {

LogPage::LogPage(ScreenContext &context, Agents &agents, const Commands &commands)
    : Page(context),
      m_agents(agents),
      m_commands(commands),
      m_period(
          new PeriodChoice([&context] { return context.workspace().now(); }, PeriodChoice::Usual::ThisMonth)),
      m_updating(caption()),
      m_briefingLine(row({}, space::m)),
      m_brief(linkButton(tr("Have the agent brief me"), this, [this] { m_agents.brief(m_shown.query); })),
      m_tiles(new StoppedTiles),
      m_filters(new LogFilterBar),
      m_table(new LogTable(context)),
      m_entries(new Pane(m_table)),
      m_subject(named(new ShortLabel, "subject")),
      m_actions(new PaymentActions(context)),
      m_pane(new Pane(makeBody()))
{
    setLayout(column(
        {header(row({label(tr("Audit log"), Type::Title), Stretch(), m_updating, m_period, exportButton()})),
         bannerPlace(),
         {m_pane, 1}},
        0));
    setFocusProxy(m_table);
    addAction(QString(), QKeySequence::Find, m_filters, qOverload<>(&QWidget::setFocus));
    m_actions->addKeysTo(m_table);
    m_table->onActivated(this,
                         [this](const LogEntry &entry) { showPayment(this->context(), this, entry.record); });
    connect(m_period, &PeriodChoice::changed, this, &LogPage::reload);
    connect(m_filters, &LogFilterBar::changed, this, &LogPage::reload);
    connect(m_table, &LogTable::orderChanged, this, &LogPage::reload);
    connect(m_table, &TableView::selectedRowsChanged, this, &LogPage::showSelection);
    connect(m_tiles, &StoppedTiles::chosen, m_filters, &LogFilterBar::setFilter);
    connect(&agents, &Agents::settingsChanged, this, &LogPage::showBriefing);
}

LogPage::~LogPage()
{
    m_stop.request_stop();
}

QWidget *LogPage::makeBody()
{
    QPushButton *columns = button(tr("Columns"), this, {});
    withMenu(withIcon(columns, icon(u"layout-three-columns"_s)), m_table->menuOfColumns());

    m_briefingLine->addWidget(m_brief, 0, Qt::AlignTop);
    QBoxLayout *body =
        column({m_briefingLine,
                m_tiles,
                row({{m_filters, 1}, columns}),
                {column({{m_entries, 1}, padded(row({{m_subject, 1}, m_actions}), 0, space::s)}, 0), 1}},
               space::m);
    body->setContentsMargins(space::xl, space::m, space::xl, 0);
    return widgetOf(body);
}

QPushButton *LogPage::exportButton()
{
    using enum review::LogFormat;
    auto *menu = new QMenu(this);
    menu->addAction(tr("What is shown, as JSON…"), Qt::CTRL | Qt::Key_E, this, [this] { exportShown(Json); });
    menu->addAction(tr("What is shown, as CSV…"), this, [this] { exportShown(Csv); });
    menu->addAction(tr("What is shown, as a workbook…"), this, [this] { exportShown(Xlsx); });
    addActions(menu->actions());
    return withMenu(withIcon(button(tr("Export"), this, {}), icon(u"download"_s)), menu);
}

LogQuery LogPage::query() const
{
    LogQuery query{.period = m_period->period(), .filter = m_filters->filter()};
    m_table->applyOrderTo(query);
    return query;
}

void LogPage::reload()
{
    m_period->offerEntities(review::listEntities(context().workspace()));
    std::exchange(m_stop, {}).request_stop();
    m_updating->setText(tr("Updating…"));
    const LogQuery wanted = query();
    m_loading.await(
        this,
        review::openLog(context().workspace(), wanted,
                        wanted == m_shown.query ? m_table->entriesWanted() : LogTable::entriesToAPage,
                        m_stop.get_token()),
        [this](const Result<review::OpenedLog> &opened) {
            m_updating->clear();
            if (opened)
                showLog(*opened);
            else
                m_pane->showFailure(opened.error(), [this] { reload(); });
        });
}

void LogPage::hideEvent(QHideEvent *event)
{
    if (event->spontaneous())
        return;
    m_loading.discard();
    m_stop.request_stop();
}

void LogPage::showLog(const review::OpenedLog &opened)
{
    const bool hasOtherBriefing = std::exchange(m_shown, opened.log).briefing != opened.log.briefing;
    if (m_shown.checked.count == 0 && m_shown.query.period.isAllTime())
        return m_pane->showEmpty(
            icon(u"journal-check"_s), tr("Each payment that you review is listed here, with its verdict."),
            {m_commands.reviewFile->text(), [this] { m_commands.reviewFile->trigger(); }});
    if (m_shown.checked.count == 0)
        return m_pane->showEmpty(icon(u"journal-check"_s), tr("No reviewed payment falls in this period."),
                                 {tr("Show all time"), [this] { m_period->chooseAllTime(); }});
    if (hasOtherBriefing)
        delete std::exchange(m_briefing, nullptr);
    showBriefing();
    m_tiles->setLog(m_shown);
    m_table->setLog(opened);
    showSelection();
    if (m_shown.ids.isEmpty())
        m_entries->showEmpty(icon(u"search"_s), tr("No entry matches the filter."),
                             {tr("Clear the filter"), [this] { m_filters->setFilter({}); }});
    else
        m_entries->showContent();
    m_pane->showContent();
}

void LogPage::showBriefing()
{
    if (!m_briefing)
        m_briefingLine->insertWidget(0, m_briefing = briefingView(context(), m_shown.briefing), 1);
    m_brief->setVisible(!m_agents.settings().rulesOnly() && m_shown.briefing.model.isEmpty() &&
                        m_shown.stopped.count > 0);
}

void LogPage::showSelection()
{
    QList<PaymentRecord> selected;
    std::ranges::transform(m_table->selection(), std::back_inserter(selected), &LogEntry::record);
    m_actions->setPayments(selected);
    m_subject->setText(selected.isEmpty() ? textOf(m_shown.shown) : subjectOf(selected));
}

void LogPage::exportShown(review::LogFormat format)
{
    const LogQuery wanted = query();
    if (wanted == m_shown.query && m_shown.ids.isEmpty())
        return context().banners().post(
            {Tone::Warning, tr("There is nothing to export, since no entry is shown.")});
    const QString days = wanted.period.isAllTime()
                             ? QString()
                             : u"-%1-%2"_s.arg(isoDate(wanted.period.from), isoDate(wanted.period.to));
    chooseDestination(
        this, tr("Export"), u"audit-log%1.%2"_s.arg(days, review::logFormatNames[qsizetype(format)]),
        [this, wanted, format](const QString &path) {
            context().run(
                tr("Exporting"),
                [&](std::stop_token stop) {
                    return review::exportLog(context().workspace(), wanted, {format, path}, stop);
                },
                [this, path](const Tally &written) {
                    context().banners().post(
                        {Tone::Good,
                         tr("Exported to %1.").arg(QDir::toNativeSeparators(path)),
                         {tr("Validated, and reconciled with the ledger: %1.").arg(textOf(written))}});
                });
        });
}

} // namespace countersign::ui
