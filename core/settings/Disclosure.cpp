#include "core/settings/Disclosure.h"

#include "core/base/Hosts.h"
#include "core/base/Text.h"
#include "core/llm/Async.h"
#include "core/settings/Connection.h"
#include "core/settings/Store.h"

#include <qcorofuture.h>

namespace countersign::settings {

namespace {

/// It has the version of disclosure(), since nobody has agreed to more than they were told.
constexpr QStringView consentsKey = u"consents3";

QList<ModelChoice> allChoices(const ModelSettings &settings)
{
    QList<ModelChoice> choices = settings.choicesFor(Agent::Finance) + settings.choicesFor(Agent::Summary);
    if (settings.provider && !settings.outputModel.isEmpty())
        choices.append({*settings.provider, settings.baseUrl, settings.outputModel});
    return choices;
}

/// Consent to an encrypted connection is none to a plain one.
QString consentFor(const Destination &destination)
{
    return (destination.encrypted ? "https://"_L1 : "http://"_L1) + destination.host;
}

QCoro::Task<QList<Destination>> withoutConsent(ModelSettings settings)
{
    QStringList remoteModels;
    const QList<ModelChoice> choices = settings.choicesFor(Agent::Finance);
    for (const ModelChoice &choice : choices) {
        if (choice.provider != llm::Provider::Ollama || !isThisMachine(choice.url().host()))
            continue;
        const KeyUse use =
            KeyOwner::of(choice) == KeyOwner::of(choices.first()) ? KeyUse::Chosen : KeyUse::Fallback;
        const ModelSettings server{
            .provider = choice.provider, .baseUrl = choice.baseUrl, .timeoutSeconds = 5};
        const Result<QList<llm::ModelInfo>> models = co_await listModels(server, {}, {}, use);
        for (const llm::ModelInfo &model : models.value_or(QList<llm::ModelInfo>())) {
            if (model.remote)
                remoteModels += model.name;
        }
    }
    const QStringList consents = Store().value(consentsKey).toStringList();
    QList<Destination> open = destinationsOf(settings, remoteModels);
    open.removeIf([&](const Destination &destination) { return consents.contains(consentFor(destination)); });
    co_return open;
}

} // namespace

QList<Destination> destinationsOf(const ModelSettings &settings, const QStringList &remoteModels)
{
    QList<Destination> destinations;
    const auto add = [&](const Destination &destination) {
        if (!destination.host.isEmpty() && !destinations.contains(destination))
            destinations += destination;
    };
    for (const ModelChoice &choice : allChoices(settings)) {
        const QUrl url = choice.url();
        if (!isThisMachine(url.host()))
            add({url.adjusted(QUrl::RemoveUserInfo).authority(), url.scheme() == "https"_L1});
        // Ollama also serves the Chat Completions API, so the provider does not settle it.
        const QString model = choice.model.trimmed();
        const bool cloudTag = model.section(u':', 1).endsWith("cloud"_L1, Qt::CaseInsensitive);
        if (cloudTag || remoteModels.contains(model) || remoteModels.contains(model + ":latest"_L1))
            add({u"ollama.com"_s, true});
    }
    return destinations;
}

QFuture<QList<Destination>> destinationsWithoutConsent(const ModelSettings &settings)
{
    return llm::toFuture(withoutConsent(settings));
}

Result<void> recordConsent(const QList<Destination> &destinations)
{
    Store store;
    QStringList consents = store.value(consentsKey).toStringList();
    for (const Destination &destination : destinations)
        consents += consentFor(destination);
    consents.removeDuplicates();
    store.setValue(consentsKey, consents);
    return store.commit();
}

QString disclosure(const QList<Destination> &destinations)
{
    if (destinations.isEmpty())
        return Tr::tr("No payment data leaves this machine.");
    QStringList hosts;
    for (const Destination &destination : destinations)
        hosts +=
            destination.encrypted ? destination.host : Tr::tr("%1 (not encrypted)").arg(destination.host);
    return Tr::tr(
               "Payment data goes to %1: each payment with its whole row of the file, its findings, "
               "status and reason; "
               "lines of free text that could not be read; the vendor’s other payments, and officers’ "
               "notes and reasons; "
               "the invoices of those payments, and the text of an invoice that code could not wholly read; "
               "the company’s spending rules and the policy’s limits; and what the model looks up in the "
               "ledger and the "
               "register. Bank accounts and card numbers are masked to their last four characters.")
        .arg(hosts.join(", "_L1));
}

} // namespace countersign::settings
