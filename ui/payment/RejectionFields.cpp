#include "ui/payment/RejectionFields.h"

#include <QComboBox>
#include <QLineEdit>

namespace countersign::ui {

RejectionFields::RejectionFields()
    : m_message(named(new QLineEdit, "message")),
      m_cause(named(new QComboBox, "cause"))
{
    m_message->setPlaceholderText(
        tr("Message to accounts payable. Without one, they read “Not approved for payment.”"));
    m_message->setAccessibleName(tr("Message to accounts payable"));
    m_cause->setAccessibleName(tr("Cause, for the risk team"));
    m_cause->setToolTip(m_cause->accessibleName());
    m_cause->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_cause->addItem({});
    for (const Cause cause : allCauses)
        m_cause->addItem(titleOf(cause), int(cause));
    setLayout(row({{m_message, 1}, m_cause}));
    setFocusProxy(m_message);
}

void RejectionFields::setPayments(const QList<PaymentRecord> &records)
{
    QSet<int> suggested;
    for (const PaymentRecord &record : records)
        suggested << int(causeSuggestedBy(record.findings));
    // The cause of a debt that was refused before is that of the earlier line.
    const bool isKnown = suggested.size() == 1 && std::ranges::none_of(records, [](const PaymentRecord &one) {
                             return one.has(FindingKind::RejectedBefore);
                         });
    m_cause->setItemText(0, isKnown ? tr("Cause: %1").arg(titleOf(Cause(*suggested.cbegin())))
                                    : tr("Cause: by the findings"));
}

RejectionFields::Entry RejectionFields::entry() const
{
    const QVariant cause = m_cause->currentData();
    return {m_message->text(), cause.isValid() ? std::optional(Cause(cause.toInt())) : std::nullopt};
}

void RejectionFields::setEntry(const Entry &entry)
{
    m_message->setText(entry.message);
    m_cause->setCurrentIndex(entry.cause ? m_cause->findData(int(*entry.cause)) : 0);
}

void RejectionFields::setReadOnly(bool isReadOnly)
{
    m_message->setReadOnly(isReadOnly);
}

} // namespace countersign::ui
