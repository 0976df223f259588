#include "ui/shell/Help.h"

#include "ui/widgets/Dialog.h"

#include <QFormLayout>

namespace countersign::ui {

void showHelp(QWidget *parent)
{
    const QList<std::pair<const char *, QString>> keys{
        {"J, K", Tr::tr("Next and previous case. With Shift, select several.")},
        {"Right, Left", Tr::tr("Open and close a group")},
        {"A, R", Tr::tr("Choose Approve or Reject, and go to the reason")},
        {"Up", Tr::tr("In the reason: use an earlier one")},
        {"Ctrl+Return", Tr::tr("Record the decision, or confirm a dialog")},
        {"Esc", Tr::tr("Go back to the queue")},
        {"Ctrl+F", Tr::tr("Filter or search")},
        {"Ctrl+1, Ctrl+2, Ctrl+3", Tr::tr("Review, Audit log, History")},
        {"Ctrl+O", Tr::tr("Review a file")},
        {"Ctrl+N, Ctrl+V", Tr::tr("Type or paste payments")},
        {"Ctrl+I", Tr::tr("Import history")},
        {"Ctrl+E, Ctrl+Shift+E", Tr::tr("In the audit log: export the summary, or the full record")}};
    QFormLayout *list = form();
    for (const auto &[key, meaning] : keys)
        list->addRow(
            label(QKeySequence(QString::fromLatin1(key)).toString(QKeySequence::NativeText), Type::Strong),
            label(meaning));
    auto *dialog = new Dialog(Tr::tr("Keys"), parent);
    dialog->add(list);
    dialog->addToFooter(
        caption(Tr::tr("Countersign %1, with Bootstrap Icons").arg(QCoreApplication::applicationVersion())));
    dialog->open();
}

} // namespace countersign::ui
