#include "core/review/advice/Asking.h"

#include "core/agents/QuestionAgent.h"
#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/ledger/questions/ConfinedQuery.h"
#include "core/ledger/records/OverviewQueries.h"
#include "core/llm/Async.h"
#include "core/reports/AnswerFormats.h"
#include "core/review/outputs/Outputs.h"
#include "core/settings/Connection.h"

#include <QPointer>

#include <qcorofuture.h>

namespace countersign::review {
namespace {

QCoro::Task<Result<LedgerAnswer>> putQuestion(QPointer<Workspace> workspace, settings::ModelSettings settings,
                                              QString question, std::stop_token stop)
{
    if (const Result<void> askable = requireAskable(settings, question); !askable)
        co_return fail(askable.error());
    const std::shared_ptr<Workspace> keptOpen = workspace->weak_from_this().lock();
    agents::QueryTarget target{ledger::dialectOf(workspace->location()), workspace->now().date()};
    target.run = [workspace, stop](const QString &sql) {
        if (!workspace)
            return QtFuture::makeReadyFuture(Result<AnswerTable>(cancelled()));
        const auto query = [sql](Session &session) {
            return ledger::confinedQuery(session.ledger.database().address(), sql, {}, session.stop);
        };
        return workspace->readAtLength<AnswerTable>(query, stop);
    };
    const Future<QList<Currency>> inUse = workspace->readAtLength<QList<Currency>>(
        [](Session &session) { return ledger::currenciesInUse(session.ledger); }, stop);

    const Result<llm::Route> route = co_await settings::routeFor(settings, settings::Agent::Finance);
    if (!route)
        co_return fail(route.error());
    const Result<QList<Currency>> currencies = co_await inUse;
    if (!currencies)
        co_return fail(currencies.error());
    target.currencies = *currencies;
    llm::Engine engine(*route, stop);
    co_return co_await agents::answerQuestion(engine, question.trimmed(), target);
}

} // namespace

Result<void> requireAskable(const settings::ModelSettings &settings, const QString &question)
{
    if (question.trimmed().isEmpty())
        return fail(ErrorCode::Usage, Tr::tr("The question is empty."));
    if (question.trimmed().size() > longestQuestion)
        return fail(ErrorCode::LimitExceeded,
                    Tr::tr("A question can have up to %L1 characters.").arg(longestQuestion));
    if (settings.rulesOnly())
        return fail(ErrorCode::Refused,
                    Tr::tr("Asking the ledger needs a model, which writes the query. Choose "
                           "one in Settings, or give --provider and --model."));
    return {};
}

Future<LedgerAnswer> askLedger(Workspace &workspace, const settings::ModelSettings &settings,
                               const QString &question, std::stop_token stop)
{
    return llm::toFuture(putQuestion(&workspace, settings, question, std::move(stop)));
}

Future<void> exportAnswer(Workspace &workspace, const AnswerTable &table, RowsFormat format,
                          const QString &path)
{
    return workspace.readAtLength<void>([table, format, path](Session &session) -> Result<void> {
        const reports::Sheet sheet = reports::sheetOf(table);
        CS_LET(bytes, format == RowsFormat::Csv ? reports::toCsv(sheet)
                                                : reports::toXlsx({sheet}, session.ledger.now()));
        CS_TRY(requireReplaceable(session.ledger, {Output::Kind::Rows, path, bytes}));
        return writeFile(path, bytes);
    });
}

} // namespace countersign::review
