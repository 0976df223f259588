#include "core/review/workspace/Exchanges.h"

#include "core/base/Json.h"
#include "core/review/workspace/Guards.h"

namespace countersign::review {

Result<void> storeExchanges(ledger::Ledger &ledger, BatchId batch, const QList<Exchange> &exchanges)
{
    for (const Exchange &exchange : exchanges) {
        CS_LET(attachment,
               ledger.attach(toBytes({{"request", exchange.request}, {"reply", exchange.reply}})));
        const Json payload{{"agent", exchange.agent},
                           {"model", exchange.model},
                           {"prompt_version", exchange.promptVersion},
                           {"payments", exchange.payments},
                           {"input_tokens", exchange.inputTokens},
                           {"output_tokens", exchange.outputTokens}};
        CS_TRY(ledger.append(ledger::event::exchange, batch, payload, attachment));
    }
    return {};
}

Future<void> checkMayRecordExchanges(Workspace &workspace)
{
    return workspace.read<void>([](Session &session) -> Result<void> {
        CS_TRY(passGate(session.ledger, access::RecordAdvice()));
        CS_TRY(ownSigningKey(session.ledger));
        return {};
    });
}

Future<void> recordExchanges(Workspace &workspace, BatchId batch, const QList<Exchange> &exchanges)
{
    return workspace.write<void>([=](Session &session) -> Result<void> {
        CS_TRY(passGate(session.ledger, access::RecordAdvice()));
        return storeExchanges(session.ledger, batch, exchanges);
    });
}

} // namespace countersign::review
