#include "ui/review/DecisionBar.h"

#include "ui/payment/PaymentDialogs.h"
#include "ui/review/Queue.h"

#include <QAction>

namespace countersign::ui {

DecisionBar::DecisionBar()
    : m_subject(named(label({}, Type::Strong), "subject")),
      m_hint(caption()),
      m_reason(named(new QLineEdit, "reason")),
      m_undo(linkButton(tr("Undo decision…"), this, [this] { emit undoRequested(m_undoable); })),
      m_approve(verdictButton(tr("Approve  (A)"), Status::Approved, "approve")),
      m_reject(verdictButton(tr("Reject  (R)"), Status::Rejected, "reject"))
{
    withRole(this, "footer");
    m_subject->setMinimumWidth(em());
    m_subject->setFixedHeight(m_undo->sizeHint().height() + space::xs);
    m_reason->setPlaceholderText(tr("Reason, for the record"));
    m_reason->setAccessibleName(tr("Reason"));
    setLayout(
        padded(column({row({{m_subject, 1}, m_hint, m_undo}), row({{m_reason, 1}, m_approve, m_reject})}),
               space::xl, space::m));

    addKey({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter}, [this] { commit(); });
    addKey({Qt::Key_Up}, [this] { recallReason(1); });
    addKey({Qt::Key_Down}, [this] { recallReason(-1); });
    addKey({Qt::Key_Escape}, [this] {
        m_verdict.reset();
        showState();
        emit left();
    });
    showState();
}

void DecisionBar::setPayments(const QList<PaymentRecord> &selected)
{
    QList<PaymentRecord> open;
    m_undoable.clear();
    for (const PaymentRecord &record : selected) {
        if (isOpen(record))
            open << record;
        else if (!record.isLocked() && !record.officer.isEmpty())
            m_undoable << record;
    }
    // A verdict was chosen for what was on screen, and a reason was written for those payments.
    if (!std::ranges::equal(open, m_open, {}, &PaymentRecord::id, &PaymentRecord::id)) {
        m_verdict.reset();
        if (!m_busy)
            m_reason->clear();
    } else if (!std::ranges::equal(open, m_open, {}, &PaymentRecord::verdict, &PaymentRecord::verdict)) {
        m_verdict.reset();
    }
    m_open = open;
    m_subject->setText(selected.isEmpty() ? tr("Nothing is selected")
                                          : subjectOf(open.isEmpty() ? selected : open));
    showState();
}

void DecisionBar::choose(Status verdict)
{
    if (m_open.isEmpty() || m_busy)
        return;
    m_verdict = verdict;
    showState();
    m_reason->setFocus();
}

void DecisionBar::begin()
{
    m_busy = true;
    showState();
}

void DecisionBar::finish(bool recorded)
{
    m_busy = false;
    if (recorded) {
        m_earlierReasons.removeAll(m_reason->text());
        m_earlierReasons.prepend(m_reason->text());
        m_reason->clear();
        m_verdict.reset();
    }
    showState();
}

QPushButton *DecisionBar::verdictButton(const QString &text, Status verdict, const char *role)
{
    QPushButton *made = button(text, this, [this, verdict] {
        choose(verdict);
        commit();
        // The click has toggled the button, whatever came of it.
        showState();
    });
    made->setCheckable(true);
    made->setMinimumWidth(7 * em());
    return named(withRole(made, role), role);
}

void DecisionBar::addKey(const QList<QKeySequence> &keys, const Action &action)
{
    auto *key = new QAction(this);
    key->setShortcuts(keys);
    key->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    key->setAutoRepeat(false);
    connect(key, &QAction::triggered, this, action);
    addAction(key);
}

void DecisionBar::commit()
{
    const QString reason = m_reason->text().trimmed();
    if (m_busy || !m_verdict || reason.isEmpty())
        return;
    emit decided(m_open, *m_verdict, reason);
}

void DecisionBar::recallReason(int step)
{
    const qsizetype wanted = m_earlierReasons.indexOf(m_reason->text()) + step;
    if (!m_busy && !m_open.isEmpty() && wanted >= 0 && wanted < m_earlierReasons.size())
        m_reason->setText(m_earlierReasons[wanted]);
}

void DecisionBar::showState()
{
    const bool open = !m_open.isEmpty();
    if (!open && m_reason->hasFocus())
        emit left();
    m_reason->setEnabled(open);
    m_reason->setReadOnly(m_busy);
    m_approve->setEnabled(open);
    m_reject->setEnabled(open);
    m_approve->setChecked(m_verdict == Status::Approved);
    m_reject->setChecked(m_verdict == Status::Rejected);
    m_undo->setVisible(!open && !m_undoable.isEmpty());
    m_hint->setVisible(open);
    const QString key = QKeySequence(Qt::CTRL | Qt::Key_Return).toString(QKeySequence::NativeText);
    m_hint->setText(m_busy       ? tr("Recording…")
                    : !m_verdict ? tr("J and K move, A and R decide")
                    : m_verdict == Status::Approved
                        ? tr("Give a reason. %1 approves, Esc goes back").arg(key)
                        : tr("Give a reason. %1 rejects, Esc goes back").arg(key));
}

} // namespace countersign::ui
