#pragma once

#include "core/ledger/Ledger.h"
#include "core/payments/StatementEntry.h"
#include "core/review/outputs/Releasing.h"

namespace countersign::review {

/// Lines that went to the bank as one group of a release's file.
struct SentGroup {
    qint64 release = 0;
    /// Blank for a format that has no groups.
    TransferGroup ids;
    QList<PaymentRecord> lines;
};

/// Every release of the workspace. Its lines and its file are read only when they are asked for.
class SentReleases
{
public:
    static Result<SentReleases> load(ledger::Ledger &ledger);

    /// By number.
    const QMap<qint64, Release> &all() const { return m_releases; }
    /// The day on which the first released payment was to be made. Null before the first release.
    QDate firstDay() const { return m_firstDay; }
    /// The day on which the bank was to pay a line with this date.
    QDate dueDate(qint64 release, QDate own) const;
    /// How long after it could have paid the line the bank did so. Negative if it was early.
    qint64 daysLate(qint64 release, QDate own, QDate booked) const;

    Result<QList<SentGroup>> groupsOf(qint64 release);
    /// Those that these ids of a message and of a group mean. Either may be empty, or be a text with the id
    /// in it.
    Result<QList<SentGroup>> groupsNamed(const QString &message, const QString &group);

private:
    explicit SentReleases(ledger::Ledger &ledger) : m_ledger(&ledger) {}

    ledger::Ledger *m_ledger;
    QMap<qint64, Release> m_releases;
    QHash<qint64, QDate> m_daysSent;
    QDate m_firstDay;
    QHash<qint64, QList<SentGroup>> m_groups;
};

} // namespace countersign::review
