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

QCoro::Task<Result<QList<TestedModel>>> test(ModelSettings settings, QMap<KeyOwner, QString> typedKeys,
                                             std::stop_token stop)
{
    using enum TestedModel::Role;
    if (settings.rulesOnly())
        co_return noProvider();
    if (const Result<void> valid = validate(settings); !valid)
        co_return fail(valid.error());
    QList<std::pair<TestedModel::Role, ModelChoice>> named{
        {Finance, settings.choicesFor(Agent::Finance).first()},
        {Summary, settings.choicesFor(Agent::Summary).first()},
        {Output, {*settings.provider, settings.baseUrl, settings.outputModel}}};
    for (const ModelChoice &fallback : std::as_const(settings.fallbacks))
        named.append({Fallback, fallback});

    QList<ModelChoice> tried;
    QList<TestedModel> tested;
    for (const auto &[role, choice] : std::as_const(named)) {
        if (choice.model.trimmed().isEmpty() || tried.contains(choice))
            continue;
        tried << choice;
        llm::Model model = co_await modelOf(choice, settings, {});
        if (const QString typed = typedKeys.value(KeyOwner::of(choice)); !typed.isEmpty())
            model.endpoint.apiKey = typed;
        const Result<llm::ModelTest> outcome = co_await llm::testModel(model, stop);
        if (stop.stop_requested())
            co_return cancelled();
        tested.append({role, model.name, outcome});
    }
    co_return tested;
}

QCoro::Task<KeyNeeds> missingKeys(ModelSettings settings, QList<KeyOwner> keyless)
{
    KeyNeeds needs{.keyless = keyless};
    const QList<ModelChoice> choices =
        validate(settings) ? settings.choicesFor(Agent::Finance) : QList<ModelChoice>();
    for (const ModelChoice &choice : choices) {
        const KeyOwner owner = KeyOwner::of(choice);
        if (needs.keyless.contains(owner) || needs.missing.contains(owner))
            continue;
        const llm::Model model = co_await modelOf(choice, settings, {});
        if (!model.endpoint.apiKey.isEmpty())
            continue;
        std::optional<bool> wantsKey = true;
        if (!llm::presetOf(owner.provider).hosted || !isProvidersOwn(owner))
            wantsKey = co_await llm::demandsKey(model.endpoint);
        if (wantsKey)
            (*wantsKey ? needs.missing : needs.keyless) << owner;
    }
    co_return needs;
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

QString TestedModel::summary() const
{
    // In the order of Role.
    const QStringList roles{Tr::tr("Finance agent"), Tr::tr("Summary agent"), Tr::tr("Output model"),
                            Tr::tr("Fallback model")};
    return Tr::tr("%1: %2").arg(u"%1, %2"_s.arg(roles[qsizetype(role)], name),
                                test ? test->summary() : test.error().message);
}

QFuture<Result<QList<TestedModel>>>
testConnection(const ModelSettings &settings, const QMap<KeyOwner, QString> &typedKeys, std::stop_token stop)
{
    return llm::toFuture(test(settings, typedKeys, std::move(stop)));
}

QFuture<KeyNeeds> findMissingKeys(const ModelSettings &settings, const QList<KeyOwner> &keyless)
{
    return llm::toFuture(missingKeys(settings, keyless));
}

} // namespace countersign::settings
