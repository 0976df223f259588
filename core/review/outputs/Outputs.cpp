#include "core/review/outputs/Outputs.h"

#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/Sha256.h"
#include "core/base/Text.h"
#include "core/intake/Reading.h"
#include "core/intake/workbook/Workbooks.h"
#include "core/ledger/sql/Opening.h"
#include "core/reports/FullExport.h"
#include "core/reports/PeriodLogFile.h"
#include "core/review/workspace/Guards.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace countersign::review {

namespace {

constexpr qint64 largestKnownFile = qint64(1) << 30;
/// Enough of a report to hold the start of its header, which says what it is.
constexpr qsizetype tellingStart = 24;

tl::unexpected<Error> keptAs(const QString &sentence, const QString &path)
{
    return fail(ErrorCode::Refused,
                sentence.arg(path) + u' ' + Tr::tr("Choose another name, or move it away."));
}

Result<void> requireNoSourceOrRelease(ledger::Ledger &ledger, const QString &path, const QString &sha256)
{
    namespace kinds = ledger::event;
    const auto isAttached = [&](const Event &event) {
        return event.attachment == sha256 || textAt(ledger::payloadOf(event), "source_sha256") == sha256;
    };
    for (const kinds::Kind kind :
         {kinds::batchReviewed, kinds::historyImported, kinds::sanctionsImported, kinds::masterImported,
          kinds::staffImported, kinds::documentKept, kinds::releaseWritten}) {
        CS_LET(events, ledger.eventsOfKind(kind));
        if (std::ranges::any_of(events, isAttached))
            return keptAs(kind == kinds::releaseWritten
                              ? Tr::tr("%1 is an earlier release, which may still wait for the bank.")
                              : Tr::tr("%1 is a file that was reviewed or imported."),
                          path);
    }
    return {};
}

/// A later full record of a batch holds all that an earlier one of this very ledger did.
Result<void> requireOwnFullRecord(ledger::Ledger &ledger, const Output &output, QIODevice &old)
{
    const Result<Event> head = reports::verifyFullExport(old);
    CS_LET(event, ledger.eventWithId(head ? head->id : 0));
    if (output.kind == Output::Kind::FullRecord && event && event->hash == head->hash &&
        event->batch == output.batch)
        return {};
    return keptAs(Tr::tr("%1 is a batch’s full record, by which a rebuilt history is found."), output.path);
}

bool holdsSignature(const QString &path)
{
    constexpr qint64 largestSignature = 4096;
    return QFileInfo(path).isFile() && readFile(path, largestSignature)
                                           .value_or(QByteArray())
                                           .startsWith("-----BEGIN SSH SIGNATURE-----");
}

/// Such as a source that has been edited since, or another workspace's release.
bool holdsPayments(const QByteArray &bytes)
{
    if (intake::sheetNamesInXlsx(bytes).contains(reports::PeriodLogFile::sheetName))
        return false;
    const Result<intake::Preview> read = intake::preview({{}, bytes}, {.date = QDate::currentDate()});
    return read && (read->question || !read->reading->payments.isEmpty());
}

} // namespace

Result<void> requireReplaceable(ledger::Ledger &ledger, const Output &output)
{
    const QString &path = output.path;
    CS_TRY(requireOtherFile(ledger.database().location(), path));
    if (const QFileInfo target(path); !target.isFile() || target.size() == 0)
        return {};
    CS_LET(file, openToRead(QFileInfo(path).absoluteFilePath(), largestKnownFile));
    if (reports::looksLikeFullExport(*file))
        return requireOwnFullRecord(ledger, output, *file);
    CS_LET(old, readFile(QFileInfo(path).absoluteFilePath(), largestKnownFile));
    if (old.startsWith("SQLite format 3"))
        return keptAs(Tr::tr("%1 is a workspace or a backup."), path);

    const QString sha256 = Sha256::of(old);
    if (output.kind == Output::Kind::Release && old == output.bytes && output.batch != 0)
        return {};
    CS_TRY(requireNoSourceOrRelease(ledger, path, sha256));
    if (output.kind == Output::Kind::Release)
        return keptAs(Tr::tr("%1 exists, and a release replaces no file."), path);

    CS_LET(exports, ledger.eventsOfKind(ledger::event::exported));
    bool isOwnReport = false;
    for (const Event &event : std::as_const(exports)) {
        const Json payload = ledger::payloadOf(event);
        if (textAt(payload, "sha256") != sha256)
            continue;
        if (event.batch != output.batch && textAt(payload, "format") == "summary"_L1)
            return keptAs(Tr::tr("%1 is the audit log of another batch."), path);
        isOwnReport = true;
    }
    const bool isLikeReport =
        !old.startsWith("PK") && old.left(tellingStart) == output.bytes.left(tellingStart);
    if (output.kind == Output::Kind::Rows || isOwnReport || isLikeReport || !holdsPayments(old))
        return {};
    return keptAs(Tr::tr("%1 holds payments, and is no report of this workspace."), path);
}

