#pragma once

#include "core/ledger/Ledger.h"
#include "core/ledger/verification/Replay.h"

#include <span>

/// Each compares a table with what the events say, and fails with the first difference.
namespace countersign::ledger {

/// Goes through a table in the order of its key, while the events give its rows.
class TableWalk
{
public:
    /// `order` names the key's columns.
    static Result<TableWalk> start(Database &database, const table::Table &table, QStringView order,
                                   QStringView condition = u"1 = 1");

    Result<void> expect(const QList<QVariantList> &rows);
    Result<void> expectEnd();

private:
    TableWalk(Statement rows, const table::Table &table) : m_rows(std::move(rows)), m_table(table) {}

    Statement m_rows;
    table::Table m_table;
};

Result<void> compareState(const PaymentRecord &record, const Replay &replay);
Result<void> compareSources(Ledger &ledger, const Replay &replay);
/// With their cached index.
Result<void> comparePayments(Ledger &ledger, const Replay &replay);
Result<void> compareUnreadableRows(Ledger &ledger, const Replay &replay);
Result<void> compareAttachments(Ledger &ledger, const Replay &replay);

tl::unexpected<Error> rowDiffers(const QVariant &key, const table::Table &table);

} // namespace countersign::ledger
