#pragma once

#include "core/payments/Batch.h"
#include "ui/payment/RejectionFields.h"
#include "ui/widgets/Parts.h"

namespace countersign::ui {

class ReasonChoices;
class ReasonField;

/// The fixed bar with the reason, Approve and Reject. Neither is chosen until the officer chooses it.
class DecisionBar : public QFrame
{
    Q_OBJECT

public:
    DecisionBar();

    /// The selected payments. Only the open ones among them can be decided.
    void setPayments(const QList<PaymentRecord> &selected);
    /// Chooses a verdict, and moves to the reason.
    void choose(Status verdict);
    /// For those of the selected payments that an officer has decided.
    void requestUndo();
    /// The decision that was asked for is being recorded.
    void begin();
    /// The decision that was asked for is over. If it failed, the reason stays for another try.
    void finish(bool recorded);

signals:
    void decided(const QList<countersign::PaymentRecord> &payments, countersign::Status verdict,
                 const QString &reason, const countersign::ui::RejectionFields::Entry &rejection);
    void undoRequested(const QList<countersign::PaymentRecord> &payments);
    /// The officer wants the queue to have the keys again.
    void left();

private:
    QPushButton *verdictButton(const QString &text, Status verdict, const char *role);
    /// Keeps what was typed for the open payments, and shows what was typed for `next`.
    void swapDraft(const QList<PaymentRecord> &next);
    void commit();
    void leave();
    QStringList offeredReasons() const;
    QString hint() const;
    void showState();

    QLabel *m_subject;
    QLabel *m_hint;
    ReasonChoices *m_choices;
    ReasonField *m_reason;
    RejectionFields *m_rejection;
    QPushButton *m_edit;
    QPushButton *m_undo;
    QPushButton *m_approve;
    QPushButton *m_reject;

    QList<PaymentRecord> m_open;
    QList<PaymentRecord> m_undoable;
    struct Draft {
        QString reason;
        RejectionFields::Entry rejection;
    };
    /// For the cases that the officer left undecided, by their payments.
    QHash<QList<PaymentId>, Draft> m_drafts;
    std::optional<Status> m_verdict;
    bool m_busy = false;
    /// Someone else decided while the reason was being typed. The field keeps the keys until the officer
    /// leaves it, or the rest of the sentence would be taken for commands.
    bool m_overtaken = false;
};

} // namespace countersign::ui
