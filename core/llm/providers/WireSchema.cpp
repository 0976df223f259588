#include "core/llm/providers/WireSchema.h"

#include "core/base/Json.h"
#include "core/llm/schema/SchemaGuard.h"
#include "core/llm/schema/ValueRules.h"

#include <algorithm>

namespace countersign::llm {

namespace {

/// Beyond the keywords for structure, which all providers take. Patterns go to none: each has a
/// dialect of its own, and one that llama.cpp cannot compile turns the whole schema off.
std::vector<const char *> boundsAcceptedBy(Provider provider)
{
    switch (provider) {
    case Provider::OpenAi:
    case Provider::OpenAiChat:
    case Provider::Gemini:
        return {"minimum", "maximum", "minItems", "maxItems"};
    case Provider::Ollama:
    case Provider::LlamaCpp:
        return {"minItems", "maxItems", "minLength", "maxLength"};
    case Provider::Azure:
    case Provider::AzureResponses:
    case Provider::Anthropic:
        break;
    }
    return {};
}

Json nullable(Json node)
{
    const Json null{{"type", "null"}};
    const Json &alternatives = member(node, "anyOf");
    if (namesType(node, "null") ||
        std::find(alternatives.begin(), alternatives.end(), null) != alternatives.end())
        return node;
    if (alternatives.is_array())
        node["anyOf"].push_back(null);
    else if (member(node, "type").is_string() && !node.contains("enum"))
        node["type"] = Json::array({node["type"], "null"});
    else
        return Json{{"anyOf", Json::array({node, null})}};
    return node;
}

class Converter
{
public:
    Converter(const Json &root, Provider provider)
        : m_root(root),
          m_bounds(boundsAcceptedBy(provider)),
          m_requiresAll(provider == Provider::OpenAi || provider == Provider::OpenAiChat || isAzure(provider))
    {
    }

    WireSchema run()
    {
        const Json *top = resolveReference(m_root, member(m_root, "$ref"));
        Json json = convert(top != nullptr ? *top : m_root);
        // Converting one definition may find the next.
        for (std::size_t next = 0; next < m_targets.size(); ++next) {
            Json definition = convert(*m_targets[next]);
            json["$defs"][definitionName(next)] = std::move(definition);
        }
        const bool strict = m_strict && member(json, "type") == "object";
        return {std::move(json), strict};
    }

private:
    static std::string definitionName(std::size_t index) { return "d" + std::to_string(index + 1); }

    Json convert(const Json &node)
    {
        if (const Json *target = resolveReference(m_root, member(node, "$ref")))
            return referenceTo(target);
        if (member(node, "allOf").size() == 1 && !node.contains("type"))
            return convert(firstOf(node["allOf"]));

        Json wire = Json::object();
        const Json &alternatives = member(node, node.contains("anyOf") ? "anyOf" : "oneOf");
        if (alternatives.is_array() && !node.contains("type") && !node.contains("properties")) {
            for (const Json &alternative : alternatives)
                wire["anyOf"].push_back(convert(alternative));
        } else {
            describeValue(node, wire);
        }
        if (node.contains("description"))
            wire["description"] = node["description"];
        return wire;
    }

    Json referenceTo(const Json *target)
    {
        if (target == &m_root)
            return {{"$ref", "#"}};
        const std::size_t index = std::ranges::find(m_targets, target) - m_targets.begin();
        if (index == m_targets.size())
            m_targets.push_back(target);
        return {{"$ref", "#/$defs/" + definitionName(index)}};
    }

    void describeValue(const Json &node, Json &wire)
    {
        const Json values = node.contains("const") ? Json::array({node["const"]}) : member(node, "enum");
        const auto likeFirst = [&](const Json &value) { return value.type() == values.front().type(); };
        if (node.contains("type"))
            wire["type"] = node["type"];
        else if (node.contains("properties"))
            wire["type"] = "object";
        else if (!values.empty() && std::all_of(values.begin(), values.end(), likeFirst))
            wire["type"] = values.front().type_name();
        else
            m_strict = false;

        if (values.is_array())
            wire["enum"] = values;
        if (namesType(wire, "object"))
            describeObject(node, wire);
        if (namesType(wire, "array"))
            wire["items"] = node.contains("prefixItems") ? convert(Json()) : convert(member(node, "items"));
        for (const char *bound : m_bounds) {
            if (node.contains(bound))
                wire[bound] = node[bound];
        }
    }

    void describeObject(const Json &node, Json &wire)
    {
        const Json &others = member(node, "additionalProperties");
        const bool closed =
            others == false || (others.is_null() && node.contains("properties") && !node.contains("allOf") &&
                                !node.contains("anyOf") && !node.contains("oneOf"));
        const Json &required = member(node, "required");
        wire["properties"] = Json::object();
        wire["required"] = Json::array();
        for (const auto &[name, property] : member(node, "properties").items()) {
            const bool isRequired = std::find(required.begin(), required.end(), name) != required.end();
            Json converted = convert(property);
            wire["properties"][name] = !isRequired && m_requiresAll ? nullable(converted) : converted;
            if (isRequired || m_requiresAll)
                wire["required"].push_back(name);
        }
        wire["additionalProperties"] = others.is_object() ? convert(others) : Json(!closed);
        m_strict = m_strict && closed;
    }

    const Json &m_root;
    std::vector<const char *> m_bounds;
    bool m_requiresAll;
    std::vector<const Json *> m_targets;
    bool m_strict = true;
};

} // namespace

WireSchema wireSchema(const Json &schema, Provider provider)
{
    return Converter(schema, provider).run();
}

} // namespace countersign::llm
