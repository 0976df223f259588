#include "core/reports/OverviewJson.h"

#include "core/base/Json.h"
#include "core/reports/BatchJson.h"

#include <array>

namespace countersign::reports {
namespace {

Json ranking(const QList<Ranked> &ranked)
{
    Json list = Json::array();
    for (const Ranked &one : ranked) {
        list.push_back({{"name", one.name},
                        {"total", one.total.toDecimal()},
                        {"currency", one.total.currency.code()},
                        {"payments", one.payments},
                        {"rejected", one.rejected}});
    }
    return list;
}

} // namespace

Json toJson(const Overview &overview)
{
    Json verdicts = Json::array();
    for (const VerdictCounts &step : overview.verdicts) {
        verdicts.push_back({{"from", dayOrNull(step.period.from)},
                            {"to", dayOrNull(step.period.to)},
                            {"approved", step.approved},
                            {"held", step.held},
                            {"rejected", step.rejected}});
    }
    Json checks = Json::array();
    for (const CheckRecord &check : overview.checks) {
        const std::optional<int> percent = check.agreementPercent();
        checks.push_back({{"kind", nameOf(check.kind)},
                          {"flagged", check.flagged},
                          {"agreed", check.agreed},
                          {"disagreed", check.disagreed},
                          {"waiting", check.waiting},
                          {"agreement_percent", percent ? Json(*percent) : Json()},
                          {"noisy", check.isNoisy()}});
    }
    return {{"from", dayOrNull(overview.period.from)},
            {"to", dayOrNull(overview.period.to)},
            {"by", dateNames[qsizetype(overview.period.by)]},
            {"entity", overview.period.entity.isEmpty() ? Json() : Json(overview.period.entity)},
            {"checked", toJson(overview.checked)},
            {"approved", toJson(overview.approved)},
            {"stopped", toJson(overview.stopped)},
            {"held", toJson(overview.held)},
            {"paid_anyway", toJson(overview.paidAnyway)},
            {"came_back", toJson(overview.cameBack)},
            {"recovered", toJson(overview.recovered)},
            {"grain", std::array{"day", "week", "month", "year"}[size_t(overview.grain)]},
            {"verdicts", verdicts},
            {"vendors", ranking(overview.vendors)},
            {"labels", ranking(overview.labels)},
            {"checks", checks},
            {"agent",
             {{"assessed", overview.agent.assessed},
              {"agreed", overview.agent.agreed},
              {"disagreed", overview.agent.disagreed},
              {"caught_alone", toJson(overview.agent.caughtAlone)},
              {"input_tokens", overview.agent.inputTokens},
              {"output_tokens", overview.agent.outputTokens}}}};
}

} // namespace countersign::reports
