#include "core/llm/schema/Tidy.h"

#include "core/base/Json.h"
#include "core/llm/schema/JsonReader.h"
#include "core/llm/schema/Schema.h"
#include "core/llm/schema/SchemaGuard.h"
#include "core/llm/schema/ValueRules.h"

#include <algorithm>

namespace countersign::llm {

namespace {

/// The subschemas that may describe one value, with references and alternatives opened up.
class Shapes
{
public:
    explicit Shapes(const Json &root) : m_root(root) {}

    static Shapes top(const Schema &schema)
    {
        Shapes shapes(schema.json());
        shapes.add(schema.json());
        return shapes;
    }

    void add(const Json &node)
    {
        if (!node.is_object() || std::ranges::find(m_nodes, &node) != m_nodes.end())
            return;
        m_nodes.push_back(&node);
        if (const Json *target = resolveReference(m_root, member(node, "$ref")))
            add(*target);
        for (const char *keyword : {"allOf", "anyOf", "oneOf"}) {
            for (const Json &alternative : member(node, keyword))
                add(alternative);
        }
    }

    const std::vector<const Json *> &nodes() const { return m_nodes; }

    bool name(const char *type) const
    {
        return std::ranges::any_of(m_nodes, [&](const Json *node) { return namesType(*node, type); });
    }

    bool require(const std::string &property) const
    {
        return std::ranges::any_of(m_nodes, [&](const Json *node) {
            const Json &required = member(*node, "required");
            return std::find(required.begin(), required.end(), property) != required.end();
        });
    }

    Shapes property(const std::string &key) const
    {
        Shapes part(m_root);
        for (const Json *node : m_nodes)
            part.add(member(member(*node, "properties"), key.c_str()));
        return part;
    }

    Shapes items() const
    {
        Shapes part(m_root);
        for (const Json *node : m_nodes)
            part.add(member(*node, "items"));
        return part;
    }

private:
    const Json &m_root;
    std::vector<const Json *> m_nodes;
};

void respellEnum(Json &value, const Shapes &shapes)
{
    QStringList spellings;
    for (const Json *node : shapes.nodes()) {
        for (const char *keyword : {"enum", "const"}) {
            for (const Json &allowed : member(*node, keyword)) {
                if (allowed.is_string() &&
                    allowed.get<QString>().compare(value.get<QString>(), Qt::CaseInsensitive) == 0)
                    spellings += allowed.get<QString>();
            }
        }
    }
    spellings.removeDuplicates();
    if (spellings.size() == 1)
        value = spellings.first();
}

void tidy(Json &value, const Shapes &shapes)
{
    if (value.is_string() && !shapes.name("string") && (shapes.name("object") || shapes.name("array"))) {
        if (auto decoded = readJson(value.get_ref<const std::string &>());
            decoded && decoded->is_structured())
            value = std::move(*decoded);
    }
    if (value.is_string()) {
        respellEnum(value, shapes);
    } else if (value.is_array()) {
        const Shapes items = shapes.items();
        for (Json &item : value)
            tidy(item, items);
    } else if (value.is_object()) {
        for (auto entry = value.begin(); entry != value.end();) {
            const Shapes part = shapes.property(entry.key());
            const bool meansAbsent = entry->is_null() && !part.nodes().empty() && !part.name("null") &&
                                     !shapes.require(entry.key());
            tidy(*entry, part);
            entry = meansAbsent ? value.erase(entry) : std::next(entry);
        }
    }
}

} // namespace

Json tidied(const Json &value, const Schema &schema)
{
    Json copy = value;
    tidy(copy, Shapes::top(schema));
    return copy == value || !schema.validate(value).isEmpty() ? copy : value;
}

QStringList propertyNames(const Schema &schema)
{
    QStringList names;
    const Shapes shapes = Shapes::top(schema);
    for (const Json *node : shapes.nodes()) {
        for (const auto &property : member(*node, "properties").items())
            names += QString::fromStdString(property.key());
    }
    return names;
}

bool wantsType(const Schema &schema, const char *type)
{
    return Shapes::top(schema).name(type);
}

} // namespace countersign::llm
