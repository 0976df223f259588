#include "core/reports/InvestigationJson.h"

#include "core/base/Json.h"
#include "core/llm/schema/JsonReader.h"

namespace countersign::reports {
namespace {

Json valueOrProse(const QString &text)
{
    return llm::readJson(text.toUtf8()).value_or(Json(text));
}

QStringList textsAt(const Json &object, const char *key)
{
    QStringList texts;
    for (const Json &text : member(object, key))
        texts += text.is_string() ? text.get<QString>() : QString();
    return texts;
}

} // namespace

Json recordOf(const Investigation &investigation)
{
    Json members = Json::array();
    for (const Contribution &one : investigation.contributions) {
        Json &json = members.emplace_back(Json{{"member", one.member}, {"task", one.task}});
        if (one.failure.isEmpty())
            json["answer"] = valueOrProse(one.answer);
        else
            putMessage(json, "failure", one.failure);
    }
    return {{"report", valueOrProse(investigation.report)},
            {"question", investigation.question},
            {"schema", investigation.schema},
            {"model", investigation.model},
            {"members", members},
            {"cited_payments", investigation.cited},
            {"checked_fields", investigation.fields.checked},
            {"unchecked_fields", investigation.fields.unchecked}};
}

Investigation investigationFrom(const Json &record)
{
    Investigation investigation{
        .question = textAt(record, "question"),
        .schema = textAt(record, "schema"),
        .report = toText(member(record, "report")),
        .model = textAt(record, "model"),
        .fields = {textsAt(record, "checked_fields"), textsAt(record, "unchecked_fields")}};
    for (const Json &one : member(record, "members")) {
        const Json &answer = member(one, "answer");
        investigation.contributions.append(
            {textAt(one, "member"), textAt(one, "task"),
             answer.is_string() || answer.is_null() ? textAt(one, "answer") : toText(answer),
             messageAt(one, "failure")});
    }
    for (const Json &id : member(record, "cited_payments")) {
        if (id.is_number_integer())
            investigation.cited += id.get<PaymentId>();
    }
    return investigation;
}

Json reportOf(const Investigation &investigation)
{
    Json report = valueOrProse(investigation.report);
    if (!investigation.schema.isEmpty() || !report.is_object())
        return report;
    const Json record = recordOf(investigation);
    report["payment"] = investigation.payment;
    if (!investigation.question.isEmpty())
        report["question"] = investigation.question;
    report["time"] = investigation.time.toUTC().toString(Qt::ISODate);
    for (const char *key : {"model", "cited_payments", "members"})
        report[key] = record[key];
    return report;
}

} // namespace countersign::reports
