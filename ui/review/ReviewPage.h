#pragma once

#include "core/review/browsing/Browsing.h"
#include "ui/context/Commands.h"
#include "ui/context/Page.h"
#include "ui/payment/RejectionFields.h"

namespace countersign::ui {

class Agents;
class CaseBar;
class ColleagueNote;
class DecisionBar;
class Evidence;
class FilterBar;
class Pane;
class ProposalNotices;
class QueueModel;
class QueueView;
class UndoButton;

/// The queue on the left, the evidence on the right, and the decision bar below it.
class ReviewPage : public Page
{
    Q_OBJECT

public:
    ReviewPage(ScreenContext &context, Agents &agents, const Commands &commands);

    /// Clears the filter, and goes to the first case of a batch that was just reviewed.
    void showBatch(BatchId batch);

    /// For the sheet of shortcuts: the keys, and what they do.
    static QList<std::pair<const char *, QString>> keys();

signals:
    void runRequested(countersign::BatchId batch);

protected:
    void reload() override;
    void hideEvent(QHideEvent *event) override;

private:
    QWidget *makeList();
    void addKeys();
    void expectSelected();
    void showWorked(const QList<PaymentRecord> &held);
    void showUndone(const QList<PaymentRecord> &held);
    /// Drops the decided rows and puts the rest in order again. Only ever at the officer's request.
    void startAfresh();
    /// Keeps the cursor on its case, unless that is gone or a new batch has one.
    void replaceCases(const QList<review::Case> &cases);
    void showBatchLine();
    void showQueue(const QList<review::Case> &cases);
    void showState();
    void showFailure(const Error &error);
    void showSelection();
    void decide(const QList<PaymentRecord> &payments, Status verdict, const QString &reason,
                const RejectionFields::Entry &rejection);
    void recordDecision(const QList<PaymentRecord> &payments, Status verdict, const QString &reason,
                        const RejectionFields::Entry &rejection);
    void showUnreadableRows();
    /// The batch of the selected payment, or else the newest.
    std::optional<BatchSummary> batchInView() const;

    QueueModel *m_model;
    QueueView *m_view;
    FilterBar *m_filters;
    QLabel *m_progress;
    QPushButton *m_tidy;
    QWidget *m_list;
    ProposalNotices *m_proposals;
    Evidence *m_evidence;
    ColleagueNote *m_colleagues;
    CaseBar *m_case;
    DecisionBar *m_bar;
    Pane *m_detail;
    QWidget *m_welcome;
    QLabel *m_batchLine;
    QPushButton *m_unreadable;
    UndoButton *m_undo;
    QWidget *m_header;

    Latest m_loading;
    bool m_afresh = true;
    BatchId m_newBatch = 0;
    /// The payment to go to when the queue next arrives.
    PaymentId m_wanted = 0;
    BatchId m_lastSelectedBatch = 0;
};

} // namespace countersign::ui
