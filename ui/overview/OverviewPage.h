#pragma once

#include "ui/context/Commands.h"
#include "ui/context/Page.h"
#include "ui/overview/FigureTables.h"

#include <array>

class QComboBox;

namespace countersign::ui {

struct AgentFigure;
class BarChart;
class Pane;
class PeriodChoice;
class Tile;

/// What was checked, stopped and held, and how the checks fare. Every figure leads to its payments.
class OverviewPage : public Page
{
    Q_OBJECT

public:
    OverviewPage(ScreenContext &context, const Commands &commands);
    ~OverviewPage() override;

protected:
    void reload() override;
    void hideEvent(QHideEvent *event) override;

private:
    QWidget *makeFigures();
    QLayout *makeTiles();
    void showOverview(const Overview &overview);
    /// All that depends on the choice of currency.
    void showMoney();
    void openSlice(const QString &title, const Slice &slice);

    Commands m_commands;
    QLabel *m_updating;
    /// What was checked, and is in none of the other tiles.
    QLabel *m_remainder;
    QComboBox *m_currency;
    PeriodChoice *m_period;
    /// Checked, approved, stopped, held and recovered.
    std::array<Tile *, 5> m_tiles{};
    BarChart *m_verdicts = nullptr;
    Table<CheckRecord> *m_checks = nullptr;
    Table<AgentFigure> *m_agent = nullptr;
    Table<Ranked> *m_vendors = nullptr;
    Table<Ranked> *m_labels = nullptr;
    Pane *m_pane;

    Overview m_shown;
    Latest m_loading;
    std::stop_source m_stop;
    QPointer<QWidget> m_openSlice;
};

} // namespace countersign::ui
