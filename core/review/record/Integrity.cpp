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

Result<void> requireStillHeld(ledger::Ledger &ledger, const Verification &exported, EventId last)
{
    CS_LET(event, ledger.eventWithId(exported.events));
    if (!event) {
        return fail(ErrorCode::Mismatch,
                    Tr::tr("The history was cut short: the export saw %1 events, and the workspace has %2.")
                        .arg(exported.events)
                        .arg(last));
    }
    if (event->hash != exported.head) {
        return fail(ErrorCode::Mismatch,
                    Tr::tr("Event %1 is not the one that the export saw: the history was rebuilt, or "
                           "the export is of another workspace.")
                        .arg(exported.events));
    }
    return {};
}

const EnrolledKey *firstNotAmong(const QList<EnrolledKey> &keys, const QList<EnrolledKey> &others)
{
    const auto identity = [](const EnrolledKey &key) {
        return std::pair(principalOf(key.holder), key.publicKey);
    };
    const auto found = std::ranges::find_if(keys, [&](const EnrolledKey &key) {
        return std::ranges::count(others, identity(key), identity) == 0;
    });
    return found != keys.end() ? &*found : nullptr;
}

} // namespace

Result<Verification> verifyRecord(Session &session, int share)
{
    CS_LET(last, session.ledger.head());
    // Comparing the tables takes the rest of the time.
    const auto report = [&, chainsShare = share * 3 / 5](EventId reached) {
        session.report(int(1 + chainsShare * reached / std::max<EventId>(1, last.id)),
                       Tr::tr("Verifying the record"));
    };
    CS_LET(gate, ledger::GateReplay::start(session.ledger));
    CS_LET(head, ledger::verify(session.ledger, session.stop, &gate, report));
    CS_LET(judgement, gate.finish(session.ledger));
    CS_TRY(requireNoBreach(judgement));
    CS_LET(keys, session.ledger.keyRegister());
    Verification done{head.id, head.hash, judgement.remarks};
    std::ranges::transform(keys.all(), std::back_inserter(done.signers), &EnrolledKey::holder);
    done.signers.removeDuplicates();
    return done;
}

Future<void> requireSameKeys(Workspace &workspace, const QList<EnrolledKey> &kept)
{
    return workspace.read<void>([kept](Session &session) -> Result<void> {
        CS_LET(keys, session.ledger.keyRegister());
        if (const EnrolledKey *key = firstNotAmong(kept, keys.all()))
            return fail(
                ErrorCode::Mismatch,
                Tr::tr("The record lacks the key %1 of %2: it was rebuilt, or is of another workspace.")
                    .arg(keyFingerprint(key->publicKey), key->holder));
        if (const EnrolledKey *key = firstNotAmong(keys.all(), kept))
            return fail(ErrorCode::Mismatch,
                        Tr::tr("The list of signers lacks the key %1 of %2. Ask them whether it is theirs.")
                            .arg(keyFingerprint(key->publicKey), key->holder));
        return {};
    });
}

Future<Verification> verifyWorkspace(Workspace &workspace, const std::optional<Verification> &against,
                                     std::stop_token stop)
{
    const auto verify = [against](Session &session) -> Result<Verification> {
        CS_LET(done, verifyRecord(session));
        if (against)
            CS_TRY(requireStillHeld(session.ledger, *against, done.events));
        return done;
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
