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

/// "Test connection": whether the finance agent's model calls a tool and fills a schema. It sends no
/// payment data.
QFuture<Result<llm::ModelTest>> testConnection(const ModelSettings &settings, const QString &typedKey = {},
                                               std::stop_token stop = {});

} // namespace countersign::settings
