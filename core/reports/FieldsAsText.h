#pragma once

#include "core/base/Json.h"

#include <QStringList>

namespace countersign::reports {

/// Writes an object's fields straight into text, several times as fast as by way of a Json value.
class FieldsAsText
{
public:
    explicit FieldsAsText(std::string &text) : m_text(text) { m_text += '{'; }

    void close() { m_text.back() = '}'; }

    template <typename T>
    void add(const char *key, const T &value)
    {
        m_text.append("\"").append(key).append("\":");
        write(value);
        m_text += ',';
    }

    /// `values` is not empty.
    template <typename T, typename Describe>
    void addList(const char *key, const QList<T> &values, Describe describe)
    {
        m_text.append("\"").append(key).append("\":[");
        for (const T &value : values) {
            FieldsAsText fields(m_text);
            describe(fields, value);
            fields.close();
            m_text += ',';
        }
        m_text.back() = ']';
        m_text += ',';
    }

private:
    void write(bool value) { m_text += value ? "true" : "false"; }
    void write(int value) { write(qint64(value)); }
    void write(qint64 value) { m_text += std::to_string(value); }
    void write(const QStringList &values)
    {
        m_text += '[';
        for (const QString &value : values) {
            write(value);
            m_text += ',';
        }
        if (!values.isEmpty())
            m_text.pop_back();
        m_text += ']';
    }
    void write(std::nullptr_t) { m_text += "null"; }
    void write(const Json &value)
    {
        m_text += value.is_array() && value.empty() ? "[]" : toBytes(value).constData();
    }
    void write(const QString &value)
    {
        const size_t start = m_text.size();
        m_text.resize(start + size_t(value.size()) + 2, '"');
        char *place = m_text.data() + start;
        bool needsEscapes = false;
        for (const QChar c : value) {
            needsEscapes |= c < u' ' || c > u'~' || c == u'"' || c == u'\\';
            *++place = char(c.unicode());
        }
        if (needsEscapes)
            m_text.replace(start, std::string::npos, toBytes(Json(value)).constData());
    }

    std::string &m_text;
};

} // namespace countersign::reports
