#include "core/llm/Form.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/llm/Prompt.h"
#include "core/llm/schema/Tidy.h"

namespace countersign::llm {

namespace {

/// Whether it has no rule that some provider's strict mode would drop.
bool isAllStructure(const Json &schema)
{
    static const QStringList structure =
        u"type properties required additionalProperties enum items description"_s.split(u' ');
    const auto isKept = [](const auto &keyword) {
        return structure.contains(QString::fromStdString(keyword.key()));
    };
    const Json &properties = member(schema, "properties");
    return std::all_of(schema.items().begin(), schema.items().end(), isKept) &&
           std::all_of(properties.begin(), properties.end(), isAllStructure) &&
           (!schema.contains("items") || isAllStructure(schema["items"]));
}

} // namespace

Form jsonForm(const QString &name, const Schema &schema, const Check &check, const Extractor &extractor)
{
    Json shown = schema.json();
    shown.erase("$schema");
    shown.erase("$comment");
    const auto read = [=](const QString &reply) -> tl::expected<Json, Rejection> {
        CS_LET(found, extractor(reply, schema));
        const Json value = tidied(found, schema);
        if (const QStringList errors = schema.validate(value); !errors.isEmpty())
            return tl::unexpected(Rejection{errors});
        if (const QStringList errors = check ? check(value) : QStringList(); !errors.isEmpty())
            return tl::unexpected(Rejection{errors});
        return value;
    };
    return {.name = name,
            .description = Prompt(u"answer-json"_s).text({{u"schema"_s, toText(shown)}}),
            .descriptionBesideSchema =
                isAllStructure(shown) ? Prompt(u"answer-in-schema"_s).text() : QString(),
            .schema = schema.json(),
            .opening = wantsType(schema, "object") ? u"{"_s : QString(),
            .read = read};
}

Form proseForm()
{
    const auto read = [](const QString &reply) -> tl::expected<Json, Rejection> {
        CS_LET(answer, withoutReasoning(reply));
        if (answer.trimmed().isEmpty())
            return tl::unexpected(Rejection{{u"The reply is empty."_s}});
        return Json(answer.trimmed());
    };
    return {.name = u"prose"_s, .description = Prompt(u"answer-prose"_s).text(), .read = read};
}

Form codeForm(const QString &language)
{
    const auto read = [=](const QString &reply) -> tl::expected<Json, Rejection> {
        CS_LET(code, extractCode(reply, language));
        return Json(code);
    };
    return {.name = u"code"_s,
            .description = Prompt(u"answer-code"_s).text({{u"language"_s, language}}),
            .opening = "```"_L1 + language,
            .read = read};
}

} // namespace countersign::llm
