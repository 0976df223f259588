#include "core/review/log/Explaining.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/ledger/records/Batches.h"
#include "core/ledger/records/LogQueries.h"
#include "core/ledger/verification/Verification.h"
#include "core/review/browsing/Browsing.h"
#include "core/review/log/CheckResults.h"
#include "core/review/outputs/Outputs.h"
#include "core/review/sources/Sources.h"
#include "core/review/workspace/Session.h"

#include <QCache>

namespace countersign::review {
namespace {

/// By the line and the ordinal of each payment that has any.
using OtherColumns = QHash<std::pair<int, int>, intake::SourceRow>;

/// So that moving through the queue does not read a file again for each case.
struct KnownColumns {
    static constexpr qsizetype mostFiles = 4;
    /// By the hash of the event that brought the file.
    QCache<QString, OtherColumns> byFile{mostFiles};
};

OtherColumns otherColumnsIn(const ledger::SourceFile &source)
{
    OtherColumns columns;
    // A file that this version cannot read has no cells to show.
    std::ignore = intake::forEachSourceRow({source.details.name, source.bytes},
                                           optionsOf(source, intake::Purpose::Batch),
                                           [&](const Payment &payment, intake::SourceRow row) {
                                               row.removeIf(std::mem_fn(&intake::SourceCell::isRead));
                                               row.squeeze();
                                               if (!row.isEmpty())
                                                   columns.insert({payment.line, payment.ordinal}, row);
                                           });
    return columns;
}

Result<reports::Explanation> explanationOf(ledger::Ledger &ledger, PaymentId id)
{
    CS_LET(entries, ledger::entriesWithIds(ledger, {id}));
    const PaymentRecord record = entries.first().record;
    if (record.batch != 0)
        CS_TRY(ledger::verifyBatch(ledger, record.batch));
    CS_LET(file, fileOf(ledger, record));
    CS_LET(rows, sourceRowsOf(ledger, {record}));
    CS_LET(checks, checkResultsOf(ledger, record));
    CS_LET(trail, trailOf(ledger, id));
    CS_LET(head, ledger.head());
    return reports::Explanation{entries.first(), file.details.name, rows.value(id), checks, trail, head,
                                ledger.now()};
}

} // namespace

Future<reports::Explanation> explainPayment(Workspace &workspace, PaymentId id)
{
    return workspace.readAtLength<reports::Explanation>(
        [id](Session &session) { return explanationOf(session.ledger, id); });
}

Future<QStringList> exportExplanation(Workspace &workspace, PaymentId id, const QString &path)
{
    return workspace.readAtLength<QStringList>([id, path](Session &session) -> Result<QStringList> {
        CS_LET(explanation, explanationOf(session.ledger, id));
        CS_LET(pdf, reports::toPdf(explanation));
        CS_TRY(requireReplaceable(session.ledger, {Output::Kind::Report, path, pdf.bytes}));
        CS_TRY(writeFile(path, pdf.bytes));
        return pdf.warnings;
    });
}

Future<intake::SourceRow> otherColumnsOf(Workspace &workspace, const PaymentRecord &record)
{
    return workspace.readAtLength<intake::SourceRow>([record](Session &session) -> Result<intake::SourceRow> {
        CS_LET(brought, ledger::batchEvent(session.ledger, record.batch));
        QCache<QString, OtherColumns> &known = session.ledger.memory<KnownColumns>().byFile;
        if (!known.contains(brought.hash)) {
            CS_LET(source, ledger::sourceOf(session.ledger, brought));
            known.insert(brought.hash, new OtherColumns(otherColumnsIn(source)));
        }
        return known[brought.hash]->value({record.payment.line, record.payment.ordinal});
    });
}

} // namespace countersign::review
