#include "ui/payment/PaymentActions.h"

#include "ui/payment/ExplanationDialog.h"
#include "ui/payment/PaymentDialogs.h"
#include "ui/widgets/Keys.h"

namespace countersign::ui {
namespace {

bool canBeReturned(const PaymentRecord &record)
{
    const bool hasGone = record.paid != 0 || record.release != 0 || record.batch == 0;
    return hasGone && !record.returned && !record.withdrawn;
}

} // namespace

PaymentActions::PaymentActions(ScreenContext &context)
    : m_context(context),
      m_returned(button(tr("Returned…"), this,
                        [this] {
                            emit started();
                            askToMarkReturned(m_context, m_context.window(), m_records.first());
                        })),
      m_explain(
          button(tr("Why?  (W)"), this, [this] { showExplanation(m_context, this, m_records.first().id); }))
{
    m_returned->setToolTip(tr("The bank sent this payment back"));
    setLayout(row({m_explain, decisionButton(tr("Approve…"), Status::Approved),
                   decisionButton(tr("Reject…"), Status::Rejected),
                   decisionButton(tr("Hold  (H)"), Status::Held), m_returned}));
    setPayments({});
}

void PaymentActions::setPayments(const QList<PaymentRecord> &records)
{
    m_records = records;
    for (const auto &[status, decision] : m_decisions.asKeyValueRange())
        decision->setEnabled(!changeableTo(status, records).isEmpty());
    m_explain->setEnabled(records.size() == 1);
    m_returned->setEnabled(records.size() == 1 && canBeReturned(records.first()));
}

void PaymentActions::addKeysTo(QWidget *scope)
{
    addKey(scope, {Qt::Key_H}, [this] { act(Status::Held); });
    addKey(scope, {Qt::Key_W}, [this] { m_explain->click(); });
}

QPushButton *PaymentActions::decisionButton(const QString &text, Status status)
{
    return m_decisions[status] = button(text, this, [this, status] { act(status); });
}

void PaymentActions::act(Status status)
{
    emit started();
    if (status == Status::Held)
        holdPayments(m_context, m_records);
    else
        askToDecide(m_context, m_context.window(), changeableTo(status, m_records), status);
}

} // namespace countersign::ui
