#pragma once

#include <QByteArray>
#include <QVariant>

#include <string>
#include <vector>

namespace countersign::ledger {

/// The values of many rows on their way into a table, one after the other. It needs no connection, so another
/// thread can fill it.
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

    Rows &operator<<(qint64 number);
    /// As storable() gives it.
    Rows &operator<<(const QString &text);
    Rows &operator<<(const QVariantList &values);

    const std::vector<Value> &values() const { return m_values; }
    /// Text is UTF-8.
    QByteArrayView bytesOf(const Value &value) const { return {m_bytes.data() + value.number, value.size}; }
    size_t sizeInBytes() const { return m_bytes.size() + m_values.size() * sizeof(Value); }

private:
    std::vector<Value> m_values;
    std::string m_bytes;
};

} // namespace countersign::ledger
