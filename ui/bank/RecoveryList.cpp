#include "ui/bank/RecoveryList.h"

#include "ui/bank/RecoveryDialogs.h"
#include "ui/payment/Comparison.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/Pane.h"
#include "ui/widgets/Wording.h"

namespace countersign::ui {

RecoveryList::RecoveryList(ScreenContext &context)
    : m_context(context),
      m_sums(named(paragraph({}, Type::Strong), "recovered")),
      m_table(new Table<RecoveryCase>(
          "recoveries",
          {{{tr("Vendor"), 13}, [](const RecoveryCase &one) { return Cell{one.duplicate.payment.vendor}; }},
           {{tr("Paid twice"), 0, Heading::Figures},
            [](const RecoveryCase &one) { return Cell{textOf(one.duplicate.payment.amount)}; }},
           {{tr("Recovered"), 0, Heading::Figures},
            [](const RecoveryCase &one) { return Cell{textOf(one.recovered)}; }},
           {{tr("Status"), 10, Heading::Chips, true},
            [](const RecoveryCase &one) { return cellOf(chipOf(one.state)); }},
           {{tr("Reason"), 10}, [](const RecoveryCase &one) { return Cell{one.reason}; }}})),
      m_casePlace(column({})),
      m_pane(new Pane(widgetOf(padded(column({m_sums, {m_table, 1}, m_casePlace}), 0, space::m))))
{
    m_table->setAccessibleName(tr("Recovery"));
    setLayout(column({m_pane}));
    setFocusProxy(m_table);
    connect(m_table, &TableView::selectedRowsChanged, this, &RecoveryList::showSelected);
}

void RecoveryList::reload()
{
    m_loading.await(this, review::listRecoveries(m_context.workspace()),
                    [this](const Result<review::Recoveries> &all) {
                        if (all)
                            showCases(*all);
                        else
                            m_pane->showFailure(all.error(), [this] { reload(); });
                    });
}

void RecoveryList::showCases(const review::Recoveries &all)
{
    if (all.cases.isEmpty())
        return m_pane->showEmpty(
            icon(u"piggy-bank"_s),
            tr("No recovery case has been opened. Open one from an alarm, or from the scan in History."));
    m_sums->setText(
        dotted({tr("Recovered %1").arg(textOf(all.recovered)),
                all.outstanding.sums().isEmpty() ? QString()
                                                 : tr("Still to come: %1").arg(textOf(all.outstanding))}));
    const auto idOf = [](const RecoveryCase &one) { return one.duplicate.id; };
    m_table->showRows(all.cases, idOf);
    if (const auto wanted = std::ranges::find(all.cases, std::exchange(m_wanted, 0), idOf);
        wanted != all.cases.end() || m_table->selection().isEmpty())
        m_table->selectRow(wanted != all.cases.end() ? int(wanted - all.cases.begin()) : 0);
    showSelected();
    m_pane->showContent();
}

void RecoveryList::showSelected()
{
    for (const RecoveryCase &one : m_table->selection()) {
        QBoxLayout *actions = row({Stretch()});
        if (one.state == RecoveryCase::Open) {
            actions->addWidget(button(tr("Dismiss the case…"), this, [this, one] {
                askToRecover(m_context, one.duplicate, RecoveryCase::Dismissed);
            }));
            actions->addWidget(button(tr("Letter…"), this, [this, one] { showLetter(m_context, one); }));
            actions->addWidget(
                button(tr("It came back…"), this, [this, one] { askWhatCameBack(m_context, one); }));
        } else {
            actions->addWidget(button(tr("Open it again…"), this, [this, one] {
                askToRecover(m_context, one.duplicate, RecoveryCase::Open);
            }));
        }
        delete std::exchange(m_case,
                             frame("card", padded(column({comparisonOf(one.duplicate, tr("Later payment"),
                                                                       one.original, tr("Earlier payment")),
                                                          actions}),
                                                  space::l, space::m)));
        m_casePlace->addWidget(m_case);
    }
}

} // namespace countersign::ui
