#pragma once

#include "core/payments/Batch.h"

namespace countersign {

using AlarmId = qint64;

/// Where the bank's side differs from what was approved.
struct Alarm {
    enum Kind {
        OtherAccount,
        OtherAmount,
        PaidTwice,
        PaidWithoutApproval,
        NeverReviewed,
        NotBooked,
        /// These two ring no bell: they ask an officer which payment an entry or a return is.
        EntryToMatch,
        ReturnToMatch,
    };
    struct Closure {
        QString by;
        QDateTime time;
        Message why;
        EventId event = 0;
    };

    AlarmId id = 0;
    Kind kind = NeverReviewed;
    Message message;
    /// The reviewed line, or zero.
    PaymentId payment = 0;
    /// The money at stake, and the day on which it moved or should have.
    Money amount;
    QDate date;
    ImportId import = 0;
    /// The entry as a row of history, or zero.
    PaymentId entry = 0;
    /// The lines that the entry may be.
    QList<PaymentId> candidates;
    qint64 release = 0;
    /// Under four eyes, this person cannot close it.
    QString releasedBy;
    /// The same whenever its entry comes again.
    QString key;

    EventId event = 0;
    QDateTime raisedAt;
    QString raisedBy;
    std::optional<Closure> closure;

    bool isQuestion() const { return kind >= EntryToMatch; }
};

/// The stable spellings that the ledger and scripts see, such as "other_account".
QString nameOf(Alarm::Kind kind);
std::optional<Alarm::Kind> alarmKindNamed(QStringView name);
QString titleOf(Alarm::Kind kind);

} // namespace countersign
