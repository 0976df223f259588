#pragma once

#include "core/ledger/projections/PaymentRows.h"
#include "core/ledger/records/SourceFile.h"
#include "core/payments/Import.h"

namespace countersign::ledger {

/// Stores the rows of one history file a block at a time, so that memory stays flat.
class ImportWriter
{
public:
    ImportWriter(Ledger &ledger, ImportId import, PaymentId firstId);

    /// `sameAs` is the reviewed payment that the row shows as paid, or zero.
    Result<void> add(const Payment &payment, PaymentId sameAs);

    /// Records a new import of the rows that were added.
    Result<void> finishImport(const SourceFile &source, int added, int alreadyLoaded);
    /// Records them as rows of an earlier import, which had been left out because another import had them.
    Result<void> finishRestoring(int added);

private:
    Result<void> flush();

    Ledger &m_ledger;
    ImportId m_import;
    PaymentId m_nextId;
    std::vector<PaymentRecord> m_pending;
    RowsSeal m_seal;
};

/// Newest first.
Result<QList<Import>> allImports(Ledger &ledger);

Result<SourceFile> sourceOfImport(Ledger &ledger, ImportId import);

Result<void> undoImport(Ledger &ledger, ImportId import, const QString &reason);

} // namespace countersign::ledger
