#include "core/agents/team/Team.h"
#include "core/base/Text.h"
#include "core/review/advice/AgentRuns.h"
#include "core/review/workspace/Exchanges.h"

#include <qcorofuture.h>

namespace countersign::review {

QCoro::Task<Result<Investigation>> runInvestigation(const AgentJob &job, InvestigationRequest request)
{
    if (job.settings.rulesOnly())
        co_return fail(ErrorCode::Refused,
                       Tr::tr("An investigation needs a model. Choose one in Settings, or "
                              "give --provider and --model."));
    const Result<llm::Route> route = co_await job.routeFor(settings::Agent::Finance);
    if (!route)
        co_return fail(route.error());
    const Result<agents::CaseFile> file = co_await job.call(caseFile, request);
    if (!file)
        co_return fail(file.error());

    agents::Team team({*route, job.stop, job.memory, job.report}, *file, job.lookups(), job.finder());
    const llm::Schema schema =
        request.schema ? request.schema->schema : llm::Schema::builtIn(u"team-report"_s);
    llm::Expected<Investigation> investigation = co_await team.investigate(schema);
    const Result<void> recorded = co_await job.call(recordExchanges, file->payment.batch, team.exchanges());
    if (!recorded)
        co_return fail(recorded.error());
    if (job.stop.stop_requested())
        co_return cancelled();
    if (!investigation)
        co_return fail(investigation.error().toError());
    if (request.schema)
        investigation->schema = request.schema->name;
    co_return co_await job.call(recordInvestigation, file->payment.batch, *investigation);
}

} // namespace countersign::review
