#include "core/review/imports/HistoryMatching.h"

#include "core/ledger/cache/Index.h"
#include "core/ledger/projections/Amendments.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/matching/IndexBuilder.h"
#include "core/matching/KnownPayments.h"
#include "core/matching/TransferSigns.h"
#include "core/matching/VendorResolver.h"
#include "core/review/reconciliation/AlarmWording.h"

#include <QSet>

namespace countersign::review {
namespace {

using matching::Indexed;

// How long after a line's date the bank may book it.
constexpr int daysWithReference = 21;
constexpr int daysWithoutReference = 5;
// A released line's date may be the day it was due, and not the day it left.
constexpr int daysEarly = 3;

/// The part of an indexed payment that says whether two rows are one payment.
struct Facts {
    /// Vendor, amount and currency.
    quint64 charge;
    quint64 account;
    quint32 reference;
    quint32 memo;
    qint32 date;
    qint32 invoiceDate;
    quint32 transferId;
    /// The first invoice that it names besides its reference.
    quint32 invoice;
    /// A row's place in its file, or a stored payment's id. Negative once it is taken.
    qint64 owner;

    auto order() const { return std::tie(charge, date, reference, invoiceDate, memo, account, transferId); }
    auto day() const { return std::pair(charge, date); }
};

Facts factsOf(const Indexed &payment, qint64 owner)
{
    const quint64 charge = qHashBits(&payment->currency, sizeof payment->currency,
                                     qHashMulti(0, payment.vendor->family, payment->amount));
    const quint32 transferId = payment.transferId();
    const auto invoices = payment.numbers().subspan(transferId != 0 ? 1 : 0);
    return {
        charge,        payment->account,     payment->reference, payment->memo,
        payment->date, payment->invoiceDate, transferId,         invoices.empty() ? 0 : invoices.front().hash,
        owner};
}

/// Files differ in their columns, so a value that only one of the two has is no difference.
template <typename T>
bool agree(T one, T other)
{
    return one == 0 || other == 0 || one == other;
}

/// The one's reference may be what the other has as its transfer id, or in its memo.
bool shareANumber(const Facts &one, const Facts &other)
{
    const auto has = [](const Facts &facts, quint32 number) {
        return number != 0 &&
               (facts.reference == number || facts.transferId == number || facts.invoice == number);
    };
    return has(one, other.reference) || has(other, one.reference) ||
           (one.transferId != 0 && one.transferId == other.transferId) ||
           (one.invoice != 0 && one.invoice == other.invoice && one.memo == other.memo);
}

bool numbersAgree(const Facts &one, const Facts &other)
{
    return shareANumber(one, other) ||
           (agree(one.reference, other.reference) && agree(one.transferId, other.transferId));
}

/// Each has its place in the file for an id.
matching::KnownPayments indexOfRows(const QList<Payment> &rows)
{
    matching::IndexBuilder builder(0, 0);
    for (const Payment &row : rows)
        builder.add(row);
    matching::KnownPayments index;
    for (const matching::IndexBlock &block : builder.takeBlocks())
        index.add(block, {});
    return index;
}

/// Stored payments, of which each can be taken once.
class Pool
{
public:
    explicit Pool(std::vector<Facts> facts) : m_facts(std::move(facts)), m_takenFrom(m_facts.size() + 1)
    {
        std::ranges::sort(m_facts, {},
                          [](const Facts &of) { return std::tuple_cat(of.order(), std::tie(of.owner)); });
    }

    /// Each returns the id of the payment that it took, or zero.
    PaymentId takeEqual(const Facts &row)
    {
        return take(std::ranges::equal_range(m_facts, row.order(), {}, &Facts::order),
                    [](const Facts &) { return true; });
    }

    template <typename Predicate>
    PaymentId takeOn(qint32 date, const Facts &row, Predicate fits)
    {
        return take(std::ranges::equal_range(m_facts, std::pair(row.charge, date), {}, &Facts::day),
                    [&](const Facts &stored) {
                        return numbersAgree(stored, row) && agree(stored.invoiceDate, row.invoiceDate) &&
                               fits(stored);
                    });
    }

private:
    template <typename Range, typename Predicate>
    PaymentId take(Range range, Predicate fits)
    {
        // Both bounds keep a file of many equal rows from taking quadratic time.
        constexpr qsizetype mostTried = 2000;
        if (range.empty())
            return 0;
        int &taken = m_takenFrom[range.begin() - m_facts.begin()];
        while (taken < std::ssize(range) && range[taken].owner < 0)
            ++taken;
        for (qsizetype i = taken; i < std::min<qsizetype>(std::ssize(range), taken + mostTried); ++i) {
            if (range[i].owner >= 0 && fits(range[i]))
                return std::exchange(range[i].owner, -1);
        }
        return 0;
    }

