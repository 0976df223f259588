#include "ui/setup/SetUpList.h"

#include "core/review/History.h"
#include "core/review/policy/Policies.h"
#include "core/review/policy/Sanctions.h"
#include "core/review/vendors/Vendors.h"
#include "ui/agents/Agents.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/Dialog.h"
#include "ui/widgets/Wording.h"

#include <QAction>

namespace countersign::ui {
namespace {

QString policyInPlace(const review::PolicyState &state)
{
    const Policy &policy = state.policy;
    return state.version == 0 ? QString()
                              : SetUpList::tr("Payments above %1 are held.")
                                    .arg(textOf(policy.figureOf(policy.amountLimit, policy.currency)));
}

QString historyInPlace(const QList<Import> &imports)
{
    int payments = 0;
    for (const Import &one : imports)
        payments += one.undone ? 0 : one.added;
    return payments == 0 ? QString() : SetUpList::tr("%Ln payment(s) imported.", nullptr, payments);
}

QString masterInPlace(const review::VendorList &list)
{
    return list.master ? SetUpList::tr("The master of %1 is loaded.").arg(textOf(list.master->day))
                       : QString();
}

QString listsInPlace(const QList<SanctionsList> &lists)
{
    return lists.isEmpty()
               ? QString()
               : SetUpList::tr("Payees are screened against %Ln list(s).", nullptr, int(lists.size()));
}

} // namespace

SetUpList::SetUpList(ScreenContext &context, Agents &agents, const Commands &commands)
{
    named(withRole(this, "card"), "setUp");
    QBoxLayout *rows = column({});
    for (const Step &step : stepsOf(context, agents, commands)) {
        if (!rows->isEmpty())
            rows->addWidget(hairline());
        rows->addLayout(rowOf(step));
    }
    setLayout(padded(rows, space::l, space::m));
    connect(&context, &ScreenContext::changed, this, &SetUpList::reload);
    connect(&agents, &Agents::settingsChanged, this, &SetUpList::reload);
}

QList<SetUpList::Step> SetUpList::stepsOf(ScreenContext &context, Agents &agents, const Commands &commands)
{
    const auto reading = [this, &context](auto load, auto describe) {
        return [=, this, &context](const Answer &answer) {
            await(this, load(context.workspace()), [=](const auto &loaded) { answer(loaded.map(describe)); });
        };
    };
    const Policy byDefault;
    const auto firstVendor = [](review::Workspace &workspace) {
        return review::listVendors(workspace, {.limit = 1});
    };
    return {{tr("Currency and limit"),
             tr("Until you set yours, rows without a currency count as %1, and payments above %2 are held.")
                 .arg(byDefault.currency.code(), textOf(byDefault.limitFor({}, byDefault.currency))),
             commands.editPolicy, reading(&review::showPolicy, &policyInPlace)},
            {tr("Payment history"),
             tr("Without it, the checks cannot see what was paid before, nor a changed account or an odd "
                "amount."),
             commands.importHistory, reading(&review::listImports, &historyInPlace)},
            {tr("Vendor master"),
             tr("Without it, the checks do not know your ERP’s accounts and blocks, nor whom to ring."),
             commands.importMaster, reading(firstVendor, &masterInPlace)},
            {tr("Sanctions list"), tr("Without one, no payee is screened."), commands.editSanctions,
             reading(&review::listSanctions, &listsInPlace)},
            {tr("Model"),
             tr("Every check works without one. A model adds advice, and reads your spending rules."),
             commands.settings, [&agents](const Answer &answer) {
                 answer(agents.settings().rulesOnly() ? QString() : tr("%1 advises.").arg(agents.mode()));
             }}};
}

QLayout *SetUpList::rowOf(const Step &step)
{
    QWidget *open = iconView(icon(u"circle"_s), em());
    QWidget *done = iconView(icon(u"check-circle"_s, Tone::Good), em());
    QLabel *state = withRole(paragraph({}, Type::Caption), "muted");
    done->hide();
    m_reloads << [=] {
        step.look([=](const Result<QString> &inPlace) {
            const bool isDone = inPlace && !inPlace->isEmpty();
            open->setHidden(isDone);
            done->setVisible(isDone);
            state->setText(!inPlace ? inPlace.error().message : isDone ? *inPlace : step.whileOpen);
        });
    };
    QPushButton *take = button(step.command->text(), this, [this, command = step.command] {
        emit stepChosen();
        command->trigger();
    });
    take->setAccessibleDescription(step.title);
    take->setMinimumWidth(qMax(13 * em(), take->sizeHint().width()));
    return row({open, done, {column({paragraph(step.title, Type::Strong), state}, 0), 1}, take}, space::m);
}

void SetUpList::showEvent(QShowEvent * /*event*/)
{
    reload();
}

void SetUpList::reload()
{
    if (!isVisible())
        return;
    for (const Action &one : std::as_const(m_reloads))
        one();
}

void showSetUp(ScreenContext &context, Agents &agents, const Commands &commands)
{
    auto *dialog = new Dialog(SetUpList::tr("What the controls can see"), context.window());
    auto *list = new SetUpList(context, agents, commands);
    QObject::connect(list, &SetUpList::stepChosen, dialog, &QDialog::accept);
    dialog->add({scrolling(widgetOf(column({list, Stretch()}))), 1});
    dialog->resizeTo(48, 30);
    dialog->open();
}

} // namespace countersign::ui
