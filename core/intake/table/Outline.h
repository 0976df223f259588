#pragma once

#include "core/intake/common/Table.h"
#include "core/intake/table/ColumnNames.h"

#include <deque>

namespace countersign::intake {

/// The top of a table: its header, and enough rows below it to tell what each column holds.
class Outline
{
public:
    /// The names in `columns` help to find a header in an unknown language.
    Outline(const Table &table, const QMap<Field, QString> &columns);
    Q_DISABLE_COPY(Outline)
    Outline(Outline &&) = default;
    Outline &operator=(Outline &&) = default;
    ~Outline() = default;

    /// The header's place among all rows, blank ones too, or -1.
    int headerIndex() const { return m_headerIndex; }
    /// As many as the table has columns. Empty where the header names none.
    const QStringList &headers() const { return m_headers; }
    const std::vector<ColumnName> &names() const { return m_names; }
    /// The most cells that a row may have.
    int width() const { return m_width; }
    /// The first rows below the header that are not blank.
    std::span<const Row> rows() const { return std::span(m_rows).subspan(m_firstBodyRow); }
    /// Whether those are all that the table has.
    bool isWhole() const;
    /// The rows above the header that are not blank.
    std::span<const Row> titles() const
    {
        return std::span(m_rows).first(std::max<size_t>(m_firstBodyRow, 1) - 1);
    }

    /// How much the header looks like that of a table of payments. Zero for none.
    int score() const { return m_score; }
    bool namesPayments() const;
    bool namesVendorAndAmount() const;
    /// Whether each column has the name of a field, as in a file that was made for us.
    bool hasOwnNames() const;
    /// Whether most rows have several cells, and one of them a number or a date.
    bool isTabular() const;
    QString signature() const;

private:
    void sample(const Table &table);
    void findHeader(const QMap<Field, QString> &columns);
    void takeHeader(size_t row);

    std::deque<std::string> m_texts;
    std::deque<std::vector<Cell>> m_cells;
    std::vector<Row> m_rows;
    std::vector<int> m_indexes;
    size_t m_firstBodyRow = 0;
    int m_headerIndex = -1;
    int m_score = 0;
    int m_width = 0;
    QStringList m_headers;
    std::vector<ColumnName> m_names;
};

/// Whether a row names an amount and something else of a payment, as the header of a further table would.
bool looksLikeHeader(const Row &row);

} // namespace countersign::intake
