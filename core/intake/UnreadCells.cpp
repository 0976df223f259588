#include "core/intake/UnreadCells.h"

#include "core/base/Text.h"
#include "core/intake/common/Attempt.h"
#include "core/intake/values/Characters.h"

namespace countersign::intake {

Result<QList<UnreadCells>> unreadCellsOf(const Source &source, const ReadOptions &options)
{
    const Result<Examination> examination = examine(source, options);
    CS_TRY(examination);
    const Preview &shown = examination->preview;
    if (shown.question)
        return fail(ErrorCode::Ambiguous, shown.question->message);
    QList<UnreadCells> rows;
    if (!examination->table) {
        // Typed text has nothing for a bank besides what was read.
        for (const Payment &payment : shown.reading->payments)
            rows << (shown.format == "text"_L1 ? UnreadCells()
                                               : UnreadCells{{otherDetails, payment.rowHash}});
        return rows;
    }
    size_t index = 0;
    CS_TRY(examination->table->forEachRow([&](const Row &row) {
        if (examination->roles[index++] != RowRole::Payment)
            return true;
        UnreadCells &cells = rows.emplace_back();
        for (const Column &column : shown.columns) {
            if (const Cell cell = row.at(column.number - 1); !column.field && !cell.text.empty())
                cells[column.header.isEmpty() ? QString::number(column.number) : column.header] +=
                    toQString(cell.text);
        }
        return true;
    }));
    return rows;
}

} // namespace countersign::intake
