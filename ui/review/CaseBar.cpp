#include "ui/review/CaseBar.h"

#include "core/review/runs/CaseWork.h"
#include "ui/payment/PaymentDialogs.h"
#include "ui/review/Queue.h"
#include "ui/widgets/DayField.h"
#include "ui/widgets/Dialog.h"
#include "ui/widgets/Wording.h"

#include <QComboBox>
#include <QFormLayout>

namespace countersign::ui {
namespace {

constexpr int usualDaysToWait = 2;

QString workInWords(const CaseWork &work, qint64 age)
{
    const std::optional<CaseWork::Waiting> &waiting = work.waiting;
    return dotted(
        {age > 0 ? CaseBar::tr("Held for %Ln day(s)", nullptr, int(age)) : CaseBar::tr("Held since today"),
         work.assignedTo.isEmpty() ? QString() : Tr::tr("Assigned to %1").arg(work.assignedTo),
         !waiting ? QString()
         : waiting->until.isValid()
             ? Tr::tr("Waiting until %1: %2").arg(textOf(waiting->until), waiting->reason)
             : Tr::tr("Waiting: %1").arg(waiting->reason)});
}

} // namespace

CaseBar::CaseBar(ScreenContext &context)
    : m_context(context),
      m_state(named(withRole(paragraph({}, Type::Caption), "muted"), "caseWork")),
      m_wait(linkButton({}, this, [this] { toggleWaiting(); }))
{
    QPushButton *assign = linkButton(tr("Assign…  (G)"), this, [this] { askToAssign(); });
    // Their keys work from the queue, so Tab need not stop here on its way to the decision.
    for (QPushButton *link : {assign, m_wait})
        link->setFocusPolicy(Qt::NoFocus);
    setLayout(column({hairline(), padded(row({{m_state, 1}, assign, m_wait}, space::m), space::xl, 0)}, 0));
}

void CaseBar::setPayments(const QList<PaymentRecord> &records)
{
    m_held = records;
    m_held.removeIf(std::not_fn(isOpen));
    setVisible(!m_held.isEmpty());
    if (m_held.isEmpty())
        return;
    const review::Case whole{.payments = m_held};
    const auto waits = std::ranges::find_if(std::as_const(m_held), std::not_fn(isDue));
    m_state->setText(workInWords((waits != m_held.cend() ? *waits : m_held.first()).work,
                                 whole.ageOn(m_context.workspace().now().date())));
    m_wait->setText(isWaiting() ? tr("Take up  (P)") : tr("Wait…  (P)"));
}

bool CaseBar::isWaiting() const
{
    return std::ranges::none_of(m_held, isDue);
}

void CaseBar::askToAssign()
{
    if (m_held.isEmpty())
        return;
    auto *dialog = new Dialog(tr("Assign %1").arg(subjectOf(m_held)), this);
    auto *name = named(new QComboBox, "colleague");
    name->setAccessibleName(tr("Colleague"));
    name->setEditable(true);
    name->setInsertPolicy(QComboBox::NoInsert);
    dialog->addText(tr("It then shows under Mine for them. Anyone who may decide it still can. Leave the "
                       "name empty to assign it to nobody."));
    dialog->add(name);
    await(dialog, review::listColleagues(m_context.workspace()),
          [name](const Result<QStringList> &colleagues) {
              const QString typed = name->currentText();
              name->addItems(colleagues.value_or(QStringList()));
              name->setEditText(typed);
          });
    dialog->addPrimaryButton(tr("Assign"), [=, this, ids = idsOf(m_held)] {
        dialog->closeAfter(review::assign(m_context.workspace(), ids, name->currentText()),
                           [this](const QList<PaymentRecord> &after) { emit worked(after); });
    });
    dialog->open();
    name->setFocus();
}

void CaseBar::toggleWaiting()
{
    if (m_held.isEmpty())
        return;
    if (!isWaiting())
        return askToWait();
    m_context.run(
        tr("Taking the case up"), [this] { return review::resume(m_context.workspace(), idsOf(m_held)); },
        [this](const QList<PaymentRecord> &after) { emit worked(after); });
}

void CaseBar::askToWait()
{
    auto *dialog = new Dialog(tr("Let the case wait"), this);
    dialog->add(paragraph(subjectOf(m_held), Type::Strong));
    dialog->addText(
        tr("It stays held, and comes back by itself after that day, or when its findings change."));
    dialog->addReasonField();
    auto *until = named(
        new DayField(tr("Until"), m_context.workspace().now().date().addDays(usualDaysToWait)), "until");
    QFormLayout *fields = form();
    fields->addRow(tr("Until"), until);
    dialog->add(fields);
    dialog->addPrimaryButton(tr("Wait"), [=, this, ids = idsOf(m_held)] {
        dialog->banners().deliver(until->day(), [&](QDate day) {
            dialog->closeAfter(review::letWait(m_context.workspace(), ids, dialog->reason(), day),
                               [this](const QList<PaymentRecord> &after) { emit worked(after); });
        });
    });
    dialog->open();
}

} // namespace countersign::ui
