#include "core/ledger/sql/drivers/Rows.h"

#include "core/base/Unicode.h"

namespace countersign::ledger {

Rows &Rows::operator<<(const QString &text)
{
    char *const start = room(roomForUtf8(text));
    note(Type::Text, size_t(writeStorable(start, text) - start));
    return *this;
}

Rows &Rows::operator<<(const QVariantList &values)
{
    for (const QVariant &value : values) {
        if (value.metaType() == QMetaType::fromType<QString>())
            *this << value.toString();
        else if (value.metaType() == QMetaType::fromType<QByteArray>())
            add(Type::Bytes, value.toByteArray());
        else
            *this << value.toLongLong();
    }
    return *this;
}

void Rows::add(Type type, QByteArrayView bytes)
{
    std::ranges::copy(bytes, room(size_t(bytes.size())));
    note(type, size_t(bytes.size()));
}

void Rows::clear()
{
    m_values.clear();
    m_used = 0;
}

char *Rows::room(size_t size)
{
    if (m_bytes.size() < m_used + size)
        m_bytes.resize(std::max(m_used + size, m_bytes.size() * 3 / 2));
    return m_bytes.data() + m_used;
}

void Rows::note(Type type, size_t size)
{
    m_values.push_back({qint64(std::exchange(m_used, m_used + size)), quint32(size), type});
}

} // namespace countersign::ledger
