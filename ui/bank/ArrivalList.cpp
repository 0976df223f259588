#include "ui/bank/ArrivalList.h"

#include "ui/theme/Icons.h"
#include "ui/widgets/FileChoice.h"
#include "ui/widgets/Pane.h"
#include "ui/widgets/Wording.h"

#include <QDir>

namespace countersign::ui {

namespace {

Chip chipOfArrival(const review::Arrival &arrival)
{
    using enum review::Arrival::Kind;
    if (arrival.kind == Question)
        return {ArrivalList::tr("Waits for you"), Tone::Warning};
    if (arrival.kind == Unreadable)
        return {ArrivalList::tr("Unreadable"), Tone::Bad};
    return {ArrivalList::tr("Taken in"), Tone::Good};
}

} // namespace

ArrivalList::ArrivalList(FolderWatcher &watcher)
    : m_watcher(watcher),
      m_folder(paragraph()),
      m_table(new Table<review::Arrival>(
          "arrivals",
          {{{tr("File"), 12},
            [](const review::Arrival &one) { return Cell{QFileInfo(one.path).fileName()}; }},
           {{tr("Status"), 9, Heading::Chips},
            [](const review::Arrival &one) { return cellOf(chipOfArrival(one)); }},
           {{tr("Outcome"), 24}, [](const review::Arrival &one) { return Cell{outcomeOf(one)}; }}}))
{
    m_table->setAccessibleName(tr("Files that have arrived"));
    m_pane = new Pane(widgetOf(padded(
        column({row({{m_folder, 1}, button(tr("Stop watching"), this, [this] { m_watcher.watch({}); })}),
                {m_table, 1}}),
        0, space::m)));
    setLayout(column({m_pane}));
    connect(&watcher, &FolderWatcher::changed, this, &ArrivalList::showArrivals);
    m_table->onActivated(this, [this](const review::Arrival &one) {
        if (one.kind == review::Arrival::Run)
            emit m_watcher.batchRequested(one.batch.id);
        else if (one.kind >= review::Arrival::Question)
            m_watcher.handOver(QString(one.path));
    });
    showArrivals();
}

void ArrivalList::askForFolder()
{
    chooseFolder(this, tr("Watch a folder"), [this](const QString &path) { m_watcher.watch(path); });
}

void ArrivalList::showArrivals()
{
    if (m_watcher.folder().isEmpty())
        return m_pane->showEmpty(icon(u"folder2-open"_s),
                                 tr("Countersign can take in what your ERP or your bank puts into a folder. "
                                    "It never releases anything by itself."),
                                 {tr("Watch a folder…"), [this] { askForFolder(); }});
    m_folder->setText(tr("Watching %1").arg(QDir::toNativeSeparators(m_watcher.folder())));
    m_table->setRows(m_watcher.arrivals());
    m_pane->showContent();
}

} // namespace countersign::ui
