#include "core/ledger/sql/drivers/Rows.h"

#include "core/base/Unicode.h"

namespace countersign::ledger {

Rows &Rows::operator<<(qint64 number)
{
    m_values.push_back({number, 0, Type::Number});
    return *this;
}

Rows &Rows::operator<<(const QString &text)
{
    const size_t start = m_bytes.size();
    appendStorable(m_bytes, text);
    m_values.push_back({qint64(start), quint32(m_bytes.size() - start), Type::Text});
    return *this;
}

Rows &Rows::operator<<(const QVariantList &values)
{
    for (const QVariant &value : values) {
        if (value.metaType() == QMetaType::fromType<QString>()) {
            *this << value.toString();
        } else if (value.metaType() == QMetaType::fromType<QByteArray>()) {
            const QByteArray bytes = value.toByteArray();
            m_values.push_back({qint64(m_bytes.size()), quint32(bytes.size()), Type::Bytes});
            m_bytes.append(bytes.constData(), size_t(bytes.size()));
        } else {
            *this << value.toLongLong();
        }
    }
    return *this;
}

} // namespace countersign::ledger
