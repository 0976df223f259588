#include "core/llm/Extractor.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/llm/schema/JsonReader.h"
#include "core/llm/schema/Schema.h"
#include "core/llm/schema/Tidy.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace countersign::llm {

namespace {

constexpr auto npos = std::string_view::npos;
constexpr std::size_t maxValues = 200;
constexpr std::array<std::string_view, 4> reasoningTags{"think>", "thinking>", "thought>", "reasoning>"};

tl::unexpected<Rejection> rejected(const QString &error, bool prose = false)
{
    return tl::unexpected(Rejection{{error}, prose});
}

QString severalValues()
{
    return u"The reply holds several JSON values. Give exactly one."_s;
}

/// Walks a reply from left to right and collects the values that stand at its top level. A value is
/// always read whole, so that tags, fences and braces inside its strings mean nothing.
class Scanner
{
public:
    Scanner(std::string_view text, const Schema &schema)
        : m_text(text),
          m_properties(propertyNames(schema)),
          m_wantsArray(wantsType(schema, "array"))
    {
    }

    tl::expected<std::vector<Json>, Rejection> values()
    {
        while ((m_position = m_text.find_first_of("<{[\"", m_position)) != npos) {
            const QString fault = m_text[m_position] == '<' ? passTag() : passValue();
            if (!fault.isEmpty())
                return rejected(fault);
        }
        return std::move(m_values);
    }

    /// What follows the last reasoning block.
    std::string_view answer() const { return m_text.substr(m_answerStart); }

private:
    QString passTag()
    {
        const bool closes = at(m_position + 1) == '/';
        m_position += closes ? 2 : 1;
        for (const std::string_view tag : reasoningTags) {
            if (!m_text.substr(m_position).starts_with(tag))
                continue;
            if (closes) {
                // The chat template opened the block, so all so far was reasoning.
                m_values.clear();
                m_position += tag.size();
            } else if (const auto end = m_text.find("</" + std::string(tag), m_position); end != npos) {
                m_position = end + 2 + tag.size();
            } else {
                return u"The reply stops in the middle of its reasoning."_s;
            }
            m_answerStart = m_position;
            break;
        }
        return {};
    }

    QString passValue()
    {
        const std::size_t start = m_position;
        if (!startsValue(start)) {
            m_position = start + 1;
            return {};
        }
        auto value = readJsonAt(m_text, m_position);
        if (value && value->is_string())
            value = readJson(value->get_ref<const std::string &>());
        if (value) {
            m_values.push_back(std::move(*value));
            return m_values.size() > maxValues ? severalValues() : QString();
        }
        // A broken draft does no harm in reasoning. No JSON string can hold this tag and a line break.
        if (const auto end = m_text.find("</think>\n", start); end != npos) {
            m_position = end;
            return {};
        }
        return value.error().message;
    }

    /// Tells JSON, sound or broken, from the brackets and quotes of prose.
    bool startsValue(std::size_t start) const
    {
        if (m_text[start] == '"') {
            const std::size_t inner = m_text.find_first_not_of("{[ \\nrt", start + 1);
            return (at(start + 1) == '{' || at(start + 1) == '[') && at(inner) == '"' &&
                   at(inner - 1) == '\\';
        }
        const std::size_t next = pastSpace(start + 1);
        if (m_text[start] == '{')
            return next == m_text.size() || at(next) == '}' || startsMember(next);
        if (at(next) == '{' || at(next) == '"')
            return at(next) == '"' ? followsString(next, ",]") : startsValue(next);
        const bool numeric = at(next) == '-' || (at(next) >= '0' && at(next) <= '9');
        const std::string_view rest = m_text.substr(next);
        const bool literal =
            rest.starts_with("true") || rest.starts_with("false") || rest.starts_with("null");
        if (m_wantsArray)
            return numeric || literal || at(next) == '[' || at(next) == ']' || rest.empty();
        return at(next) == '[' && at(pastSpace(next + 1)) == '{';
    }

