#include "ui/payment/PaymentActions.h"

#include "ui/payment/PaymentDialogs.h"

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
      m_returned(button(tr("Returned…"), this, [this] {
          emit started();
          askToMarkReturned(m_context, m_context.window(), m_records.first());
      }))
{
    m_returned->setToolTip(tr("The bank sent this payment back"));
    setLayout(row({decisionButton(tr("Approve…"), Status::Approved),
                   decisionButton(tr("Reject…"), Status::Rejected),
                   decisionButton(tr("Undo decision…"), Status::Held), m_returned}));
    setPayments({});
}

void PaymentActions::setPayments(const QList<PaymentRecord> &records)
{
    m_records = records;
    for (const auto &[status, decision] : m_decisions.asKeyValueRange())
        decision->setEnabled(!changeableTo(status).isEmpty());
    m_returned->setEnabled(records.size() == 1 && canBeReturned(records.first()));
}

QPushButton *PaymentActions::decisionButton(const QString &text, Status status)
{
    m_decisions[status] = button(text, this, [this, status] {
        emit started();
        askToDecide(m_context, m_context.window(), changeableTo(status), status);
    });
    return m_decisions[status];
}

QList<PaymentRecord> PaymentActions::changeableTo(Status status) const
{
    QList<PaymentRecord> changeable;
    for (const PaymentRecord &record : m_records) {
        const bool nothingToUndo = status == Status::Held && record.officer.isEmpty();
        if (record.batch != 0 && !record.isLocked() && record.status != status && !nothingToUndo)
            changeable << record;
    }
    return changeable;
}

} // namespace countersign::ui
