#include "core/payments/Keys.h"
#include "core/review/reconciliation/AlarmWording.h"
#include "core/review/reconciliation/Steps.h"

#include <QSet>
#include <span>

namespace countersign::review {

namespace {

using matching::Sign;

/// Bounds the work for an entry among thousands of equal lines.
constexpr qsizetype mostLinesTried = 500;

/// One way in which an entry can name a line.
struct Tier {
    /// What they must share to be compared at all.
    enum By { Id, Invoice, AmountAndAccount, AmountAndName, Amount };
    enum Among { Awaited, Booked, Withdrawn };

    By by;
    Among among;
    qint64 mostDaysLate;
    bool (*fits)(const Likeness &);
};

bool hasOtherPayee(const Likeness &of)
{
    return !of.hasPayee() && (of.account() == Sign::Differs || of.name() == Sign::Differs);
}

/// Ids begin again in each file, so one alone proves little.
bool isNamedById(const Likeness &of)
{
    const bool hasInvoice = of.reference() == Sign::Same;
    return of.hasAmount() || hasInvoice ||
           (of.line.release != 0 && !hasOtherPayee(of) && of.reference() != Sign::Differs);
}

bool isSameDebt(const Likeness &of)
{
    return of.hasAmount() && (!hasOtherPayee(of) || of.reference() == Sign::Same);
}

bool isSameChargeTo(const Likeness &of)
{
    return of.hasPayee() && of.reference() != Sign::Differs;
}

constexpr std::array tiersOfTransfers{
    Tier{Tier::Id, Tier::Awaited, days::byId,
         [](const Likeness &of) {
             return of.hasAmount() && of.account() != Sign::Differs && of.reference() != Sign::Differs;
         }},
    Tier{Tier::Invoice, Tier::Awaited, days::byReference,
         [](const Likeness &of) { return of.hasAmount() && of.account() == Sign::Same; }},
    Tier{Tier::Id, Tier::Awaited, days::byId, isNamedById},
    Tier{Tier::Id, Tier::Booked, days::byId,
         [](const Likeness &of) { return isSameDebt(of) && of.reference() != Sign::Differs; }},
    Tier{Tier::Invoice, Tier::Awaited, days::byReference,
         [](const Likeness &of) { return of.hasAmount() && (of.line.release != 0 || !hasOtherPayee(of)); }},
    Tier{Tier::AmountAndAccount, Tier::Awaited, days::byAmount, isSameChargeTo},
    Tier{Tier::AmountAndName, Tier::Awaited, days::byAmount, isSameChargeTo},
    Tier{Tier::Amount, Tier::Awaited, days::byAmount, isSameChargeTo},
    Tier{Tier::Invoice, Tier::Awaited, days::byId,
         [](const Likeness &of) { return of.line.release != 0 && of.hasAmount() && of.hasPayee(); }},
};

constexpr std::array tiersOfStrays{
    Tier{Tier::Invoice, Tier::Booked, days::byReference, isSameDebt},
    Tier{Tier::Invoice, Tier::Awaited, days::byReference,
         [](const Likeness &of) { return of.line.release != 0 && of.hasPayee(); }},
    Tier{Tier::Amount, Tier::Booked, days::early,
         [](const Likeness &of) { return of.line.release != 0 && isSameChargeTo(of); }},
    Tier{Tier::Amount, Tier::Withdrawn, days::byReference,
         [](const Likeness &of) { return of.hasPayee() && (of.hasId() || of.reference() == Sign::Same); }},
};

QList<size_t> keysFor(Tier::By by, const Payment &payment, const Money &amount)
{
    switch (by) {
    case Tier::Id:
        return {matching::keyOfTransferId(payment.transferId)};
    case Tier::Invoice: {
        const QList<quint64> invoices = matching::keysOfInvoices(payment);
        return {invoices.begin(), invoices.end()};
    }
    case Tier::AmountAndAccount:
        return {payment.account.isEmpty() ? 0 : qHashMulti(1, amount.minorUnits, payment.account.key())};
    case Tier::AmountAndName:
        return {qHashMulti(1, amount.minorUnits, keys::plain(payment.vendor))};
    case Tier::Amount:
        break;
    }
    return {qHashMulti(1, amount.minorUnits)};
}

QList<size_t> keysFor(Tier::By by, const SheetEntry &entry)
{
    if (by == Tier::Invoice || (by == Tier::Id && entry.facts.naming != StatementEntry::Naming::Payee))
        return {entry.numbers().begin(), entry.numbers().end()};
    QList<size_t> all = keysFor(by, entry.payment, entry.payment.amount);
    if (entry.facts.instructed && entry.facts.instructed != entry.payment.amount && by != Tier::Id)
        all += keysFor(by, entry.payment, *entry.facts.instructed);
    return all;
}

/// One tier's pass over the entries that are still open.
class TierPass
{
public:
    TierPass(Worksheet &sheet, const Tier &tier) : m_sheet(sheet), m_tier(tier)
    {
        for (auto &[id, line] : sheet.lines) {
            if (line.payment.amount.minorUnits <= 0 || line.withdrawn != (tier.among == Tier::Withdrawn) ||
                (tier.among == Tier::Awaited && line.bank.state == BankState::Booked))
                continue;
            for (const size_t key : keysFor(tier.by, line.payment, line.payment.amount)) {
                if (key != 0)
                    m_lines[key] << &line;
            }
        }
    }

