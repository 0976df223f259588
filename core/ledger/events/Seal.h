#pragma once

#include "core/base/Sha256.h"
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
    /// What was read, and nothing that can change later. A detail goes in under its name, and only if it is
    /// there, so that a new one changes no earlier seal.
    Seal &operator<<(const PaymentRecord &record);
    Seal &operator<<(const UnreadableRow &row);

    /// The digest in hex. The seal then starts afresh.
    QString finish();

private:
    void addDetail(QByteArrayView name, const QString &text);

    Sha256 m_hash;
    std::string m_text;
    std::string m_pending;
};

/// An event's link in the chain. The first event's `previousHash` is empty.
QString hashOf(const Event &event, const QString &previousHash);

QString sealOf(const QList<UnreadableRow> &rows);

} // namespace countersign::ledger
