#include "ui/settings/KnownServers.h"

namespace countersign::ui {

namespace {

using settings::KeyOwner;
using settings::ServerSetup;

ServerSetup presetSetupOf(llm::Provider provider)
{
    return {.provider = provider, .financeModel = llm::presetOf(provider).suggestedModel};
}

} // namespace

KnownServers::KnownServers(const settings::ModelSettings &saved) : m_setups(saved.knownServers)
{
    if (saved.provider)
        remember({*saved.provider, saved.baseUrl, saved.financeModel, saved.summaryModel, saved.outputModel});
}

void KnownServers::remember(const ServerSetup &setup)
{
    const KeyOwner server = KeyOwner::of(setup.choice());
    if (setup == presetSetupOf(setup.provider) && !find(server))
        return;
    m_setups.removeIf([&](const ServerSetup &old) { return KeyOwner::of(old.choice()) == server; });
    m_setups.prepend(setup);
}

ServerSetup KnownServers::latestOf(llm::Provider provider) const
{
    const auto found = std::ranges::find(m_setups, provider, &ServerSetup::provider);
    return found == m_setups.end() ? presetSetupOf(provider) : *found;
}

std::optional<ServerSetup> KnownServers::find(const KeyOwner &server) const
{
    const auto found = std::ranges::find(m_setups, server,
                                         [](const ServerSetup &one) { return KeyOwner::of(one.choice()); });
    return found == m_setups.end() ? std::nullopt : std::optional(*found);
}

} // namespace countersign::ui
