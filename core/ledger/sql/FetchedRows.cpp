#include "core/ledger/sql/FetchedRows.h"

#include "core/ledger/sql/drivers/ColumnTexts.h"

namespace countersign::ledger {
namespace {

class FetchedRow final : public Columns
{
public:
    FetchedRow(const Rows &rows, qsizetype width) : m_rows(rows), m_texts(width) {}

    QVariant value(int column) const override
    {
        const Rows::Type type = values[column].type;
        if (type == Rows::Type::Number)
            return number(column);
        return type == Rows::Type::Text ? QVariant(text(column)) : QVariant(bytes(column));
    }

    qint64 number(int column) const override
    {
        return isNumber(column) ? values[column].number : bytes(column).toLongLong();
    }

    QString text(int column) const override
    {
        return isNumber(column) ? QString::number(number(column))
                                : m_texts.decode(column, m_rows.bytesOf(values[column]));
    }

    QByteArray bytes(int column) const override
    {
        return isNumber(column) ? QByteArray::number(number(column))
                                : m_rows.bytesOf(values[column]).toByteArray();
    }

    std::span<const Rows::Value> values;

private:
    bool isNumber(int column) const { return values[column].type == Rows::Type::Number; }

    const Rows &m_rows;
    mutable ColumnTexts m_texts;
};

} // namespace

Result<FetchedRows> FetchedRows::from(Statement &statement, qsizetype most)
{
    FetchedRows fetched;
    for (qsizetype count = 0; count < most; ++count) {
        CS_LET(hasRow, statement.next());
        if (!hasRow)
            break;
        statement.copyRowTo(fetched.m_rows);
        if (count == 0) {
            fetched.m_width = std::ssize(fetched.m_rows.values());
            fetched.m_rows.reserve(most * fetched.m_width);
        }
    }
    return fetched;
}

Result<void> FetchedRows::tryEach(const std::function<Result<void>(Row)> &visit) const
{
    FetchedRow row(m_rows, m_width);
    for (row.values = m_rows.values(); !row.values.empty(); row.values = row.values.subspan(m_width))
        CS_TRY(visit(Row(row)));
    return {};
}

} // namespace countersign::ledger
