#include "tests/support/llm/GoodModel.h"

#include "core/base/Text.h"

#include <QRegularExpression>

namespace countersign::test {

namespace {

Json readings(const Heard &heard)
{
    static const QRegularExpression debt(uR"(Owe (.+) ([\d.]+) bucks)"_s);
    const Json input = inputOf(heard);
    Json answer;
    for (const Json &line : input.at("lines")) {
        const QRegularExpressionMatch match = debt.match(textAt(line, "text"));
        answer["lines"].push_back({{"line", line.at("line")},
                                   {"vendor", match.captured(1)},
                                   {"amount", match.captured(2).toDouble()},
                                   {"currency", ""},
                                   {"memo", ""},

                                   {"explanation", "An informal note."},
                                   {"is_payment", match.hasMatch()}});
    }
    return answer;
}

} // namespace

Move goodModel(const Heard &heard)
{
    const Json input = inputOf(heard);
    const bool mayCall = !heard.tools.isEmpty() && heard.results.isEmpty();
    if (input.contains("payments"))
        return mayCall ? duplicateChecks(heard) : says(assessments(heard));
    if (input.contains("transactions"))
        return says(logDraft(heard));
    if (input.contains("largest_stopped"))
        return says(briefingDraft(heard));
    if (input.contains("lines"))
        return says(readings(heard));
    if (mayCall)
        return {.calls = {{heard.tools.first(), {{"item", "stapler"}}}}};
    return says({{"item", "stapler"}, {"in_stock", 42}});
}

Json inputOf(const Heard &heard)
{
    return Json::parse(heard.said.first().toStdString(), nullptr, false);
}

Move duplicateChecks(const Heard &heard)
{
    const Json input = inputOf(heard);
    Move move;
    for (const Json &payment : input.at("payments")) {
        const Json arguments{
            {"vendor", payment["vendor"]}, {"amount", payment["amount"]}, {"memo", payment["memo"]}};
        move.calls.append({u"check_duplicate_payment"_s, arguments});
    }
    return move;
}

Json assessments(const Heard &heard)
{
    const Json input = inputOf(heard);
    Json answer;
    for (qsizetype index = 0; const Json &payment : input.at("payments")) {
        const Json result = heard.results.value(index++, Json::object());
        const bool duplicate = result.value("/data/is_duplicate"_json_pointer, false);
        const bool urgent = textAt(payment, "memo").contains("urgent"_L1, Qt::CaseInsensitive);
        const char *explanation = duplicate ? "It repeats an earlier payment."
                                  : urgent  ? "The memo presses for haste."
                                            : "An ordinary payment.";
        answer["assessments"].push_back({{"payment_id", payment["payment_id"]},
                                         {"label", "Operating expense"},
                                         {"explanation", explanation},
                                         {"verdict", duplicate || urgent ? "hold" : "approve"}});
    }
    return answer;
}

Json briefingDraft(const Heard &heard)
{
    const Json input = inputOf(heard);
    const Json &largest = input.at("largest_stopped").at(0);
    Json draft;
    draft["sentences"].push_back(
        {{"group", "stopped"},
         {"payments", Json::array()},
         {"text", u"Payments stopped: %1."_s.arg(input["groups"]["stopped"]["count"].get<int>())}});
    draft["sentences"].push_back(
        {{"group", "none"},
         {"payments", {largest.at("payment_id")}},
         {"text", u"The largest was payment %1, to %2."_s.arg(toText(largest.at("payment_id")),
                                                              textAt(largest, "vendor"))}});
    return draft;
}

Json logDraft(const Heard &heard)
{
    Json draft = inputOf(heard);
    for (Json &entry : draft.at("transactions")) {
        entry["reason"] = u"It was %1 by the %2."_s.arg(textAt(entry, "status"), textAt(entry, "decided_by"));
        entry.erase("currency");
        entry.erase("decided_by");
    }
    return draft;
}

} // namespace countersign::test
