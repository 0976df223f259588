#pragma once

#include "core/agents/Chunks.h"
#include "core/agents/team/Analysts.h"

namespace countersign::agents {

/// A leader and its analysts, for one investigation. The leader gives each analyst a task, they work at
/// once, and it combines their answers. Code starts each step, so no model can skip one.
class Team
{
public:
    struct Setting {
        llm::Route route;
        std::stop_token stop;
        std::shared_ptr<llm::AbilityMemory> memory;

        /// Hears how far the work is, from 0 to 100, and what is being done.
        std::function<void(int percent, const QString &text)> report;
    };

    /// For an analyst whom the leader gave none.
    static constexpr QStringView standingTask = u"What do you find about this payment?";

    Team(Setting setting, CaseFile file, Lookups lookups, FindPayments find);

    /// Fails only if the leader gives no valid report. The team must outlive the call.
    QCoro::Task<llm::Expected<Investigation>> investigate(llm::Schema reportSchema);

    /// Every request so far, whatever came of it.
    const QList<Exchange> &exchanges() const { return m_exchanges; }

private:
    QCoro::Task<llm::Expected<llm::Answer>> plan();
    QCoro::Task<> delegate(Json tasks);
    QCoro::Task<Contribution> consult(Analyst analyst, QString task);
    QCoro::Task<> consultInto(qsizetype index, QString task);
    QCoro::Task<Json> followUp(Json arguments);
    llm::Question reportQuestion(const llm::Schema &schema, FactCheck &check);
    Exchange about(const QString &agent) const;

    Setting m_setting;
    CaseFile m_file;
    Lookups m_lookups;
    FindPayments m_find;
    Inspector m_inspector;
    QList<Analyst> m_analysts;
    llm::Engine m_leader;
    QList<Contribution> m_contributions;
    QList<PaymentId> m_citedByAnalysts;
    QList<Exchange> m_exchanges;
};

} // namespace countersign::agents
