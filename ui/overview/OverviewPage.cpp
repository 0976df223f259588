#include "ui/overview/OverviewPage.h"

#include "core/review/browsing/Browsing.h"
#include "core/review/browsing/Overviews.h"
#include "ui/overview/BarChart.h"
#include "ui/overview/SliceDialog.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/Fitting.h"
#include "ui/widgets/Pane.h"
#include "ui/widgets/PeriodChoice.h"
#include "ui/widgets/Tile.h"
#include "ui/widgets/Wording.h"

#include <QAction>
#include <QComboBox>
#include <QHideEvent>

namespace countersign::ui {
namespace {

/// From the bottom of a bar to its top.
constexpr std::array stackedStatuses{Status::Approved, Status::Held, Status::Rejected};

Bars verdictBars(const Overview &overview)
{
    const QLocale locale;
    const QString format = overview.grain == Grain::Year    ? u"yyyy"_s
                           : overview.grain == Grain::Month ? Tr::tr("MMM yy")
                                                            : Tr::tr("d MMM");
    Bars bars;
    for (const Status status : stackedStatuses)
        bars.parts.append({textOf(status), chipOf(status).tone});
    for (const VerdictCounts &step : overview.verdicts) {
        bars.bars.append({locale.toString(step.period.from, format),
                          Tr::tr("%1: %L2 approved, %L3 held, %L4 rejected")
                              .arg(periodInWords(step.period))
                              .arg(step.approved)
                              .arg(step.held)
                              .arg(step.rejected),
                          {double(step.approved), double(step.held), double(step.rejected)}});
    }
    return bars;
}

QString remainderOf(const Overview &overview)
{
    QStringList sentences;
    if (overview.paidAnyway.count > 0)
        sentences << Tr::tr("Rejected, but paid anyway: %1.").arg(textOf(overview.paidAnyway));
    if (overview.cameBack.count > 0)
        sentences << Tr::tr("Approved, but turned down or returned by the bank: %1.")
                         .arg(textOf(overview.cameBack));
    return sentences.join(u' ');
}

} // namespace

OverviewPage::OverviewPage(ScreenContext &context, const Commands &commands)
    : Page(context),
      m_commands(commands),
      m_updating(caption()),
      m_remainder(named(mutedParagraph({}), "remainder")),
      m_currency(named(new QComboBox, "currency")),
      m_period(
          new PeriodChoice([&context] { return context.workspace().now(); }, PeriodChoice::Usual::AllTime)),
      m_pane(new Pane(scrolling(makeFigures())))
{
    m_currency->setAccessibleName(tr("Currency of the top vendors and labels"));
    m_currency->setToolTip(m_currency->accessibleName());
    m_currency->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    setLayout(column(
        {header(row({label(tr("Overview"), Type::Title), Stretch(), m_updating, m_currency, m_period})),
         bannerPlace(),
         {m_pane, 1}},
        0));
    m_currency->hide();
    setFocusProxy(m_period);
    connect(m_period, &PeriodChoice::changed, this, &OverviewPage::reload);
    connect(m_currency, &QComboBox::currentIndexChanged, this, &OverviewPage::showMoney);
}

OverviewPage::~OverviewPage()
{
    m_stop.request_stop();
}

QLayout *OverviewPage::makeTiles()
{
    QBoxLayout *tiles = row({}, space::m);
    const auto add = [&](const char *name, const QString &title, const QIcon &picture,
                         std::optional<Status> status) {
        auto *tile = named(new Tile(title, picture), name);
        connect(tile, &Tile::clicked, this, [=, this] {
            openSlice(title,
                      {.period = m_shown.period, .status = status, .onlyUnpaid = status == Status::Rejected});
        });
        tiles->addWidget(tile, 1);
        return tile;
    };
    m_tiles = {add("checked", tr("Checked"), icon(u"journal-check"_s, Tone::Info), std::nullopt),
               add("approved", tr("Approved"), icon(u"check-circle"_s, Tone::Good), Status::Approved),
               add("stopped", tr("Stopped"), icon(u"x-circle"_s, Tone::Bad), Status::Rejected),
               add("stillHeld", tr("Still held"), icon(u"pause-circle"_s, Tone::Warning), Status::Held),
               named(new Tile(tr("Recovered"), icon(u"piggy-bank"_s, Tone::Good)), "recoveredSum")};
    connect(m_tiles.back(), &Tile::clicked, this, [this] { emit context().recoveryRequested(0); });
    tiles->addWidget(m_tiles.back(), 1);
    return tiles;
}

QWidget *OverviewPage::makeFigures()
{
    const OpenSlice open = [this](const QString &title, Slice slice) {
        slice.period = m_shown.period;
        openSlice(title, slice);
    };
    QLayout *tiles = makeTiles();
    m_verdicts = named(new BarChart(tr("Verdicts over time")), "verdicts");
    m_verdicts->setFixedHeight(13 * em());
    connect(m_verdicts, &BarChart::activated, this, [this](int bar, int part) {
        const auto status = part == BarChart::wholeBar ? std::nullopt : std::optional(stackedStatuses[part]);
        openSlice(status ? textOf(*status) : tr("Checked"), {m_shown.verdicts[bar].period, status});
    });
    m_vendors = rankingTable("vendors", tr("Vendor"), &Slice::vendor, open);
    m_checks = checksTable(open);
    m_agent = agentTable(open);
    m_labels = rankingTable("labels", tr("Label"), &Slice::label, open);

    QBoxLayout *left = column({column({label(m_verdicts->accessibleName(), Type::Strong), m_verdicts}, 0),
                               tableSection(tr("Top vendors"), m_vendors, {}), Stretch()},
                              space::m);
    QWidget *checks = tableSection(tr("How often officers agreed with each check"), m_checks,
                                   tr("No check has stopped a payment."));
    checks->layout()->addWidget(
        mutedParagraph(tr("To agree is to reject the payment, or to let an automatic rejection stand.")));
    QBoxLayout *right = column(
        {checks, tableSection(tr("The finance agent"), m_agent, tr("No model has assessed a payment.")),
         tableSection(tr("Top labels"), m_labels,
                      tr("No payment has a label. With a model, the finance agent gives each one.")),
         Stretch()},
        space::xl);
    return widgetOf(padded(column({column({tiles, m_remainder}, space::s),
                                   {besideOrBelow({{left, 1}, {right, 1}}, 58 * em(), space::xl), 1}},
                                  space::xl),
                           space::xl, space::l));
}

void OverviewPage::reload()
{
    m_period->offerEntities(review::listEntities(context().workspace()));
    std::exchange(m_stop, {}).request_stop();
    m_updating->setText(tr("Updating…"));
    m_loading.await(this, review::overview(context().workspace(), m_period->period(), m_stop.get_token()),
                    [this](const Result<Overview> &overview) {
                        m_updating->clear();
                        if (overview)
                            showOverview(*overview);
                        else
                            m_pane->showFailure(overview.error(), [this] { reload(); });
                    });
}

void OverviewPage::hideEvent(QHideEvent *event)
{
    if (event->spontaneous())
        return;
    m_loading.discard();
    m_stop.request_stop();
}

void OverviewPage::showOverview(const Overview &overview)
{
    m_shown = overview;
    m_currency->setVisible(overview.currencies.size() > 1);
    const bool isEmpty = overview.checked.count + overview.recovered.count == 0;
    if (isEmpty && overview.period.isAllTime()) {
        return m_pane->showEmpty(
            icon(u"bar-chart"_s),
            tr("Once you have reviewed a file, this page shows what was stopped, and why."),
            {m_commands.reviewFile->text(), [this] { m_commands.reviewFile->trigger(); }});
    }
    if (isEmpty) {
        return m_pane->showEmpty(icon(u"bar-chart"_s), tr("No reviewed payment falls in this period."),
                                 {tr("Show all time"), [this] { m_period->chooseAllTime(); }});
    }
    const QSignalBlocker quiet(m_currency);
    const QString chosen = m_currency->currentText();
    m_currency->clear();
    for (const Currency &currency : overview.currencies)
        m_currency->addItem(currency.code());
    m_currency->setCurrentText(chosen);
    showMoney();
    m_remainder->setText(remainderOf(overview));
    m_remainder->setVisible(!m_remainder->text().isEmpty());
    m_verdicts->setBars(verdictBars(overview));
    m_agent->setRows(figuresOf(overview.agent));
    m_checks->showRows(overview.checks, &CheckRecord::kind);
    m_pane->showContent();
}

void OverviewPage::showMoney()
{
    const Currency currency = m_shown.currencies.value(m_currency->currentIndex());
    const std::array tallies{m_shown.checked, m_shown.approved, m_shown.stopped, m_shown.held,
                             m_shown.recovered};
    m_tiles.back()->setVisible(m_shown.recovered.count > 0);
    for (size_t place = 0; place < tallies.size(); ++place)
        m_tiles[place]->setTally(tallies[place], currency);
    const auto inCurrency = [&](QList<Ranked> ranked) {
        ranked.removeIf([&](const Ranked &one) { return one.total.currency != currency; });
        return ranked;
    };
    m_vendors->showRows(inCurrency(m_shown.vendors), &Ranked::name);
    m_labels->showRows(inCurrency(m_shown.labels), &Ranked::name);
}

void OverviewPage::openSlice(const QString &title, const Slice &slice)
{
    // On some desktops one click also activates.
    if (m_openSlice && m_openSlice->isVisible())
        return;
    auto *dialog = new SliceDialog(context(), title, slice);
    m_openSlice = dialog;
    dialog->open();
}

} // namespace countersign::ui
