#include "core/llm/schema/SchemaGuard.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/llm/schema/ValueRules.h"

#include <QUrl>

namespace countersign::llm {

namespace {

using Keywords = std::initializer_list<const char *>;

/// Subschemas that apply to the value itself, and so can loop without ever reaching its end.
constexpr Keywords sameValueKeywords{"allOf", "anyOf", "oneOf", "not", "if", "then", "else"};
constexpr Keywords partKeywords{"items", "additionalItems", "additionalProperties", "contains",
                                "propertyNames"};
constexpr Keywords namedKeywords{"properties", "$defs", "definitions", "dependencies"};
constexpr Keywords unsupportedKeywords{"patternProperties", "unevaluatedProperties", "unevaluatedItems",
                                       "$dynamicRef",       "$recursiveRef",         "minContains",
                                       "maxContains"};

template <typename Node>
std::vector<Node *> subschemas(Node &node, Keywords direct, Keywords named)
{
    std::vector<Node *> found;
    const auto collect = [&](Keywords keywords, bool isNamed) {
        for (const char *keyword : keywords) {
            const auto entry = node.find(keyword);
            if (entry == node.end())
                continue;
            if (!isNamed && !entry->is_array()) {
                found.push_back(&*entry);
                continue;
            }
            for (Node &item : *entry)
                found.push_back(&item);
        }
    };
    collect(direct, false);
    collect(named, true);
    return found;
}

void respell(Json &node)
{
    const auto rename = [&](const char *from, const char *to) {
        if (!node.contains(from))
            return;
        Json moved = node[from];
        node.erase(from);
        node[to] = std::move(moved);
    };
    if (node.contains("prefixItems")) {
        rename("items", "additionalItems");
        rename("prefixItems", "items");
    }
    for (const char *keyword : {"dependentRequired", "dependentSchemas"}) {
        if (const Json dependencies = member(node, keyword); dependencies.is_object())
            node["dependencies"].update(dependencies);
    }
    node.erase("id");
    // valijson ignores whatever stands beside a reference.
    if (node.contains("$ref") && node.size() > 1) {
        Json reference{{"$ref", node["$ref"]}};
        node.erase("$ref");
        node["allOf"].push_back(std::move(reference));
    }
}

class Guard
{
public:
    explicit Guard(Json schema) : m_root(std::move(schema)) {}

    Result<Json> run()
    {
        CS_TRY(rewrite(m_root));
        // A reference may point below a keyword of the author's own, which nothing else leads to.
        for (std::size_t next = 0; next < m_references.size();) {
            const Json reference = m_references[next++];
            const Json *target = resolveReference(m_root, reference);
            if (target == nullptr)
                return unusableSchema(
                    Tr::tr("The reference %1 points at nothing in this file.").arg(toText(reference)));
            if (target->is_object() && !target->contains(rewritten))
                CS_TRY(rewrite(const_cast<Json &>(*target)));
        }
        for (const Json &reference : m_references)
            CS_TRY(followInPlace(*resolveReference(m_root, reference), 0));
        return m_root;
    }

private:
    static constexpr const char *rewritten = "x-guarded";

    Result<void> rewrite(Json &node)
    {
        if (!node.is_object() || node.contains(rewritten))
            return {};
        for (const char *keyword : unsupportedKeywords) {
            if (node.contains(keyword))
                return unusableSchema(
                    Tr::tr("The keyword %1 is not supported.").arg(QLatin1StringView(keyword)));
        }
        respell(node);
        if (node.contains("$ref"))
            m_references.push_back(node["$ref"]);
        CS_LET(rules, takeValueRules(node));
        if (!rules.empty())
            node[valueRulesKeyword] = rules.dump();
        node[rewritten] = true;
        for (Json *child : subschemas(node, sameValueKeywords, namedKeywords))
            CS_TRY(rewrite(*child));
        for (Json *child : subschemas(node, partKeywords, {}))
            CS_TRY(rewrite(*child));
        return {};
    }

    /// Also stops references that do end, but only after doubling many times.
    Result<void> followInPlace(const Json &node, int depth)
    {
        if (depth > 64 || ++m_steps > 100'000)
            return unusableSchema(Tr::tr("Its references go round in a loop."));
        if (node.contains("$ref"))
            return followInPlace(*resolveReference(m_root, node["$ref"]), depth + 1);
        for (const Json *child : subschemas(node, sameValueKeywords, {"dependencies"}))
            CS_TRY(followInPlace(*child, depth + 1));
        return {};
    }

    Json m_root;
    std::vector<Json> m_references;
    int m_steps = 0;
};

} // namespace

Result<Json> guardedSchema(const Json &schema)
{
    if (!schema.is_object())
        return unusableSchema(Tr::tr("It is not a JSON object."));
    try {
        return Guard(schema).run();
    } catch (const Json::exception &) {
        return unusableSchema(Tr::tr("A keyword has a value of the wrong type."));
    }
}

const Json *resolveReference(const Json &root, const Json &reference)
{
    if (!reference.is_string() || !reference.get<QString>().startsWith(u'#'))
        return nullptr;
    try {
        const QString pointer = QUrl::fromPercentEncoding(reference.get<QString>().sliced(1).toUtf8());
        return &root.at(Json::json_pointer(pointer.toStdString()));
    } catch (const Json::exception &) {
        return nullptr;
    }
}

tl::unexpected<Error> unusableSchema(const QString &why)
{
    return fail(ErrorCode::Unreadable, Tr::tr("The schema cannot be used. %1").arg(why));
}

} // namespace countersign::llm
