#include "core/ledger/BulkInsert.h"

#include "core/base/Text.h"

namespace countersign::ledger {

constexpr qsizetype rowsPerStatement = 32;

BulkInsert::BulkInsert(Database &database, const QString &table, const QString &columns)
    : m_database(database),
      m_head(u"INSERT INTO %1 (%2) VALUES "_s.arg(table, columns)),
      m_width(columns.count(u',') + 1)
{
}

Result<void> BulkInsert::add(std::initializer_list<QVariant> values)
{
    std::ranges::copy(values, std::back_inserter(m_values));
    if (m_values.size() < m_width * rowsPerStatement)
        return {};
    if (!m_fullStatement) {
        CS_LET(statement, m_database.prepare(sqlFor(rowsPerStatement)));
        m_fullStatement.emplace(std::move(statement));
    }
    CS_TRY(m_fullStatement->run(m_values));
    m_values.clear();
    return {};
}

Result<void> BulkInsert::finish()
{
    if (m_values.isEmpty())
        return {};
    const QVariantList values = std::exchange(m_values, {});
    return m_database.run(sqlFor(values.size() / m_width), values);
}

QString BulkInsert::sqlFor(qsizetype rows) const
{
    const QString row = u"(?%1),"_s.arg(u",?"_s.repeated(m_width - 1));
    return m_head + row.repeated(rows).chopped(1);
}

} // namespace countersign::ledger
