#pragma once

#include "core/base/Result.h"
#include "core/llm/providers/Abilities.h"

#include <QFuture>

#include <stop_token>

/// Asks a provider about itself. No payment data is sent. The work runs in the calling thread's event loop.
namespace countersign::llm {

/// The provider's models, by name. Azure lists base models, where a request needs a deployment.
QFuture<Result<QList<ModelInfo>>> listModels(const Endpoint &endpoint, std::stop_token stop = {});

/// Whether the server refuses to list its models with the endpoint's key. Empty if it does not answer at
/// once.
QFuture<std::optional<bool>> demandsKey(const Endpoint &endpoint);

struct ModelTest {
    bool callsTools = false;
    bool fillsSchema = false;
    Enforcement enforcement = Enforcement::Prompt;
    /// Why it did not fill the schema.
    Error problem;

    /// A few sentences for the user.
    QString summary() const;
};

/// Fails if the model cannot be reached or used at all.
QFuture<Result<ModelTest>> testModel(const Model &model, std::stop_token stop = {});

} // namespace countersign::llm
