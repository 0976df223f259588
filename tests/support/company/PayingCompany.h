#pragma once

#include "core/review/outputs/Releasing.h"
#include "core/review/reconciliation/Alarms.h"
#include "tests/support/company/BankFiles.h"
#include "tests/support/company/Company.h"

namespace countersign::test {

/// A company that releases runs, and hears from its bank.
class PayingCompany : public Company
{
public:
    /// Approves what is held, and returns the release's file.
    QByteArray release(const review::Input &run, QDate executionDate = {});
    QByteArray releaseUsualRun() { return release(pain001(usualTransfers())); }
    review::ImportReport hear(const review::Input &file);
    review::ImportReport hear(const QList<Transfer> &entries) { return hear(camt({entries})); }

    /// The open ones, such as "other_account:2 never_reviewed:0", in order of id.
    QString alarms();
    /// Of a batch's lines, such as "booked - returned".
    QString atBank(BatchId batch = 1);
    /// What stops this transfer in a run of its own, a week later.
    QString stopsOfPaying(Transfer transfer);

private:
    int m_releases = 0;
};

} // namespace countersign::test
