#include "core/review/record/SignedFiles.h"

#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/ledger/Ledger.h"
#include "core/reports/FullExport.h"

#include <QDirIterator>

namespace countersign::review {
namespace {

constexpr qint64 largestList = 16 << 20;

/// A file that is intact by its own content and its signature, whoever made that.
struct CheckedFile {
    QString path;
    QString sha256;
    /// Empty if it has no signature.
    QString publicKey;
    /// Of a full export.
    std::optional<Verification> record;
};

Result<void> requireListedFiles(const QString &listPath)
{
    const QDir folder = QFileInfo(listPath).absoluteDir();
    CS_LET(list, readFile(listPath, largestList));
    QMap<QString, QString> listed;
    for (const QString &line : QString::fromUtf8(list).split(u'\n', Qt::SkipEmptyParts))
        listed.insert(line.section("  "_L1, 1), line.section(u' ', 0, 0));
    for (QDirIterator files(folder.path(), QDir::Files | QDir::Hidden | QDir::System,
                            QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString name = folder.relativeFilePath(files.next());
        if (name == checksumsName || name == signaturePathOf(checksumsName))
            continue;
        if (!listed.contains(name) || !files.fileInfo().isFile() ||
            sha256OfFile(files.filePath()) != listed.take(name))
            return fail(ErrorCode::Mismatch, Tr::tr("%1 was altered, or was added to the pack.").arg(name));
    }
    if (!listed.isEmpty())
        return fail(ErrorCode::Mismatch, Tr::tr("%1 is missing from the pack.").arg(listed.firstKey()));
    return {};
}

Result<CheckedFile> checkFile(const QString &given)
{
    CheckedFile file{QFileInfo(given).isDir() ? QDir(given).filePath(checksumsName) : given};
    const bool isSigned = QFileInfo::exists(signaturePathOf(file.path));
    const bool isPack = QFileInfo(file.path).fileName() == checksumsName;
    const auto isFullExport = [&] {
        return openToRead(file.path, std::numeric_limits<qint64>::max())
            .map([](const std::unique_ptr<QIODevice> &device) {
                return reports::looksLikeFullExport(*device);
            })
            .value_or(true);
    };
    if (isPack)
        CS_TRY(requireListedFiles(file.path));
    if (isPack && !isSigned)
        return fail(ErrorCode::Mismatch, Tr::tr("The pack agrees with its checksums, but nobody has signed "
                                                "them, so anyone could have made them."));
    if (!isSigned || isFullExport()) {
        CS_LET(record, verifyExport(file.path).map_error([&](Error error) {
            if (error.code == ErrorCode::Unreadable && !isSigned)
                error.message += u' ' + Tr::tr("Any other file needs its signature beside it, as %1.")
                                            .arg(signaturePathOf(file.path));
            return error;
        }));
        file.record = record;
    }
    if (!isSigned)
        return file;
    CS_LET(sha256, sha256OfFile(file.path));
    CS_LET(signature, readFile(signaturePathOf(file.path), largestList));
    file.sha256 = sha256;
    file.publicKey = signerOf(signature, sha256, SignedAs::File).value_or(QString());
    if (file.publicKey.isEmpty())
        return fail(
            ErrorCode::Mismatch,
            Tr::tr("%1 was altered since it was signed, or Countersign did not make this signature for it.")
                .arg(file.path));
    return file;
}

/// `wasMadeBefore` tells whether the record had the file by an event. A signature has no time of its own.
Result<Verification> vouchFor(const CheckedFile &file, const QList<EnrolledKey> &keys,
                              const std::function<bool(EventId)> &wasMadeBefore)
{
    const auto key = std::ranges::find(keys.crbegin(), keys.crend(), file.publicKey, &EnrolledKey::publicKey);
    if (key == keys.crend())
        return fail(ErrorCode::Mismatch, Tr::tr("%1 is signed with the key %2, which was never enrolled.")
                                             .arg(file.path, keyFingerprint(file.publicKey)));
    if (key->isLost() && !wasMadeBefore(key->retirement->event))
        return fail(
            ErrorCode::Mismatch,
            Tr::tr("%1 is signed with a key that %2 has lost, and nothing shows that it is from before that.")
                .arg(file.path, key->holder));
    Verification done = file.record.value_or(Verification());
    done.signers = {key->holder};
    return done;
}

Verification withUncheckedSigner(const CheckedFile &file)
{
    Verification done = *file.record;
    done.warnings << (file.publicKey.isEmpty()
                          ? Tr::tr("The signer was not checked: the export has no signature beside it.")
                          : Tr::tr("The signer was not checked: there is no workspace or list of signers "
                                   "that knows the key %1.")
                                .arg(keyFingerprint(file.publicKey)));
    return done;
}

bool holdsHead(ledger::Ledger &ledger, const Verification &exported)
{
    return ledger.eventWithId(exported.events).value_or(std::nullopt).value_or(Event()).hash == exported.head;
}

bool recordsFileBefore(ledger::Ledger &ledger, const CheckedFile &file, EventId end)
{
    if (file.record)
        return file.record->events < end && holdsHead(ledger, *file.record);
    const QList<Event> outputs =
        ledger.eventsOfKinds({ledger::event::exported, ledger::event::releaseWritten})
            .value_or(QList<Event>());
    return std::ranges::any_of(outputs, [&](const Event &one) {
        return one.id < end && (one.kind == ledger::event::exported ? textAt(ledger::payloadOf(one), "sha256")
                                                                    : one.attachment) == file.sha256;
    });
}

} // namespace

Future<Verification> verifyFile(Workspace &workspace, const QString &path)
{
    return workspace.readAtLength<Verification>([path](Session &session) -> Result<Verification> {
        CS_LET(file, checkFile(path));
        CS_LET(keys, session.ledger.keyRegister());
        if (!file.publicKey.isEmpty())
            return vouchFor(file, keys.all(), [&, &file = file](EventId end) {
                return recordsFileBefore(session.ledger, file, end);
            });
        // Otherwise a forger need only leave the signature out.
        if (!keys.all().isEmpty() && !holdsHead(session.ledger, *file.record))
            return fail(
                ErrorCode::Mismatch,
                Tr::tr("%1 has no signature beside it, and this workspace did not export it.").arg(path));
        return keys.all().isEmpty() ? *file.record : withUncheckedSigner(file);
    });
}

Result<Verification> verifyFileAlone(const QString &path, const std::optional<QList<EnrolledKey>> &keys)
{
    CS_LET(file, checkFile(path));
    if (keys && file.publicKey.isEmpty())
        return fail(ErrorCode::Mismatch, Tr::tr("%1 has no signature beside it.").arg(path));
    if (keys)
        return vouchFor(file, *keys, [](EventId) { return false; });
    if (!file.record)
        return fail(
            ErrorCode::NotFound,
            Tr::tr(
                "The signer of %1 cannot be checked without its workspace or a list of signers (--signers).")
                .arg(path));
    return withUncheckedSigner(file);
}

Result<QList<EnrolledKey>> loadSigners(const QString &path)
{
    CS_LET(text, readFile(path, largestList));
    const QList<EnrolledKey> keys = keysInAllowedSigners(QString::fromUtf8(text));
    if (keys.isEmpty())
        return fail(ErrorCode::Unreadable,
                    Tr::tr("%1 lists no signer. “key list” prints such a list.").arg(path));
    return keys;
}

} // namespace countersign::review
