#include "ui/overview/SliceDialog.h"

#include "core/review/browsing/Overviews.h"
#include "ui/payment/Columns.h"
#include "ui/payment/PaymentDialogs.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/PeriodChoice.h"

namespace countersign::ui {

SliceDialog::SliceDialog(ScreenContext &context, const QString &title, Slice slice)
    : Dialog(dotted({title, periodInWords(slice.period)}), context.window()),
      m_context(context),
      m_slice(std::move(slice)),
      m_table(new Table<PaymentRecord>("slice", {columns::date(), columns::vendor(), columns::amount(),
                                                 columns::currency(), columns::status(), columns::reason()})),
      m_pane(new Pane(m_table)),
      m_count(caption()),
      m_paging(m_table, m_pane,
               {&PaymentRecord::id,
                [this](PaymentId before, int limit) {
                    return review::paymentsInSlice(m_context.workspace(), m_slice, before, limit);
                },
                [this] { showPayments(); }})
{
    m_table->setAccessibleName(tr("Payments"));
    add({m_pane, 1});
    addToFooter(m_count);
    resizeTo(62, 32);
    m_table->onActivated(this, [this](const PaymentRecord &record) { showPayment(m_context, this, record); });

    connect(&context, &ScreenContext::changed, this, [this] { m_paging.reload(); });
    m_paging.restart();
}

void SliceDialog::showPayments()
{
    const QList<PaymentRecord> &shown = m_table->rows();
    m_count->setText(m_paging.hasMore() ? tr("The latest %L1. Scroll for more.").arg(shown.size())
                                        : textOf(tallyOf(shown)));
    if (shown.isEmpty())
        return m_pane->showEmpty(icon(u"inbox"_s), tr("There is no such payment."));
    m_pane->showContent();
    if (!m_table->currentIndex().isValid())
        m_table->selectRow(0);
    m_table->setFocus();
}

} // namespace countersign::ui
