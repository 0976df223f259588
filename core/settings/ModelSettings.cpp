#include "core/settings/ModelSettings.h"

#include "core/base/Hosts.h"
#include "core/base/Text.h"
#include "core/settings/Store.h"

#include <QFileInfo>

namespace countersign::settings {

namespace {

bool isWithin(double value, double least, double most)
{
    return value >= least && value <= most;
}

Result<void> validateChoice(const ModelChoice &choice, const QStringList &plainHttpServers)
{
    CS_TRY(validateAddress(choice, plainHttpServers));
    if (choice.model.trimmed().isEmpty())
        return fail(ErrorCode::Usage,
                    Tr::tr("Name a model for %1.").arg(llm::presetOf(choice.provider).title));
    return {};
}

constexpr QStringView keyServersGroup = u"keyServers";

QString savedServerOf(const llm::Preset &preset, const ModelSettings &saved)
{
    for (const ModelChoice &choice : saved.choicesFor(Agent::Finance)) {
        if (choice.provider == preset.provider)
            return choice.server();
    }
    // A key for the compatible API could be any server's, and so could one whose address is saved with no
    // provider.
    const bool isInDoubt =
        preset.provider == llm::Provider::OpenAiChat || (saved.rulesOnly() && !saved.baseUrl.isEmpty());
    return isInDoubt ? QString() : ModelChoice{preset.provider}.server();
}

void saveKnownServers(Store &store, const QList<ServerSetup> &servers)
{
    store.remove(u"servers");
    store.beginWriteArray(u"servers");
    for (int index = 0; const ServerSetup &server : servers) {
        // An address that was never checked may hold a password.
        if (!validateAddress(server.choice(), {server.choice().server()}))
            continue;
        store.setArrayIndex(index++);
        store.setValue(u"provider", llm::presetOf(server.provider).id);
        store.setValue(u"baseUrl", server.baseUrl);
        store.setValue(u"financeModel", server.financeModel);
        store.setValue(u"summaryModel", server.summaryModel);
        store.setValue(u"outputModel", server.outputModel);
    }
    store.endArray();
}

/// Before the addresses can change.
void pinKeyServers()
{
    const ModelSettings saved = loadModelSettings();
    Store store;
    store.beginGroup(keyServersGroup);
    for (const llm::Preset &preset : llm::presets()) {
        if (!store.contains(preset.id))
            store.setValue(preset.id, savedServerOf(preset, saved));
    }
}

} // namespace

QUrl ModelChoice::url() const
{
    const QString typed = baseUrl.trimmed();
    return {typed.isEmpty() ? llm::presetOf(provider).baseUrl : typed, QUrl::StrictMode};
}

QString ModelChoice::server() const
{
    QUrl origin =
        url().adjusted(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment);
    if (origin.port() == (origin.scheme() == "https"_L1 ? 443 : 80))
        origin.setPort(-1);
    return origin.toString();
}

bool ModelChoice::needsPlainHttp() const
{
    return url().scheme() == "http"_L1 && !url().host().isEmpty() && !isThisMachine(url().host());
}

QList<ModelChoice> ModelSettings::choicesFor(Agent agent) const
{
    if (rulesOnly())
        return {};
    const bool own = agent == Agent::Summary && !summaryModel.trimmed().isEmpty();
    return QList<ModelChoice>{{*provider, baseUrl, own ? summaryModel : financeModel}} + fallbacks;
}

Result<void> validateAddress(const ModelChoice &choice, const QStringList &plainHttpServers)
{
    const QUrl url = choice.url();
    const QString title = llm::presetOf(choice.provider).title;
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != "https"_L1 && url.scheme() != "http"_L1))
        return fail(ErrorCode::Usage,
                    Tr::tr("%1 needs a base URL that starts with https:// or http://.").arg(title));
    if (!url.userInfo().isEmpty() || url.query().contains("key="_L1, Qt::CaseInsensitive))
        return fail(ErrorCode::Usage, Tr::tr("The base URL of %1 must not hold a password or a key, since it "
                                             "is saved as plain text. Give the key separately.")
                                          .arg(title));
    if (choice.needsPlainHttp() && !plainHttpServers.contains(choice.server()))
        return fail(ErrorCode::Refused,
                    Tr::tr("%1 is another machine, and would get the key and the payments unencrypted. "
                           "Use https://, or allow this in Settings or with --allow-http.")
                        .arg(choice.server()));
    return {};
}

Result<void> validateTimeout(const ModelSettings &settings)
{
    if (!isWithin(settings.timeoutSeconds, 0.001, ModelSettings::maxTimeoutSeconds))
        return fail(ErrorCode::Usage, Tr::tr("The timeout must be above 0 and at most %1 seconds.")
                                          .arg(ModelSettings::maxTimeoutSeconds));
    return {};
}

