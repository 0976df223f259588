#include "core/intake/table/Outline.h"

#include "core/base/Sha256.h"
#include "core/base/Text.h"
#include "core/intake/table/CellValues.h"
#include "core/intake/values/Characters.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace countersign::intake {
namespace {

constexpr size_t sampledRows = 200;
constexpr size_t rowsAboveHeader = 60;

// The amount outweighs the vendor, and the vendor all the other fields together.
constexpr int amountWeight = 40;
constexpr int vendorWeight = 20;

bool holdsValues(const Row &row)
{
    return row.filledCells() >= 2 && std::ranges::any_of(row.cells, [](const Cell &cell) {
               return (amountIn(cell) && hasDigit(Plain(cell.text).view())) || dateIn(cell);
           });
}

int scoreOf(const Row &row, const QMap<Field, QString> &columns)
{
    // "Amount: $5" and "the amount of $5" are pieces of a sentence.
    static const QRegularExpression prose(uR"(:\s*\w|\p{Sc} ?[1-9]|[1-9] ?\p{Sc})"_s);
    std::set<Field> contents;
    for (const Cell &cell : row.cells) {
        const QString text = tidy(cell.text);
        if (text.isEmpty() || prose.match(text).hasMatch())
            continue;
        contents.insert(columnNamed(text).content);
        for (const auto &[field, name] : columns.asKeyValueRange()) {
            if (hasLetter(name) && name.compare(text, Qt::CaseInsensitive) == 0)
                contents.insert(field);
        }
    }
    for (const Field minor : {Field::Unknown, Field::Bic, Field::Country, Field::Payer})
        contents.erase(minor);
    for (const PaymentDetail &detail : paymentDetails)
        contents.erase(fieldOf(detail));
    const bool amount = contents.erase(Field::Amount) + contents.erase(Field::Debit) > 0;
    const bool vendor = contents.erase(Field::Vendor) > 0;
    const int score = amount * amountWeight + vendor * vendorWeight + int(contents.size());
    return amount + vendor + contents.size() >= 2 ? score : 0;
}

int headerScore(const Row &row, const QMap<Field, QString> &columns)
{
    const auto isValue = [](const Cell &cell) { return isPlainlyDate(cell) || isPlainlyAmount(cell); };
    if (row.filledCells() < 2 || std::ranges::any_of(row.cells, isValue))
        return 0;
    // A year can head a column, but "Vendor Ltd, Payment, 500" is no header.
    const int score = scoreOf(row, columns);
    return holdsValues(row) && row.filledCells() < 5 ? 0 : score;
}

} // namespace

Outline::Outline(const Table &table, const QMap<Field, QString> &columns)
{
    sample(table);
    if (table.traits.isRecords && !m_rows.empty() && m_indexes.front() == 0) {
        m_score = scoreOf(m_rows.front(), columns);
        takeHeader(0);
    } else {
        findHeader(columns);
    }

    // Some exports write more cells in every row than the header names.
    std::vector<int> widths;
    for (const Row &row : rows()) {
        widths.push_back(row.width);
        m_headers.resize(std::max(m_headers.size(), qsizetype(row.cells.size())));
    }
    std::ranges::sort(widths);
    if (!widths.empty() && (m_headerIndex < 0 || widths.size() >= 3))
        m_width = std::max(m_width, widths[m_headerIndex < 0 ? widths.size() / 2 : widths.size() / 10]);
    for (const QString &header : std::as_const(m_headers))
        m_names.push_back(columnNamed(header));
}

void Outline::sample(const Table &table)
{
    int index = -1;
    // A failure leaves a shorter sample, and shows when the table is read.
    (void)table.forEachRow([&](const Row &row) {
        ++index;
        if (row.cells.empty() || !row.flaw.isEmpty())
            return true;
        std::vector<Cell> &cells = m_cells.emplace_back(row.cells.begin(), row.cells.end());
        for (Cell &cell : cells) {
            if (!cell.text.empty())
                cell.text = m_texts.emplace_back(cell.text.substr(0, 300));
        }
        m_rows.push_back({row.line, cells, row.width});
        m_indexes.push_back(index);
        return m_rows.size() < sampledRows;
    });
}

void Outline::findHeader(const QMap<Field, QString> &columns)
{
    const size_t end = std::min(m_rows.size(), rowsAboveHeader);
    std::optional<size_t> best;
    int valueRows = 0;
    for (size_t i = 0; i < end; ++i) {
        const int score = headerScore(m_rows[i], columns);
        if (score > m_score) {
            m_score = score;
            best = i;
        }
        // A later header belongs to a later table. Above this one stands at most a block of details.
        valueRows += best && holdsValues(m_rows[i]);
        if (valueRows > (namesPayments() ? (namesVendorAndAmount() ? 0 : 2) : 10))
            break;
    }
    if (best)
        return takeHeader(*best);

    // In an unknown language, it is the row of words above the first row of values.
    for (size_t i = 1; i < end; ++i) {
        const Row &above = m_rows[i - 1];
        if (holdsValues(above) && above.filledCells() * 2 > m_rows[i].filledCells() &&
            above.filledCells() > 2)
            return;
        if (holdsValues(m_rows[i]) && !holdsValues(above) && above.filledCells() >= m_rows[i].filledCells())
            return takeHeader(i - 1);
    }
}

void Outline::takeHeader(size_t row)
{
    m_headerIndex = m_indexes[row];
    m_firstBodyRow = row + 1;
    m_width = m_rows[row].width;
    for (const Cell &cell : m_rows[row].cells)
        m_headers << tidy(cell.text).simplified();
}

bool Outline::isWhole() const
{
    return m_rows.size() < sampledRows;
}

bool Outline::namesPayments() const
{
    return m_score > amountWeight;
}

bool Outline::namesVendorAndAmount() const
{
    return m_score >= amountWeight + vendorWeight;
}

bool Outline::hasOwnNames() const
{
    return std::ranges::all_of(m_headers,
                               [](const QString &header) { return fieldNamed(header).has_value(); });
}

bool Outline::isTabular() const
{
    const auto count = std::ranges::count_if(rows(), holdsValues);
    return count > 0 && count * 2 >= std::ssize(rows());
}

QString Outline::signature() const
{
    if (m_headerIndex < 0)
        return {};
    QStringList words;
    for (const QString &header : m_headers)
        words << wordsOf(header);
    while (!words.isEmpty() && words.last().isEmpty())
        words.removeLast();
    return Sha256::of(words.join(u'|').toUtf8());
}

bool looksLikeHeader(const Row &row)
{
    return headerScore(row, {}) > amountWeight;
}

} // namespace countersign::intake
