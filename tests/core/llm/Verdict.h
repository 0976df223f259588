#pragma once

#include "core/base/Text.h"
#include "core/llm/Question.h"

/// The small question that these tests put to a model.
namespace countersign::test {

inline llm::Schema verdictSchema()
{
    return *llm::Schema::fromText(R"({"type": "object", "additionalProperties": false,
        "required": ["vendor", "amount", "memo", "verdict"],
        "properties": {"vendor": {"type": "string"}, "amount": {"type": "number"}, "memo": {"type": "string"},
                       "verdict": {"type": "string", "enum": ["approve", "escalate"]}}})");
}

inline Json verdict(const char *word = "approve")
{
    return {{"vendor", "Orbit Ltd"}, {"amount", 80.5}, {"memo", "Toner"}, {"verdict", word}};
}

inline QCoro::Task<Json> echo(Json arguments)
{
    co_return llm::toolSuccess(arguments);
}

inline llm::Question verdictQuestion(bool withTool = false)
{
    llm::Question question{.instructions = u"Review payments."_s,
                           .prompt = u"Orbit Ltd, 80.50, toner"_s,
                           .form = llm::jsonForm(u"verdict"_s, verdictSchema())};
    if (withTool)
        question.tools.append({u"look_up_stock"_s, llm::Schema::builtIn(u"look_up_stock"_s), echo});
    return question;
}

} // namespace countersign::test
