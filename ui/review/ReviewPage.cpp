#include "ui/review/ReviewPage.h"

#include "ui/payment/GraveFindings.h"
#include "ui/payment/PaymentDialogs.h"
#include "ui/review/CaseBar.h"
#include "ui/review/DecisionBar.h"
#include "ui/review/Evidence.h"
#include "ui/review/FilterBar.h"
#include "ui/review/ProposalNotices.h"
#include "ui/review/Queue.h"
#include "ui/review/QueueView.h"
#include "ui/review/UndoButton.h"
#include "ui/review/Welcome.h"
#include "ui/team/ColleagueNote.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/Dialog.h"
#include "ui/widgets/Fitting.h"
#include "ui/widgets/Pane.h"
#include "ui/widgets/Wording.h"

#include <QHideEvent>
#include <QSet>

namespace countersign::ui {

ReviewPage::ReviewPage(ScreenContext &context, Agents &agents, const Commands &commands)
    : Page(context),
      m_model(new QueueModel(this)),
      m_view(new QueueView(m_model)),
      m_filters(new FilterBar(context)),
      m_progress(named(caption(), "progress")),
      m_tidy(linkButton(tr("Clear decided"), this, [this] { startAfresh(); })),
      m_list(makeList()),
      m_proposals(new ProposalNotices(context)),
      m_evidence(new Evidence(context)),
      m_colleagues(new ColleagueNote(context)),
      m_case(new CaseBar(context)),
      m_bar(new DecisionBar),
      m_detail(new Pane(widgetOf(column({{m_evidence, 1}, m_colleagues, m_case, m_bar}, 0)))),
      m_welcome(welcome(context, agents, commands)),
      m_batchLine(withRole(new ShortLabel, "muted")),
      m_unreadable(linkButton({}, this, [this] { showUnreadableRows(); })),
      m_undo(new UndoButton(context)),
      m_header(
          header(row({label(tr("Review"), Type::Title), {m_batchLine, 1}, m_unreadable, m_undo}, space::l)))
{

    m_unreadable->setIcon(icon(iconNameOf(Tone::Warning), Tone::Warning));
    for (QWidget *notYet : std::initializer_list<QWidget *>{m_list, m_welcome, m_unreadable})
        notYet->hide();
    m_proposals->layout()->setContentsMargins(space::xl, space::m, space::xl, 0);
    QWidget *right = widgetOf(column({bannerPlace(), m_proposals, {m_detail, 1}, {m_welcome, 1}}, 0));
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
        askToDecide(this->context(), this, payments, Status::Held);
    });
    connect(m_filters, &FilterBar::changed, this, &ReviewPage::startAfresh);
    connect(m_filters, &FilterBar::left, m_view, qOverload<>(&QWidget::setFocus));
    connect(m_undo, &UndoButton::undone, this, &ReviewPage::showUndone);
    connect(m_case, &CaseBar::worked, this, &ReviewPage::showWorked);
    // A case that waits comes back with the day, and no event says so.
    auto *clock = new QTimer(this);
    clock->callOnTimeout(this, [this] {
        if (isVisible())
            reload();
    });
    clock->start(std::chrono::hours(1));
}

QWidget *ReviewPage::makeList()
{
    QBoxLayout *foot = padded(row({{m_progress, 1}, m_tidy}), space::l, 0);
    foot->addStrut(2 * em());
    QWidget *list = widgetOf(column({m_filters, {m_view, 1}, hairline(), foot}, 0));
    list->setMinimumWidth(16 * em());
    return list;
}

void ReviewPage::startAfresh()
{
    m_afresh = true;
    if (isVisible())
        reload();
}

void ReviewPage::showBatch(BatchId batch)
{
    const QSignalBlocker noSecondLoad(m_filters);
    m_filters->clear();
    m_newBatch = batch;
    m_loading.discard();
    startAfresh();
}

void ReviewPage::reload()
{
    m_model->setToday(context().workspace().now().date());
    if (!context().batches())
        return;
    if (!*context().batches())
        return showFailure(context().batches()->error());
    m_proposals->reload();
    m_loading.await(this, loadQueue(context().workspace(), m_filters->filter()),
                    [this](const Result<Queue> &queue) {
                        if (!queue)
                            return showFailure(queue.error());
                        m_filters->setChoices(queue->choices);
                        showQueue(queue->cases);
                    });
}

void ReviewPage::hideEvent(QHideEvent *event)
{
    if (!event->spontaneous())
        m_colleagues->setCase({});
}

