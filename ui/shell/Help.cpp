#include "ui/shell/Help.h"

#include "ui/review/ReviewPage.h"
#include "ui/widgets/Dialog.h"

#include <QFormLayout>

namespace countersign::ui {
namespace {

QLayout *keyList(const QString &title, const QList<std::pair<const char *, QString>> &keys)
{
    QFormLayout *list = form();
    list->setVerticalSpacing(space::xs);
    list->addRow(caption(title));
    for (const auto &[key, meaning] : keys)
        list->addRow(
            label(QKeySequence(QString::fromLatin1(key)).toString(QKeySequence::NativeText), Type::Strong),
            paragraph(meaning));
    return list;
}

} // namespace

void showHelp(QWidget *parent)
{
    const QList<std::pair<const char *, QString>> keys{
        {"F1, ?", Tr::tr("This sheet")},
        {"Ctrl+K", Tr::tr("Find a command, a vendor, a payment or an invoice")},
        {"Ctrl+Return", Tr::tr("Confirm a dialog")},
        {"Ctrl+F", Tr::tr("Filter or search")},
        {"Ctrl+1, Ctrl+2, Ctrl+3", Tr::tr("Review, Runs, Audit log")},
        {"Ctrl+4, Ctrl+5, Ctrl+6", Tr::tr("Bank, Vendors, Invoices")},
        {"Ctrl+7, Ctrl+8, Ctrl+9", Tr::tr("History, Overview, Ask the ledger")},
        {"Ctrl+0", Tr::tr("Record")},
        {"H", Tr::tr("Hold the selected payments for a closer look")},
        {"W", Tr::tr("Why does the selected payment stand as it does?")},
        {"Ctrl+O", Tr::tr("Review a file")},
        {"Ctrl+N, Ctrl+V", Tr::tr("Type or paste payments")},
        {"Ctrl+I", Tr::tr("Import history")},
        {"Ctrl+B", Tr::tr("Import from the bank")},
        {"Ctrl+E, Ctrl+Shift+E", Tr::tr("In Runs: export the summary, or the full record")}};
    auto *dialog = new Dialog(Tr::tr("Keys"), parent);
    dialog->add({scrolling(widgetOf(row({{keyList(Tr::tr("In the queue"), ReviewPage::keys()), 1},
                                         {keyList(Tr::tr("Everywhere"), keys), 1}},
                                        space::xl))),
                 1});
    dialog->resizeTo(64, 34);
    dialog->addToFooter(
        caption(Tr::tr("Countersign %1, with Bootstrap Icons").arg(QCoreApplication::applicationVersion())));
    dialog->open();
}

} // namespace countersign::ui
