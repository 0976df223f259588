#include "ui/overview/FigureTables.h"

#include "ui/widgets/Parts.h"
#include "ui/widgets/Wording.h"

#include <QHeaderView>

namespace countersign::ui {
namespace {

/// The rows keep their order, so an index names its row of the model.
void openOnClickOrReturn(TableView *table, const std::function<void(const QModelIndex &)> &open)
{
    table->viewport()->setCursor(Qt::PointingHandCursor);
    table->setSelectionBehavior(QAbstractItemView::SelectItems);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->horizontalHeader()->setStretchLastSection(false);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    QObject::connect(table, &QAbstractItemView::clicked, table, open);
    QObject::connect(table, &QAbstractItemView::activated, table, open);
}

Cell agreementCell(const CheckRecord &check)
{
    const std::optional<int> percent = check.agreementPercent();
    if (!percent)
        return {};
    if (check.isNoisy())
        return cellOf(Chip{Tr::tr("%L1%, noisy").arg(*percent), Tone::Warning});
    const bool isSound = *percent >= 50;
    return cellOf(Chip{Tr::tr("%L1%").arg(*percent), isSound ? Tone::Good : Tone::Neutral});
}

} // namespace

Table<Ranked> *rankingTable(const char *name, const QString &heading, std::optional<QString> Slice::*field,
                            const OpenSlice &open)
{
    constexpr int rejectedColumn = 3;
    auto *table = new Table<Ranked>(name, {{{heading, 10}, [](const Ranked &one) { return Cell{one.name}; }},
                                           {{Tr::tr("Checked"), 0, Heading::Figures},
                                            [](const Ranked &one) { return Cell{textOf(one.total)}; }},
                                           {{Tr::tr("Payments"), 0, Heading::Figures},
                                            [](const Ranked &one) { return cellOf(one.payments); }},
                                           {{Tr::tr("Rejected"), 0, Heading::Figures},
                                            [](const Ranked &one) { return cellOf(one.rejected); }}});
    openOnClickOrReturn(table, [=](const QModelIndex &cell) {
        const Ranked &one = table->rows().at(cell.row());
        Slice slice{.currency = one.total.currency};
        slice.*field = one.name;
        if (cell.column() == rejectedColumn)
            slice.status = Status::Rejected;
        open(dotted({one.name, slice.status ? textOf(*slice.status) : QString()}), slice);
    });
    return table;
}

Table<CheckRecord> *checksTable(const OpenSlice &open)
{
    constexpr int firstResponseColumn = 2;
    const auto count = [](const QString &title, int CheckRecord::*figure) {
        return Column<CheckRecord>{{title, 0, Heading::Figures},
                                   [figure](const CheckRecord &check) { return cellOf(check.*figure); }};
    };
    // The last three are in the order of Response.
    auto *table = new Table<CheckRecord>(
        "checks",
        {{{Tr::tr("Check"), 10}, [](const CheckRecord &check) { return Cell{titleOf(check.kind)}; }},
         {{Tr::tr("Agreement"), 0, Heading::Chips}, agreementCell},
         count(Tr::tr("Agreed"), &CheckRecord::agreed),
         count(Tr::tr("Disagreed"), &CheckRecord::disagreed),
         count(Tr::tr("Waiting"), &CheckRecord::waiting)});
    openOnClickOrReturn(table, [=](const QModelIndex &cell) {
        Slice slice{.check = table->rows().at(cell.row()).kind};
        QStringList title{titleOf(*slice.check)};
        if (cell.column() >= firstResponseColumn) {
            slice.response = Response(cell.column() - firstResponseColumn);
            title << table->model()->headerData(cell.column(), Qt::Horizontal).toString();
        }
        open(dotted(title), slice);
    });
    return table;
}

QList<AgentFigure> figuresOf(const AgentRecord &agent)
{
    if (agent.isEmpty())
        return {};
    const QLocale locale;
    return {{Tr::tr("Assessed by the agent"), locale.toString(agent.assessed)},
            {Tr::tr("Officers agreed"), locale.toString(agent.agreed), AgentOutcome::Agreed},
            {Tr::tr("Officers disagreed"), locale.toString(agent.disagreed), AgentOutcome::Disagreed},
            {Tr::tr("Caught by it alone"), textOf(agent.caughtAlone), AgentOutcome::CaughtAlone},
            {Tr::tr("Tokens"), Tr::tr("%L1 in, %L2 out").arg(agent.inputTokens).arg(agent.outputTokens)}};
}

Table<AgentFigure> *agentTable(const OpenSlice &open)
{
    auto *table = new Table<AgentFigure>(
        "agent",
        {{{Tr::tr("Figure"), 10}, [](const AgentFigure &one) { return Cell{one.title}; }},
         {{Tr::tr("Value"), 0, Heading::Figures}, [](const AgentFigure &one) { return Cell{one.value}; }}});
    openOnClickOrReturn(table, [=](const QModelIndex &cell) {
        if (const AgentFigure &one = table->rows().at(cell.row()); one.outcome)
            open(one.title, {.agent = one.outcome});
    });
    return table;
}

QWidget *tableSection(const QString &title, TableView *table, const QString &whenEmpty)
{
    QLabel *sentence = mutedParagraph(whenEmpty);
    table->setAccessibleName(title);
    table->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QWidget *section = widgetOf(column({label(title, Type::Strong), table, sentence}));
    const auto fit = [table, sentence] {
        table->setVisible(table->shownRows() > 0);
        sentence->setVisible(table->shownRows() == 0);
        table->setFixedHeight(table->horizontalHeader()->sizeHint().height() +
                              table->shownRows() * table->verticalHeader()->defaultSectionSize());
    };
    fit();
    QObject::connect(table->model(), &QAbstractItemModel::modelReset, section, fit);
    QObject::connect(table->model(), &QAbstractItemModel::rowsInserted, section, fit);
    return section;
}

} // namespace countersign::ui
