#pragma once

#include "ui/context/ScreenContext.h"

namespace countersign::ui {

/// Takes back the decisions made at this queue, latest first. Each undo is a new event in the record.
class UndoButton : public QPushButton
{
    Q_OBJECT

public:
    explicit UndoButton(ScreenContext &context);

    /// The payments as a decision left them.
    void remember(const QList<PaymentRecord> &decided);

signals:
    /// They are held again.
    void undone(const QList<countersign::PaymentRecord> &payments);

private:
    void undoLatest();
    void showLatest();

    ScreenContext &m_context;
    QList<QList<PaymentRecord>> m_decisions;
};

} // namespace countersign::ui
