#include "ui/log/LogTable.h"

#include "core/payments/Wording.h"
#include "ui/payment/Columns.h"
#include "ui/widgets/Wording.h"

#include <QHeaderView>
#include <QScrollBar>

namespace countersign::ui {

namespace {

struct LogColumn {
    Column<LogEntry> column;
    /// Empty if it cannot be sorted by.
    std::optional<LogOrder> order;
    bool isShownAtFirst = true;
};

Column<LogEntry> ofRecord(const columns::OfRecord &column, int width = -1)
{
    Heading heading = column.heading;
    heading.width = width < 0 ? heading.width : width;
    return {heading, [cell = column.cell](const LogEntry &entry) { return cell(entry.record); }};
}

QList<LogColumn> logColumns()
{
    using enum LogOrder;
    return {
        {{{LogTable::tr("Decided")}, [](const LogEntry &e) { return Cell{textOf(e.decidedAt)}; }}, Decided},
        {{{LogTable::tr("Payment"), 0, Heading::Figures},
          [](const LogEntry &e) { return Cell{QString::number(e.record.id)}; }},
         Payment,
         false},
        {{{LogTable::tr("Batch"), 0, Heading::Figures},
          [](const LogEntry &e) { return Cell{QString::number(e.record.batch)}; }},
         {},
         false},
        {ofRecord(columns::date()), Date, false},
        {ofRecord(columns::vendor(10)), Vendor},
        {ofRecord(columns::amount(), 6), Amount},
        {ofRecord(columns::currency())},
        {ofRecord(columns::reference()), Reference, false},
        {{{LogTable::tr("Account"), 13},
          [](const LogEntry &e) { return Cell{e.record.payment.account.text()}; }},
         Account,
         false},
        {ofRecord(columns::memo()), {}, false},
        {ofRecord(columns::status()), Status},
        {{{LogTable::tr("Cause"), 5, Heading::Text, true},
          [](const LogEntry &e) { return Cell{e.cause ? titleOf(*e.cause) : QString()}; }}},
        {{{LogTable::tr("Findings"), 9},
          [](const LogEntry &e) { return Cell{titlesOfStops(e.record.findings)}; }}},
        {ofRecord(columns::decidedBy(), 5), DecidedBy},
        {ofRecord(columns::reason(), 6)}};
}

QList<Column<LogEntry>> cellColumns()
{
    QList<Column<LogEntry>> all;
    std::ranges::transform(logColumns(), std::back_inserter(all), &LogColumn::column);
    return all;
}

} // namespace

LogTable::LogTable(ScreenContext &context) : Table("log", cellColumns()), m_context(context)
{
    setAccessibleName(tr("Entries"));
    setSelectionMode(ExtendedSelection);
    QHeaderView *headings = horizontalHeader();
    headings->setSortIndicatorShown(true);
    headings->setSortIndicator(m_sortedColumn, m_direction);
    connect(headings, &QHeaderView::sortIndicatorChanged, this,
            [this, headings](int column, Qt::SortOrder direction) {
                if (!logColumns().value(column).order) {
                    const QSignalBlocker quiet(headings);
                    return headings->setSortIndicator(m_sortedColumn, m_direction);
                }
                m_sortedColumn = column;
                m_direction = direction;
                emit orderChanged();
            });
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &LogTable::loadMoreIfNearEnd);
}

void LogTable::applyOrderTo(LogQuery &query) const
{
    query.order = *logColumns().at(m_sortedColumn).order;
    query.isDescending = m_direction == Qt::DescendingOrder;
}

qsizetype LogTable::entriesWanted() const
{
    return qMax(entriesToAPage, rows().size());
}

void LogTable::setLog(const review::OpenedLog &opened)
{
    m_loading.discard();
    m_isLoading = false;
    // A page may have arrived since this log was asked for, and the officer may be reading it.
    const QList<LogEntry> later = std::exchange(m_ids, opened.log.ids) == opened.log.ids
                                      ? rows().mid(opened.first.size())
                                      : QList<LogEntry>();
    showRows(opened.first + later, [](const LogEntry &entry) { return entry.record.id; });
    loadMoreIfNearEnd();
}

QMenu *LogTable::menuOfColumns()
{
    QList<int> hidden;
    for (int place = 0; const LogColumn &column : logColumns()) {
        if (!column.isShownAtFirst)
            hidden << place;
        ++place;
    }
    return columnMenu(hidden);
}

void LogTable::loadMoreIfNearEnd()
{
    const QScrollBar *bar = verticalScrollBar();
    const bool isNearEnd = bar->value() > 0 && bar->value() >= bar->maximum() - bar->pageStep();
    if (!isNearEnd || rows().size() >= m_ids.size() || std::exchange(m_isLoading, true))
        return;
    m_loading.await(this, review::logEntries(m_context.workspace(), m_ids.mid(rows().size(), entriesToAPage)),
                    [this](const Result<QList<LogEntry>> &page) {
                        m_isLoading = false;
                        m_context.banners().deliver(page, [this](const QList<LogEntry> &more) {
                            showRows(rows() + more, [](const LogEntry &entry) { return entry.record.id; });
                        });
                    });
}

} // namespace countersign::ui
