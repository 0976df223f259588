#include "core/review/runs/Notes.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/base/Unicode.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/review/workspace/Guards.h"

namespace countersign::review {

Future<void> addNote(Workspace &workspace, const QList<PaymentId> &payments, const QString &text)
{
    return workspace.write<void>([payments, text](Session &session) -> Result<void> {
        constexpr int longest = 10'000;
        const QString note = storable(text).trimmed();
        if (note.isEmpty())
            return fail(ErrorCode::Usage, Tr::tr("The note is empty."));
        if (note.size() > longest)
            return fail(ErrorCode::LimitExceeded,
                        Tr::tr("A note may have at most %L1 characters.").arg(longest));
        CS_TRY(passGate(session.ledger, access::AddNote()));
        CS_LET(records, ledger::paymentsWithIds(session.ledger, payments));
        QList<Event> events;
        for (const PaymentRecord &record : std::as_const(records))
            events << ledger::eventOf(ledger::event::note, {{"for_agents", 1}, {"text", note}}, record.batch,
                                      record.id);
        return session.ledger.append(events);
    });
}

} // namespace countersign::review
