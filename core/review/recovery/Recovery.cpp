#include "core/review/recovery/Recovery.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/ledger/cache/Directory.h"
#include "core/ledger/records/Alarms.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/ledger/records/Recoveries.h"
#include "core/review/History.h"
#include "core/review/outputs/Outputs.h"
#include "core/review/workspace/Guards.h"

namespace countersign::review {

namespace {

/// A case that has no step yet.
Result<RecoveryCase> newCaseFor(Session &session, PaymentId id)
{
    CS_LET(duplicate, ledger::paymentWithId(session.ledger, id));
    CS_LET(alarms, ledger::allAlarms(session.ledger));
    const auto alarm = std::ranges::find_if(std::as_const(alarms), [&](const Alarm &one) {
        return one.kind == Alarm::PaidTwice && (one.entry == id || one.payment == id);
    });
    if (alarm != alarms.cend()) {
        CS_LET(both, ledger::paymentsWithIds(session.ledger, {alarm->entry, alarm->payment}));
        return RecoveryCase{both.first(), both.last()};
    }
    CS_LET(scan, scanWithin(session));
    const auto found =
        std::ranges::find(scan.duplicates, id, [](const LikelyDuplicate &one) { return one.duplicate.id; });
    if (found == scan.duplicates.end())
        return fail(ErrorCode::Refused, Tr::tr("Payment %1 is not known to have been paid twice. The scan of "
                                               "history lists the payments that were.")
                                            .arg(id));
    return RecoveryCase{duplicate, found->original};
}

Result<std::optional<RecoveryCase>> storedCase(ledger::Ledger &ledger, PaymentId id)
{
    CS_LET(cases, ledger::recoveryCases(ledger));
    const auto found = std::ranges::find(cases, id, [](const RecoveryCase &one) { return one.duplicate.id; });
    return found != cases.end() ? std::optional(*found) : std::nullopt;
}

/// An import that is undone and made again gives the same payment a new id.
Result<RecoveryCase> earlierCaseOr(ledger::Ledger &ledger, const RecoveryCase &fresh)
{
    CS_LET(cases, ledger::recoveryCases(ledger));
    const auto factsOf = [](const Payment &of) {
        return std::tie(of.date, of.vendor, of.amount, of.reference);
    };
    const auto found = std::ranges::find_if(cases, [&](const RecoveryCase &one) {
        return one.duplicate.withdrawn && factsOf(one.duplicate.payment) == factsOf(fresh.duplicate.payment);
    });
    return found != cases.end() ? *found : fresh;
}

Result<void> requireRoomInCredit(ledger::Ledger &ledger, PaymentId id, const Money &amount)
{
    CS_LET(credit, ledger::paymentWithId(ledger, id));
    CS_LET(steps, ledger::recoverySteps(ledger));
    qint64 left = credit.withdrawn || credit.status != Status::Approved ||
                          credit.payment.amount.currency != amount.currency
                      ? 0
                      : -credit.payment.amount.minorUnits;
    for (const ledger::RecoveryStep &step : std::as_const(steps))
        left -= step.credit == id ? step.amount.minorUnits : 0;
    if (left < amount.minorUnits)
        return fail(ErrorCode::Refused, Tr::tr("Payment %1 is no credit or refund with %2 left in it.")
                                            .arg(QString::number(id), amount.toProse()));
    return {};
}

Result<Money> amountRecovered(ledger::Ledger &ledger, const RecoveryRequest &request,
                              const RecoveryCase &before)
{
    const Currency currency = before.duplicate.payment.amount.currency;
    if (request.state != RecoveryCase::Recovered)
        return Money{0, currency};
    const std::optional<Money> amount = Money::fromDecimal(request.amount.trimmed(), currency);
    if (!amount || amount->minorUnits <= 0)
        return fail(ErrorCode::Usage,
                    Tr::tr("“%1” is not an amount above zero in %2.").arg(request.amount, currency.code()));
    if (const Money most{before.outstanding().minorUnits, currency}; amount->minorUnits > most.minorUnits)
        return fail(ErrorCode::Refused, Tr::tr("At most %1 is left to recover.").arg(most.toProse()));
    if (request.credit != 0)
        CS_TRY(requireRoomInCredit(ledger, request.credit, *amount));
    return *amount;
}

Result<RecoveryCase> takeStep(ledger::Ledger &ledger, const RecoveryRequest &request,
                              const RecoveryCase &found)
{
    CS_LET(why, requireReason(request.reason));
    CS_TRY(passGate(ledger, access::FollowRecovery()));
    const PaymentId id = found.duplicate.id;
    CS_LET(stored, storedCase(ledger, id));
    if (stored && (stored->state == RecoveryCase::Open) == (request.state == RecoveryCase::Open))
        return fail(ErrorCode::AlreadyDecided,
                    (stored->state == RecoveryCase::Open
                         ? Tr::tr("The case of payment %1 is open already.")
                         : Tr::tr("The case of payment %1 is closed. To change it, open it again."))
                        .arg(id));
    CS_LET(amount, amountRecovered(ledger, request, stored.value_or(found)));
    CS_TRY(ledger::storeRecoveryStep(ledger, {id, found.original.id, request.state, why, amount,
                                              amount.minorUnits != 0 ? request.credit : 0}));
    return storedCase(ledger, id).map([&](const std::optional<RecoveryCase> &after) {
        return after.value_or(found);
    });
}

} // namespace

Future<Recoveries> listRecoveries(Workspace &workspace)
{
    return workspace.read<Recoveries>([](Session &session) -> Result<Recoveries> {
        CS_LET(cases, ledger::recoveryCases(session.ledger));
        Recoveries all{cases};
        for (const RecoveryCase &one : std::as_const(cases)) {
            all.recovered.add(one.recovered);
            if (one.state == RecoveryCase::Open)
                all.outstanding.add(one.outstanding());
        }
        return all;
    });
}

Future<RecoveryCase> followRecovery(Workspace &workspace, const RecoveryRequest &request)
{
    return workspace.prepareAndWrite<RecoveryCase>(
        [request](Session &session) -> Result<Workspace::Work<RecoveryCase>> {
            CS_LET(stored, storedCase(session.ledger, request.payment));
            const auto orEarlier = [&](const RecoveryCase &fresh) {
                return earlierCaseOr(session.ledger, fresh);
            };
            CS_LET(found, stored ? *stored : newCaseFor(session, request.payment).and_then(orEarlier));
            return [request, found](Session &writing) { return takeStep(writing.ledger, request, found); };
        });
}

Future<QList<PaymentRecord>> creditsFor(Workspace &workspace, const RecoveryCase &one)
{
    return workspace.readAtLength<QList<PaymentRecord>>(
        [paid = one.duplicate.payment](Session &session) -> Result<QList<PaymentRecord>> {
            CS_LET(directory, ledger::loadDirectory(session.ledger));
            CS_LET(steps, ledger::recoverySteps(session.ledger));
            QList<PaymentId> ids;
            for (const matching::Indexed &other : directory->paymentsOf(directory->idOf(payeeOf(paid)))) {
                if (other->amount < 0 && other->currency == paid.amount.currency &&
                    other.date() >= paid.date &&
                    std::ranges::count(steps, other.id(), &ledger::RecoveryStep::credit) == 0)
                    ids << other.id();
            }
            return ledger::paymentsWithIds(session.ledger, ids);
        });
}

Future<void> saveLetter(Workspace &workspace, const QString &letter, const QString &path)
{
    return workspace.read<void>([bytes = letter.toUtf8(), path](Session &session) -> Result<void> {
        CS_TRY(requireReplaceable(session.ledger, {Output::Kind::Report, path, bytes}));
        return writeFile(path, bytes);
    });
}

} // namespace countersign::review
