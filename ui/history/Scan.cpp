#include "ui/history/Scan.h"

#include "core/base/Message.h"
#include "ui/bank/RecoveryDialogs.h"
#include "ui/payment/Columns.h"
#include "ui/payment/Comparison.h"
#include "ui/payment/PaymentDialogs.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/Pane.h"

namespace countersign::ui {
namespace {

using Row = review::LikelyDuplicate;

Column<Row> ofDuplicate(const columns::OfRecord &column)
{
    return {column.heading, [cell = column.cell](const Row &row) { return cell(row.duplicate); }};
}

} // namespace

Scan::Scan(ScreenContext &context)
    : m_context(context),
      m_sum(named(paragraph({}, Type::Title), "recoverable")),
      m_counts(withRole(label(), "muted")),
      m_table(new Table<Row>(
          "duplicates",
          {ofDuplicate(columns::date()),
           ofDuplicate(columns::vendor(16)),
           ofDuplicate(columns::amount()),
           ofDuplicate(columns::currency()),
           {{tr("Likelihood")},
            [](const Row &row) {
                return Cell{tr("%L1%").arg(row.finding.score), row.finding.score};
            }},
           {{tr("Recovery"), 0, Heading::Chips},
            [](const Row &row) { return row.recovery ? cellOf(chipOf(*row.recovery)) : Cell(); }},
           {{tr("Why"), 20}, [](const Row &row) { return Cell{row.finding.message.translated()}; }}})),
      m_pairPlace(column({}))
{
    m_table->makeSortable();
    m_pane = new Pane(
        widgetOf(padded(column({row({{m_sum, 1}, m_counts}), {m_table, 1}, m_pairPlace}), 0, space::m)));
    setLayout(column({m_pane}));
    showInvitation();
    connect(m_table, &TableView::selectedRowsChanged, this, &Scan::showPair);
    m_table->onActivated(this, [this](const Row &row) { showPayment(m_context, this, row.duplicate); });
}

void Scan::showInvitation()
{
    m_pane->showEmpty(icon(u"search"_s),
                      tr("Look for invoices that were paid twice. The scan changes nothing."),
                      {tr("Scan history"), [this] { start(); }});
}

void Scan::start()
{
    if (std::exchange(m_running, true))
        return;
    m_pane->showLoading();
    m_context.jobs().run(
        tr("Scanning history"),
        [this](std::stop_token stop) { return review::scanHistory(m_context.workspace(), stop); },
        [this](const Result<review::HistoryScan> &scan) {
            m_running = false;
            if (scan)
                showResult(*scan);
            else if (scan.error().code == ErrorCode::Cancelled)
                showInvitation();
            else
                m_pane->showFailure(scan.error(), [this] { start(); });
        });
}

void Scan::showResult(const review::HistoryScan &scan)
{
    const QString scanned = tr("%Ln payment(s)", nullptr, int(scan.scanned));
    if (scan.duplicates.isEmpty())
        return m_pane->showEmpty(icon(u"check-circle"_s, Tone::Good),
                                 tr("No likely duplicate among %1.").arg(scanned));
    m_sum->setText(tr("%1 might be recovered").arg(textOf(scan.recoverable)));
    m_counts->setText(
        tr("%Ln likely duplicate(s) among %1", nullptr, int(scan.duplicates.size())).arg(scanned));
    m_table->setRows(scan.duplicates);
    m_table->hideBlankColumns();
    m_table->selectRow(0);
    m_pane->showContent();
}

void Scan::showPair()
{
    delete std::exchange(m_pair, nullptr);
    for (const Row &row : m_table->selection()) {
        const auto follow = [this, row](const QString &text, RecoveryCase::State wanted) {
            return button(text, this, [this, row, wanted] {
                if (row.recovery)
                    emit m_context.recoveryRequested(row.duplicate.id);
                else
                    askToRecover(m_context, row.duplicate, wanted);
            });
        };
        QBoxLayout *head = ui::row({{paragraph(row.finding.message.translated()), 1}});
        if (!row.recovery)
            head->addWidget(follow(tr("No duplicate…"), RecoveryCase::Dismissed));
        head->addWidget(follow(row.recovery ? tr("Show the case") : tr("Recover…"), RecoveryCase::Open));
        m_pair = frame("card", padded(column({head, comparisonOf(row.duplicate, tr("Later payment"),
                                                                 row.original, tr("Earlier payment"))}),
                                      space::l, space::m));
        m_pairPlace->addWidget(m_pair);
    }
}

} // namespace countersign::ui
