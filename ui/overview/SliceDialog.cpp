#include "ui/overview/SliceDialog.h"

#include "core/review/browsing/Overviews.h"
#include "ui/payment/Columns.h"
#include "ui/payment/PaymentDialogs.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/Pane.h"
#include "ui/widgets/PeriodChoice.h"

#include <QScrollBar>

namespace countersign::ui {
namespace {

constexpr int slicePageSize = 200;

} // namespace

SliceDialog::SliceDialog(ScreenContext &context, const QString &title, Slice slice)
    : Dialog(dotted({title, periodInWords(slice.period)}), context.window()),
      m_context(context),
      m_slice(std::move(slice)),
      m_table(new Table<PaymentRecord>("slice", {columns::date(), columns::vendor(), columns::amount(),
                                                 columns::currency(), columns::status(), columns::reason()})),
      m_pane(new Pane(m_table)),
      m_count(caption())
{
    m_table->setAccessibleName(tr("Payments"));
    add({m_pane, 1});
    addToFooter(m_count);
    resizeTo(62, 32);
    m_table->onActivated(this, [this](const PaymentRecord &record) { showPayment(m_context, this, record); });
    QScrollBar *scroll = m_table->verticalScrollBar();
    connect(scroll, &QScrollBar::valueChanged, this, [this, scroll](int value) {
        if (m_hasMore && value >= scroll->maximum() - scroll->pageStep())
            load(m_table->rows(), slicePageSize);
    });
    connect(&context, &ScreenContext::changed, this,
            [this] { load({}, qMax(slicePageSize, int(m_table->rows().size()))); });
    load({}, slicePageSize);
}

void SliceDialog::load(const QList<PaymentRecord> &kept, int limit)
{
    m_hasMore = false;
    const PaymentId before = kept.isEmpty() ? 0 : kept.last().id;
    m_loading.await(this, review::paymentsInSlice(m_context.workspace(), m_slice, before, limit),
                    [this, kept, limit](const Result<QList<PaymentRecord>> &page) {
                        if (!page)
                            return m_pane->showFailure(page.error(), [=, this] { load(kept, limit); });
                        m_table->showRows(kept + *page, &PaymentRecord::id);
                        m_hasMore = page->size() == limit;
                        const QList<PaymentRecord> &shown = m_table->rows();
                        m_count->setText(m_hasMore ? tr("The latest %L1. Scroll for more.").arg(shown.size())
                                                   : textOf(tallyOf(shown)));
                        if (shown.isEmpty())
                            return m_pane->showEmpty(icon(u"inbox"_s), tr("There is no such payment."));
                        m_pane->showContent();
                        if (!m_table->currentIndex().isValid())
                            m_table->selectRow(0);
                        m_table->setFocus();
                    });
}

} // namespace countersign::ui
