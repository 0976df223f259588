#include "ui/payment/ExplanationDialog.h"
#include "ui/payment/Notes.h"
#include "ui/payment/PaymentDialogs.h"
#include "ui/review/CaseBar.h"
#include "ui/review/DecisionBar.h"
#include "ui/review/Evidence.h"
#include "ui/review/FilterBar.h"
#include "ui/review/QueueView.h"
#include "ui/review/ReviewPage.h"
#include "ui/widgets/Keys.h"
#include "ui/widgets/Wording.h"

#include <QApplication>
#include <QKeyEvent>

namespace countersign::ui {

QList<std::pair<const char *, QString>> ReviewPage::keys()
{
    return {{"J, K", tr("Next and previous case. With Shift, select several.")},
            {"Ctrl+A", tr("Select all cases")},
            {"Right, Left", tr("Open and close a group")},
            {"Space", tr("Scroll the evidence. With Shift, scroll back.")},
            {"A, R", tr("Choose Approve or Reject, and go to the reason")},
            {"1, 2, 3", tr("In the reason: a digit picks a saved one")},
            {"Down, Up", tr("In the reason: saved ones, and earlier ones")},
            {"Return", tr("Record the decision")},
            {"Ctrl+Z", tr("Undo your last decision")},
            {"U", tr("Undo the decision on the selected case")},
            {"N", tr("Add a note")},
            {"G, P", tr("Assign the case, and let it wait or take it up")},
            {"M", tr("Show my cases, those that wait, or all")},
            {"I", tr("Investigate the payment")},
            {"E", tr("Mark the finding as expected")},
            {"/, F", tr("Search the queue, and show the filters")},
            {"V, X", tr("Show only this vendor, and clear all filters")},
            {"C", tr("Clear the decided cases from the list")},
            {"Esc", tr("Go back to the queue")}};
}

void ReviewPage::addKeys()
{
    const auto asArrow = [this](Qt::Key arrow, Qt::KeyboardModifiers modifiers) {
        return [=, this] {
            m_view->setFocus();
            QKeyEvent press(QEvent::KeyPress, arrow, modifiers);
            QApplication::sendEvent(m_view, &press);
        };
    };
    const QList<std::pair<QKeySequence, Action>> letters{
        {Qt::Key_J, asArrow(Qt::Key_Down, {})},
        {Qt::Key_K, asArrow(Qt::Key_Up, {})},
        {Qt::SHIFT | Qt::Key_J, asArrow(Qt::Key_Down, Qt::ShiftModifier)},
        {Qt::SHIFT | Qt::Key_K, asArrow(Qt::Key_Up, Qt::ShiftModifier)},
        {Qt::Key_A, [this] { m_bar->choose(Status::Approved); }},
        {Qt::Key_R, [this] { m_bar->choose(Status::Rejected); }},
        {Qt::Key_U, [this] { m_bar->requestUndo(); }},
        {Qt::Key_H, [this] { holdPayments(context(), m_view->selectedPayments()); }},
        {Qt::Key_W,
         [this] {
             if (const QList<PaymentRecord> selected = m_view->selectedPayments(); selected.size() == 1)
                 showExplanation(context(), this, selected.first().id);
         }},
        {Qt::Key_N, [this] { askForNote(context(), this, m_view->selectedPayments()); }},
        {Qt::Key_G, [this] { m_case->askToAssign(); }},
        {Qt::Key_P, [this] { m_case->toggleWaiting(); }},
        {Qt::Key_M, [this] { m_filters->cycleWork(); }},
        {Qt::Key_E, [this] { expectSelected(); }},
        {Qt::Key_Slash, [this] { m_filters->focusSearch(); }},
        {Qt::Key_F, [this] { m_filters->toggleFilters(); }},
        {Qt::Key_V, [this] { m_filters->toggleVendor(m_view->selectedPayments().value(0).payment.vendor); }},
        {Qt::Key_X, [this] { m_filters->clear(); }},
        {Qt::Key_C, [this] { startAfresh(); }}};
    for (const auto &[key, action] : letters)
        m_evidence->addAction(addKey(m_view, {key}, action));
    addKey(m_view, {Qt::Key_Space}, [this] { m_evidence->scrollPages(1); });
    addKey(m_view, {Qt::SHIFT | Qt::Key_Space}, [this] { m_evidence->scrollPages(-1); });
    addKey(m_evidence, {Qt::Key_Escape}, [this] { m_view->setFocus(); });
    addKey(this, {QKeySequence::Find}, [this] { m_filters->focusSearch(); });
}

void ReviewPage::expectSelected()
{
    const QList<PaymentRecord> selected = m_view->selectedPayments();
    if (selected.size() != 1)
        return;
    for (const Finding &finding : gravestFirst(selected.first().findings)) {
        if (finding.outcome != Outcome::Note && hasTrait(finding.kind, MayBeExpected))
            return askToExpect(context(), this, selected.first(), finding.kind);
    }
}

} // namespace countersign::ui
