#include "core/settings/Connection.h"

#include "core/base/Text.h"
#include "core/llm/Async.h"

#include <qcorofuture.h>

namespace countersign::settings {

namespace {

tl::unexpected<Error> noProvider()
{
    return fail(ErrorCode::Usage,
                Tr::tr("No model is set up. Choose one in Settings, or give --provider and --model."));
}

QCoro::Task<llm::Model> modelOf(const ModelChoice &choice, const ModelSettings &settings,
                                const QString &typedKey, KeyUse use = KeyUse::Chosen)
{
    const KeyOwner owner = KeyOwner::of(choice);
    const bool chosen =
        use == KeyUse::Chosen && owner == KeyOwner::of(settings.choicesFor(Agent::Finance).first());
    QString secret = chosen ? typedKey.trimmed() : QString();
    if (secret.isEmpty()) {
        const Key key = co_await findKey(owner, chosen ? KeyUse::Chosen : KeyUse::Fallback);
        secret = key.secret;
    }
    const std::chrono::milliseconds timeout(qRound64(settings.timeoutSeconds * 1000));
    co_return llm::Model{
        {choice.provider, choice.url(), secret, timeout, settings.retries, settings.parallelRequests},
        choice.model.trimmed(),
        settings.tuning};
}

QCoro::Task<Result<llm::Route>> route(ModelSettings settings, Agent agent, QString typedKey)
{
    if (settings.rulesOnly())
        co_return noProvider();
    if (const Result<void> valid = validate(settings); !valid)
        co_return fail(valid.error());
    llm::Route route;
    const QList<ModelChoice> choices = settings.choicesFor(agent);
    for (const ModelChoice &choice : choices) {
        const llm::Model model = co_await modelOf(choice, settings, typedKey);
        route.models += model;
    }
    if (const QString name = settings.outputModel.trimmed(); !name.isEmpty())
        route.outputModel = llm::Model{route.models.first().endpoint, name, settings.tuning};
    co_return route;
}

QCoro::Task<Result<QList<llm::ModelInfo>>> list(ModelSettings settings, QString typedKey,
                                                std::stop_token stop, KeyUse use)
{
    if (settings.rulesOnly())
        co_return noProvider();
    const ModelChoice choice = settings.choicesFor(Agent::Finance).first();
    if (const Result<void> valid = validateAddress(choice, settings.plainHttpServers); !valid)
        co_return fail(valid.error());
    const llm::Model model = co_await modelOf(choice, settings, typedKey, use);
    co_return co_await llm::listModels(model.endpoint, stop);
}

QCoro::Task<Result<llm::ModelTest>> test(ModelSettings settings, QString typedKey, std::stop_token stop)
{
    settings.fallbacks.clear();
    const Result<llm::Route> found = co_await route(settings, Agent::Finance, typedKey);
    if (!found)
        co_return fail(found.error());
    co_return co_await llm::testModel(found->models.first(), stop);
}

} // namespace

QFuture<Result<llm::Route>> routeFor(const ModelSettings &settings, Agent agent, const QString &typedKey)
{
    return llm::toFuture(route(settings, agent, typedKey));
}

QFuture<Result<QList<llm::ModelInfo>>> listModels(const ModelSettings &settings, const QString &typedKey,
                                                  std::stop_token stop, KeyUse use)
{
    return llm::toFuture(list(settings, typedKey, std::move(stop), use));
}

QFuture<Result<llm::ModelTest>> testConnection(const ModelSettings &settings, const QString &typedKey,
                                               std::stop_token stop)
{
    return llm::toFuture(test(settings, typedKey, std::move(stop)));
}

} // namespace countersign::settings
