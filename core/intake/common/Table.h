#pragma once

#include "core/base/Result.h"
#include "core/intake/values/Amounts.h"

#include <functional>
#include <memory>
#include <span>
#include <string_view>

namespace countersign::intake {

/// How a workbook shows a number.
struct NumberFormat {
    std::string code;
    bool isDate = false;
    /// The width of a format such as "000000".
    int paddedTo = 0;
    std::optional<CurrencySign> sign;
};

struct Cell {
    enum class Kind : char {
        Text,
        Number, ///< Written with a decimal point, whatever the locale.
        Date,   ///< "2025-04-18", perhaps followed by " 09:30:00".
    };

    /// Trimmed UTF-8.
    std::string_view text;
    Kind kind = Kind::Text;
    const NumberFormat *format = nullptr;
};

/// A range of bytes in DecodedText::utf8.
struct Span {
    size_t begin = 0;
    size_t end = 0;
};

struct Row {
    int line = 0;
    /// Up to the last one that is not empty, so a blank row has none.
    std::span<const Cell> cells;
    /// How many cells the file wrote, empty ones too.
    int width = 0;
    Span span;
    /// Why the row could not be split into cells. Its one cell is then all of it.
    Message flaw;
    /// Line breaks inside quotes.
    int extraLines = 0;
    bool isHidden = false;
    bool isStruck = false;
    /// How many of its formulas have no saved result that can be trusted.
    int lackingResults = 0;
    /// It is the last of delimited text, and has no line end.
    bool isUnended = false;

    /// An empty cell for a column that the row lacks, or for -1.
    Cell at(int column) const { return size_t(column) < cells.size() ? cells[column] : Cell(); }
    qsizetype filledCells() const;
    /// The cells that are not empty, for showing the row to people.
    QString toText() const;
};

/// A value beside a JSON list, such as its total or its currency.
struct Remark {
    QString name;
    std::string text;
    bool isNumber = false;
    int line = 0;
    Span span;
};

/// Rows of cells, from a text file, a workbook's sheet or a JSON list.
class Table
{
public:
    struct Traits {
        /// Of the sheet or the list.
        QString name;
        /// Zero unless it is delimited text.
        char delimiter = 0;
        bool isJson = false;
        /// The first row names the columns, and every other row is meant as a payment.
        bool isRecords = false;
        /// The lines between its rows are rules, and the titles and headers of further pages.
        bool hasPages = false;
        bool isHidden = false;
        bool datesFrom1904 = false;
        /// From 0.
        QList<int> hiddenColumns;
        /// A key that the JSON document has twice in one object, outside its lists.
        QString repeatedKey;
        QList<Remark> remarks;
        /// A key outside its lists that gives an amount, and is no total.
        QString strayAmount;
    };
    /// Returns false to stop. The row is valid only during the call.
    using Visitor = std::function<bool(const Row &)>;

    virtual ~Table() = default;

    /// Visits the same rows each time.
    virtual Result<void> forEachRow(const Visitor &visit) const = 0;

    Traits traits;
};

} // namespace countersign::intake
