#include "core/ledger/records/SourceFile.h"

#include "core/ledger/projections/Changes.h"
#include "core/ledger/projections/PaymentRows.h"

namespace countersign::ledger {

SourceFile SourceFile::of(SourceDetails details, const QByteArray &bytes,
                          const QList<UnreadableRow> &unreadable)
{
    details.unreadable = unreadable.size();
    details.unreadableSha256 = sealOf(unreadable);
    return {std::move(details), bytes, Sha256::of(bytes), unreadable};
}

Result<Event> storeSource(Ledger &ledger, BatchId batch, const Body &body, const SourceFile &source)
{
    CS_TRY(ledger.attach(source.bytes, source.sha256));
    Changes changes(ledger);
    changes.addAboutSource(batch, body, source.sha256);
    CS_TRY(changes.store());
    CS_TRY(insertUnreadable(ledger.database(), changes.lastEvent().id, source.unreadable));
    return changes.lastEvent();
}

Result<SourceFile> sourceOf(Ledger &ledger, const Event &event)
{
    CS_LET(body, bodyOf(event));
    CS_LET(bytes, ledger.attachment(event.attachment));
    CS_LET(unreadable, unreadableRows(ledger.database(), event.id));
    const SourceDetails *details = sourceIn(body);
    return SourceFile{details ? *details : SourceDetails(), bytes, event.attachment, unreadable};
}

} // namespace countersign::ledger
