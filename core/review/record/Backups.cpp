#include "core/review/record/Backups.h"

#include "core/base/Text.h"
#include "core/ledger/sql/Opening.h"
#include "core/ledger/verification/Transfer.h"
#include "core/review/outputs/Outputs.h"

#include <QFileInfo>

namespace countersign::review {
namespace {

/// Whether the ledger holds all that the file does, but for what an auditor's exports added to a backup.
Result<bool> isOlderCopyOf(ledger::Ledger &ledger, const QString &path)
{
    namespace kinds = ledger::event;
    ledger::Ledger older(path, {});
    CS_TRY(ledger::openWorkspace(older.database(), ledger::Access::Read));
    CS_LET(isMarked, ledger::isBackup(older.database()));
    const QString lastEvent = u"SELECT max(id) FROM events"_s;
    CS_LET(id, older.database().number(isMarked
                                           ? lastEvent + u" WHERE kind NOT IN ('%1', '%2', '%3', '%4')"_s.arg(
                                                             kinds::exported, kinds::exchange,
                                                             kinds::logDrafted, kinds::signature)
                                           : lastEvent));
    CS_LET(theirs, older.eventWithId(id));
    CS_LET(ours, ledger.eventWithId(id));
    return theirs ? ours && ours->hash == theirs->hash : isMarked;
}

Result<void> requireRoomForBackup(ledger::Ledger &ledger, const QString &path)
{
    CS_TRY(requireOtherFile(ledger.database().location(), path));
    // Its log would spoil the new file, and may be all that is left of a ledger.
    if (const QString log = ledger::logsOf(path).first(); QFileInfo(log).size() > 0)
        return fail(ErrorCode::Refused,
                    Tr::tr("%1 is in use, or was left by a crash. Choose another name.").arg(log));
    if (QFileInfo(path).size() == 0 || isOlderCopyOf(ledger, path).value_or(false))
        return {};
    return fail(ErrorCode::Refused, Tr::tr("%1 is not an older backup of this workspace.").arg(path) + u' ' +
                                        Tr::tr("Choose another name, or move it away."));
}

} // namespace

Future<void> backUp(Workspace &workspace, const QString &path, std::stop_token stop)
{
    const auto copyAndVerify = [path](Session &session) -> Result<void> {
        session.report(5, Tr::tr("Copying the workspace"));
        CS_LET(copy, ledger::verifiedCopyOf(session.ledger, path, session.stop));
        CS_TRY(requireRoomForBackup(session.ledger, path));
        return copy.publishAsBackup();
    };
    return workspace.readAtLength<void>(copyAndVerify, std::move(stop));
}

} // namespace countersign::review
