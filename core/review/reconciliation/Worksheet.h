#pragma once

#include "core/intake/Reading.h"
#include "core/matching/TransferSigns.h"
#include "core/review/reconciliation/SentReleases.h"
#include "core/review/sources/ImportPlan.h"

#include <map>

namespace countersign::review {

/// How long after it could have paid a line a bank may book it, by how well the entry names the line.
namespace days {
constexpr qint64 early = 3;
constexpr qint64 byAmount = 7;
constexpr qint64 byReference = 21;
constexpr qint64 byId = 120;
} // namespace days

/// One entry of the statement, while it is reconciled.
struct SheetEntry {
    const Payment &payment;
    StatementEntry facts;
    qsizetype row = 0;
    ledger::Fate fate = ledger::Fate::History;
    bool isSettled = false;
    /// An earlier report has it, but without its account.
    bool addsAccount = false;
    /// The lines between which the statement does not decide.
    QList<PaymentId> candidates;

    bool needsLines() const { return !isSettled || addsAccount; }
    bool isOpenDebit() const
    {
        return !isSettled && payment.amount.minorUnits > 0 && facts.kind != StatementEntry::Kind::Fee;
    }
    bool hasAmount(const Money &amount) const
    {
        return payment.amount == amount || facts.instructed == amount;
    }
    /// As matching::keysOfNumbers(), worked out once.
    const QList<quint64> &numbers() const;

    mutable std::optional<QList<quint64>> knownNumbers;
};

/// What an entry says of a line. Each sign is worked out when it is asked for.
struct Likeness {
    const SheetEntry &entry;
    const PaymentRecord &line;

    bool hasId() const;
    bool hasAmount() const { return entry.hasAmount(line.payment.amount); }
    matching::Sign account() const;
    matching::Sign reference() const;
    matching::Sign name() const;
    bool hasPayee() const { return account() == matching::Sign::Same || name() == matching::Sign::Same; }
};

/// One of the bank's files beside the lines that it may be about. Each step of reconciling settles some
/// entries, and notes in the plan what follows from that.
class Worksheet
{
public:
    Worksheet(ledger::Ledger &ledger, SentReleases &releases, const intake::Reading &file, ImportPlan &plan);

    ledger::Ledger &ledger;
    SentReleases &releases;
    const intake::Reading &file;
    ImportPlan &plan;
    /// Those of the other imports that stand.
    QList<ledger::Reconciled> earlier;
    QList<Alarm> earlierAlarms;
    /// In order of date.
    std::vector<SheetEntry> entries;
    /// As this file has left them so far.
    std::map<PaymentId, PaymentRecord> lines;

    ImportId import() const { return plan.reconciled.import; }
    /// Adds the lines that share an amount or a number with an entry or a status, and are near it in time.
    Result<void> loadLines();
    /// Some banks book a transfer that they have turned down, and then book it back.
    bool bringsBack(const PaymentRecord &line) const;
    /// This sheet's own copy.
    PaymentRecord &lineFor(const PaymentRecord &stored)
    {
        return lines.try_emplace(stored.id, stored).first->second;
    }
    qint64 daysLate(const SheetEntry &entry, const PaymentRecord &line) const
    {
        return releases.daysLate(line.release, line.payment.date, entry.payment.date);
    }
    /// Of the import that has the bank's last word on the line.
    QString formatThatShowed(const PaymentRecord &line) const;
    /// The earlier ones, and those of this file so far.
    QList<ledger::LumpSum> lumpsOf(qint64 release) const;

    /// Notes the bank's word. With `isPaid`, the line counts as paid.
    void say(PaymentRecord &line, BankState state, const Message &why, bool isPaid = false);
    /// The bank had turned the line down, and this file shows it as paid.
    void dispute(PaymentRecord &line, const Message &why);
    /// Money left for the line, but not as it was approved.
    void contradict(SheetEntry &entry, PaymentRecord &line, Alarm::Kind kind);
    /// The entry is in order, and is no row of history of its own.
    void account(SheetEntry &entry, PaymentId sameAs = 0);
    /// The entry stays as a row that vouches for nothing.
    void doubt(SheetEntry &entry, PaymentId sameAs = 0);
    void ring(SheetEntry &entry, Alarm alarm, PaymentId sameAs = 0);
};

} // namespace countersign::review
