#include "core/review/steps/Outputs.h"

#include "core/base/Files.h"
#include "core/base/Text.h"

#include <QFileInfo>

namespace countersign::review {

Result<void> writeOnCommit(ledger::Ledger &ledger, const QString &path, const QByteArray &bytes)
{
    CS_TRY(requireOtherFile(ledger.database().location(), path));
    const auto file = std::make_shared<StagedFile>(path);
    CS_TRY(file->write(bytes));
    ledger.afterCommit([file] { return file->publish(); });
    return {};
}

Result<void> requireOtherFile(const QString &workspace, const QString &path)
{
    const QFileInfo target(path);
    for (const auto *suffix : {u"", u"-wal", u"-shm"}) {
        if (target.exists() && target == QFileInfo(workspace + QStringView(suffix).toString()))
            return fail(ErrorCode::Refused,
                        Tr::tr("%1 is the workspace itself. Choose another file.").arg(path));
    }
    return {};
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
