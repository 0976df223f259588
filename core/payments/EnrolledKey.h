#pragma once

#include "core/payments/Batch.h"

namespace countersign {

/// The public half of an officer's signing key, as the record knows it.
struct EnrolledKey {
    struct Retirement {
        EventId event = 0;
        QDateTime time;
        QString by;
        QString reason;
        /// It could not sign its own retirement, so someone else may have it.
        bool isLost = false;
    };

    QString holder;
    /// "ssh-ed25519 AAAA…"
    QString publicKey;
    EventId event = 0;
    QDateTime enrolledAt;
    std::optional<Retirement> retirement;

    bool isLost() const { return retirement && retirement->isLost; }
};

/// OpenSSH's `allowed_signers`. A retired key stays, since files that it signed still exist; a lost one has
/// an end date.
QString allowedSignersOf(const QList<EnrolledKey> &keys);
/// The holders and keys in such a file. Lines of other kinds are left out.
QList<EnrolledKey> keysInAllowedSigners(const QString &text);
/// The name as that file has it, where some characters would be patterns.
QString principalOf(const QString &holder);

} // namespace countersign
