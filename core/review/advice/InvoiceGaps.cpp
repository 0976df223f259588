#include "core/review/advice/InvoiceGaps.h"

#include "core/agents/InvoiceAgent.h"
#include "core/ledger/records/Documents.h"
#include "core/llm/Async.h"
#include "core/review/workspace/Exchanges.h"
#include "core/review/workspace/Guards.h"
#include "core/settings/Connection.h"

#include <QPointer>
#include <qcorofuture.h>

namespace countersign::review {

namespace {

Future<void> recordProposal(Workspace &workspace, InvoiceId id, const ProposedValues &values,
                            const QList<Exchange> &exchanges)
{
    return workspace.write<void>([=](Session &session) -> Result<void> {
        CS_TRY(passGate(session.ledger, access::RecordAdvice()));
        CS_TRY(storeExchanges(session.ledger, 0, exchanges));
        QList<Event> events;
        if (!values.isEmpty())
            events << ledger::eventOfProposal(id, values, exchanges.value(exchanges.size() - 1).model);
        return session.ledger.append(events);
    });
}

QCoro::Task<Result<QList<ProposedValues>>> askAboutGaps(QPointer<Workspace> workspace,
                                                        settings::ModelSettings settings,
                                                        QList<InvoiceWithGaps> invoices, std::stop_token stop)
{
    const std::shared_ptr<Workspace> keptOpen = workspace ? workspace->weak_from_this().lock() : nullptr;
    const Result<llm::Route> route = co_await settings::routeFor(settings, settings::Agent::Finance);
    if (!route)
        co_return fail(route.error());
    llm::Engine engine(*route, stop);
    QList<ProposedValues> all;
    for (const InvoiceWithGaps &one : std::as_const(invoices)) {
        QList<Exchange> exchanges;
        const Result<ProposedValues> values =
            llm::toResult(co_await agents::proposeValues(engine, one.invoice, one.text, exchanges));
        all << values.value_or(ProposedValues());
        Result<void> recorded;
        if (workspace)
            recorded = co_await recordProposal(*workspace, one.id, all.last(), exchanges);
        if (!values || !recorded)
            co_return fail(values ? recorded.error() : values.error());
    }
    co_return all;
}

} // namespace

Future<QList<ProposedValues>> fillGaps(Workspace *workspace, const settings::ModelSettings &settings,
                                       const QList<InvoiceWithGaps> &invoices, std::stop_token stop)
{
    return llm::toFuture(askAboutGaps(workspace, settings, invoices, std::move(stop)));
}

} // namespace countersign::review
