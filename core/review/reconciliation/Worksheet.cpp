#include "core/review/reconciliation/Worksheet.h"

#include "core/base/Text.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/payments/Keys.h"
#include "core/review/reconciliation/AlarmWording.h"

#include <QSet>

#include <numeric>

namespace countersign::review {

using matching::Sign;

namespace {

/// Whether a stored line is worth loading whole.
class Sieve
{
public:
    explicit Sieve(const Worksheet &sheet)
    {
        for (const SheetEntry &entry : sheet.entries) {
            if (!entry.needsLines())
                continue;
            m_amounts << qAbs(entry.payment.amount.minorUnits)
                      << entry.facts.instructed.value_or(Money()).minorUnits;
            m_numbers << matching::keyOfTransferId(entry.payment.transferId);
            for (const quint64 number : matching::keysOfInvoices(entry.payment))
                m_numbers << number;
            m_hasReturns |= entry.facts.kind == StatementEntry::Kind::Return;
        }
        for (const BankStatus &status : sheet.file.statuses)
            m_numbers << matching::keyOfTransferId(status.id);
        m_numbers.remove(0);
    }

    /// From its amount, transfer id and reference.
    bool passes(ledger::Row &row) const
    {
        // A return may be any amount less a fee.
        return m_hasReturns || m_amounts.contains(row.number()) ||
               m_numbers.contains(matching::keyOfTransferId(row.text())) ||
               m_numbers.contains(matching::keyOfTransferId(row.text()));
    }

private:
    QSet<qint64> m_amounts;
    QSet<quint64> m_numbers;
    bool m_hasReturns = false;
};

/// A line's own date may be far from the day on which it left.
QStringList conditionsOfNearLines(const SentReleases &releases, const ledger::Reconciled &file)
{
    if (!file.from.isValid())
        return {u"release_no <> 0"_s};
    const QDate first = file.from.addDays(-days::byId);
    const QDate last = file.to.addDays(days::byReference);
    QList<qint64> moved{0};
    for (const Release &release : releases.all()) {
        if ((release.hasNewDate || release.execution.from < first || release.execution.to > last) &&
            std::max(release.time.date(), release.execution.to) >= first &&
            std::min(release.time.date(), release.execution.from) <= last)
            moved << release.number;
    }
    return {u"batch_id <> 0 AND date BETWEEN '%1' AND '%2'"_s.arg(isoDate(first), isoDate(last)),
            u"release_no <> 0 AND release_no IN (%1)"_s.arg(ledger::idList(moved))};
}

} // namespace

const QList<quint64> &SheetEntry::numbers() const
{
    if (!knownNumbers)
        knownNumbers = matching::keysOfNumbers(payment);
    return *knownNumbers;
}

bool Likeness::hasId() const
{
    const quint64 id = matching::keyOfTransferId(line.payment.transferId);
    return id != 0 && (entry.payment.transferId == line.payment.transferId || entry.numbers().contains(id));
}

Sign Likeness::account() const
{
    const BankAccount &intended = entry.facts.intendedAccount;
    const Sign shown = matching::compareAccounts(entry.payment.account, line.payment.account);
    // Anyone can write the right account into a text, so a mention only ever speaks against.
    const auto isStrange = [&](const BankAccount &mentioned) {
        return matching::compareAccounts(mentioned, line.payment.account) == Sign::Differs &&
               !keys::plain(line.payment.memo).contains(mentioned.key());
    };
    if (!entry.facts.mentionedAccounts.isEmpty() &&
        std::ranges::all_of(entry.facts.mentionedAccounts, isStrange))
        return Sign::Differs;
    return shown == Sign::Same || intended.isEmpty()
               ? shown
               : matching::compareAccounts(intended, line.payment.account);
}

Sign Likeness::reference() const
{
    const QList<quint64> invoices = matching::keysOfInvoices(line.payment);
    if (std::ranges::any_of(invoices, [&](quint64 number) { return entry.numbers().contains(number); }))
        return Sign::Same;
    return invoices.isEmpty() || matching::keysOfInvoices(entry.payment).isEmpty() ? Sign::Unknown
                                                                                   : Sign::Differs;
}

Sign Likeness::name() const
{
    const auto names = [&](const QString &shown) {
        return matching::compareNames(shown, line.payment.vendor) == Sign::Same;
    };
    const StatementEntry::Naming naming = entry.facts.naming;
    if (names(entry.payment.vendor) || names(entry.facts.intendedPayee) ||
        (naming != StatementEntry::Naming::Payee && names(entry.payment.memo)))
        return Sign::Same;
    return naming == StatementEntry::Naming::None ? Sign::Unknown : Sign::Differs;
}

Worksheet::Worksheet(ledger::Ledger &ledger, SentReleases &releases, const intake::Reading &file,
                     ImportPlan &plan)
    : ledger(ledger),
      releases(releases),
      file(file),
      plan(plan)
{
    std::vector<qsizetype> rows(size_t(file.payments.size()));
    std::iota(rows.begin(), rows.end(), 0);
    std::ranges::stable_sort(rows, {}, [&](qsizetype row) { return file.payments[row].date; });
    entries.reserve(rows.size());
    for (const qsizetype row : rows)
        entries.push_back({file.payments[row], file.entries.value(row), row});
    for (SheetEntry &entry : entries) {
        if (entry.payment.account.isEmpty() && entry.payment.amount.minorUnits > 0)
            entry.facts.mentionedAccounts += ibansIn(entry.payment.memo, true);
        entry.facts.mentionedAccounts.removeIf([&](const BankAccount &mentioned) {
            return std::ranges::any_of(file.covers, [&](const Coverage &own) {
                return matching::compareAccounts(own.account, mentioned) == Sign::Same;
            });
        });
    }
}

Result<void> Worksheet::loadLines()
{
    const Sieve sieve(*this);
    QSet<PaymentId> ids;
    for (const QString &condition : conditionsOfNearLines(releases, plan.reconciled))
        CS_TRY(ledger.database().forEach(
            u"SELECT id, amount_minor, transfer_id, reference FROM payments WHERE %1"_s.arg(condition), {},
            [&](ledger::Row row) {
                if (const PaymentId id = row.number(); sieve.passes(row))
                    ids << id;
            }));
    CS_LET(records, ledger::paymentsWithIds(ledger, ids.values()));
    for (const PaymentRecord &record : std::as_const(records))
        lines.emplace(record.id, record);
    // A corrected file has carried these over.
    for (const PaymentRecord &record : std::as_const(records))
        lines.erase(record.sameAs);
    return {};
}

QString Worksheet::formatThatShowed(const PaymentRecord &line) const
{
    const auto found = std::ranges::find(earlier, line.bank.import, &ledger::Reconciled::import);
    return found != earlier.end() ? found->format : file.format;
}

QList<ledger::LumpSum> Worksheet::lumpsOf(qint64 release) const
{
    QList<ledger::LumpSum> lumps;
    const auto isOfIt = [&](const ledger::LumpSum &lump) { return lump.release == release; };
    for (const ledger::Reconciled &other : earlier)
        std::ranges::copy_if(other.lumps, std::back_inserter(lumps), isOfIt);
    std::ranges::copy_if(plan.reconciled.lumps, std::back_inserter(lumps), isOfIt);
    return lumps;
}

void Worksheet::say(PaymentRecord &line, BankState state, const Message &why, bool isPaid)
{
    line.bank = {state, import()};
    const PaymentRecord place{.id = line.id, .batch = line.batch};
    if (isPaid && line.paid == 0)
        plan.changes.emplace_back(place, ledger::Paid{line.paid = import(), why, line.bank});
    else
        plan.changes.emplace_back(place, ledger::BankAnswered{line.bank, why});
}

bool Worksheet::bringsBack(const PaymentRecord &line) const
{
    return std::ranges::any_of(entries, [&](const SheetEntry &other) {
        return other.payment.amount.minorUnits == -line.payment.amount.minorUnits &&
               (other.facts.kind == StatementEntry::Kind::Return || Likeness{other, line}.hasId());
    });
}

void Worksheet::dispute(PaymentRecord &line, const Message &why)
{
    say(line, BankState::Disputed, why);
    plan.alarms.emplace_back(alarmAbout(Alarm::PaidWithoutApproval, line.payment, &line), ImportPlan::noRow);
}

void Worksheet::contradict(SheetEntry &entry, PaymentRecord &line, Alarm::Kind kind)
{
    Payment shown = entry.payment;
    if (shown.account.isEmpty())
        shown.account = entry.facts.mentionedAccounts.value(0);
    const Alarm alarm = alarmAbout(kind, shown, &line);
    // Nothing else locks a line that was not released.
    say(line, BankState::Contradicted, whereShown(entry.payment, import()), line.release == 0);
    ring(entry, alarm, line.id);
    if (kind == Alarm::PaidWithoutApproval)
        plan.paidWithoutApproval << line;
}

void Worksheet::account(SheetEntry &entry, PaymentId sameAs)
{
    ImportPlan::Row &row = plan.rows[size_t(entry.row)];
    row = {.id = row.id, .sameAs = sameAs, .isStored = sameAs != 0 && row.id == 0};
    entry.fate = ledger::Fate::Accounted;
    entry.isSettled = true;
}

void Worksheet::doubt(SheetEntry &entry, PaymentId sameAs)
{
    ImportPlan::Row &row = plan.rows[size_t(entry.row)];
    row = {row.id, sameAs, row.id == 0, row.id == 0, true};
    entry.fate = ledger::Fate::Doubted;
    entry.isSettled = true;
}

void Worksheet::ring(SheetEntry &entry, Alarm alarm, PaymentId sameAs)
{
    // History may have its twin, and that is the payment that was in order.
    if (alarm.kind == Alarm::PaidTwice)
        plan.rows[size_t(entry.row)].id = 0;
    doubt(entry, sameAs);
    if (alarm.payment == 0 && alarm.candidates.isEmpty())
        alarm.candidates = entry.candidates;
    plan.alarms.emplace_back(std::move(alarm), entry.row);
}

} // namespace countersign::review
