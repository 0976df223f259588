#include "core/checks/common/Refusals.h"

#include "core/matching/BloomFilter.h"
#include "core/matching/IndexBuilder.h"

namespace countersign::checks {
namespace {

constexpr int mostRefusalsPerKey = 40;
/// No batch has this id, so no line shares a file with a refusal.
constexpr BatchId batchOfRefusals = -1;

enum RefusalKey { RefusedAmount = 1, RefusedNumber, RefusedAccount, RefusedVendor };

template <typename Visitor>
void forKeysOfDebt(const Indexed &payment, Visitor visit)
{
    // A withdrawn line no longer links its name with its number.
    for (const quint64 payee : {payment.vendor->family, payment.vendor->payee.name})
        visit(keyOf(RefusedAmount, figureOf(payment), payee));
    // The same invoice may come back under another name, or with another amount.
    const auto visitNumber = [&](quint32 number) {
        visit(keyOf(RefusedNumber, number, payment.vendor->family));
        visit(keyOf(RefusedNumber, number, figureOf(payment)));
    };
    if (payment->reference != 0)
        visitNumber(payment->reference);
    if (payment->mainNumber != 0)
        visitNumber(payment->mainNumber);
    for (const IndexNumber &number : payment.numbers())
        visitNumber(number.hash);
    if (payment->memo != 0)
        visit(keyOf(RefusedAmount, figureOf(payment), payment->memo));
    if (payment.row() != 0)
        visit(payment.row());
}

struct AccountUse {
    bool isPaid = false;
    bool isApproved = false;
};

void putLatestFirst(std::vector<Indexed> &refused)
{
    std::ranges::sort(refused, std::greater(), &Indexed::id);
    refused.erase(std::ranges::unique(refused, {}, &Indexed::id).begin(), refused.end());
}

} // namespace

Refusals::Refusals(const QList<Refusal> &refusals, const VendorRegister &vendors) : m_refusals(refusals)
{
    IndexBuilder builder(0, batchOfRefusals);
    for (const Refusal &refusal : refusals)
        builder.add(refusal.line.payment);
    for (const IndexBlock &block : builder.takeBlocks())
        m_index.add(block, {.isUndated = true});

    m_index.resolveVendors(vendors.resolver());

    std::vector<Indexed> refused;
    for (const VendorSlice &slice : m_index.slices())
        slice.forEach([&](const Indexed &payment) { refused.push_back(payment); });
    const AccountBook &book = vendors.accounts();
    QHash<quint64, AccountUse> uses;
    for (const Indexed &payment : refused) {
        if (payment->account != 0 && !uses.contains(payment->account))
            uses.insert(payment->account,
                        {book.isPaid(payment->account), book.hasApprovedLine(payment->account)});
    }
    // A hash gives the values of one key last first.
    std::ranges::sort(refused, {}, &Indexed::id);
    for (const Indexed &payment : refused) {
        forKeysOfDebt(payment, [&](quint64 key) { m_byKey.insert(key, payment); });
        if (payment->account == 0)
            continue;
        m_byKey.insert(keyOf(RefusedVendor, payment.vendor->family), payment);
        // A small payment made past the officer must not undo the refusal of a changed account.
        const AccountUse use = uses.value(payment->account);
        if (refusalOf(payment).line.has(FindingKind::AccountChanged) ? !use.isApproved : !use.isPaid)
            m_byKey.insert(keyOf(RefusedAccount, payment->account), payment);
    }
}

std::vector<Indexed> Refusals::like(const Indexed &line) const
{
    std::vector<Indexed> found;
    if (!m_byKey.isEmpty())
        forKeysOfDebt(line, [&](quint64 key) { addFrom(found, key); });
    putLatestFirst(found);
    return found;
}

std::vector<Indexed> Refusals::toAccountOf(const Indexed &line) const
{
    std::vector<Indexed> found;
    addFrom(found, keyOf(RefusedAccount, line->account));
    return found;
}

const Refusal *Refusals::toOtherAccountThan(const Indexed &line) const
{
    std::vector<Indexed> found;
    addFrom(found, keyOf(RefusedVendor, line.vendor->family));
    const auto other =
        std::ranges::find_if(found, [&](const Indexed &one) { return one->account != line->account; });
    return other != found.end() ? &refusalOf(*other) : nullptr;
}

bool Refusals::has(PaymentId line) const
{
    return std::ranges::binary_search(m_refusals, line, {}, [](const Refusal &one) { return one.line.id; });
}

void Refusals::addFrom(std::vector<Indexed> &found, quint64 key) const
{
    auto [refused, end] = m_byKey.equal_range(key);
    for (int count = 0; refused != end && count < mostRefusalsPerKey; ++refused, ++count)
        found.push_back(*refused);
}

} // namespace countersign::checks
