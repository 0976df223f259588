#pragma once

#include "ui/desk/Desk.h"

namespace countersign::ui {

/// Takes back the decisions made at this queue, latest first. Each undo is a new event in the record.
class UndoButton : public QPushButton
{
    Q_OBJECT

public:
    explicit UndoButton(Desk &desk);

    /// The payments as a decision left them.
    void remember(const QList<PaymentRecord> &decided);

signals:
    /// They are held again.
    void undone(const QList<countersign::PaymentRecord> &payments);

private:
    void undoLatest();
    void showLatest();

    Desk &m_desk;
    QList<QList<PaymentRecord>> m_decisions;
};

} // namespace countersign::ui
