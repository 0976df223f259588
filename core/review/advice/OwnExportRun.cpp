#include "core/agents/OwnFormatAgent.h"
#include "core/base/Sha256.h"
#include "core/base/Text.h"
#include "core/ledger/verification/Verification.h"
#include "core/review/advice/AgentRuns.h"
#include "core/review/advice/Assessments.h"
#include "core/review/outputs/Outputs.h"
#include "core/review/workspace/Exchanges.h"
#include "core/review/workspace/Guards.h"

#include <qcorofuture.h>

namespace countersign::review {
namespace {

struct ExportBasis {
    Batch batch;
    agents::Redactor redactor;
};

Future<ExportBasis> exportBasis(Workspace &workspace, const OwnExportRequest &request)
{
    return workspace.readAtLength<ExportBasis>([request](Session &session) -> Result<ExportBasis> {
        if (!request.path.isEmpty())
            CS_TRY(requireReplaceable(session.ledger, {Output::Kind::Rows, request.path}));
        CS_LET(batch, standingBatch(session.ledger, request.batch));
        CS_TRY(ledger::verifyBatch(session.ledger, request.batch));
        ExportBasis basis{batch};
        basis.redactor.learnAccounts(batch.payments);
        return basis;
    });
}

QStringList warningsOfOwnExport(const Batch &batch, const agents::OwnFormat &written)
{
    QStringList warnings = warningsOfUnreadable(batch);
    if (const int held = batch.summary.held.count; held > 0)
        warnings << Tr::tr("The batch is not decided yet: %n payment(s) held.", nullptr, held);
    if (!written.sawAll)
        warnings << Tr::tr(
            "The result has no list of all payments, so the model saw only the batch’s figures, "
            "its first payments and its gravest.");
    return warnings;
}

Future<OwnExport> recordOwnExport(Workspace &workspace, const OwnExportRequest &request, const Batch &basis,
                                  const agents::OwnFormat &written)
{
    const auto record = [=](Session &session, const QByteArray &bytes,
                            const std::optional<StagedOutput> &file) -> Result<OwnExport> {
        const llm::Schema &schema = request.schema.schema;
        CS_TRY(passGate(session.ledger, access::ExportBatch()));
        CS_LET(batch, standingBatch(session.ledger, request.batch));
        if (!standAlike(batch.payments, basis.payments))
            return fail(
                ErrorCode::Refused,
                Tr::tr("Batch %1 changed while the model was writing. Export it again.").arg(request.batch));
        CS_LET(attachment, session.ledger.attach(toBytes(schema.json())));
        CS_TRY(session.ledger.append(ledger::event::exported, request.batch,
                                     {{"format", "schema"},
                                      {"sha256", Sha256::of(bytes)},
                                      {"schema", request.schema.name},
                                      {"model", written.model},
                                      {"checked_fields", written.fields.checked},
                                      {"unchecked_fields", written.fields.unchecked}},
                                     attachment));
        if (file)
            file->publishOnCommit(session.ledger, remedyOfExport());
        return OwnExport{bytes, written.fields, warningsOfOwnExport(batch, written)};
    };
    return workspace.prepareAndWrite<OwnExport>([=](Session &session) -> Result<Workspace::Work<OwnExport>> {
        if (const QStringList errors = request.schema.schema.validate(written.value); !errors.isEmpty())
            return fail(
                {ErrorCode::Model, Tr::tr("The whole batch does not fit the schema."), QString(), errors});
        const QByteArray bytes = toBytes(written.value, 2) + '\n';
        CS_LET(file, StagedOutput::unlessNowhere(session.ledger,
                                                 {Output::Kind::Report, request.path, bytes, request.batch}));
        return [record, bytes, file](Session &writing) { return record(writing, bytes, file); };
    });
}

} // namespace

QCoro::Task<Result<OwnExport>> runOwnExport(const AgentJob &job, OwnExportRequest request)
{
    if (job.settings.rulesOnly())
        co_return fail(ErrorCode::Refused,
                       Tr::tr("An export in your own schema needs a model, which fills it in. "
                              "Choose one in Settings, or give --provider and --model."));
    const Result<llm::Route> route = co_await job.routeFor(settings::Agent::Summary);
    if (!route)
        co_return fail(route.error());
    Result<ExportBasis> basis = co_await job.call(exportBasis, request);
    if (!basis || !job.workspace)
        co_return basis ? cancelled() : fail(basis.error());

    llm::Engine engine(*route, job.stop, job.memory);
    agents::Inspector inspector(0, job.finder(), basis->redactor);
    inspector.learn(basis->batch.payments);
    agents::OwnFormatAgent agent(engine, inspector, basis->redactor, basis->batch.summary,
                                 request.schema.schema, job.workspace->now());
    const llm::Expected<agents::OwnFormat> written = co_await agent.write(job.progress());
    const Result<void> recorded = co_await job.call(recordExchanges, request.batch, agent.exchanges());
    if (!recorded)
        co_return fail(recorded.error());
    if (job.stop.stop_requested())
        co_return cancelled();
    if (!written)
        co_return fail(written.error().toError());
    co_return co_await job.call(recordOwnExport, request, basis->batch, *written);
}

} // namespace countersign::review
