#include "core/review/reconciliation/Alarms.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/ledger/projections/Changes.h"
#include "core/ledger/records/Alarms.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/matching/TransferSigns.h"
#include "core/payments/Risk.h"
#include "core/review/runs/Rechecker.h"
#include "core/review/workspace/Guards.h"

#include <QSet>

namespace countersign::review {

namespace {

Result<Alarm> alarmWithId(ledger::Ledger &ledger, AlarmId id)
{
    CS_LET(all, ledger::allAlarms(ledger));
    const auto found = std::ranges::find(std::as_const(all), id, &Alarm::id);
    if (found == all.cend())
        return fail(ErrorCode::NotFound, Tr::tr("There is no alarm %1.").arg(id));
    return *found;
}

Result<Alarm> closeWithin(ledger::Ledger &ledger, AlarmId id, const QString &why, PaymentId matched)
{
    CS_LET(alarm, alarmWithId(ledger, id));
    if (alarm.closure)
        return fail(
            ErrorCode::AlreadyDecided,
            Tr::tr("Alarm %1 was closed already, by %2.").arg(QString::number(id), alarm.closure->by));
    CS_TRY(passGate(ledger, access::CloseAlarm{alarm.releasedBy}));
    QList<Event> events{ledger::eventThatCloses(id, Message::verbatim(why), matched, alarm.import)};
    CS_TRY(ledger.append(events));
    alarm.closure = {ledger.actor(), ledger.now(), Message::verbatim(why)};
    return alarm;
}

Result<void> requireMatchable(ledger::Ledger &ledger, const Alarm &alarm, const QList<PaymentRecord> &lines)
{
    CS_LET(entry, alarm.entry != 0 ? ledger::paymentWithId(ledger, alarm.entry) : PaymentRecord());
    if (entry.withdrawn)
        return fail(ErrorCode::Refused, Tr::tr("Import %1 was already undone.").arg(alarm.import));
    const bool isReturn = alarm.kind == Alarm::ReturnToMatch;
    Totals sum;
    for (const PaymentRecord &line : lines) {
        sum.add(line.payment.amount);
        if (!alarm.candidates.contains(line.id))
            return fail(
                ErrorCode::Refused,
                Tr::tr("Payment %1 is none of those that alarm %2 may be about.").arg(line.id).arg(alarm.id));
        if (line.withdrawn || line.returned || (!isReturn && !line.bank.isAwaited()))
            return fail(ErrorCode::Refused,
                        Tr::tr("The bank has accounted for payment %1 meanwhile, or its batch was replaced.")
                            .arg(line.id));
        if (!isReturn && (line.status != Status::Approved ||
                          matching::compareAccounts(entry.payment.account, line.payment.account) ==
                              matching::Sign::Differs))
            return fail(ErrorCode::Refused, Tr::tr("Payment %1 was not approved for the account that was "
                                                   "paid. Close the alarm with what you have found out.")
                                                .arg(line.id));
    }
    if (lines.isEmpty() || (lines.size() > 1 && sum.sums() != QList<Sum>{alarm.amount}))
        return fail(ErrorCode::Refused,
                    Tr::tr("These payments do not add up to %1.").arg(alarm.amount.toProse()));
    return {};
}

} // namespace

Future<QList<Alarm>> listAlarms(Workspace &workspace)
{
    return workspace.read<QList<Alarm>>([](Session &session) -> Result<QList<Alarm>> {
        constexpr int certain = 100;
        CS_LET(alarms, ledger::allAlarms(session.ledger));
        std::ranges::stable_sort(alarms, std::greater(), [](const Alarm &alarm) {
            return std::tuple(!alarm.closure, !alarm.closure && !alarm.isQuestion(),
                              alarm.closure ? alarm.id : 0, stakeOf(alarm.amount, certain));
        });
        return alarms;
    });
}

Future<Alarm> closeAlarm(Workspace &workspace, AlarmId id, const QString &reason)
{
    return workspace.write<Alarm>([=](Session &session) {
        return requireReason(reason).and_then(
            [&](const QString &why) { return closeWithin(session.ledger, id, why, 0); });
    });
}

Future<Proposed> matchAlarm(Workspace &workspace, AlarmId id, const QList<PaymentId> &payments,
                            const QString &reason)
{
    return workspace.write<Proposed>([=](Session &session) -> Result<Proposed> {
        CS_LET(why, requireReason(reason));
        CS_LET(lines,
               ledger::paymentsWithIds(session.ledger, QSet(payments.begin(), payments.end()).values()));
        CS_LET(alarm, closeWithin(session.ledger, id, why, payments.value(0)));
        CS_TRY(requireMatchable(session.ledger, alarm, lines));
        const bool isReturn = alarm.kind == Alarm::ReturnToMatch;
        const BankWord word{isReturn ? BankState::Returned : BankState::Booked, alarm.import};
        const Message how =
            Message::tr("matched by hand with import %1: %2", "matched_by_hand").arg(alarm.import, why);
        ledger::Changes changes(session.ledger);
        for (const PaymentRecord &line : std::as_const(lines))
            changes.add(line, isReturn || line.paid != 0 ? ledger::Body(ledger::BankAnswered{word, how})
                                                         : ledger::Paid{alarm.import, how, word});
        CS_TRY(changes.store());
        return isReturn ? acts::takeReturns(session, alarm.import, why) : Proposed();
    });
}

Result<Proposed> acts::takeReturns(Session &session, ImportId import, const QString &why,
                                   QList<PaymentId> *freed)
{
    CS_LET(lines, ledger::returnsNotTaken(session.ledger, import));
    if (lines.isEmpty())
        return std::nullopt;
    CS_LET(proposed, passGateOrPropose(session.ledger,
                                       access::TakeReturns{{Intent::about(Act::TakeReturns, import)}}, why));
    if (proposed)
        return proposed;
    CS_TRY(session.ledger.append(ledger::event::returnsTaken, 0, {{"import", import}}));
    ledger::Changes changes(session.ledger);
    for (PaymentRecord &line : lines) {
        line.returned = true;
        changes.add(line, ledger::Returned{Message::tr("it may be paid again", "may_be_paid_again")});
    }
    CS_TRY(changes.store());
    if (freed != nullptr)
        *freed += idsOf(lines);
    CS_TRY(reopenDuplicatesOf(session, lines, Message::tr("returned by the bank", "fate_returned")));
    return std::nullopt;
}

} // namespace countersign::review
