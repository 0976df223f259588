#include "core/review/reconciliation/ReleaseProgress.h"

#include "core/base/Text.h"
#include "core/ledger/records/Alarms.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/review/reconciliation/SentReleases.h"

namespace countersign::review {
namespace {

Result<QList<ReleaseProgress>> progressOfAllReleases(Session &session)
{
    CS_LET(releases, SentReleases::load(session.ledger));
    CS_LET(paidOtherwise, ledger::linesPaidOtherwise(session.ledger));
    paidOtherwise << 0;
    // The sum of one file fits in 64 bits.
    const QString sql =
        u"SELECT p.release_no, min(b.name), p.at_bank, p.returned, p.paid_in, "
        "CASE WHEN p.id IN (%1) THEN 1 ELSE 0 END, CAST(sum(p.amount_minor) AS BIGINT), p.currency, count(*) "
        "FROM payments p JOIN batches b ON b.id = p.batch_id WHERE p.release_no <> 0 AND b.replaced_by = 0 "
        "GROUP BY 1, 3, 4, 5, 6, 8"_s.arg(ledger::idList(paidOtherwise.values()));

    QMap<qint64, ReleaseProgress> byNumber;
    CS_TRY(session.ledger.database().forEach(sql, {}, [&](ledger::Row row) {
        const qint64 number = row.number();
        ReleaseProgress &progress = byNumber[number];
        progress.release = releases.all().value(number);
        progress.batchName = row.text();
        PaymentRecord alike;
        alike.bank.state = bankStateNamed(row.text()).value_or(BankState::Unheard);
        alike.returned = row.number() != 0;
        alike.paid = row.number();
        const ReleaseFate fate = releaseFateOf(alike, row.number() != 0);
        const Money sum{row.number(), Currency::fromCode(row.text()).value_or(Currency())};
        const auto count = int(row.number());
        progress.of(fate).add(sum, count);
        const BankState state = alike.bank.state;
        const bool hasLeftTheBank = fate == ReleaseFate::Booked || fate == ReleaseFate::Contradicted;
        if (hasLeftTheBank || (state >= BankState::Accepted && state != BankState::Rejected))
            progress.accepted.add(sum, count);
    }));
    QList<ReleaseProgress> all = byNumber.values();
    std::ranges::reverse(all);
    return all;
}

} // namespace

ReleaseFate releaseFateOf(const PaymentRecord &line, bool isPaidOtherwise)
{
    if (const ReleaseFate fate = line.bank.fate(line.returned); fate != ReleaseFate::Open)
        return fate;
    if (isPaidOtherwise)
        return ReleaseFate::Contradicted;
    return line.paid != 0 ? ReleaseFate::Booked : ReleaseFate::Open;
}

Tally &Fates::of(ReleaseFate fate)
{
    return fate == ReleaseFate::CameBack ? cameBack
           : fate == ReleaseFate::Booked ? booked
           : fate == ReleaseFate::Open   ? open
                                         : contradicted;
}

Future<RunAlarms> alarmsOfRuns(Workspace &workspace)
{
    return workspace.read<RunAlarms>([](Session &session) -> Result<RunAlarms> {
        CS_LET(paidOtherwise, ledger::linesPaidOtherwise(session.ledger));
        CS_LET(counts, ledger::openAlarmsByRun(session.ledger));
        return RunAlarms{paidOtherwise, counts};
    });
}

Fates fatesOf(const Batch &batch, const RunAlarms &alarms)
{
    Fates fates;
    for (const PaymentRecord &line : batch.payments) {
        if (line.status == Status::Approved && line.isLocked())
            fates.of(releaseFateOf(line, alarms.paidOtherwise.contains(line.id))).add(line.payment.amount);
    }
    return fates;
}

Future<QList<ReleaseProgress>> progressOfReleases(Workspace &workspace)
{
    return workspace.readAtLength<QList<ReleaseProgress>>(progressOfAllReleases);
}

Future<QList<PaymentRecord>> linesOfRelease(Workspace &workspace, qint64 release)
{
    return workspace.read<QList<PaymentRecord>>(
        [release](Session &session) { return ledger::paymentsOfRelease(session.ledger, release); });
}

} // namespace countersign::review
