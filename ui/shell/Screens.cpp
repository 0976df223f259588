#include "ui/shell/Screens.h"

#include "ui/ask/AskPage.h"
#include "ui/bank/BankPage.h"
#include "ui/history/HistoryPage.h"
#include "ui/invoices/InvoicesPage.h"
#include "ui/log/LogPage.h"
#include "ui/overview/OverviewPage.h"
#include "ui/record/RecordPage.h"
#include "ui/review/ReviewPage.h"
#include "ui/runs/RunsPage.h"
#include "ui/vendors/VendorsPage.h"

namespace countersign::ui {

QList<Screen> makeScreens(ScreenContext &context, Agents &agents, FolderWatcher &watcher,
                          const Commands &commands)
{
    return {
        {u"inbox"_s, Tr::tr("Review"), new ReviewPage(context, agents, commands)},
        {u"collection"_s, Tr::tr("Runs"), new RunsPage(context, agents, commands)},
        {u"journal-check"_s, Tr::tr("Audit log"), new LogPage(context, agents, commands)},
        {u"bank"_s, Tr::tr("Bank"), new BankPage(context, commands, watcher)},
        {u"shop"_s, Tr::tr("Vendors"), new VendorsPage(context)},
        {u"receipt"_s, Tr::tr("Invoices"), new InvoicesPage(context, agents)},
        {u"clock-history"_s, Tr::tr("History"), new HistoryPage(context, commands)},
        {u"bar-chart"_s, Tr::tr("Overview"), new OverviewPage(context, commands)},
        {u"chat-left-text"_s, Tr::tr("Ask the ledger"), new AskPage(context, agents, commands)},
        {u"shield-check"_s, Tr::tr("Record"), new RecordPage(context)},
    };
}

} // namespace countersign::ui
