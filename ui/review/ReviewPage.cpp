#include "ui/review/ReviewPage.h"

#include "ui/payment/GraveFindings.h"
#include "ui/payment/PaymentDialogs.h"
#include "ui/review/DecisionBar.h"
#include "ui/review/Evidence.h"
#include "ui/review/Queue.h"
#include "ui/review/QueueView.h"
#include "ui/review/Welcome.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/Dialog.h"
#include "ui/widgets/Pane.h"
#include "ui/widgets/Wording.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QSet>
#include <QSplitter>

namespace countersign::ui {

ReviewPage::ReviewPage(Desk &desk, const Commands &commands)
    : Page(desk),
      m_model(new QueueModel(this)),
      m_view(new QueueView(m_model)),
      m_filter(named(searchField(tr("Filter by vendor, amount or finding"), this, [this] { startAfresh(); }),
                     "filter")),
      m_progress(named(caption(), "progress")),
      m_tidy(linkButton(tr("Clear decided"), this, [this] { startAfresh(); })),
      m_list(makeList()),
      m_evidence(new Evidence(desk)),
      m_bar(new DecisionBar),
      m_detail(new Pane(widgetOf(column({{m_evidence, 1}, m_bar}, 0)))),
      m_welcome(welcome(commands)),
      m_batchLine(withRole(label(), "muted")),
      m_unreadable(linkButton({}, this, [this] { showUnreadableRows(); })),
      m_header(header(row({label(tr("Review"), Type::Title), {m_batchLine, 1}, m_unreadable}, space::l)))
{
    m_batchLine->setMinimumWidth(em());
    m_unreadable->setIcon(icon(iconNameOf(Tone::Warning), Tone::Warning));
    for (QWidget *notYet : std::initializer_list<QWidget *>{m_list, m_welcome, m_unreadable})
        notYet->hide();
    QWidget *right = widgetOf(column({bannerPlace(), {m_detail, 1}, {m_welcome, 1}}, 0));
    setLayout(column({m_header, {splitter("review", m_list, right, 23 * em()), 1}}, 0));
    setFocusProxy(m_view);
    addKeys();

    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &ReviewPage::showSelection);
    connect(m_evidence, &Evidence::paymentOpened, this, [this](PaymentId id) {
        m_view->setFocus();
        m_view->select(m_model->indexOf(id));
    });
    connect(m_bar, &DecisionBar::decided, this, &ReviewPage::decide);
    connect(m_bar, &DecisionBar::left, m_view, qOverload<>(&QWidget::setFocus));
    connect(m_bar, &DecisionBar::undoRequested, this, [this](const QList<PaymentRecord> &payments) {
        askToDecide(this->desk(), this, payments, Status::Held);
    });
    connect(m_filter, &QLineEdit::returnPressed, m_view, qOverload<>(&QWidget::setFocus));
}

QWidget *ReviewPage::makeList()
{
    QBoxLayout *foot = padded(row({{m_progress, 1}, m_tidy}), space::l, 0);
    foot->addStrut(2 * em());
    QWidget *list =
        widgetOf(column({padded(row({m_filter}), space::s + 1, space::s), {m_view, 1}, hairline(), foot}, 0));
    list->setMinimumWidth(16 * em());
    return list;
}

void ReviewPage::addKeys()
{
    const auto add = [this](QWidget *scope, const QKeySequence &keys, const Action &action) {
        QAction *key = scope->addAction(QString(), keys, this, action);
        key->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        key->setAutoRepeat(false);
        return key;
    };
    const auto asArrow = [this](Qt::Key arrow, Qt::KeyboardModifiers modifiers) {
        return [=, this] {
            QKeyEvent press(QEvent::KeyPress, arrow, modifiers);
            QApplication::sendEvent(m_view, &press);
        };
    };
    add(m_view, Qt::Key_J, asArrow(Qt::Key_Down, {}));
    add(m_view, Qt::Key_K, asArrow(Qt::Key_Up, {}));
    add(m_view, Qt::SHIFT | Qt::Key_J, asArrow(Qt::Key_Down, Qt::ShiftModifier));
    add(m_view, Qt::SHIFT | Qt::Key_K, asArrow(Qt::Key_Up, Qt::ShiftModifier));
    for (QWidget *scope : std::initializer_list<QWidget *>{m_view, m_evidence}) {
        add(scope, Qt::Key_A, [this] { m_bar->choose(Status::Approved); });
        add(scope, Qt::Key_R, [this] { m_bar->choose(Status::Rejected); });
    }
    add(this, QKeySequence::Find, [this] { m_filter->setFocus(Qt::ShortcutFocusReason); });
    add(m_filter, Qt::Key_Escape, [this] {
        m_filter->clear();
        m_view->setFocus();
    });
}

