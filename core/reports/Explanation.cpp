#include "core/reports/Explanation.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/reports/BatchJson.h"

namespace countersign::reports {

intake::SourceRow Explanation::cells() const
{
    if (!row.isEmpty())
        return row;
    intake::SourceRow read;
    const Json fields = toJson(entry.record.payment);
    for (const auto &[name, value] : fields.items()) {
        const QString text = value.is_string() ? value.get<QString>() : toText(value);
        if (!value.is_null() && !text.isEmpty())
            read.append({QString::fromStdString(name), text, true});
    }
    return read;
}

QString Explanation::passedChecks() const
{
    QStringList titles;
    for (const CheckResult &one : checks) {
        if (one.result == CheckResult::Passed)
            titles << countersign::titleOf(one.check);
    }
    return titles.join(u" · ");
}

QString titleOf(const CheckResult &check)
{
    if (check.result == CheckResult::Found)
        return check.isNote ? Tr::tr("Noted") : Tr::tr("Found");
    return check.result == CheckResult::NotRun ? Tr::tr("Not run") : Tr::tr("Passed");
}

Json toJson(const Explanation &explanation)
{
    Json row = Json::object();
    for (const intake::SourceCell &cell : explanation.cells()) {
        std::string header = cell.header.toStdString();
        for (int twin = 2; row.contains(header); ++twin)
            header = u"%1 (%2)"_s.arg(cell.header, QString::number(twin)).toStdString();
        row[header] = cell.text;
    }
    Json checks = Json::array();
    for (const CheckResult &one : explanation.checks) {
        Json &json = checks.emplace_back(Json{
            {"kind", nameOf(one.check)}, {"result", std::array{"found", "not_run", "passed"}[one.result]}});
        if (!one.detail.isEmpty())
            json["detail"] = one.detail;
        if (one.isNote)
            json["note"] = true;
    }
    Json events = Json::array();
    for (const Step &step : explanation.trail)
        events.push_back({{"id", step.event},
                          {"time", step.time.toString(Qt::ISODate)},
                          {"actor", step.actor},
                          {"kind", step.kind},
                          {"text", step.text}});

    const LogEntry &entry = explanation.entry;
    Json payment = toJson(entry.record);
    payment["decided_at"] = entry.decidedAt.isValid() ? Json(entry.decidedAt.toString(Qt::ISODate)) : Json();
    payment["cause"] = entry.cause ? Json(nameOf(entry.cause)) : Json();
    return {{"payment", payment},
            {"source", explanation.source},
            {"source_row", row},
            {"checks", checks},
            {"events", events}};
}

} // namespace countersign::reports
