#pragma once

#include "core/review/runs/Deciding.h"
#include "ui/widgets/Parts.h"

#include <QWidget>

class QComboBox;

namespace countersign::ui {

/// What only a rejection has: a message to accounts payable, and a cause for the risk team.
class RejectionFields : public QWidget
{
    Q_OBJECT

public:
    struct Entry {
        QString message;
        /// Empty while the findings are left to say.
        std::optional<Cause> cause;
    };

    RejectionFields();

    /// Shows what their findings would put it down to.
    void setPayments(const QList<PaymentRecord> &records);
    Entry entry() const;
    void setEntry(const Entry &entry);
    void setReadOnly(bool isReadOnly);

private:
    QLineEdit *m_message;
    QComboBox *m_cause;
};

} // namespace countersign::ui