void ReviewPage::startAfresh()
{
    m_afresh = true;
    if (isVisible())
        reload();
}

void ReviewPage::showBatch(BatchId batch)
{
    const QSignalBlocker noSecondLoad(m_filter);
    m_filter->clear();
    m_newBatch = batch;
    m_loading.discard();
    startAfresh();
}

void ReviewPage::reload()
{
    if (!desk().batches())
        return;
    if (!*desk().batches())
        return showFailure(desk().batches()->error());
    m_loading.await(this, loadQueue(desk().workspace(), m_filter->text().trimmed()),
                    [this](const Result<QList<review::Case>> &cases) {
                        if (cases)
                            showQueue(*cases);
                        else
                            showFailure(cases.error());
                    });
}

void ReviewPage::showQueue(const QList<review::Case> &cases)
{
    // The evidence names each payment's batch, so the desk has to know them all first.
    const auto isAhead = [this](const review::Case &each) {
        return !desk().batch(each.payments.first().batch);
    };
    if (std::ranges::any_of(cases, isAhead))
        return desk().refresh();
    if (m_afresh)
        m_lastSelectedBatch = 0;
    if (std::exchange(m_afresh, false) || m_model->openCases() == 0) {
        replaceCases(cases);
    } else if (const QList<PaymentId> gone = m_model->absorb(cases); !gone.isEmpty()) {
        m_loading.await(this, review::showPayments(desk().workspace(), gone),
                        [this](const Result<QList<PaymentRecord>> &records) {
                            if (!records)
                                return showFailure(records.error());
                            m_model->update(*records);
                            showState();
                        });
    }
    showState();
}

void ReviewPage::replaceCases(const QList<review::Case> &cases)
{
    const QModelIndex current = m_view->currentIndex();
    const bool onGroup = current.isValid() && m_model->hasChildren(current);
    QList<PaymentRecord> before = current.isValid() ? m_model->paymentsAt(current) : QList<PaymentRecord>();
    before.removeIf(std::not_fn(isOpen));
    m_model->setCases(cases);

    const auto isNew = [batch = std::exchange(m_newBatch, 0)](const review::Case &each) {
        return std::ranges::count(each.payments, batch, &PaymentRecord::batch) > 0;
    };
    if (const auto first = std::ranges::find_if(cases, isNew); first != cases.end())
        return m_view->select(m_model->index(int(first - cases.begin()), 0));
    const QModelIndex kept = before.isEmpty() ? QModelIndex() : m_model->indexOf(before.first().id);
    if (!kept.isValid())
        return m_view->select(m_model->index(0, 0));
    m_view->select(onGroup && kept.parent().isValid() ? kept.parent() : kept);
}

void ReviewPage::showState()
{
    const bool firstRun = desk().batches()->has_value() && desk().batches()->value().isEmpty();
    const int open = m_model->openCases();
    const bool filtered = !m_filter->text().trimmed().isEmpty();
    const bool appearing = m_list->isHidden() && open > 0;
    m_welcome->setVisible(firstRun && open == 0);
    m_header->setVisible(m_welcome->isHidden());
    m_detail->setVisible(m_welcome->isHidden());
    m_list->setVisible(open > 0 || filtered);
    m_tidy->setVisible(open < m_model->rowCount());
    m_progress->setText(tr("%Ln case(s) to decide", nullptr, open));
    showSelection();
    if (appearing)
        m_view->setFocus();

    int waiting = 0;
    for (const BatchSummary &batch : desk().standingBatches())
        waiting += batch.awaitingModel;
    const std::optional<BatchSummary> batch = batchInView();
    if (open > 0) {
        m_detail->showContent();
    } else if (filtered) {
        m_detail->showEmpty(icon(u"search"_s), tr("No held payment matches the filter."),
                            {tr("Clear the filter"), [this] { m_filter->clear(); }});
    } else if (waiting > 0) {
        m_detail->showEmpty(
            icon(u"cpu"_s),
            tr("Nothing else needs you, but the model has yet to assess %Ln payment(s).", nullptr, waiting));
    } else {
        m_detail->showEmpty(
            icon(u"check-circle"_s, Tone::Good), tr("All reviewed. No payment is held."),
            {tr("Open the audit log"), [this, id = batch ? batch->id : 0] { emit auditLogRequested(id); }});
    }
}

