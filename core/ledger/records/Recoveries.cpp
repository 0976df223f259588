#include "core/ledger/records/Recoveries.h"

#include "core/base/Json.h"
#include "core/ledger/events/JsonColumns.h"
#include "core/ledger/records/PaymentQueries.h"

namespace countersign::ledger {

Result<void> storeRecoveryStep(Ledger &ledger, const RecoveryStep &step)
{
    Json payload{{"payment", step.duplicate},
                 {"original", step.original},
                 {"state", nameOf(step.state)},
                 {"why", step.why},
                 {"credit", step.credit}};
    putMoney(payload, step.amount);
    CS_TRY(ledger.append(event::recoveryStep, 0, payload));
    return {};
}

Result<QList<RecoveryStep>> recoverySteps(Ledger &ledger)
{
    CS_LET(events, ledger.eventsOfKind(event::recoveryStep));
    QList<RecoveryStep> steps;
    for (const Event &event : std::as_const(events)) {
        const Json payload = payloadOf(event);
        const auto isIn = [&](RecoveryCase::State state) {
            return textAt(payload, "state") == nameOf(state);
        };
        using enum RecoveryCase::State;
        steps.append({numberAt(payload, "payment"), numberAt(payload, "original"),
                      isIn(Recovered)   ? Recovered
                      : isIn(Dismissed) ? Dismissed
                                        : Open,
                      textAt(payload, "why"), moneyIn(payload), numberAt(payload, "credit"), event.actor,
                      timeOf(event), event.id});
    }
    return steps;
}

Result<QList<RecoveryCase>> recoveryCases(Ledger &ledger)
{
    CS_LET(steps, recoverySteps(ledger));
    QList<PaymentId> ids;
    for (const RecoveryStep &step : std::as_const(steps))
        ids << step.duplicate << step.original;
    CS_LET(records, paymentsWithIds(ledger, ids));
    QList<RecoveryCase> cases;
    QHash<PaymentId, qsizetype> places;
    for (qsizetype i = 0; i < steps.size(); ++i) {
        const RecoveryStep &step = steps[i];
        if (!places.contains(step.duplicate)) {
            places.insert(step.duplicate, cases.size());
            cases.append({.duplicate = records[2 * i],
                          .original = records[2 * i + 1],
                          .recovered = {0, step.amount.currency}});
        }
        RecoveryCase &one = cases[places[step.duplicate]];
        one.recovered.minorUnits += step.amount.minorUnits;
        if (step.credit != 0)
            one.credits << step.credit;
        std::tie(one.state, one.reason, one.officer, one.time) =
            std::tie(step.state, step.why, step.officer, step.time);
    }
    return cases;
}

} // namespace countersign::ledger
