#include "ui/bank/AlarmList.h"

#include "core/review/browsing/Browsing.h"
#include "ui/bank/AlarmDetail.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/Fitting.h"
#include "ui/widgets/Pane.h"
#include "ui/widgets/Wording.h"

#include <QAction>

namespace countersign::ui {

AlarmList::AlarmList(ScreenContext &context, const Commands &commands)
    : m_context(context),
      m_commands(commands),
      m_table(new Table<Alarm>("alarms", {{{tr("Alarm"), 13, Heading::Chips},
                                           [](const Alarm &alarm) { return cellOf(chipOf(alarm)); }},
                                          {{tr("Amount"), 0, Heading::Figures},
                                           [](const Alarm &alarm) { return Cell{textOf(alarm.amount)}; }}})),
      m_detailPlace(column({})),
      m_pane(new Pane(splitter("alarmList", m_table, widgetOf(m_detailPlace), 22 * em())))
{
    m_table->setAccessibleName(tr("Alarms"));
    setLayout(column({m_pane}));
    setFocusProxy(m_table);
    connect(m_table, &TableView::selectedRowsChanged, this, &AlarmList::showSelected);
}

void AlarmList::reload()
{
    const QList<Alarm> &alarms = m_context.alarms();
    if (alarms.isEmpty())
        return m_pane->showEmpty(
            icon(u"check-circle"_s, Tone::Good),
            tr("There is no alarm. Import the bank’s statements, and each entry is held against what was "
               "approved."),
            {m_commands.importFromBank->text(), [this] { m_commands.importFromBank->trigger(); }});
    m_pane->showContent();
    m_table->showRows(alarms,
                      [](const Alarm &alarm) { return std::pair(alarm.id, alarm.closure.has_value()); });
    if (m_table->selection().isEmpty())
        m_table->selectRow(0);
}

void AlarmList::showSelected()
{
    for (const Alarm &alarm : m_table->selection()) {
        m_loading.await(this, review::showPayments(m_context.workspace(), paymentsOf(alarm)),
                        [this, alarm](const Result<QList<PaymentRecord>> &loaded) {
                            m_context.banners().deliver(loaded, [&](const QList<PaymentRecord> &records) {
                                delete std::exchange(m_detail, alarmDetail(m_context, alarm, records));
                                m_detailPlace->addWidget(m_detail);
                            });
                        });
    }
}

} // namespace countersign::ui