void ReviewPage::showFailure(const Error &error)
{
    m_list->hide();
    m_welcome->hide();
    m_detail->show();
    m_detail->showFailure(error, [this] { desk().refresh(); });
}

void ReviewPage::showSelection()
{
    const QList<PaymentRecord> selected = m_view->selectedPayments();
    if (!selected.isEmpty())
        m_lastSelectedBatch = selected.first().batch;
    m_evidence->setPayments(selected);
    m_bar->setPayments(selected);
    showBatchLine();
}

std::optional<BatchSummary> ReviewPage::batchInView() const
{
    const QList<BatchSummary> standing = desk().standingBatches();
    const auto selected = std::ranges::find(standing, m_lastSelectedBatch, &BatchSummary::id);
    if (selected != standing.end())
        return *selected;
    return standing.isEmpty() ? std::nullopt : std::optional(standing.first());
}

void ReviewPage::showBatchLine()
{
    const std::optional<BatchSummary> batch = batchInView();
    m_batchLine->setText(batch ? dotted({batch->name, countsOf(*batch)}) : QString());
    m_unreadable->setVisible(batch && batch->unreadable > 0);
    m_unreadable->setText(u' ' + tr("%Ln unreadable row(s)", nullptr, batch ? batch->unreadable : 0));
}

void ReviewPage::decide(const QList<PaymentRecord> &payments, Status verdict, const QString &reason)
{
    QSet<int> cases;
    for (const PaymentRecord &payment : payments) {
        const QModelIndex index = m_model->indexOf(payment.id);
        cases << (index.parent().isValid() ? index.parent() : index).row();
    }
    const QString grave = graveFindingsIn(payments);
    if (verdict != Status::Approved || cases.size() < 2 || grave.isEmpty())
        return recordDecision(payments, verdict, reason);

    auto *dialog = new Dialog(tr("Approve %Ln payment(s)?", nullptr, int(payments.size())), this);
    dialog->add(paragraph(textOf(tallyOf(payments).totals), Type::Amount));
    dialog->addText(grave);
    // Not the primary button: the keys that led here must not also answer.
    dialog->addButton(tr("Approve them all"), [this, dialog, payments, reason] {
        dialog->accept();
        recordDecision(payments, Status::Approved, reason);
    });
    dialog->open();
}

void ReviewPage::recordDecision(const QList<PaymentRecord> &payments, Status verdict, const QString &reason)
{
    m_bar->begin();
    await(this, review::decide(desk().workspace(), decisionOn(payments, verdict, reason)),
          [this, from = QPersistentModelIndex(m_view->currentIndex())](
              const Result<QList<PaymentRecord>> &decided) {
              m_bar->finish(decided.has_value());
              // What was being loaded may be from before the decision.
              m_loading.discard();
              desk().refresh();
              if (!decided && decided.error().code == ErrorCode::AlreadyDecided)
                  return desk().banners().post(
                      {Tone::Bad, tr("Someone else decided first, so your decision was not recorded.")});
              if (!decided)
                  return desk().banners().report(decided.error());
              desk().banners().dismiss();
              m_model->update(*decided);
              m_view->setFocus();
              if (m_view->currentIndex() == from)
                  m_view->select(m_view->openRowFrom(from));
              showState();
          });
}

void ReviewPage::showUnreadableRows()
{
    desk().run(
        tr("Loading the rows"), [this] { return review::showBatch(desk().workspace(), batchInView()->id); },
        [this](const Batch &batch) { showUnreadable(this, batch.summary.name, batch.unreadable); });
}

} // namespace countersign::ui
