#pragma once

#include "core/payments/Alarm.h"
#include "core/payments/Batch.h"
#include "core/payments/Payee.h"
#include "core/review/workspace/TeamWatch.h"
#include "ui/widgets/Banners.h"
#include "ui/widgets/Jobs.h"

#include <QTimer>

namespace countersign::ui {

/// What all screens share while a workspace is open: the workspace, its batches, and the places where
/// messages and progress appear.
class ScreenContext : public QObject
{
    Q_OBJECT

public:
    ScreenContext(std::shared_ptr<review::Workspace> workspace, Banners *banners, Jobs *jobs);

    review::Workspace &workspace() { return *m_workspace; }
    review::TeamWatch &team() { return m_team; }
    Banners &banners() { return *m_banners; }
    Jobs &jobs() { return *m_jobs; }
    /// The parent for dialogs.
    QWidget *window() const { return m_jobs->window(); }

    /// Newest first. Empty until they are first loaded.
    const std::optional<Result<QList<BatchSummary>>> &batches() const { return m_batches; }
    std::optional<BatchSummary> batch(BatchId id) const;
    /// The batches that are neither withdrawn nor replaced.
    QList<BatchSummary> standingBatches() const;

    /// Open and closed ones, in the order of review::listAlarms().
    const QList<Alarm> &alarms() const { return m_alarms; }

    /// Loads the batches and the alarms again, and then emits changed().
    void refresh();
    /// No refresh is under way or still to come.
    bool isAtRest() const { return !m_loading && !m_settling.isActive(); }

    /// Runs a job as Jobs::run() does. `done` gets its value, and a failure goes to the banners.
    template <typename Start, typename Done>
    void run(const QString &title, Start start, Done done)
    {
        m_banners->dismiss();
        m_jobs->run(title, start, [this, done](const auto &result) { m_banners->deliver(result, done); });
    }

    /// Makes the part of a payment's view that ui/investigation, a later folder, provides.
    std::function<QWidget *(const PaymentRecord &)> investigationPanel;

signals:
    /// The record may have changed, and batches() is up to date.
    void changed();
    /// The officer wants to see this vendor's page.
    void vendorRequested(const countersign::Payee &vendor);
    void casesRequested(countersign::BatchId batch);
    void alarmsRequested();
    void recoveryRequested(countersign::PaymentId duplicate);

private:
    std::shared_ptr<review::Workspace> m_workspace;
    review::TeamWatch m_team;
    Banners *m_banners;
    Jobs *m_jobs;
    std::optional<Result<QList<BatchSummary>>> m_batches;
    QList<Alarm> m_alarms;
    QTimer m_settling;
    bool m_loading = false;
    bool m_stale = false;
};

} // namespace countersign::ui