    std::vector<Facts> m_facts;
    /// How many in a row are known to be taken, from each place on.
    std::vector<int> m_takenFrom;
};

void findLoaded(const std::vector<Facts> &rows, Pool history, ImportPlan &plan)
{
    for (const Facts &row : rows)
        plan.rows[row.owner].id = history.takeEqual(row);
    for (const Facts &row : rows) {
        const auto fits = [&](const Facts &stored) {
            return agree(stored.memo, row.memo) && agree(stored.account, row.account) &&
                   agree(stored.transferId, row.transferId);
        };
        ImportPlan::Row &planned = plan.rows[row.owner];
        if (planned.id == 0)
            planned.id = history.takeOn(row.date, row, fits);
        planned.isStored = planned.isNew = planned.id == 0;
    }
}

bool showsAsPaid(const Facts &row, const Facts &facts, const PaymentRecord &line)
{
    const int late = row.date - facts.date;
    const bool released = line.release != 0;
    if (line.paid != 0 || (late < 0 && !released))
        return false;
    if (shareANumber(row, facts))
        return true;
    // A statement words its own memo, which is no reason to doubt a line that did go to the bank.
    return late <= daysWithoutReference && (released || agree(row.memo, facts.memo));
}

void markAsPaid(const Payment &shown, qsizetype place, PaymentRecord line, ImportPlan &plan)
{
    const ImportId import = plan.reconciled.import;
    const bool isApproved = line.status == Status::Approved;
    const bool hasOtherAccount =
        isApproved &&
        matching::compareAccounts(shown.account, line.payment.account) == matching::Sign::Differs;
    plan.rows[size_t(place)] = {0, line.id, true, !isApproved || hasOtherAccount, hasOtherAccount};
    line.paid = import;
    // Nothing else locks a line that was not released.
    if (!hasOtherAccount || line.release == 0)
        plan.changes.emplace_back(line, ledger::Paid{import, whereShown(shown, import)});
    if (hasOtherAccount)
        plan.alarms.emplace_back(alarmAbout(Alarm::OtherAccount, shown, &line), place);
    else if (isApproved)
        plan.confirmed << line.id;
    else
        plan.paidWithoutApproval << line;
}

Result<void> findPaid(ledger::Ledger &ledger, const QList<Payment> &payments, std::vector<Facts> rows,
                      std::vector<Facts> lines, ImportPlan &plan)
{
    std::erase_if(rows, [&](const Facts &row) { return plan.rows[row.owner].id != 0; });
    const auto keepShared = [](std::vector<Facts> &facts, const std::vector<Facts> &others) {
        QSet<quint64> charges;
        for (const Facts &other : others)
            charges << other.charge;
        std::erase_if(facts, [&](const Facts &one) { return !charges.contains(one.charge); });
    };
    keepShared(rows, lines);
    keepShared(lines, rows);
    QList<PaymentId> ids;
    for (const Facts &line : lines)
        ids << line.owner;
    CS_LET(records, ledger::paymentsWithIds(ledger, ids));
    QHash<PaymentId, PaymentRecord> byId;
    for (const PaymentRecord &record : std::as_const(records))
        byId.insert(record.id, record);

    // The nearest date wins, but within the days that a bank takes, an approved line has the first claim.
    struct Pass {
        bool approved;
        int firstLate;
        int lastLate;
    };
    constexpr std::array passes{Pass{true, 0, daysWithoutReference}, Pass{true, -daysEarly, -1},
                                Pass{false, 0, daysWithoutReference},
                                Pass{true, daysWithoutReference + 1, daysWithReference},
                                Pass{false, daysWithoutReference + 1, daysWithReference}};
    Pool pool(std::move(lines));
    for (const Pass &pass : passes) {
        for (int late = pass.firstLate; late <= pass.lastLate; ++late) {
            std::erase_if(rows, [&](const Facts &row) {
                const PaymentId id = pool.takeOn(row.date - late, row, [&](const Facts &facts) {
                    const PaymentRecord &line = byId[facts.owner];
                    return (line.status == Status::Approved) == pass.approved &&
                           showsAsPaid(row, facts, line);
                });
                if (id != 0)
                    markAsPaid(payments[row.owner], row.owner, byId[id], plan);
                return id != 0;
            });
        }
    }
    return {};
}

} // namespace

Result<ImportPlan> matchHistory(ledger::Ledger &ledger, ImportId import, const QList<Payment> &rows,
                                bool isPaidList)
{
    ImportPlan plan{.rows =
                        std::vector(size_t(rows.size()), ImportPlan::Row{.isStored = true, .isNew = true}),
                    .reconciled = {import}};
    std::vector<Facts> history;
    std::vector<Facts> lines;
    std::vector<Facts> facts;
    {
        CS_LET(index, ledger::loadKnownPayments(ledger, ledger::Trust::Everything));
        std::vector<matching::VendorSlice> slices = index.slices();
        if (slices.empty() || rows.isEmpty())
            return plan;
        matching::KnownPayments fresh = indexOfRows(rows);
        std::ranges::copy(fresh.slices(), std::back_inserter(slices));
        CS_LET(records, ledger::loadVendorRecords(ledger));
        const matching::VendorResolver resolver(*records, slices, matching::Viewpoint::ofToday());
        index.resolveVendors(resolver);
        fresh.resolveVendors(resolver);
        for (const matching::VendorSlice &slice : index.slices())
            slice.forEach([&](const Indexed &payment) {
                (payment.batch() == 0 ? history : lines).push_back(factsOf(payment, payment.id()));
            });
        facts.resize(size_t(rows.size()));
        for (const matching::VendorSlice &slice : fresh.slices())
            slice.forEach([&](const Indexed &row) { facts[size_t(row.id())] = factsOf(row, row.id()); });
    }
    findLoaded(facts, Pool(std::move(history)), plan);
    if (isPaidList)
        CS_TRY(findPaid(ledger, rows, std::move(facts), std::move(lines), plan));
    return plan;
}

} // namespace countersign::review
