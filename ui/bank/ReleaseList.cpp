#include "ui/bank/ReleaseList.h"

#include "ui/payment/Columns.h"
#include "ui/payment/PaymentDialogs.h"
#include "ui/widgets/Stages.h"

namespace countersign::ui {

namespace {

using Progress = review::ReleaseProgress;

Chip chipOfProgress(const Progress &one)
{
    if (one.contradicted.count > 0)
        return {titleOf(BankState::Contradicted), Tone::Bad};
    if (one.open.count == 0)
        return one.cameBack.count > 0 ? Chip{ReleaseList::tr("%Ln came back", nullptr, one.cameBack.count),
                                             Tone::Warning, u"arrow-counterclockwise"_s}
                                      : Chip{titleOf(BankState::Booked), Tone::Good};
    return {ReleaseList::tr("%Ln open", nullptr, one.open.count), Tone::Info, u"send"_s};
}

Table<Progress> *releasesTable()
{
    return new Table<Progress>(
        "bankReleases",
        {{{ReleaseList::tr("Release"), 0, Heading::Figures},
          [](const Progress &one) { return cellOf(one.release.number); }},
         {{ReleaseList::tr("File"), 11}, [](const Progress &one) { return Cell{one.batchName}; }},
         {{ReleaseList::tr("Execution date")},
          [](const Progress &one) { return cellOf(one.release.execution.from); }},
         {{ReleaseList::tr("Released"), 13},
          [](const Progress &one) { return Cell{textOf(one.release.released)}; }},
         {{ReleaseList::tr("Status"), 12, Heading::Chips, true},
          [](const Progress &one) { return cellOf(chipOfProgress(one)); }}});
}

Stage stageOf(const QString &title, const Tally &tally, const Tally &all)
{
    return {title, Stage::stateOf(tally.count, all.count),
            tally.count > 0 ? textOf(tally) : titleOf(BankState::Unheard)};
}

QWidget *stepsOf(const Progress &one)
{
    const Tally &all = one.release.released;
    QStringList rest;
    for (const auto &[title, tally] : {std::pair{ReleaseList::tr("Open"), one.open},
                                       {ReleaseList::tr("Came back"), one.cameBack},
                                       {titleOf(BankState::Contradicted), one.contradicted}}) {
        if (tally.count > 0)
            rest << Tr::tr("%1: %2").arg(title, textOf(tally));
    }
    QBoxLayout *content = column({stageLine({stageOf(ReleaseList::tr("Approved"), all, all),
                                             stageOf(ReleaseList::tr("Released"), all, all),
                                             stageOf(ReleaseList::tr("Accepted"), one.accepted, all),
                                             stageOf(titleOf(BankState::Booked), one.booked, all)})});
    if (!rest.isEmpty())
        content->addWidget(named(paragraph(rest.join(u'\n')), "rest"));
    content->addWidget(
        withRole(paragraph(ReleaseList::tr("Released by %1 on %2. SHA-256: %3")
                               .arg(one.release.actor, textOf(one.release.time), one.release.sha256),
                           Type::Caption),
                 "muted"));
    return frame("card", padded(content, space::l, space::m));
}

} // namespace

ReleaseList::ReleaseList(ScreenContext &context)
    : m_context(context),
      m_listing(
          new Listing<Progress>(releasesTable(), tr("Nothing has been released."),
                                [&context] { return review::progressOfReleases(context.workspace()); })),
      m_stepsPlace(column({})),
      m_lines(new Table<PaymentRecord>("releasedLines",
                                       {columns::vendor(), columns::amount(), columns::currency(),
                                        columns::reference(), columns::status()}))
{
    Table<Progress> *table = m_listing->table();
    table->setAccessibleName(tr("Releases"));
    m_lines->setAccessibleName(tr("The release’s payments"));
    m_lines->hide();
    setLayout(padded(column({{m_listing, 2}, m_stepsPlace, {m_lines, 3}}), 0, space::s));
    setFocusProxy(table);
    connect(table, &TableView::selectedRowsChanged, this, &ReleaseList::showSelected);
    connect(table->model(), &QAbstractItemModel::dataChanged, this, &ReleaseList::showSelected);
    connect(
        table->model(), &QAbstractItemModel::modelReset, table, [table] { table->selectRow(0); },
        Qt::QueuedConnection);
    m_lines->onActivated(this, [this](const PaymentRecord &line) { showPayment(m_context, this, line); });
}

void ReleaseList::reload()
{
    m_listing->reload([](const Progress &one) { return one.release.number; });
}

void ReleaseList::showSelected()
{
    for (const Progress &one : m_listing->table()->selection()) {
        delete std::exchange(m_steps, stepsOf(one));
        m_stepsPlace->addWidget(m_steps);
        m_loading.await(this, review::linesOfRelease(m_context.workspace(), one.release.number),
                        [this](const Result<QList<PaymentRecord>> &loaded) {
                            m_context.banners().deliver(loaded, [this](QList<PaymentRecord> lines) {
                                std::ranges::stable_partition(
                                    lines, [](const PaymentRecord &line) { return !line.bank.isBooked(); });
                                m_lines->showRows(lines, &PaymentRecord::id);
                                m_lines->show();
                            });
                        });
    }
}

} // namespace countersign::ui
