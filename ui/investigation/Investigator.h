#pragma once

#include "ui/agents/Agents.h"

namespace countersign::ui {

/// Runs a workspace's investigations, and gives every payment's view its panel. They go on while the officer
/// moves to other cases.
class Investigator : public QObject
{
    Q_OBJECT

public:
    struct Run {
        review::Future<Investigation> future;
        std::stop_source stop;
        /// Passes on a stop from the list of jobs.
        std::shared_ptr<std::stop_callback<Action>> link;
    };

    /// `settings` is offered when no model is set.
    Investigator(ScreenContext &context, Agents &agents, QAction *settings);

    ScreenContext &context() const { return m_context; }
    Agents &agents() const { return m_agents; }

    /// Does nothing while the payment is being investigated. With `inOwnSchema` it asks for the file.
    void start(const PaymentRecord &record, bool inOwnSchema, const QString &question = {});
    std::optional<Run> runOn(PaymentId id) const;
    /// Why the last attempt gave no report.
    std::optional<Notice> setbackOf(PaymentId id) const;

signals:
    /// An investigation of this payment has started, ended or been refused.
    void changed(countersign::PaymentId id);

private:
    void run(const PaymentRecord &record, const review::InvestigationRequest &request);
    void finish(const PaymentRecord &record, const Result<Investigation> &outcome);
    void setBack(PaymentId id, const Notice &notice);

    ScreenContext &m_context;
    Agents &m_agents;
    QAction *m_settings;
    QHash<PaymentId, Run> m_runs;
    QHash<PaymentId, Notice> m_setbacks;
};

} // namespace countersign::ui
