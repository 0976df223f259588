#pragma once

#include "core/review/advice/Workflow.h"
#include "core/settings/Keys.h"
#include "ui/context/ScreenContext.h"

#include <QSet>

namespace countersign::ui {

/// Puts the agents to work when a model is set, and tells the officer what they leave undone.
class Agents : public QObject
{
    Q_OBJECT

public:
    explicit Agents(ScreenContext &context);

    const settings::ModelSettings &settings() const { return m_workflow.settings(); }
    void setSettings(const settings::ModelSettings &settings);
    /// Ask decideOnModel() first.
    review::Workflow &workflow() { return m_workflow; }
    /// "Rules only", or the model's name.
    QString mode() const;
    /// Keeps a widget or an action out of sight while no model is set.
    template <typename Control>
    void showWithModel(Control *control)
    {
        const auto follow = [this, control] { control->setVisible(!settings().rulesOnly()); };
        connect(this, &Agents::settingsChanged, control, follow);
        follow();
    }

    /// Calls `go` once it is settled whether the model may be used. Before data first leaves this machine,
    /// that takes the officer's word, and a key that is missing is asked for. If they cancel, `go` is never
    /// called.
    void decideOnModel(const std::function<void(bool withModel)> &go);

    /// Follows a review: assesses the lines that wait, or hands a decided batch to the summary agent.
    void takeOver(const BatchSummary &batch, bool withModel);
    /// Says what it would cost, and then has the finance agent assess what it has not seen of the batch.
    void offerToAssess(const BatchSummary &batch);
    /// What assessing this many lines would cost, in a sentence. Empty for rules only.
    QString estimateFor(qsizetype lines) const;
    /// Has the summary agent write the batch's log, if a model is set and may be used. Then calls `then`.
    void summarise(BatchId batch, const Action &then = {});

    /// Has the summary agent write the sentences that head this log.
    void brief(const LogQuery &query);

signals:
    void settingsChanged();

private:
    void askConsent(const std::function<void(bool)> &go);
    void requireKeys(const std::function<void(bool)> &go);
    void handOver(review::Stage stage, BatchId batch);
    void assess(BatchId batch, review::Unassessed which = review::Unassessed::Waiting);
    void reportSummary(const AuditLog &log);
    void followBatches();
    void showWaiting(const BatchSummary &batch);
    void askToAcceptRules(const BatchSummary &batch);

    ScreenContext &m_context;
    review::Workflow m_workflow;
    QFuture<Result<settings::ModelSettings>> m_loading;
    /// Batches that had held payments when last seen.
    QSet<BatchId> m_undecided;
    QSet<BatchId> m_assessing;
    /// Servers that need no key, or whose key the officer has been asked for.
    QList<settings::KeyOwner> m_withoutKey;
    /// The officer chose rules alone for these.
    QSet<BatchId> m_withoutModel;
    QHash<BatchId, QStringList> m_whyWaiting;
    /// How many waiting lines each batch's banner speaks of.
    QHash<BatchId, int> m_shownWaiting;
    /// For each batch that the summary agent is at, what is to follow.
    QHash<BatchId, QList<Action>> m_afterSummary;
};

} // namespace countersign::ui
