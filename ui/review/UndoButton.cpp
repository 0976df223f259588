#include "ui/review/UndoButton.h"

#include "ui/payment/PaymentDialogs.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/Keys.h"
#include "ui/widgets/Wording.h"

namespace countersign::ui {

UndoButton::UndoButton(ScreenContext &context) : m_context(context)
{
    withRole(named(this, "undo"), "link");
    setIcon(ui::icon(u"arrow-counterclockwise"_s, Tone::Info));
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    connect(this, &QPushButton::clicked, this, &UndoButton::undoLatest);
    addKey(this, {QKeySequence::Undo}, [this] { undoLatest(); })->setShortcutContext(Qt::WindowShortcut);
    showLatest();
}

void UndoButton::remember(const QList<PaymentRecord> &decided)
{
    QList<PaymentRecord> undoable = decided;
    undoable.removeIf([](const PaymentRecord &record) { return record.status == Status::Held; });
    if (!undoable.isEmpty())
        m_decisions << undoable;
    showLatest();
}

void UndoButton::undoLatest()
{
    if (m_decisions.isEmpty())
        return;
    const QList<PaymentRecord> decided = m_decisions.takeLast();
    review::Decision undo = decisionOn(decided, Status::Held, {});
    undo.isUndo = true;
    setEnabled(false);
    await(this, review::decide(m_context.workspace(), undo),
          [this, decided](const Result<QList<PaymentRecord>> &held) {
              // A refusal is final, but a failure of the storage may pass.
              if (!held && held.error().code != ErrorCode::Refused &&
                  held.error().code != ErrorCode::AlreadyDecided)
                  m_decisions << decided;
              setEnabled(true);
              showLatest();
              if (!held)
                  return m_context.banners().post(
                      {Tone::Bad, tr("Nothing was undone. %1").arg(held.error().message)});
              m_context.banners().post({Tone::Info, tr("Undone, and held again: %1.").arg(subjectOf(*held))});
              emit undone(*held);
          });
}

void UndoButton::showLatest()
{
    if (m_decisions.isEmpty())
        return hide();
    const QList<PaymentRecord> &latest = m_decisions.constLast();
    setText(u' ' + (latest.first().status == Status::Approved ? tr("Undo approval") : tr("Undo rejection")));
    setToolTip(plainToolTip(
        dotted({subjectOf(latest), QKeySequence(QKeySequence::Undo).toString(QKeySequence::NativeText)})));
    show();
}

} // namespace countersign::ui
