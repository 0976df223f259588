#include "core/intake/json/JsonEvents.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/intake/common/Limits.h"
#include "core/intake/values/Characters.h"

#include <unordered_set>

namespace countersign::intake {
namespace {

struct Progress {
    std::string_view text;
    size_t offset = 0;
    size_t lastEvent = 0;

    bool isInHugeToken() const { return exceeds(qint64(offset - lastEvent), Limit::RowBytes); }
};

/// Shows how far the parser has read, and ends the text early rather than let one token fill the memory.
struct Cursor {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char *;
    using reference = const char &;

    Progress *progress;

    const char &operator*() const { return progress->text[progress->offset]; }
    Cursor &operator++()
    {
        ++progress->offset;
        return *this;
    }
    /// Only ever compared with the end.
    bool operator==(const Cursor &) const
    {
        return progress->offset == progress->text.size() || progress->isInHugeToken();
    }
};

class Relay : public nlohmann::json_sax<Json>
{
public:
    Relay(Progress &progress, JsonListener &listener, const std::stop_token &stop)
        : m_progress(progress),
          m_listener(listener),
          m_stop(stop)
    {
    }

    Result<void> outcome;

    bool null() override { return scalar({}, Cell::Kind::Text, 4); }
    bool boolean(bool value) override
    {
        return scalar(value ? "true" : "false", Cell::Kind::Text, value ? 4 : 5);
    }
    bool number_integer(number_integer_t value) override { return number(std::to_string(value).size()); }
    bool number_unsigned(number_unsigned_t value) override { return number(std::to_string(value).size()); }
    // The text that comes with it has the locale's decimal mark, so it too is taken from the source.
    bool number_float(number_float_t /*value*/, const string_t &text) override { return number(text.size()); }
    bool string(string_t &text) override { return scalar(text, Cell::Kind::Text, quotedSize()); }
    bool binary(binary_t & /*bytes*/) override { return true; }
    bool start_object(size_t /*size*/) override { return open(false); }
    bool start_array(size_t /*size*/) override { return open(true); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t &name) override
    {
        if (exceeds(std::ssize(name), Limit::CellBytes))
            return pass(pastLimit(Limit::CellBytes));
        m_listener.key(name, !m_keys[m_depth].insert(std::hash<std::string>()(name)).second);
        return pass({});
    }

    bool parse_error(size_t /*position*/, const std::string & /*token*/,
                     const nlohmann::detail::exception &error) override
    {
        if (m_progress.isInHugeToken())
            return pass(pastLimit(Limit::RowBytes));
        const QString detail = excerpt(QString::fromUtf8(error.what()).section("] "_L1, 1), 200);
        return pass(fail(ErrorCode::Unreadable, Tr::tr("The JSON is not valid: %1.").arg(detail)));
    }

private:
    bool pass(Result<void> result)
    {
        m_progress.lastEvent = m_progress.offset;
        outcome = m_stop.stop_requested() ? cancelled() : std::move(result);
        return outcome.has_value();
    }

    bool open(bool isArray)
    {
        if (exceeds(++m_depth, Limit::Nesting))
            return pass(pastLimit(Limit::Nesting));
        m_keys.resize(m_depth + 1);
        m_keys[m_depth] = {};
        return pass(m_listener.open(isArray, m_progress.offset - 1));
    }

    bool close()
    {
        --m_depth;
        return pass(m_listener.close(m_progress.offset));
    }

    bool scalar(std::string_view text, Cell::Kind kind, size_t size)
    {
        return pass(m_listener.value(text, kind, {m_progress.offset - size, m_progress.offset}));
    }

    /// Of the string that was just read. Each quote inside it follows a backslash.
    size_t quotedSize() const
    {
        size_t begin = m_progress.offset - 1;
        do
            begin = m_progress.text.rfind('"', begin - 1);
        while (begin > 0 && m_progress.text[begin - 1] == '\\');
        return m_progress.offset - begin;
    }

    bool number(size_t size)
    {
        // The parser has read one character more, unless the text ended.
        const char last = m_progress.text[m_progress.offset - 1];
        const size_t end = m_progress.offset - (last >= '0' && last <= '9' ? 0 : 1);
        return pass(m_listener.value(m_progress.text.substr(end - size, size), Cell::Kind::Number,
                                     {end - size, end}));
    }

    Progress &m_progress;
    JsonListener &m_listener;
    const std::stop_token &m_stop;
    int m_depth = 0;
    /// The hashes of the keys so far, for each object that is open.
    std::vector<std::unordered_set<size_t>> m_keys;
};

} // namespace

Result<void> parseJson(std::string_view text, Span part, JsonListener &listener, const std::stop_token &stop)
{
    Progress progress{text.substr(0, part.end), part.begin, part.begin};
    Relay relay(progress, listener, stop);
    const bool strict = true;
    const bool ignoreComments = true;
    Json::sax_parse(Cursor{&progress}, Cursor{&progress}, &relay, Json::input_format_t::json, strict,
                    ignoreComments);
    CS_TRY(relay.outcome);
    // The parser takes a NUL for the end, and so does our cursor a long gap.
    if (!trimmed(progress.text.substr(progress.offset)).empty())
        return fail(ErrorCode::Unreadable, Tr::tr("The JSON is not valid: more follows after its end."));
    return {};
}

} // namespace countersign::intake