    /// An entry on the very day has the first claim.
    void run()
    {
        for (const bool isOnTime : {true, false}) {
            QHash<size_t, qsizetype> openAlike;
            for (const SheetEntry &entry : std::as_const(m_sheet.entries)) {
                if (entry.isOpenDebit())
                    ++openAlike[twinKey(entry)];
            }
            for (SheetEntry &entry : m_sheet.entries) {
                if (entry.isOpenDebit() && settle(entry, bestFor(entry, isOnTime), openAlike[twinKey(entry)]))
                    --openAlike[twinKey(entry)];
            }
        }
    }

private:
    static size_t twinKey(const SheetEntry &entry)
    {
        return qHashMulti(0, entry.payment.amount.minorUnits, entry.payment.vendor, entry.payment.date);
    }

    /// A report may list the parts of what another has shown as one sum.
    bool isAwaitedBy(const SheetEntry &entry, const PaymentRecord &line) const
    {
        if (line.bank.state != BankState::BookedInSum)
            return line.bank.isAwaited() ||
                   ((line.bank.hasFailed() || line.bank.state == BankState::Disputed) && line.paid == 0);
        return line.bank.import != m_sheet.import() &&
               (entry.facts.whole || m_sheet.formatThatShowed(line) != m_sheet.file.format) &&
               std::ranges::any_of(m_sheet.lumpsOf(line.release), [&](const ledger::LumpSum &lump) {
                   return qAbs(lump.date.daysTo(entry.payment.date)) <= 1;
               });
    }

    bool isInReach(const SheetEntry &entry, const PaymentRecord &line, bool isOnTime) const
    {
        const qint64 late = m_sheet.daysLate(entry, line);
        const bool mayBeEarly = line.release != 0 && (m_tier.among == Tier::Awaited || m_tier.by == Tier::Id);
        // What history has already is the original of a line that was stopped, unless it has that line's id.
        const bool isOriginal = line.status != Status::Approved && m_tier.by != Tier::Id &&
                                m_sheet.plan.rows[size_t(entry.row)].id != 0 && line.paid == 0;
        return late >= (mayBeEarly && !isOnTime ? -days::early : 0) &&
               late <= (isOnTime ? 1 : m_tier.mostDaysLate) && !isOriginal &&
               isAwaitedBy(entry, line) != (m_tier.among == Tier::Booked);
    }

    /// What was released comes first, then what was approved, and then the nearest in time.
    QList<PaymentRecord *> bestFor(const SheetEntry &entry, bool isOnTime)
    {
        QList<PaymentRecord *> best;
        std::tuple<bool, bool, bool, qint64> bestRank;
        for (const size_t key : keysFor(m_tier.by, entry)) {
            const auto alike = m_lines.find(key);
            if (alike == m_lines.end())
                continue;
            while (m_tier.among == Tier::Awaited && !alike->isEmpty() &&
                   alike->first()->bank.state == BankState::Booked)
                alike->removeFirst();
            for (PaymentRecord *line : alike->mid(0, mostLinesTried)) {
                const std::tuple rank{line->status != Status::Approved, line->bank.hasFailed(),
                                      line->release == 0, qAbs(m_sheet.daysLate(entry, *line))};
                if ((!best.isEmpty() && rank > bestRank) || best.contains(line) ||
                    !isInReach(entry, *line, isOnTime) || !m_tier.fits({entry, *line}))
                    continue;
                if (rank != bestRank)
                    best.clear();
                best << line;
                bestRank = rank;
            }
        }
        return best;
    }

