#pragma once

#include "core/settings/Keys.h"
#include "core/settings/ModelSettings.h"

namespace countersign::ui {

/// What the officer has set up at each server, the latest first.
class KnownServers
{
public:
    explicit KnownServers(const settings::ModelSettings &saved);

    const QList<settings::ServerSetup> &all() const { return m_setups; }
    /// One that is only a provider's preset is not worth a place.
    void remember(const settings::ServerSetup &setup);
    /// The latest of this provider, or else its preset.
    settings::ServerSetup latestOf(llm::Provider provider) const;
    std::optional<settings::ServerSetup> find(const settings::KeyOwner &server) const;

private:
    QList<settings::ServerSetup> m_setups;
};

} // namespace countersign::ui
