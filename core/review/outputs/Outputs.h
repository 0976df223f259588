#pragma once

#include "core/base/Files.h"
#include "core/base/Sha256.h"
#include "core/ledger/Ledger.h"

namespace countersign::review {

/// What exports and releases have in common.

/// A file to write. Its kind says what it may replace, which is never a workspace or a reviewed source.
struct Output {
    enum class Kind {
        Release,    ///< Only its own copy, since any other file may still wait for its upload.
        FullRecord, ///< As a report, and also an earlier one of its own batch.
        Report,     ///< An older report but another batch's summary, or a file that holds no payments.
        Rows,       ///< Any file that the ledger does not know, and that is no full record.
    };

    Kind kind = Kind::Report;
    QString path;
    QByteArray bytes;
    /// Of an export, and of a release that is written again.
    BatchId batch = 0;
    /// It gets a signature beside it, if the officer has a key.
    bool isSigned = true;
};

Result<void> requireReplaceable(ledger::Ledger &ledger, const Output &output);

/// Refuses the workspace's own files, and another workspace's logs, as a place to write to.
Result<void> requireOtherFile(const QString &workspace, const QString &path);

/// A file that is put on the disk while a step is prepared, and gets its name once the step is durable. So a
/// file that cannot be written changes nothing, and no file exists that the ledger does not know of.
class StagedOutput
{
public:
    static Result<StagedOutput> of(ledger::Ledger &ledger, const Output &output);
    /// Empty for an empty path.
    static Result<std::optional<StagedOutput>> unlessNowhere(ledger::Ledger &ledger, const Output &output);

    const QString &path() const { return m_path; }
    Result<void> append(const QByteArray &bytes) const;
    /// As append(), but the bytes are written only by publishOnCommit(), since a transaction may run twice.
    void endWith(const QByteArray &bytes) { m_end = bytes; }
    /// Should the name be refused then, the failure is ErrorCode::Undelivered, and ends with `remedy`.
    void publishOnCommit(ledger::Ledger &ledger, const QString &remedy) const;

    /// For a file that no event records.
    Result<void> publish() const;

private:
    QString m_path;
    std::optional<SigningKey> m_key;
    std::shared_ptr<Sha256> m_hash = std::make_shared<Sha256>();
    std::shared_ptr<StagedFile> m_file;
    QByteArray m_end;
    bool m_isRelease = false;
};

QString remedyOfExport();

QStringList warningsOfUnreadable(const Batch &batch);

} // namespace countersign::review
