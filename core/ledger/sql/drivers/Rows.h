#pragma once

#include <QVariantList>

#include <span>
#include <vector>

namespace countersign::ledger {

/// The values of many rows, one after the other, on their way into a table or out of one. It needs no
/// connection, so another thread can fill or read it.
class Rows
{
public:
    enum class Type : char { Number, Text, Bytes };

    struct Value {
        /// A number itself, or else where its bytes start.
        qint64 number;
        quint32 size;
        Type type;
    };

    Rows &operator<<(qint64 number)
    {
        m_values.push_back({number, 0, Type::Number});
        return *this;
    }
    /// As storable() gives it.
    Rows &operator<<(const QString &text);
    Rows &operator<<(const QVariantList &values);
    void add(Type type, QByteArrayView bytes);

    void reserve(qsizetype values) { m_values.reserve(size_t(values)); }
    /// Keeps its memory for the next rows.
    void clear();

    std::span<const Value> values() const { return m_values; }
    /// Text is UTF-8.
    QByteArrayView bytesOf(const Value &value) const { return {m_bytes.data() + value.number, value.size}; }
    size_t sizeInBytes() const { return m_used + m_values.size() * sizeof(Value); }

private:
    char *room(size_t size);
    void note(Type type, size_t size);

    std::vector<Value> m_values;
    std::string m_bytes;
    size_t m_used = 0;
};

} // namespace countersign::ledger
