#pragma once

#include "core/ledger/projections/PaymentRows.h"
#include "core/ledger/records/SourceFile.h"
#include "core/matching/IndexBlock.h"
#include "core/payments/Import.h"
#include <future>

namespace countersign::ledger {

/// Stores the rows of one history file a block at a time, so that memory stays flat.
class ImportWriter
{
public:
    ImportWriter(Ledger &ledger, ImportId import, PaymentId firstId);

    /// `sameAs` is the reviewed payment that the row shows as paid, or zero. `payment` outlives the writer.
    Result<void> add(const Payment &payment, PaymentId sameAs);

    PaymentId nextId() const { return m_nextId; }

    /// Records a new import of the rows that were added.
    Result<void> finishImport(const SourceFile &source, int added, int alreadyLoaded, bool awaitsTrust);
    /// Records them as rows of an earlier import, which had been left out because another import had them.
    Result<void> finishRestoring(int added);

private:
    /// Hands the pending rows to another core, and stores those that it has packed meanwhile.
    Result<void> flush();
    Result<RowsSeal> finish();

    Ledger &m_ledger;
    ImportId m_import;
    PaymentId m_firstId;
    PaymentId m_nextId;
    std::vector<std::pair<const Payment *, PaymentPlace>> m_pending;
    Seal m_seal;
    QList<matching::IndexBlock> m_index;
    /// It writes to the two above, so it comes after them.
    std::future<Rows> m_packing;
};

/// Newest first.
Result<QList<Import>> allImports(Ledger &ledger);

/// Of the imports that stand.
Result<QList<UnreadRow>> unreadRowsOfHistory(Ledger &ledger);

Result<SourceFile> sourceOfImport(Ledger &ledger, ImportId import);

Result<void> undoImport(Ledger &ledger, ImportId import, const QString &reason);

} // namespace countersign::ledger