    /// Between equal lines it need not choose if there is an entry for each, or if they pay the same invoice.
    bool settle(SheetEntry &entry, const QList<PaymentRecord *> &best, qsizetype openAlike)
    {
        const auto isTwin = [&](const PaymentRecord *line) {
            const Payment &first = best.first()->payment;
            return line->payment.vendor == first.vendor && line->payment.account == first.account &&
                   (openAlike >= best.size() || line->payment.reference == first.reference);
        };
        if (best.isEmpty())
            return false;
        if (m_tier.among == Tier::Awaited && !std::ranges::all_of(best, isTwin)) {
            entry.candidates.clear();
            std::ranges::transform(best, std::back_inserter(entry.candidates), &PaymentRecord::id);
            return false;
        }
        if (m_tier.among == Tier::Awaited)
            judge(entry, *best.first());
        else
            m_sheet.ring(entry, alarmAbout(m_tier.among == Tier::Booked ? Alarm::PaidTwice
                                                                        : Alarm::PaidWithoutApproval,
                                           entry.payment, best.first()));
        return true;
    }

    void judge(SheetEntry &entry, PaymentRecord &line)
    {
        const Likeness likeness{entry, line};
        const Sign account = likeness.account();
        if (line.status != Status::Approved)
            return m_sheet.contradict(entry, line, Alarm::PaidWithoutApproval);
        if (account == Sign::Differs)
            return m_sheet.contradict(entry, line, Alarm::OtherAccount);
        if (!likeness.hasAmount())
            return m_sheet.contradict(entry, line, Alarm::OtherAmount);
        if ((line.bank.state == BankState::Rejected || line.bank.state == BankState::Disputed) &&
            !m_sheet.bringsBack(line))
            return m_sheet.ring(entry, alarmAbout(Alarm::PaidWithoutApproval, entry.payment, &line));
        if (account != Sign::Same && entry.facts.naming == StatementEntry::Naming::Payee &&
            likeness.name() == Sign::Differs) {
            entry.candidates = {line.id};
            return m_sheet.ring(entry, alarmAbout(Alarm::EntryToMatch, entry.payment, nullptr));
        }
        if (!line.bank.hasFailed() && !line.bank.isBooked())
            m_sheet.plan.confirmed << line.id;
        m_sheet.say(line, line.bank.hasFailed() ? line.bank.state : BankState::Booked,
                    whereShown(entry.payment, m_sheet.import()), true);
        m_sheet.account(entry, line.id);
        // Only the spelling that was approved is known to be that account.
        m_sheet.plan.rows[size_t(entry.row)].isDoubted =
            line.bank.hasFailed() || (!line.payment.account.isEmpty() && !entry.payment.account.isEmpty() &&
                                      entry.payment.account.key() != line.payment.account.key());
    }

    Worksheet &m_sheet;
    const Tier &m_tier;
    QHash<size_t, QList<PaymentRecord *>> m_lines;
};

void runTiers(Worksheet &sheet, std::span<const Tier> tiers)
{
    for (const Tier &tier : tiers) {
        if (std::ranges::any_of(sheet.entries, &SheetEntry::isOpenDebit))
            TierPass(sheet, tier).run();
    }
}

} // namespace

void matchTransfers(Worksheet &sheet)
{
    QSet<std::pair<QString, qint64>> transfers;
    for (const auto &[id, line] : sheet.lines)
        transfers.insert({line.payment.transferId, line.payment.amount.minorUnits});
    for (SheetEntry &entry : sheet.entries) {
        // A charge may quote its transfer, but it does not have that transfer's amount too.
        if (entry.facts.kind == StatementEntry::Kind::Fee && !entry.payment.transferId.isEmpty() &&
            transfers.contains({entry.payment.transferId, entry.payment.amount.minorUnits}))
            entry.facts.kind = StatementEntry::Kind::Transfer;
    }
    runTiers(sheet, tiersOfTransfers);
}

void matchStrayTransfers(Worksheet &sheet)
{
    runTiers(sheet, tiersOfStrays);
}

} // namespace countersign::review
