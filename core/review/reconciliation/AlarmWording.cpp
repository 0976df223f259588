#include "core/review/reconciliation/AlarmWording.h"

#include "core/base/Sha256.h"
#include "core/base/Text.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/review/workspace/Guards.h"

namespace countersign::review {

namespace {

Message whyNotApproved(const PaymentRecord &line)
{
    if (line.withdrawn)
        return Message::tr("it had been withdrawn", "line_was_withdrawn");
    if (line.status == Status::Approved)
        return Message::tr("the bank had turned it down", "line_was_turned_down");
    return line.status == Status::Held ? Message::tr("it was still held", "line_was_held")
                                       : Message::tr("it had been rejected", "line_was_rejected");
}

Message messageOfAlarm(Alarm::Kind kind, const Payment &entry, const PaymentRecord &line)
{
    const Message paid = entryInWords(entry);
    const Payment &approved = line.payment;
    switch (kind) {
    case Alarm::OtherAccount:
        return Message::tr("Paid: %1. Approved: %2 to %3, to the account %4", "alarm_other_account")
            .arg(paid, approved.amount, approved.vendor, approved.account.inGroups());
    case Alarm::OtherAmount:
        return Message::tr("Paid: %1. Approved: %2 to %3", "alarm_other_amount")
            .arg(paid, approved.amount, approved.vendor);
    case Alarm::PaidTwice:
        return Message::tr("Paid: %1. The bank had made this payment already", "alarm_paid_twice").arg(paid);
    case Alarm::PaidWithoutApproval:
        return Message::tr("Paid: %1, although %2", "alarm_without_approval").arg(paid, whyNotApproved(line));
    case Alarm::EntryToMatch:
        return Message::tr("Paid: %1. The statement does not show for certain which payment this is",
                           "alarm_entry_to_match")
            .arg(paid);
    case Alarm::ReturnToMatch:
        return Message::tr("%1 came in on %2 (%3). It may be a payment that came back",
                           "alarm_return_to_match")
            .arg(Money{-entry.amount.minorUnits, entry.amount.currency}, entry.date,
                 entry.memo.isEmpty() ? entry.vendor : entry.memo);
    case Alarm::NotBooked:
        return Message::tr("Released: %1. No statement shows it. Ask the bank before you pay it again",
                           "alarm_not_booked")
            .arg(paid);
    case Alarm::NeverReviewed:
        break;
    }
    return Message::tr("Paid: %1. It was in no run that was reviewed here", "alarm_never_reviewed").arg(paid);
}

} // namespace

Message entryInWords(const Payment &entry)
{
    if (entry.account.isEmpty())
        return Message::tr("%1 to %2 on %3", "entry_in_words").arg(entry.amount, entry.vendor, entry.date);
    return Message::tr("%1 to %2 on %3, to the account %4", "entry_with_account")
        .arg(entry.amount, entry.vendor, entry.date, entry.account.inGroups());
}

Message whereShown(const Payment &entry, ImportId import)
{
    return Message::tr("line %1 of import %2 shows it on %3", "shown_by_import")
        .arg(entry.line, import, entry.date);
}

Alarm alarmAbout(Alarm::Kind kind, const Payment &entry, const PaymentRecord *line)
{
    constexpr qsizetype digitsOfKey = 16;
    const PaymentRecord &about = line != nullptr ? *line : PaymentRecord();
    const QStringList identity{nameOf(kind),        QString::number(about.release),
                               isoDate(entry.date), entry.amount.toDecimal(),
                               entry.transferId,    entry.reference,
                               entry.account.key()};
    return {.kind = kind,
            .message = messageOfAlarm(kind, entry, about),
            .payment = about.id,
            .amount = {qAbs(entry.amount.minorUnits), entry.amount.currency},
            .date = entry.date,
            .release = about.release,
            .key = Sha256::of(identity.join(u'\n').toUtf8()).first(digitsOfKey)};
}

Result<void> nameReleaser(ledger::Ledger &ledger, const SentReleases &releases, Alarm &alarm)
{
    const PaymentId about = alarm.payment != 0 ? alarm.payment : alarm.candidates.value(0);
    CS_LET(line, about != 0 && alarm.release == 0 ? ledger::paymentWithId(ledger, about)
                                                  : PaymentRecord{.release = alarm.release});
    if (line.release == 0 && line.batch != 0)
        return firstBringerOf(ledger, line.batch).map([&](const QString &name) { alarm.releasedBy = name; });
    if (!releases.all().isEmpty())
        alarm.releasedBy = releases.all().value(line.release, releases.all().last()).actor;
    return {};
}

} // namespace countersign::review
