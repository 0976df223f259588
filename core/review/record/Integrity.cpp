#include "core/review/record/Integrity.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/ledger/verification/Transfer.h"
#include "core/ledger/verification/Verification.h"
#include "core/reports/FullExport.h"
#include "core/review/workspace/Guards.h"

namespace countersign::review {
namespace {

/// The largest batch exports to less.
constexpr qint64 largestExport = qint64(1) << 30;

Result<void> requireStillHeld(ledger::Ledger &ledger, const Verification &exported, const Event &head)
{
    CS_LET(event, ledger.eventWithId(exported.events));
    if (!event) {
        return fail(ErrorCode::Mismatch,
                    Tr::tr("The history was cut short: the export saw %1 events, and the workspace has %2.")
                        .arg(exported.events)
                        .arg(head.id));
    }
    if (event->hash != exported.head) {
        return fail(ErrorCode::Mismatch,
                    Tr::tr("Event %1 is not the one that the export saw: the history was rebuilt, or "
                           "the export is of another workspace.")
                        .arg(exported.events));
    }
    return {};
}

} // namespace

Future<Verification> verifyWorkspace(Workspace &workspace, const std::optional<Verification> &against,
                                     std::stop_token stop)
{
    const auto verify = [against](Session &session) -> Result<Verification> {
        session.report(5, Tr::tr("Verifying the record"));
        CS_LET(gate, ledger::GateReplay::start(session.ledger));
        CS_LET(head, ledger::verify(session.ledger, session.stop, &gate));
        CS_LET(judgement, gate.finish(session.ledger));
        CS_TRY(requireNoBreach(judgement));
        if (against)
            CS_TRY(requireStillHeld(session.ledger, *against, head));
        return Verification{head.id, head.hash, judgement.remarks};
    };
    return workspace.readAtLength<Verification>(verify, std::move(stop));
}

Result<Verification> verifyExport(const QString &path)
{
    CS_LET(file, openToRead(path, largestExport));
    CS_LET(head, reports::verifyFullExport(*file));
    return Verification{head.id, head.hash};
}

Future<Verification> moveToServer(Workspace &workspace, const QString &url, const std::stop_token &stop)
{
    // Once the server has committed, a late stop must not leave the file open for writing.
    return workspace.write<Verification>([url, stop](Session &session) -> Result<Verification> {
        session.report(5, Tr::tr("Moving the workspace"));
        CS_TRY(passGate(session.ledger, access::MoveToServer()));
        CS_LET(head, ledger::moveToServer(session.ledger, url, stop));
        return Verification{head.id, head.hash};
    });
}

} // namespace countersign::review
