#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/Message.h"
#include "core/base/System.h"
#include "core/base/Text.h"
#include "core/checks/Verdicts.h"
#include "core/ledger/projections/Changes.h"
#include "core/ledger/records/Members.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/ledger/records/PolicyVersions.h"
#include "core/ledger/sql/Opening.h"
#include "core/ledger/verification/Transfer.h"
#include "core/reports/BatchJson.h"
#include "core/review/History.h"
#include "core/review/imports/Importing.h"
#include "core/review/record/Backups.h"
#include "core/review/sources/Overlaps.h"
#include "core/review/sources/Sources.h"
#include "core/review/workspace/Guards.h"
#include "core/review/workspace/Session.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QThread>

namespace countersign::review {
namespace {

/// Long enough for the window to close its own connections.
constexpr std::chrono::seconds waitForOthersToClose{5};

/// What can still be read of the workspace that is replaced.
struct Replaced {
    Event head;
    bool hasMoved = false;
    bool isBackup = false;
    QList<Payment> released;
};

Result<QList<PaymentRecord>> standingLinesWhere(ledger::Ledger &ledger, const QString &condition)
{
    QList<PaymentId> ids;
    CS_TRY(ledger.database().forEach(
        u"SELECT id FROM payments WHERE batch_id <> 0 AND batch_id IN (SELECT id FROM batches WHERE withdrawn = 0) AND %1"_s
            .arg(condition),
        {}, [&](ledger::Row row) { ids << row.number(); }));
    return ledger::paymentsWithIds(ledger, ids);
}

Result<Replaced> readReplaced(const QString &path)
{
    ledger::Ledger old(path, {});
    CS_TRY(ledger::openWorkspace(old.database(), ledger::Access::Read));
    CS_LET(head, old.head());
    CS_LET(destination, ledger::destinationOf(old.database()));
    CS_LET(lines, standingLinesWhere(old, u"release_no <> 0"_s));
    CS_LET(isBackup, ledger::isBackup(old.database()));
    Replaced replaced{head, destination.has_value(), isBackup};
    for (const PaymentRecord &line : std::as_const(lines))
        replaced.released << line.payment;
    return replaced;
}

/// So that they stop their duplicates, as they did before.
Result<void> importAsHistory(ledger::Ledger &ledger, const QList<Payment> &payments)
{
    Json rows = Json::array();
    for (const Payment &payment : payments) {
        Json &row = rows.emplace_back(reports::toJson(payment));
        for (const char *key : {"line", "items", "other_parties"})
            row.erase(key);
    }
    const Input input{{u"released-after-the-backup.json"_s, toBytes(rows, 2)},
                      {.decimalMark = u'.', .outgoing = intake::Sign::Positive, .encoding = u"UTF-8"_s}};
    Session session{ledger, {}, [](int, const QString &) {}};
    ImportReport report;
    CS_LET(read, readInput(session, input, intake::Purpose::History));
    ReadFiles none;
    return importWithin(session, read, none, report);
}

/// Returns what the officer must know.
Result<QStringList> accountForWhatHasLeft(ledger::Ledger &ledger, QList<Payment> gone)
{
    QHash<QString, int> released;
    for (const Payment &payment : std::as_const(gone))
        ++released[contentOf(payment)];
    CS_LET(lines, standingLinesWhere(ledger, u"1 = 1"_s));
    for (const PaymentRecord &line : std::as_const(lines))
        released[contentOf(line.payment)] -= line.release != 0 ? 1 : 0;
    ledger::Changes changes(ledger);
    int held = 0;
    for (PaymentRecord &line : lines) {
        if (line.isLocked() || line.status == Status::Rejected || released[contentOf(line.payment)]-- <= 0)
            continue;
        checks::holdFor(
            line,
            {{.kind = FindingKind::PossibleDuplicate,
              .message = Message::tr("Was released after the backup that this workspace was restored from",
                                     "released_after_backup"),
              .score = 100,
              .lasting = true}});
        changes.verdict(line, Message::tr("a backup was restored", "backup_restored"));
        ++held;
    }
    CS_TRY(changes.store());

    gone.removeIf([&](const Payment &payment) { return released[contentOf(payment)]-- <= 0; });
    QStringList warnings;
    if (held > 0)
        warnings << Tr::tr("Payments that were released after the backup was made, and are now held: %1.")
                        .arg(held);
    if (!gone.isEmpty()) {
        CS_TRY(importAsHistory(ledger, gone));
        warnings << Tr::tr("Released payments that the backup did not know, and that are now history: %1.")
                        .arg(gone.size());
    }
    return warnings;
}

Result<Restoration> recordRestoration(ledger::Ledger &ledger, const QString &backup, const QString &setAside,
                                      const std::optional<Replaced> &replaced)
{
    CS_TRY(passGate(ledger, access::RecordRestoration()));
    CS_TRY(ledger::removeBackupMark(ledger.database()));
    CS_TRY(ledger.append(ledger::event::restored, 0,
                         {{"name", QFileInfo(backup).fileName()},
                          {"set_aside", QFileInfo(setAside).fileName()},
                          {"replaced_events", replaced ? replaced->head.id : 0},
                          {"replaced_head", replaced ? replaced->head.hash : QString()}}));
    const QStringList blind{
        Tr::tr("The backup knows nothing of later releases. Import their files, or the bank’s "
               "statement, as history before you release anything.")};
    CS_LET(warnings,
           replaced && !replaced->isBackup ? accountForWhatHasLeft(ledger, replaced->released) : blind);
    return Restoration{{}, setAside, warnings};
}

Result<ledger::FileCopy> verifiedBackup(const QString &backup, const QString &location)
{
    if (!QFileInfo::exists(backup))
        return fail(ErrorCode::NotFound, Tr::tr("The file %1 does not exist.").arg(backup));
    ledger::Ledger source(backup, {});
    CS_TRY(ledger::openWorkspace(source.database(), ledger::Access::Read));
    return ledger::verifiedCopyOf(source, location, {});
}

/// A backup may be from before four eyes or the members, or before whatever stopped a line.
Result<Proposed> askWorkspaceThatIsReplaced(const QString &path, const ledger::Ledger::Author &author,
                                            const QString &backup)
{
    ledger::Ledger old(path, author);
    CS_TRY(ledger::openWorkspace(old.database(), ledger::Access::Read));
    // One that is too damaged to tell has nothing left to guard.
    if (!ledger::currentPolicy(old).value_or(Policy()).fourEyesAbove &&
        ledger::currentRoster(old).value_or(Roster()).isEmpty())
        return std::nullopt;
    ledger::Ledger copy(backup, {});
    CS_TRY(copy.database().open());
    CS_LET(head, copy.head());
    const access::RestoreBackup action{
        {{Act::RestoreBackup, toText(Json{{"events", head.id}, {"head", head.hash}})}}};
    ledger::Ledger writer(path, author);
    CS_TRY(ledger::openWorkspace(writer.database(), ledger::Access::Write));
    Proposed proposed;
    CS_TRY(writer.transact(ledger::Access::Write, [&] {
        return passGateOrPropose(writer, action, {}).map([&](const Proposed &made) { proposed = made; });
    }));
    return proposed;
}

/// Makes it one file that releases nothing. Leaving the log's mode fails while anyone else has it open.
Result<void> retire(const QString &path, const Event &head)
{
    ledger::Ledger old(path, {});
    CS_TRY(old.database().open());
    CS_TRY(old.database().run(u"PRAGMA busy_timeout = 100"_s));
    for (const QDeadlineTimer deadline(waitForOthersToClose);; QThread::msleep(50)) {
        const Result<void> alone = old.database().run(u"PRAGMA journal_mode = DELETE"_s);
        if (alone)
            break;
        if (deadline.hasExpired())
            return alone;
    }
    if (old.head().value_or(head).hash != head.hash)
        return fail(ErrorCode::Refused,
                    Tr::tr("The workspace %1 has changed meanwhile. Try again.").arg(path));
    // One that is too damaged for the mark is set aside all the same.
    std::ignore = ledger::markAsBackup(old.database());
    return {};
}

Result<void> exchange(const ledger::FileCopy &copy, const QString &setAside)
{
    const QString &path = copy.destination();
    const QStringList from = ledger::logsOf(path) + QStringList{path};
    const QStringList to = ledger::logsOf(setAside) + QStringList{setAside};
    // A workspace that was opened to a group stays so.
    if (QFileInfo::exists(path))
        QFile::setPermissions(copy.path(), QFile::permissions(path) | QFile::ReadOwner | QFile::WriteOwner);
    for (qsizetype i = 0; i < from.size(); ++i) {
        if (QFileInfo::exists(from[i]))
            CS_TRY(moveFile(from[i], to[i]));
    }
    return copy.publish().map_error([&](const Error &error) {
        std::ignore = moveFile(setAside, path);
        return error;
    });
}

QString freeNameBeside(const QString &path, const QDateTime &now)
{
    const QString stem = path + ".replaced-"_L1 + now.toUTC().toString(u"yyyyMMdd-HHmmss");
    QString name = stem;
    for (int number = 2; QFileInfo::exists(name); ++number)
        name = u"%1-%2"_s.arg(stem).arg(number);
    return name;
}

} // namespace

Result<Restoration> restoreBackup(const QString &backup, const Workspace::Options &workspace)
{
    const QString &location = workspace.location;
    if (Workspace::isOnServer(location) || Workspace::isOnServer(backup))
        return fail(
            ErrorCode::Refused,
            Tr::tr(
                "A backup is restored to a file. That workspace can then be moved into an empty database."));
    if (QFileInfo(location).isDir())
        return fail(ErrorCode::NotAWorkspace, Tr::tr("%1 is not a Countersign workspace.").arg(location));
    if (location == Workspace::defaultLocation())
        QFileInfo(location).dir().mkpath(u"."_s);
    CS_TRY(ledger::requireLocalDisk(location));
    CS_LET(copy, verifiedBackup(backup, location));

    const bool exists = QFileInfo::exists(location);
    const bool hasStrayLog = ledger::hasStrayLog(location);
    std::optional<Replaced> replaced;
    if (exists)
        std::ignore = readReplaced(location).map([&](const Replaced &read) { replaced = read; });
    if (replaced && replaced->hasMoved)
        return fail(ErrorCode::Refused,
                    Tr::tr("The workspace %1 has moved to a server, and can only be read.").arg(location));

    const ledger::Ledger::Author author{workspace.actor.isEmpty() ? system::accountName() : workspace.actor,
                                        workspace.clock ? workspace.clock
                                                        : [] { return QDateTime::currentDateTime(); }};
    if (replaced && !replaced->isBackup && !hasStrayLog) {
        CS_LET(proposed, askWorkspaceThatIsReplaced(location, author, copy.path()));
        if (proposed)
            return Restoration{.proposed = proposed};
        replaced = readReplaced(location).value_or(*replaced);
    }
    const QString setAside = freeNameBeside(copy.destination(), author.clock());
    Result<Restoration> restoration;
    {
        ledger::Ledger restored(copy.path(), author, backup);
        CS_TRY(restored.database().open());
        CS_TRY(restored.transact(ledger::Access::Write, [&] {
            restoration = recordRestoration(restored, backup, exists ? setAside : QString(), replaced);
            return restoration.map([](const Restoration &) {});
        }));
        CS_LET(head, restored.head());
        restoration->record = {head.id, head.hash};
    }
    if (replaced && !hasStrayLog)
        CS_TRY(retire(location, replaced->head));
    CS_TRY(exchange(copy, setAside));
    return restoration;
}

} // namespace countersign::review
