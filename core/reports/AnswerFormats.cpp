#include "core/reports/AnswerFormats.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/payments/Payment.h"

namespace countersign::reports {
namespace {

struct AnswerCellToJson {
    Json operator()(std::monostate /*null*/) const { return nullptr; }
    Json operator()(const Money &amount) const { return amount.toDecimal(); }
    Json operator()(const auto &value) const { return value; }
};

struct AnswerCellToSheet {
    SheetValue operator()(const QString &text) const
    {
        const QDate date = fromIsoDate(text);
        return date.isValid() ? SheetValue(date) : SheetValue(text);
    }
    SheetValue operator()(const auto &value) const { return value; }
};

} // namespace

Json toJson(const LedgerAnswer &answer)
{
    Json rows = Json::array();
    for (const AnswerRow &row : answer.table.rows) {
        Json &cells = rows.emplace_back(Json::array());
        for (const AnswerCell &cell : row)
            cells.push_back(std::visit(AnswerCellToJson(), cell));
    }
    return {{"sql", answer.sql},
            {"columns", answer.table.columns},
            {"rows", std::move(rows)},
            {"truncated", answer.table.truncated},
            {"model", answer.model},
            {"attempts", answer.attempts},
            {"looks", answer.looks},
            {"cannot_tell", answer.cannotTell.isEmpty() ? Json() : Json(answer.cannotTell)}};
}

Sheet sheetOf(const AnswerTable &table)
{
    Sheet sheet{Tr::tr("Answer"), table.columns};
    for (const AnswerRow &row : table.rows) {
        SheetRow &cells = sheet.rows.emplace_back();
        for (const AnswerCell &cell : row)
            cells << std::visit(AnswerCellToSheet(), cell);
    }
    return sheet;
}

} // namespace countersign::reports
