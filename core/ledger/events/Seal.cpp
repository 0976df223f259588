#include "core/ledger/events/Seal.h"
#include "core/base/Unicode.h"
#include "core/ledger/events/JsonColumns.h"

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
    Digits digits;
    const QByteArrayView length = inDecimal(bytes.size(), digits);
    m_pending.append(length.data(), length.size()).push_back(':');
    m_pending.append(bytes.data(), bytes.size()).push_back(',');
    if (m_pending.size() > 16384) {
        m_hash.add(m_pending);
        m_pending.clear();
    }
    return *this;
}

Seal &Seal::operator<<(const QString &text)
{
    m_text.clear();
    appendStorable(m_text, text);
    return *this << QByteArrayView(m_text);
}

Seal &Seal::operator<<(qint64 number)
{
    Digits digits;
    return *this << inDecimal(number, digits);
}

Seal &Seal::operator<<(const PaymentRecord &record)
{
    const Payment &payment = record.payment;
    *this << record.id << record.batch << payment.line << payment.ordinal << isoDate(payment.date)
          << payment.vendor << payment.amount.minorUnits << payment.amount.currency.code()
          << payment.reference << isoDate(payment.invoiceDate) << payment.memo << payment.account.text()
          << record.sourceText << record.sameAs;
    addDetail("row_hash", payment.rowHash);
    addDetail("listed", listedText(payment));
    for (const PaymentDetail &detail : paymentDetails)
        addDetail(detail.name, payment.*detail.text);
    return *this;
}

Seal &Seal::operator<<(const UnreadableRow &row)
{
    *this << row.line << row.column << row.value << row.message.text();
    addDetail("wording", wordingText(row.message));
    return *this;
}

void Seal::addDetail(QByteArrayView name, const QString &text)
{
    if (!text.isEmpty())
        *this << name << text;
}

QString Seal::finish()
{
    m_hash.add(m_pending);
    m_pending.clear();
    return m_hash.finish();
}

QString hashOf(const Event &event, const QString &previousHash)
{
    thread_local Seal seal;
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
