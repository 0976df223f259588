#include "ui/review/DecisionBar.h"

#include "ui/payment/PaymentDialogs.h"
#include "ui/review/Queue.h"
#include "ui/review/ReasonChoices.h"
#include "ui/review/ReasonField.h"
#include "ui/review/SavedReasons.h"
#include "ui/widgets/Fitting.h"
#include "ui/widgets/Keys.h"
#include "ui/widgets/TabOrder.h"

namespace countersign::ui {

DecisionBar::DecisionBar()
    : m_subject(named(new ShortLabel({}, Type::Strong, Qt::ElideMiddle), "subject")),
      m_hint(withRole(new ShortLabel({}, Type::Caption), "muted")),
      m_choices(new ReasonChoices),
      m_reason(new ReasonField),
      m_rejection(new RejectionFields),
      m_edit(linkButton(tr("Saved reasons…"), this,
                        [this] { editSavedReasons(this, reasonTopicOf(m_open), [this] { showState(); }); })),
      m_undo(linkButton(tr("Undo decision…"), this, [this] { requestUndo(); })),
      m_approve(verdictButton(tr("Approve  (A)"), Status::Approved, "approve")),
      m_reject(verdictButton(tr("Reject  (R)"), Status::Rejected, "reject"))
{
    withRole(this, "footer");

    m_subject->setFixedHeight(m_undo->sizeHint().height() + space::xs);
    // What is being decided matters more than the hint.
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_hint->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    setLayout(padded(column({row({m_subject, {m_hint, 1}, m_edit, m_undo}), m_choices,
                             row({{m_reason, 1}, m_approve, m_reject}), m_rejection}),
                     space::xl, space::m));

    addKey(this, {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter}, [this] { commit(); });
    for (QWidget *field : std::initializer_list<QWidget *>{m_reason, m_rejection})
        addKey(field, {Qt::Key_Return, Qt::Key_Enter}, [this] { commit(); });
    tabStraightTo(m_reason, m_rejection);
    addKey(this, {Qt::Key_Escape}, [this] { leave(); });
    connect(m_choices, &ReasonChoices::picked, this, [this](const QString &reason) {
        m_reason->setText(reason);
        m_reason->setFocus();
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
    // Also while another window is in front.
    const bool isTyping =
        window()->focusWidget() == m_reason || m_rejection->isAncestorOf(window()->focusWidget());
    const bool overtaken = !m_busy && isTyping && open.size() < m_open.size();
    m_overtaken = overtaken || (m_overtaken && isTyping);
    // A verdict was chosen for what was on screen, and a reason was written for those payments.
    if (!std::ranges::equal(open, m_open, {}, &PaymentRecord::id, &PaymentRecord::id)) {
        if (overtaken)
            m_rejection->setEntry({});
        else if (!m_busy)
            swapDraft(open);
        m_verdict.reset();
    } else if (!std::ranges::equal(open, m_open, {}, &PaymentRecord::verdict, &PaymentRecord::verdict)) {
        m_verdict.reset();
    }
    m_open = open;
    m_rejection->setPayments(open);
    m_subject->setText(selected.isEmpty() ? tr("Nothing is selected")
                                          : subjectOf(open.isEmpty() ? selected : open));
    showState();
}

void DecisionBar::swapDraft(const QList<PaymentRecord> &next)
{
    // A saved reason is one key away, and must not wait there for the opposite verdict.
    const bool isSaved = offeredReasons().contains(m_reason->text());
    const Draft typed{isSaved ? QString() : m_reason->text(), m_rejection->entry()};
    if (!m_open.isEmpty() && (!typed.reason.isEmpty() || !typed.rejection.message.isEmpty()))
        m_drafts.insert(idsOf(m_open), typed);
    const Draft kept = m_drafts.take(idsOf(next));
    m_reason->setText(kept.reason);
    m_rejection->setEntry(kept.rejection);
}

void DecisionBar::choose(Status verdict)
{
    if (m_open.isEmpty() || m_busy)
        return;
    // A saved reason for approving is no reason for rejecting.
    if (m_verdict != verdict && offeredReasons().contains(m_reason->text()))
        m_reason->clear();
    m_verdict = verdict;
    m_overtaken = false;
    showState();
    m_reason->setFocus();
}

void DecisionBar::requestUndo()
{
    if (!m_undoable.isEmpty())
        emit undoRequested(m_undoable);
}

void DecisionBar::leave()
{
    if (std::exchange(m_overtaken, false) || offeredReasons().contains(m_reason->text()))
        m_reason->clear();
    m_verdict.reset();
    showState();
    emit left();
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
        m_reason->putAway();
        m_rejection->setEntry({});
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

void DecisionBar::commit()
{
    const QString reason = m_reason->text().trimmed();
    if (m_busy || !m_verdict || reason.isEmpty())
        return;
    emit decided(m_open, *m_verdict, reason,
                 m_verdict == Status::Rejected ? m_rejection->entry() : RejectionFields::Entry());
}

QStringList DecisionBar::offeredReasons() const
{
    return m_verdict ? savedReasons(reasonTopicOf(m_open), *m_verdict) : QStringList();
}

QString DecisionBar::hint() const
{
    if (m_busy)
        return tr("Recording…");
    if (m_overtaken)
        return tr("Someone else decided first. Esc goes back");
    if (!m_verdict)
        return m_open.isEmpty() ? QString() : tr("A and R decide, ? shows all keys");
    return m_verdict == Status::Approved ? tr("Return approves") : tr("Return rejects");
}

void DecisionBar::showState()
{
    const bool open = !m_open.isEmpty();
    if (m_rejection->isAncestorOf(window()->focusWidget()) && m_verdict != Status::Rejected)
        m_reason->setFocus();
    if (!open && !m_overtaken && m_reason->hasFocus())
        emit left();
    m_rejection->setVisible(m_verdict == Status::Rejected);
    m_rejection->setReadOnly(m_busy);
    const QStringList saved = offeredReasons();
    m_reason->setSaved(saved);
    m_choices->setReasons(saved);
    m_choices->setVisible(!saved.isEmpty());
    m_edit->setVisible(m_verdict.has_value());
    m_reason->setEnabled(open || m_overtaken);
    m_reason->setReadOnly(m_busy || m_overtaken);
    m_approve->setEnabled(open);
    m_reject->setEnabled(open);
    m_approve->setChecked(m_verdict == Status::Approved);
    m_reject->setChecked(m_verdict == Status::Rejected);
    m_undo->setVisible(!open && !m_undoable.isEmpty());
    m_hint->setText(hint());
}

} // namespace countersign::ui
