#pragma once

#include "core/ledger/Database.h"

#include <optional>

namespace countersign::ledger {

/// Inserts many rows with few statements. Rows are only certain to be stored after finish().
class BulkInsert
{
public:
    /// `columns` is a list with commas, as in SQL.
    BulkInsert(Database &database, const QString &table, const QString &columns);

    /// Takes values in the order of the columns. A row may be given in several calls.
    Result<void> add(std::initializer_list<QVariant> values);
    Result<void> finish();

private:
    QString sqlFor(qsizetype rows) const;

    Database &m_database;
    QString m_head;
    qsizetype m_width;
    QVariantList m_values;
    std::optional<Statement> m_fullStatement;
};

} // namespace countersign::ledger
