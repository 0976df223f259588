#pragma once

#include "core/payments/AuditLog.h"
#include "core/payments/PeriodLog.h"
#include "core/review/advice/Assessments.h"
#include "core/review/advice/Investigations.h"
#include "core/settings/ModelSettings.h"

namespace countersign::llm {
class AbilityMemory;
}

namespace countersign::review {

struct AgentJob;

/// Who has a batch, in the order of a run. The finance agent asks the duplicate-check tool.
enum class Stage { Checks, FinanceAgent, Officer, SummaryAgent, Done };

/// The next stage that has work to do on the batch. The window and the command line both go by this.
Stage stageAfter(Stage finished, const BatchSummary &batch, bool withModel);

/// Runs the agents over a workspace's batches. It lives on the main thread, and never blocks it.
/// Destroying it stops its work; what was stored by then stays. Its futures report progress from 0 to 100.
///
/// It sends payment data at once: see settings/Disclosure.h for what to tell the user first.
class Workflow : public QObject
{
    Q_OBJECT

public:
    /// Keys are looked up when work starts.
    Workflow(Workspace &workspace, settings::ModelSettings settings, QObject *parent = nullptr);
    ~Workflow() override;

    /// For work that starts from now on.
    void setSettings(const settings::ModelSettings &settings) { m_settings = settings; }
    /// For assess(), in place of the saved one.
    void setTypedKey(const QString &key) { m_typedKey = key; }
    const settings::ModelSettings &settings() const { return m_settings; }

    /// Has the finance agent read and assess lines: after reviewBatch(), to resume, to retry, or later.
    /// A model that fails or is stopped is no failure here: its lines stay held, and the batch's warnings
    /// say why. Fails with ErrorCode::Usage for rules only.
    Future<Batch> assess(BatchId batch, Unassessed which = Unassessed::Waiting, std::stop_token stop = {});

    /// Hands a batch with nothing held over to the summary agent, unless the agent has drafted its log
    /// already. Otherwise, and for rules only, it gives the log as it stands. If the agent fails, the log
    /// comes from the ledger alone, and its draft says why.
    Future<AuditLog> summarise(BatchId batch, std::stop_token stop = {});

    /// Has the summary agent write the sentences that head a log, unless it has for these figures, or nothing
    /// was stopped. summarise() does this for its batch.
    Future<Briefing> brief(const LogQuery &query, std::stop_token stop = {});

    /// Has the team investigate a reviewed payment, and keeps its report with it. The payment stays as it is.
    /// What was sent is recorded even if this fails.
    Future<Investigation> investigate(const InvestigationRequest &request, std::stop_token stop = {});

    /// Has the summary agent write a batch in a user's schema. Nothing is written that differs from the
    /// ledger.
    Future<OwnExport> exportAs(const OwnExportRequest &request, std::stop_token stop = {});

private:
    AgentJob job(const QString &activity, std::stop_token stop) const;

    Workspace &m_workspace;
    settings::ModelSettings m_settings;
    QString m_typedKey;
    std::shared_ptr<llm::AbilityMemory> m_memory;
    std::stop_source m_closing;
};

} // namespace countersign::review
