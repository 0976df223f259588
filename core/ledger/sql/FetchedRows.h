#pragma once

#include "core/ledger/sql/Database.h"

namespace countersign::ledger {

/// Rows that were copied out of a query just as they are stored, so that another thread can decode them.
class FetchedRows
{
public:
    /// The statement's next rows: `most` of them, unless it ends before.
    static Result<FetchedRows> from(Statement &statement, qsizetype most);

    bool isEmpty() const { return m_rows.values().empty(); }
    const Rows &rows() const { return m_rows; }
    qsizetype width() const { return m_width; }

    /// Stops at the first row that `visit` fails on.
    Result<void> tryEach(const std::function<Result<void>(Row)> &visit) const;

private:
    Rows m_rows;
    qsizetype m_width = 0;
};

} // namespace countersign::ledger
