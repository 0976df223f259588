#include "core/ledger/SourceFile.h"

#include "core/base/Json.h"
#include "core/ledger/PaymentRows.h"

namespace countersign::ledger {

Result<Event> appendSource(Ledger &ledger, event::Kind kind, BatchId batch, const SourceFile &source,
                           Json payload)
{
    payload["name"] = source.name;
    payload["format"] = source.format;
    payload["options"] = Json::parse(source.options.toStdString());
    payload["unreadable"] = source.unreadable.size();
    payload["unreadable_sha256"] = sealOf(source.unreadable);
    CS_LET(attachment, ledger.attach(source.bytes));
    CS_LET(event, ledger.append(kind, batch, payload, attachment));
    CS_TRY(insertUnreadable(ledger, event.id, source.unreadable));
    return event;
}

Result<SourceFile> sourceOf(Ledger &ledger, const Event &event)
{
    Json payload = payloadOf(event);
    CS_LET(bytes, ledger.attachment(event.attachment));
    CS_LET(unreadable, unreadableRows(ledger.database(), event.id));
    return SourceFile{textAt(payload, "name"), textAt(payload, "format"), bytes, toBytes(payload["options"]),
                      unreadable};
}

} // namespace countersign::ledger