    bool startsMember(std::size_t start) const
    {
        if (at(start) == '"')
            return followsString(start, ":");
        // A name without double quotes is a broken answer if it is one of the schema's, or wraps one.
        const std::string_view opening = m_text.substr(start, 100);
        const std::size_t colon = opening.find_first_of(":{}\n");
        if (colon == npos || opening[colon] != ':')
            return false;
        const QString name = QString::fromUtf8(opening.data(), colon).remove(u'\'').trimmed();
        return m_properties.contains(name) || at(pastSpace(start + colon + 1)) == '{';
    }

    /// Whether the string at `start` is followed by one of `marks`, or runs into the end of the text.
    bool followsString(std::size_t start, std::string_view marks) const
    {
        std::size_t end = start + 1;
        while (end < m_text.size() && m_text[end] != '"' && m_text[end] != '\n')
            end += m_text[end] == '\\' ? 2 : 1;
        if (at(end) == '\n')
            return pastSpace(end) == m_text.size();
        const std::size_t next = pastSpace(std::min(end + 1, m_text.size()));
        return next == m_text.size() || marks.find(m_text[next]) != npos;
    }

    /// Looks only so far ahead, or a reply made of braces and comments would take quadratic time.
    std::size_t pastSpace(std::size_t position) const
    {
        const std::string_view near = m_text.substr(0, position + 1000);
        const std::size_t next = skipJsonSpace(near, position);
        return next == near.size() ? m_text.size() : next;
    }

    char at(std::size_t position) const { return position < m_text.size() ? m_text[position] : '\0'; }

    std::string_view m_text;
    QStringList m_properties;
    bool m_wantsArray;
    std::size_t m_position = 0;
    std::size_t m_answerStart = 0;
    std::vector<Json> m_values;
};

bool mentionsAny(const Json &value, const QStringList &properties)
{
    if (!value.is_structured())
        return false;
    for (const auto &[key, item] : value.items()) {
        if ((value.is_object() && properties.contains(QString::fromStdString(key))) ||
            mentionsAny(item, properties))
            return true;
    }
    return false;
}

/// For a schema whose top level is a string, a number or the like, and a reply that is nothing else.
tl::expected<Json, Rejection> bareScalar(std::string_view answer, const Schema &schema)
{
    static const QRegularExpression fence(u"\\A```(json)?|```\\z"_s);
    const QString text = QString::fromUtf8(answer.data(), answer.size()).trimmed();
    if (text.isEmpty())
        return rejected(u"The reply is empty."_s);
    const auto value = readJson(QString(text).remove(fence).toUtf8());
    if (value && (!value->is_string() || schema.validate(tidied(*value, schema)).isEmpty()))
        return *value;
    return rejected(u"The reply holds no JSON."_s, true);
}

} // namespace

tl::expected<Json, Rejection> extractJson(const QString &reply, const Schema &schema)
{
    const std::string text = reply.toStdString();
    if (auto whole = readJson(text); whole && whole->is_string() && wantsType(schema, "string"))
        return *whole;
    Scanner scanner(text, schema);
    auto values = scanner.values();
    if (!values)
        return tl::unexpected(values.error());
    if (values->empty())
        return bareScalar(scanner.answer(), schema);

    // A quoted tool result, which shares no property with the schema, is no second answer.
    const QStringList properties = propertyNames(schema);
    const auto isAnswer = [&](const Json &value) { return mentionsAny(value, properties); };
    if (std::ranges::any_of(*values, isAnswer))
        std::erase_if(*values, std::not_fn(isAnswer));

    const Json first = tidied(values->front(), schema);
    const auto agrees = [&](const Json &value) { return sameValue(tidied(value, schema), first); };
    if (!std::all_of(values->begin() + 1, values->end(), agrees))
        return rejected(severalValues());
    return first;
}

} // namespace countersign::llm
