#include "core/llm/schema/JsonReader.h"

#include "core/base/Json.h"
#include "core/base/Text.h"

#include <algorithm>

namespace countersign::llm {

namespace {

constexpr int maxDepth = 64;
constexpr std::size_t maxMembers = 2000;
constexpr std::size_t maxItems = 10000;

using Read = tl::expected<Json, JsonFault>;

/// Follows the structure itself, because a parser keeps one of two equal keys without a word.
/// Strings and numbers are left to the library.
class Reader
{
public:
    Reader(std::string_view text, std::size_t &position) : m_text(text), m_position(position) {}

    Read value(int depth)
    {
        if (depth > maxDepth)
            return fault(u"The JSON is nested more than %1 levels deep."_s.arg(maxDepth));
        if (take('{'))
            return object(depth);
        if (take('['))
            return array(depth);
        return scalar();
    }

private:
    Read object(int depth)
    {
        Json members = Json::object();
        while (!take('}')) {
            if (!sees('"'))
                return unexpected("a property name in double quotes"_L1);
            Read key = scalar();
            if (!key)
                return key;
            if (!take(':'))
                return unexpected("a colon"_L1);
            Read item = value(depth + 1);
            if (!item)
                return item;
            const auto &name = key->get_ref<const std::string &>();
            if (const auto earlier = members.find(name); earlier == members.end())
                members[name] = std::move(*item);
            else if (!sameValue(*earlier, *item))
                return fault(u"The property %1 is given twice, with different values."_s.arg(toText(*key)));
            if (members.size() > maxMembers)
                return fault(u"An object has more than %1 properties."_s.arg(maxMembers));
            if (!take(',') && !sees('}'))
                return unexpected("a comma or a closing brace"_L1);
        }
        return members;
    }

    Read array(int depth)
    {
        Json items = Json::array();
        while (!take(']')) {
            Read item = value(depth + 1);
            if (!item)
                return item;
            items.push_back(std::move(*item));
            if (items.size() > maxItems)
                return fault(u"An array has more than %1 items."_s.arg(maxItems));
            if (!take(',') && !sees(']'))
                return unexpected("a comma or a closing bracket"_L1);
        }
        return items;
    }

    Read scalar()
    {
        std::size_t end = m_position;
        if (sees('"')) {
            for (end = m_position + 1; end < m_text.size() && m_text[end] != '"';)
                end += m_text[end] == '\\' ? 2 : 1;
            if (end++ >= m_text.size())
                return cutOff();
        } else {
            end = std::min(m_text.find_first_of(" \t\r\n,]}/", m_position), m_text.size());
        }
        Json parsed = Json::parse(m_text.substr(m_position, end - m_position), nullptr, false);
        if (parsed.is_discarded())
            return unexpected("a valid JSON string, number, true, false or null"_L1);
        m_position = end;
        return parsed;
    }

    bool sees(char wanted)
    {
        m_position = skipJsonSpace(m_text, m_position);
        return m_position < m_text.size() && m_text[m_position] == wanted;
    }

    bool take(char wanted)
    {
        const bool seen = sees(wanted);
        m_position += seen ? 1 : 0;
        return seen;
    }

    Read unexpected(QLatin1StringView wanted) const
    {
        if (m_position >= m_text.size())
            return cutOff();
        const QString place = QString::fromStdString(std::string(m_text.substr(m_position, 30)));
        return fault(u"The JSON is malformed: expected %1 at `%2`."_s.arg(wanted, place.simplified()));
    }

    static Read fault(const QString &message) { return tl::unexpected(JsonFault{message}); }
    static Read cutOff() { return tl::unexpected(JsonFault{u"The JSON stops before its end."_s}); }

    std::string_view m_text;
    std::size_t &m_position;
};

} // namespace

Read readJsonAt(std::string_view text, std::size_t &position)
{
    return Reader(text, position).value(0);
}

Read readJson(std::string_view text)
{
    std::size_t position = text.starts_with("\xEF\xBB\xBF") ? 3 : 0;
    Read value = readJsonAt(text, position);
    if (value && skipJsonSpace(text, position) < text.size())
        return tl::unexpected(JsonFault{u"Other text follows the JSON."_s});
    return value;
}

Read readJson(const QByteArray &text)
{
    return readJson(std::string_view(text.constData(), text.size()));
}

std::size_t skipJsonSpace(std::string_view text, std::size_t position)
{
    while ((position = text.find_first_not_of(" \t\r\n", position)) != std::string_view::npos) {
        const std::string_view opening = text.substr(position, 2);
        if (opening != "//" && opening != "/*")
            return position;
        const std::string_view closing = opening == "//" ? "\n" : "*/";
        position = text.find(closing, position + 2);
        if (position == std::string_view::npos)
            break;
        position += closing.size();
    }
    return text.size();
}

} // namespace countersign::llm
