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
/// Keys that come faster than this are not kept waiting by a view that may never be shown.
constexpr std::chrono::milliseconds pauseBeforePreparing{50};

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
    m_idle.setSingleShot(true);
    m_idle.setInterval(pauseBeforePreparing);
    connect(&m_idle, &QTimer::timeout, this, &Evidence::prepareExpected);
    // It shows other payments too, which may have been decided since.
    connect(&context, &ScreenContext::changed, this, &Evidence::dropPrepared);
    setPayments({});
}

void Evidence::setPayments(const QList<PaymentRecord> &records)
{
    if (m_content && std::ranges::equal(records, m_records, looksTheSame))
        return;
    m_records = records;
    const bool isPrepared = m_isPreparedWhole && std::ranges::equal(records, m_expected, looksTheSame);
    if (m_content) {
        m_content->hide();
        m_content->deleteLater();
    }
    // Painting each part as it arrives would flicker, and take longer.
    setUpdatesEnabled(isPrepared || records.size() != 1);
    if (!updatesEnabled() && !m_patience.isActive())
        m_patience.start();
    m_content = isPrepared ? std::exchange(m_prepared, nullptr) : viewOf(records, [this] { reveal(); });
    dropPrepared();
    layout()->addWidget(m_content);
    m_content->show();
}

void Evidence::expect(const QList<PaymentRecord> &records)
{
    if (std::ranges::equal(records, m_expected, looksTheSame))
        return;
    m_expected = records;
    dropPrepared();
}

void Evidence::dropPrepared()
{
    if (m_prepared)
        std::exchange(m_prepared, nullptr)->deleteLater();
    m_isPreparedWhole = false;
    m_idle.start();
}

void Evidence::prepareExpected()
{
    if (m_expected.isEmpty() || m_prepared || !isVisible())
        return;
    const auto view = std::make_shared<QPointer<QWidget>>();
    const auto layOut = [this, view] {
        if (*view != m_prepared || m_isPreparedWhole)
            return;
        // A hidden widget is styled, laid out and has its text set only when it is drawn.
        m_prepared->resize(size());
        m_prepared->grab();
        m_isPreparedWhole = true;
    };
    *view = m_prepared = viewOf(m_expected, layOut);
    m_prepared->setParent(this);
    m_prepared->hide();
    if (m_expected.size() > 1)
        layOut();
}

QWidget *Evidence::viewOf(const QList<PaymentRecord> &records, const Action &filled)
{
    if (records.size() != 1)
        return records.isEmpty() ? new QWidget : overview(records);
    auto *view = new PaymentView(m_context, records.first());
    connect(view, &PaymentView::filled, this, filled);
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

QWidget *Evidence::overview(const QList<PaymentRecord> &records)
{
    QList<PaymentRecord> open = records;
    open.removeIf(std::not_fn(isOpen));
    const Tally tally = tallyOf(open.isEmpty() ? records : open);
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
    if (records.size() == 2 && isPair(records.first(), records.last())) {
        const auto title = [](const PaymentRecord &record) { return tr("Line %1").arg(record.payment.line); };
        content->addWidget(frame("card", padded(column({comparisonOf(records.first(), title(records.first()),
                                                                     records.last(), title(records.last()))}),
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
    table->setRows(records);
    table->onActivated(this, [this](const PaymentRecord &record) { emit paymentOpened(record.id); });
    content->addWidget(table, 1);
    return widgetOf(padded(content, space::xl, space::l));
}

} // namespace countersign::ui
