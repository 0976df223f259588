#include "core/review/reconciliation/ReleaseProgress.h"

#include "core/base/Text.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/review/reconciliation/SentReleases.h"

namespace countersign::review {

Future<QList<ReleaseProgress>> progressOfReleases(Workspace &workspace)
{
    return workspace.readAtLength<QList<ReleaseProgress>>([](Session &session)
                                                              -> Result<QList<ReleaseProgress>> {
        CS_LET(releases, SentReleases::load(session.ledger));
        QMap<qint64, ReleaseProgress> byNumber;
        // The sum of one file fits in 64 bits.
        CS_TRY(session.ledger.database().forEach(
            u"SELECT p.release_no, min(b.name), p.at_bank, p.returned, CAST(sum(p.amount_minor) AS BIGINT), "
            u"p.currency, count(*) "
            "FROM payments p JOIN batches b ON b.id = p.batch_id WHERE p.release_no <> 0 AND b.replaced_by = 0 GROUP BY 1, 3, 4, 6"_s,
            {}, [&](ledger::Row row) {
                const qint64 number = row.number();
                ReleaseProgress &progress = byNumber[number];
                progress.release = releases.all().value(number);
                progress.batchName = row.text();
                const BankWord word{bankStateNamed(row.text()).value_or(BankState::Unheard)};
                const ReleaseFate fate = word.fate(row.number() != 0);
                const Money sum{row.number(), Currency::fromCode(row.text()).value_or(Currency())};
                const auto count = int(row.number());
                (fate == ReleaseFate::CameBack ? progress.cameBack
                 : fate == ReleaseFate::Booked ? progress.booked
                 : fate == ReleaseFate::Open   ? progress.open
                                               : progress.contradicted)
                    .add(sum, count);
                if (word.state >= BankState::Accepted && word.state != BankState::Rejected)
                    progress.accepted.add(sum, count);
            }));
        QList<ReleaseProgress> all = byNumber.values();
        std::ranges::reverse(all);
        return all;
    });
}

Future<QList<PaymentRecord>> linesOfRelease(Workspace &workspace, qint64 release)
{
    return workspace.read<QList<PaymentRecord>>(
        [release](Session &session) { return ledger::paymentsOfRelease(session.ledger, release); });
}

} // namespace countersign::review