Result<void> validate(const ModelSettings &settings)
{
    for (const ModelChoice &choice : settings.choicesFor(Agent::Finance))
        CS_TRY(validateChoice(choice, settings.plainHttpServers));
    if (!isWithin(settings.tuning.temperature.value_or(0), 0, 2))
        return fail(ErrorCode::Usage, Tr::tr("The temperature must be from 0 to 2."));

    CS_TRY(validateTimeout(settings));
    if (!isWithin(settings.retries, 0, ModelSettings::maxRetries))
        return fail(ErrorCode::Usage,
                    Tr::tr("The number of retries must be from 0 to %1.").arg(ModelSettings::maxRetries));
    if (const int cap = settings.tuning.maxOutputTokens;
        cap != 0 && !isWithin(cap, ModelSettings::leastOutputTokens, ModelSettings::mostOutputTokens))
        return fail(ErrorCode::Usage, Tr::tr("The limit on output tokens must be from %L1 to %L2.")
                                          .arg(ModelSettings::leastOutputTokens)
                                          .arg(ModelSettings::mostOutputTokens));
    if (!isWithin(settings.parallelRequests, 0, ModelSettings::maxParallelRequests))
        return fail(ErrorCode::Usage,
                    Tr::tr("At most %1 requests can run at once.").arg(ModelSettings::maxParallelRequests));
    return {};
}

ModelSettings loadModelSettings()
{
    Store store;
    const auto text = [&](QAnyStringView key) { return store.value(key).toString(); };
    ModelSettings settings{.provider = llm::providerFromId(text(u"provider")),
                           .baseUrl = text(u"baseUrl"),
                           .financeModel = text(u"financeModel"),
                           .summaryModel = text(u"summaryModel"),
                           .outputModel = text(u"outputModel"),
                           .parallelRequests = store.value(u"parallelRequests").toInt(),
                           .plainHttpServers = store.value(u"plainHttpServers").toStringList()};
    settings.timeoutSeconds = store.value(u"timeoutSeconds", settings.timeoutSeconds).toDouble();
    if (store.contains(u"temperature"))
        settings.tuning.temperature = store.value(u"temperature").toDouble();
    settings.retries = store.value(u"retries", settings.retries).toInt();
    settings.tuning.maxOutputTokens = store.value(u"maxOutputTokens").toInt();
    settings.tuning.enforcement =
        llm::Enforcement(std::max<qsizetype>(0, llm::enforcementNames.indexOf(text(u"structured"))));
    if (const qsizetype effort = llm::effortNames.indexOf(text(u"effort")); effort >= 0)
        settings.tuning.effort = llm::Effort(effort);
    const int count = store.beginReadArray(u"fallbacks");
    for (int index = 0; index < count; ++index) {
        store.setArrayIndex(index);
        if (const std::optional<llm::Provider> provider = llm::providerFromId(text(u"provider")))
            settings.fallbacks.append({*provider, text(u"baseUrl"), text(u"model")});
    }
    store.endArray();

    const int known = store.beginReadArray(u"servers");
    for (int index = 0; index < known; ++index) {
        store.setArrayIndex(index);
        if (const std::optional<llm::Provider> provider = llm::providerFromId(text(u"provider")))
            settings.knownServers.append({*provider, text(u"baseUrl"), text(u"financeModel"),
                                          text(u"summaryModel"), text(u"outputModel")});
    }
    store.endArray();
    return settings;
}

Result<void> saveModelSettings(const ModelSettings &settings)
{
    CS_TRY(validate(settings));
    pinKeyServers();
    Store store;
    store.setValue(u"plainHttpServers", settings.plainHttpServers);
    store.setValue(u"provider", settings.provider ? llm::presetOf(*settings.provider).id : u"rules-only"_s);
    // With rules only, nothing has checked the address.
    store.setValue(u"baseUrl", settings.provider ? settings.baseUrl : QString());
    store.setValue(u"financeModel", settings.financeModel);
    store.setValue(u"summaryModel", settings.summaryModel);
    store.setValue(u"outputModel", settings.outputModel);
    store.setValue(u"timeoutSeconds", settings.timeoutSeconds);
    store.setValue(u"parallelRequests", settings.parallelRequests);
    store.setValue(u"retries", settings.retries);
    store.setValue(u"maxOutputTokens", settings.tuning.maxOutputTokens);
    store.setValue(u"structured", llm::enforcementNames[qsizetype(settings.tuning.enforcement)]);
    store.setValue(u"effort",
                   settings.tuning.effort ? llm::effortNames[qsizetype(*settings.tuning.effort)] : QString());
    store.remove(u"temperature");
    if (settings.tuning.temperature)
        store.setValue(u"temperature", *settings.tuning.temperature);
    store.remove(u"fallbacks");
    store.beginWriteArray(u"fallbacks");
    for (int index = 0; const ModelChoice &fallback : settings.fallbacks) {
        store.setArrayIndex(index++);
        store.setValue(u"provider", llm::presetOf(fallback.provider).id);
        store.setValue(u"baseUrl", fallback.baseUrl);
        store.setValue(u"model", fallback.model);
    }
    store.endArray();
    saveKnownServers(store, settings.knownServers);
    return store.commit();
}

QString serverOfProvidersKey(llm::Provider provider)
{
    const llm::Preset &preset = llm::presetOf(provider);
    if (!QFileInfo::exists(Store().fileName()))
        return savedServerOf(preset, {});
    pinKeyServers();
    return Store().value(u"%1/%2"_s.arg(keyServersGroup, preset.id)).toString();
}

} // namespace countersign::settings
