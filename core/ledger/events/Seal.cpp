#include "core/ledger/events/Seal.h"
#include "core/base/PerThread.h"
#include "core/base/Unicode.h"
#include "core/ledger/events/JsonColumns.h"
#include "core/ledger/sql/Tables.h"

#include <charconv>

namespace countersign::ledger {
namespace {

using Digits = std::array<char, 24>;

QByteArrayView inDecimal(qint64 number, Digits &digits)
{
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr};
}

} // namespace

Seal &Seal::operator<<(QByteArrayView bytes)
{
    constexpr size_t framing = std::tuple_size_v<Digits>;
    if (m_pendingSize + size_t(bytes.size()) + framing > pendingCapacity)
        flush();
    char *end = m_pending.data() + m_pendingSize;
    end = std::to_chars(end, end + framing, bytes.size()).ptr;
    *end++ = ':';
    if (size_t(bytes.size()) + framing > pendingCapacity) {
        m_hash.add({m_pending.data(), end});
        m_hash.add(bytes);
        end = m_pending.data();
    } else {
        end = std::ranges::copy(bytes, end).out;
    }
    *end++ = ',';
    m_pendingSize = size_t(end - m_pending.data());
    return *this;
}

Seal &Seal::operator<<(const QString &text)
{
    if (m_text.size() < roomForUtf8(text))
        m_text.resize(roomForUtf8(text));
    return *this << QByteArrayView(m_text.data(), writeStorable(m_text.data(), text));
}

Seal &Seal::operator<<(qint64 number)
{
    Digits digits;
    return *this << inDecimal(number, digits);
}

void Seal::addPayments(const Rows &rows, qsizetype width)
{
    static const QByteArrayList names = readColumns().toLatin1().replace(" ", "").split(',');
    // The event says which import it is.
    static const qsizetype unsealed = names.indexOf("import_id");
    static const qsizetype firstDetail = names.indexOf("row_hash");
    for (std::span<const Rows::Value> row = rows.values(); !row.empty(); row = row.subspan(width)) {
        for (qsizetype column = 0; column < names.size(); ++column) {
            const Rows::Value &value = row[column];
            const bool isDetail = column >= firstDetail;
            if (column == unsealed || (isDetail && value.type == Rows::Type::Text && value.size == 0))
                continue;
            if (isDetail)
                *this << QByteArrayView(names[column]);
            addValue(rows, value);
        }
    }
}

void Seal::addValue(const Rows &rows, const Rows::Value &value)
{
    if (value.type == Rows::Type::Number)
        *this << value.number;
    else
        *this << rows.bytesOf(value);
}

Seal &Seal::operator<<(const UnreadableRow &row)
{
    *this << row.line << row.column << row.value << row.message.text();
    addDetail("wording", wordingText(row.message));
    addDetail("row_text", row.text);
    return *this;
}

void Seal::addDetail(QByteArrayView name, const QString &text)
{
    if (!text.isEmpty())
        *this << name << text;
}

void Seal::flush()
{
    m_hash.add({m_pending.data(), qsizetype(std::exchange(m_pendingSize, 0))});
}

QString Seal::finish()
{
    flush();
    return m_hash.finish();
}

QString hashOf(const Event &event, const QString &previousHash)
{
    Seal &seal = perThread([] { return Seal(); });
    seal << previousHash << event.id << event.time << event.actor << event.kind << event.batch
         << event.payment << event.policyVersion << event.payload << event.attachment;
    return seal.finish();
}

QString sealOf(const QList<UnreadableRow> &rows)
{
    Seal seal;
    for (const UnreadableRow &row : rows)
        seal << row;
    return seal.finish();
}

} // namespace countersign::ledger
