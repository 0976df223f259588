#pragma once

#include "core/base/Sha256.h"
#include "core/ledger/sql/drivers/Rows.h"
#include "core/payments/Batch.h"

namespace countersign::ledger {

/// A SHA-256 over a series of fields. Each goes in as a netstring ("5:hello,"), so that no two series
/// give the same bytes.
class Seal
{
public:
    Seal &operator<<(QByteArrayView bytes);
    Seal &operator<<(const QString &text);
    Seal &operator<<(qint64 number);
    Seal &operator<<(const UnreadableRow &row);

    /// Each row has `width` values, and starts with a payment's columns that were read. Those are sealed, and
    /// nothing that can change later.
    void addPayments(const Rows &rows, qsizetype width);

    /// The digest in hex. The seal then starts afresh.
    QString finish();

private:
    /// It goes in under its name, and only if it is there, so that a new detail changes no earlier seal.
    void addDetail(QByteArrayView name, const QString &text);
    void addValue(const Rows &rows, const Rows::Value &value);
    void flush();

    static constexpr size_t pendingCapacity = 4096;

    Sha256 m_hash;
    std::string m_text;
    std::array<char, pendingCapacity> m_pending{};
    size_t m_pendingSize = 0;
};

/// An event's link in the chain. The first event's `previousHash` is empty.
QString hashOf(const Event &event, const QString &previousHash);

QString sealOf(const QList<UnreadableRow> &rows);

} // namespace countersign::ledger