Result<void> requireOtherFile(const QString &workspace, const QString &path)
{
    // Windows drops dots and spaces from the end of a name.
    static const QRegularExpression ofLog(u"(?i)-(wal|shm|journal)[. ]*$"_s);
    const QStringList own = QStringList{workspace} + ledger::logsOf(workspace);
    if (std::ranges::any_of(own, [&](const QString &file) { return isSameFile(file, path); }))
        return fail(ErrorCode::Refused, Tr::tr("%1 is the workspace itself. Choose another file.").arg(path));
    if (path.contains(ofLog) && QFileInfo(QString(path).remove(ofLog)).isFile())
        return keptAs(Tr::tr("%1 is a workspace or a backup."), path);
    return {};
}

Result<StagedOutput> StagedOutput::of(ledger::Ledger &ledger, const Output &output)
{
    CS_TRY(requireReplaceable(ledger, output));
    StagedOutput staged;
    staged.m_path = output.path;
    if (output.isSigned) {
        CS_LET(key, ownSigningKey(ledger));
        staged.m_key = key;
    }
    if (const QString beside = signaturePathOf(output.path);
        staged.m_key && QFileInfo::exists(beside) && !holdsSignature(beside))
        return keptAs(Tr::tr("%1 is in the way of the signature."), beside);
    staged.m_file = std::make_shared<StagedFile>(output.path);
    staged.m_isRelease = output.kind == Output::Kind::Release;
    CS_TRY(staged.append(output.bytes));
    return staged;
}

Result<std::optional<StagedOutput>> StagedOutput::unlessNowhere(ledger::Ledger &ledger, const Output &output)
{
    if (output.path.isEmpty())
        return std::nullopt;
    return of(ledger, output);
}

Result<void> StagedOutput::append(const QByteArray &bytes) const
{
    if (m_key)
        m_hash->add(bytes);
    return m_file->write(bytes);
}

Result<void> StagedOutput::publish() const
{
    CS_TRY(append(m_end));
    // The signature comes first, so that no file reaches the bank after a failure that asks for another.
    const QString beside = signaturePathOf(m_path);
    if (m_key)
        CS_TRY(writeFile(beside, m_key->sign(m_hash->finish(), SignedAs::File)));
    else if (QFileInfo::exists(m_path) && holdsSignature(beside))
        QFile::remove(beside);
    return m_file->publish();
}

void StagedOutput::publishOnCommit(ledger::Ledger &ledger, const QString &remedy) const
{
    ledger.afterCommit([&ledger, output = *this, remedy] {
        // Otherwise a copy of the workspace's one file would release the same payments again.
        return (output.m_isRelease ? ledger.database().driver().foldLog() : Result<void>())
            .and_then([&] { return output.publish(); })
            .map_error([&](const Error &error) {
                return Error{ErrorCode::Undelivered, error.message + u' ' + remedy};
            });
    });
}

QString remedyOfExport()
{
    return Tr::tr("The export is recorded. Export again, to another file.");
}

QStringList warningsOfUnreadable(const Batch &batch)
{
    constexpr qsizetype mostNamed = 10;
    QStringList lines;
    for (const UnreadableRow &row : batch.unreadable.mid(0, mostNamed))
        lines << QString::number(row.line);
    if (batch.unreadable.size() > mostNamed)
        lines << u"…"_s;
    if (lines.isEmpty())
        return {};
    return {Tr::tr("Unreadable rows are neither approved nor among the payments: %1 (line %2).")
                .arg(QString::number(batch.unreadable.size()), lines.join(", "_L1))};
}

} // namespace countersign::review
