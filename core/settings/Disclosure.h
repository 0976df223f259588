#pragma once

#include "core/settings/ModelSettings.h"

#include <QFuture>

/// Says which payment data would leave this machine, and keeps the officer's consent to that.
namespace countersign::settings {

/// Another machine that a model's requests go to.
struct Destination {
    /// "api.anthropic.com"; "ollama.com" for a cloud model behind a local Ollama.
    QString host;
    bool encrypted = true;

    bool operator==(const Destination &) const = default;
};

/// Where these settings send data, fallbacks included. Empty if it all stays on this machine.
/// `remoteModels` are models that a local Ollama passes on although their names do not say "cloud".
QList<Destination> destinationsOf(const ModelSettings &settings, const QStringList &remoteModels = {});

/// The destinations that the officer has yet to agree to. It asks a local Ollama which of its models are
/// remote. Call it on the main thread before a review, and show disclosure() unless it is empty.
QFuture<QList<Destination>> destinationsWithoutConsent(const ModelSettings &settings);

Result<void> recordConsent(const QList<Destination> &destinations);

/// Plain sentences that say which fields go where, or that nothing leaves this machine.
QString disclosure(const QList<Destination> &destinations);

} // namespace countersign::settings
