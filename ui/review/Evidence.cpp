#include "ui/review/Evidence.h"

#include "core/base/Message.h"
#include "ui/payment/Columns.h"
#include "ui/payment/Comparison.h"
#include "ui/payment/PaymentView.h"
#include "ui/review/Queue.h"

#include <QAbstractScrollArea>
#include <QScrollBar>

namespace countersign::ui {
namespace {

constexpr int mostMessages = 3;
/// How long the last picture may stay while the next payment's parts are read.
constexpr std::chrono::milliseconds longestStill{40};

bool looksTheSame(const PaymentRecord &a, const PaymentRecord &b)
{
    return a.id == b.id && a.verdict == b.verdict && a.status == b.status && a.advice == b.advice &&
           a.isLocked() == b.isLocked();
}

/// Whether comparing the two shows what their findings say. Not if either repeats some third payment.
bool isPair(const PaymentRecord &a, const PaymentRecord &b)
{
    QList<Finding> repeats = a.findings + b.findings;
    repeats.removeIf([](const Finding &finding) { return !isAboutDuplicates(finding.kind); });
    return !repeats.isEmpty() && std::ranges::all_of(repeats, [&](const Finding &finding) {
        return finding.related.value(0) == a.id || finding.related.value(0) == b.id;
    });
}

/// One line for each kind of finding that stops any of the payments, with how many it stops.
QLayout *findingsAmong(const QList<PaymentRecord> &records)
{
    QMap<FindingKind, QList<Finding>> byKind;
    for (const PaymentRecord &record : records) {
        for (const Finding &finding : record.findings) {
            if (finding.outcome != Outcome::Note)
                byKind[finding.kind] << finding;
        }
    }
    QBoxLayout *lines = column({}, space::xs);
    for (const QList<Finding> &findings : std::as_const(byKind)) {
        const Finding gravest = std::ranges::max(findings, {}, &Finding::score);
        const QString count = Evidence::tr("%Ln payment(s)", nullptr, int(findings.size()));
        const QString message = gravest.message.translated();
        const bool explained = byKind.size() <= mostMessages && !gravest.routine;
        lines->addLayout(row({chipView(chipOf(gravest)),
                              {mutedParagraph(explained && findings.size() > 1
                                                  ? Evidence::tr("%1, such as: %2").arg(count, message)
                                              : explained ? message
                                                          : count),
                               1}}));
    }
    return lines;
}

} // namespace

Evidence::Evidence(ScreenContext &context) : m_context(context)
{
    setLayout(column({}));
    m_patience.setSingleShot(true);
    m_patience.setInterval(longestStill);
    connect(&m_patience, &QTimer::timeout, this, &Evidence::reveal);
    setPayments({});
}

void Evidence::setPayments(const QList<PaymentRecord> &records)
{
    if (m_content && std::ranges::equal(records, m_records, looksTheSame))
        return;
    m_records = records;
    // Painting each part as it arrives would flicker, and take longer.
    setUpdatesEnabled(records.size() != 1);
    if (!m_patience.isActive())
        m_patience.start();
    if (m_content) {
        m_content->hide();
        m_content->deleteLater();
    }
    m_content = records.isEmpty() ? new QWidget : records.size() == 1 ? single() : overview();
    layout()->addWidget(m_content);
    m_content->show();
}

QWidget *Evidence::single()
{
    auto *view = new PaymentView(m_context, m_records.first());
    connect(view, &PaymentView::filled, this, &Evidence::reveal);
    return scrolling(widgetOf(padded(column({view}), space::xl, space::l)));
}

void Evidence::reveal()
{
    // A change of size climbs one widget with each round of events, and must be at the top before painting.
    constexpr int deepestNesting = 6;
    for (int round = 0; round < deepestNesting; ++round)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    m_patience.stop();
    setUpdatesEnabled(true);
}

void Evidence::scrollPages(int pages)
{
    auto *whole = qobject_cast<QAbstractScrollArea *>(m_content);
    if (const QAbstractScrollArea *area = whole ? whole : m_content->findChild<QAbstractScrollArea *>()) {
        QScrollBar *bar = area->verticalScrollBar();
        bar->setValue(bar->value() + pages * bar->pageStep() * 4 / 5);
    }
}

QWidget *Evidence::overview()
{
    QList<PaymentRecord> open = m_records;
    open.removeIf(std::not_fn(isOpen));
    const Tally tally = tallyOf(open.isEmpty() ? m_records : open);
    QLabel *sum = paragraph(textOf(tally.totals), Type::Amount);
    sum->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QBoxLayout *content =
        column({row({label(tr("%Ln payment(s)", nullptr, tally.count), Type::Title), {sum, 1}})}, space::m);
    if (!open.isEmpty() && std::ranges::all_of(open, isRoutine)) {
        content->addWidget(
            paragraph(tr("These are held only for their size, and each is in line with what its "
                         "vendor is usually paid. Decide them together, or open one to see it.")));
    }
    content->addLayout(findingsAmong(open));
    if (m_records.size() == 2 && isPair(m_records.first(), m_records.last())) {
        const auto title = [](const PaymentRecord &record) { return tr("Line %1").arg(record.payment.line); };
        content->addWidget(
            frame("card", padded(column({comparisonOf(m_records.first(), title(m_records.first()),
                                                      m_records.last(), title(m_records.last()))}),
                                 space::l, space::m)));
    }

    const columns::OfRecord state{columns::finding().heading,
                                  [finding = columns::finding()](const PaymentRecord &r) {
                                      return isOpen(r) ? finding.cell(r) : cellOf(chipOf(r));
                                  }};
    auto *table = new Table<PaymentRecord>("selection", {columns::vendor(12), columns::amount(),
                                                         columns::currency(), columns::reference(), state});
    table->setAccessibleName(tr("Selected payments"));
    table->makeSortable();
    table->setRows(m_records);
    table->onActivated(this, [this](const PaymentRecord &record) { emit paymentOpened(record.id); });
    content->addWidget(table, 1);
    return widgetOf(padded(content, space::xl, space::l));
}

} // namespace countersign::ui