void ReviewPage::showQueue(const QList<review::Case> &cases)
{
    // The evidence names each payment's batch, so the context has to know them all first.
    const auto isAhead = [this](const review::Case &each) {
        return !context().batch(each.payments.first().batch);
    };
    if (std::ranges::any_of(cases, isAhead))
        return context().refresh();
    if (m_afresh)
        m_lastSelectedBatch = 0;
    if (std::exchange(m_afresh, false) || m_model->openCases() == 0) {
        replaceCases(cases);
    } else if (const QList<PaymentId> gone = m_model->absorb(cases); !gone.isEmpty()) {
        m_loading.await(this, review::showPayments(context().workspace(), gone),
                        [this](const Result<QList<PaymentRecord>> &records) {
                            if (!records)
                                return showFailure(records.error());
                            m_model->update(*records);
                            showState();
                        });
    }
    if (const QModelIndex wanted = m_model->indexOf(std::exchange(m_wanted, 0)); wanted.isValid())
        m_view->select(wanted);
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
    const bool firstRun = context().batches()->has_value() && context().batches()->value().isEmpty();
    const int open = m_model->openCases();
    const bool filtered = m_filters->filter() != QueueFilter();
    const bool appearing = m_list->isHidden() && open > 0;
    m_welcome->setVisible(firstRun && open == 0);
    m_header->setVisible(m_welcome->isHidden());
    m_detail->setVisible(m_welcome->isHidden());
    m_list->setVisible(open > 0 || filtered);
    m_tidy->setVisible(open < m_model->rowCount());
    const int due = m_model->dueCases();
    m_progress->setText(dotted({tr("%Ln case(s) to decide", nullptr, due),
                                due < open ? tr("%Ln waiting", nullptr, open - due) : QString()}));
    showSelection();
    if (appearing)
        m_view->setFocus();

    int waiting = 0;
    for (const BatchSummary &batch : context().standingBatches())
        waiting += batch.awaitingModel;
    const std::optional<BatchSummary> batch = batchInView();
    if (open > 0) {
        m_detail->showContent();
    } else if (filtered) {
        m_detail->showEmpty(icon(u"search"_s), tr("No held payment matches the filter."),
                            {tr("Clear the filter"), [this] { m_filters->clear(); }});
    } else if (waiting > 0) {
        m_detail->showEmpty(
            icon(u"cpu"_s),
            tr("Nothing else needs you, but the model has yet to assess %Ln payment(s).", nullptr, waiting),
            {tr("Show those payments"), [this] {
                 m_filters->showOnly(FindingKind::ModelUnavailable);
                 m_view->setFocus();
             }});
    } else {
        m_detail->showEmpty(
            icon(u"check-circle"_s, Tone::Good), tr("All reviewed. No payment is held."),
            {tr("Open the run"), [this, id = batch ? batch->id : 0] { emit runRequested(id); }});
    }
}

void ReviewPage::showFailure(const Error &error)
{
    m_list->hide();
    m_welcome->hide();
    m_detail->show();
    m_detail->showFailure(error, [this] { context().refresh(); });
}

void ReviewPage::showSelection()
{
    const QList<PaymentRecord> selected = m_view->selectedPayments();
    if (!selected.isEmpty())
        m_lastSelectedBatch = selected.first().batch;
    m_evidence->setPayments(selected);
    const QModelIndex below = m_view->indexBelow(m_view->currentIndex());
    m_evidence->expect(below.isValid() ? m_model->paymentsAt(below) : QList<PaymentRecord>());
    m_case->setPayments(selected);
    m_bar->setPayments(selected);
    m_colleagues->setCase(isVisible() ? selected : QList<PaymentRecord>());
    showBatchLine();
}

std::optional<BatchSummary> ReviewPage::batchInView() const
{
    const QList<BatchSummary> standing = context().standingBatches();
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

void ReviewPage::decide(const QList<PaymentRecord> &payments, Status verdict, const QString &reason,
                        const RejectionFields::Entry &rejection)
{
    const QString grave = graveFindingsIn(payments);
    if (verdict != Status::Approved || payments.size() == 1 || grave.isEmpty())
        return recordDecision(payments, verdict, reason, rejection);

    auto *dialog = new Dialog(tr("Approve %Ln payment(s)?", nullptr, int(payments.size())), this);
    dialog->add(paragraph(textOf(tallyOf(payments).totals), Type::Amount));
    dialog->addText(grave);
    // Not the primary button: the keys that led here must not also answer.
    dialog->addButton(tr("Approve them all"), [this, dialog, payments, reason] {
        dialog->accept();
        recordDecision(payments, Status::Approved, reason, {});
    });
    dialog->open();
}

void ReviewPage::recordDecision(const QList<PaymentRecord> &payments, Status verdict, const QString &reason,
                                const RejectionFields::Entry &rejection)
{
    m_bar->begin();
    // An undo now would take back the decision before this one.
    m_undo->setEnabled(false);
    await(this, review::decide(context().workspace(), decisionOn(payments, verdict, reason, rejection)),
          [this, from = QPersistentModelIndex(m_view->currentIndex())](
              const Result<QList<PaymentRecord>> &decided) {
              m_bar->finish(decided.has_value());
              m_undo->setEnabled(true);
              // What was being loaded may be from before the decision.
              m_loading.discard();
              if (!decided)
                  context().refresh();
              if (!decided && decided.error().code == ErrorCode::AlreadyDecided)
                  return context().banners().post(
                      {Tone::Bad,
                       tr("Someone else decided first, so your decision was not recorded."),
                       {decided.error().message}});
              if (!decided)
                  return context().banners().report(decided.error());
              context().banners().dismiss();
              m_model->update(*decided);
              m_undo->remember(*decided);
              m_view->setFocus();
              if (m_view->currentIndex() == from)
                  m_view->select(m_view->dueRowFrom(from));
              showState();
              // Last, so that the next case's evidence is read before the whole queue is.
              context().refresh();
          });
}

void ReviewPage::showWorked(const QList<PaymentRecord> &held)
{
    m_loading.discard();
    m_model->update(held);
    m_view->setFocus();
    if (const QModelIndex next = m_view->dueRowFrom(m_view->currentIndex()); next.isValid())
        m_view->select(next);
    showState();
    context().refresh();
}

void ReviewPage::showUndone(const QList<PaymentRecord> &held)
{
    m_loading.discard();
    m_model->update(held);
    // One that was cleared from the list comes back with the next load.
    if (const QModelIndex index = m_model->indexOf(held.first().id); index.isValid())
        m_view->select(held.size() > 1 && index.parent().isValid() ? index.parent() : index);
    else
        m_wanted = held.first().id;
    showState();
    m_view->setFocus();
    context().refresh();
}

void ReviewPage::showUnreadableRows()
{
    context().run(
        tr("Loading the rows"),
        [this] { return review::showBatch(context().workspace(), batchInView()->id); },
        [this](const Batch &batch) { showUnreadable(this, batch.summary.name, batch.unreadable); });
}

} // namespace countersign::ui
