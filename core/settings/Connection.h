#pragma once

#include "core/llm/Probe.h"
#include "core/settings/Keys.h"
#include "core/settings/ModelSettings.h"

/// Joins settings to their keys. Call these on the main thread; they finish in its event loop.
/// `typedKey` is one that the user has typed and not yet saved. Without it the key is looked up.
namespace countersign::settings {

/// The agent's models, ready to ask. Fails for rules only and for settings that are not valid.
QFuture<Result<llm::Route>> routeFor(const ModelSettings &settings, Agent agent,
                                     const QString &typedKey = {});

/// The models of the chosen provider. None needs to be named yet.
QFuture<Result<QList<llm::ModelInfo>>> listModels(const ModelSettings &settings, const QString &typedKey = {},
                                                  std::stop_token stop = {}, KeyUse use = KeyUse::Chosen);

/// How one of the models that the settings name fared.
struct TestedModel {
    enum class Role { Finance, Summary, Output, Fallback };

    Role role = Role::Finance;
    QString name;
    Result<llm::ModelTest> test;

    bool isUsable() const { return test && test->fillsSchema; }
    /// Names the model and its role.
    QString summary() const;
};

/// "Test connection": whether each model that is named calls a tool and fills a schema. The finance agent's
/// comes first. It sends no payment data.
QFuture<Result<QList<TestedModel>>> testConnection(const ModelSettings &settings,
                                                   const QMap<KeyOwner, QString> &typedKeys = {},
                                                   std::stop_token stop = {});

/// The servers of these settings that want a key, and have none. A server that anyone may run is asked,
/// unless it is among `keyless`, which have answered without one.
struct KeyNeeds {
    QList<KeyOwner> missing;
    QList<KeyOwner> keyless;
};
QFuture<KeyNeeds> findMissingKeys(const ModelSettings &settings, const QList<KeyOwner> &keyless = {});

} // namespace countersign::settings
