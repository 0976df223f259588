#pragma once

#include "core/ledger/sql/Database.h"

namespace countersign::ledger {

/// Inserts many rows with few statements. Rows are only certain to be stored after finish().
class BulkInsert
{
public:
    /// `columns` is a list with commas, as in SQL.
    BulkInsert(Database &database, const QString &table, const QString &columns)
        : m_sink(database.driver().insertInto(table, columns))
    {
    }

    /// Takes values in the order of the columns. A row may be given in several calls.
    Result<void> add(std::initializer_list<QVariant> values)
    {
        for (const QVariant &value : values)
            CS_TRY(m_sink->add(value));
        return {};
    }

    Result<void> finish() { return m_sink->finish(); }

private:
    std::unique_ptr<RowSink> m_sink;
};

} // namespace countersign::ledger
