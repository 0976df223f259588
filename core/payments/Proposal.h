#pragma once

#include "core/payments/Batch.h"
#include "core/payments/Policy.h"

namespace countersign {

/// What takes two people while four eyes are on.
enum class Act {
    ChangePolicy,
    MakeException,
    MarkReturned,
    WithdrawBatch,
    TrustImport,
    UndoImport,
    ShortenList,
    RestoreBackup,
    TakeReturns,
    SetMember,
    RetireKey,
    TrustMaster,
    MergeVendors,
    Unblock,
    ConfirmAccount,
    ClearHit,
    RemoveList,
};

/// The stable spellings that the ledger and scripts see, such as "undo_import".
QString nameOf(Act act);
std::optional<Act> actNamed(QStringView name);

/// One act in full. Two people mean the same if these are equal, whatever their reasons.
struct Intent {
    Act act = Act::ChangePolicy;
    /// JSON text: the id of what it is about, or all that the act would set.
    QString subject;

    static Intent about(Act act, qint64 id) { return {act, QString::number(id)}; }
    static Intent toChange(const Policy &from, const Policy &to);
    /// From the payload of the event that makes it.
    static Intent toMakeException(Json payload);
    static Intent toShortenList(const QString &title, const QString &namesSha256);

    qint64 id() const { return subject.toLongLong(); }
    Json details() const;
    QList<PolicySetting> settings() const;

    bool operator==(const Intent &) const = default;
};

/// An act that waits for a second person.
struct Proposal {
    EventId id = 0;
    Intent intent;
    QString proposedBy;
    QDateTime time;
    QString reason;
    /// These two are worded from the ledger as it stands, so that no proposer chooses them.
    Message summary;
    QList<Message> effects;

    bool operator==(const Proposal &) const = default;
};

/// Empty if the act took effect.
using Proposed = std::optional<Proposal>;

} // namespace countersign
