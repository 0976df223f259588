#include "core/intake/SourceCells.h"

#include "core/base/Text.h"
#include "core/intake/common/Attempt.h"
#include "core/intake/values/Characters.h"

namespace countersign::intake {

Result<void> forEachSourceRow(const Source &source, const ReadOptions &options,
                              const std::function<void(const Payment &, const SourceRow &)> &visit)
{
    const Result<Examination> examination = examine(source, options);
    CS_TRY(examination);
    const Preview &shown = examination->preview;
    if (shown.question)
        return fail(ErrorCode::Ambiguous, shown.question->message);
    const QList<Payment> &payments = shown.reading->payments;
    if (!examination->table) {
        std::string_view rest = examination->text.body();
        std::string_view line;
        int number = 0;
        for (const Payment &payment : payments) {
            for (; shown.format == "text"_L1 && number < payment.line; ++number)
                line = takeLine(rest);
            visit(payment, line.empty() ? SourceRow() : SourceRow{{wholeLine, tidy(line), true}});
        }
        return {};
    }
    size_t index = 0;
    auto payment = payments.begin();
    return examination->table->forEachRow([&](const Row &row) {
        if (examination->roles[index++] != RowRole::Payment)
            return true;
        SourceRow cells;
        for (const Column &column : shown.columns) {
            if (const Cell cell = row.at(column.number - 1); !cell.text.empty())
                cells.append({column.header.isEmpty() ? QString::number(column.number) : column.header,
                              toQString(cell.text), column.field.has_value()});
        }
        visit(*payment++, cells);
        return true;
    });
}

Result<QList<UnreadCells>> unreadCellsOf(const Source &source, const ReadOptions &options)
{
    QList<UnreadCells> rows;
    CS_TRY(forEachSourceRow(source, options, [&](const Payment &payment, const SourceRow &row) {
        UnreadCells &cells = rows.emplace_back();
        if (row.isEmpty())
            cells[otherDetails] = payment.rowHash;
        for (const SourceCell &cell : row) {
            if (!cell.isRead)
                cells[cell.header] += cell.text;
        }
    }));
    return rows;
}

} // namespace countersign::intake
