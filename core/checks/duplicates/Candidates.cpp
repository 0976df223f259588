#include "core/checks/duplicates/Candidates.h"

#include "core/checks/duplicates/BloomFilter.h"

namespace countersign::checks {
namespace {

constexpr qsizetype reach = 150;

template <typename Key>
Group *groupIn(std::unordered_map<Key, Group> &groups, Key key)
{
    const auto found = groups.find(key);
    return found == groups.end() ? nullptr : &found->second;
}

template <typename Key>
const Group &groupOrNone(const std::unordered_map<Key, Group> &groups, Key key)
{
    static const Group none;
    const auto found = groups.find(key);
    return found == groups.end() ? none : found->second;
}

/// Whether a line can be an original even for those that are checked before it.
bool isFoundFromTheStart(Scope scope, const Indexed &line)
{
    return scope == Scope::Everything || (scope == Scope::Earlier && *line.standing == Standing::PaidAnyway);
}

/// Those of the credits' references that a payment has too.
QSet<quint32> invoicesNamedBy(const std::vector<Indexed> &credits, const VendorHistory &vendor)
{
    QSet<quint32> named;
    for (const Indexed &credit : credits)
        named << credit->reference;
    named.remove(0);
    QSet<quint32> invoices;
    if (named.isEmpty())
        return invoices;
    for (const Indexed &payment : vendor.payments()) {
        if (payment->amount > 0 && named.contains(payment->reference))
            invoices << payment->reference;
    }
    return invoices;
}

void sortByDay(Group &group)
{
    std::ranges::sort(group.originals, {},
                      [](const Indexed &payment) { return std::pair(payment.day(), payment.id()); });
}

} // namespace

std::span<const Indexed> Group::near(const Indexed &line) const
{
    const qsizetype middle =
        std::ranges::upper_bound(originals, line.day(), {}, &Indexed::day) - originals.begin();
    const qsizetype first = std::max<qsizetype>(0, middle - reach);
    return std::span(originals).subspan(first,
                                        std::min<qsizetype>(std::ssize(originals), middle + reach) - first);
}

Candidates::Candidates(const VendorHistory &vendor, std::span<const Indexed> lines,
                       const Viewpoint &viewpoint)
    : m_scope(viewpoint.scope)
{
    BloomFilter filter(lines.size() * 2);
    QSet<const IndexEntry *> toCheck;
    for (const Indexed &line : lines) {
        toCheck << line.entry;
        m_byAmount[line->amount];
        filter.add(line->amount);
        if (line->reference != 0) {
            m_byReference[line->reference];
            filter.add(line->reference);
        }
    }

    std::vector<Indexed> credits;
    const auto join = [&](Group *group, const Indexed &payment) {
        if (group == nullptr || *payment.standing == Standing::Void)
            return;
        const bool waitsItsTurn = m_scope == Scope::ByDate ||
                                  (payment.batch() == viewpoint.batch && toCheck.contains(payment.entry));
        if (!waitsItsTurn || isFoundFromTheStart(m_scope, payment))
            group->originals.push_back(payment);
        if (viewpoint.isKnown(payment))
            group->known.push_back(payment);
    };
    for (const Indexed &payment : vendor.payments()) {
        if (payment->amount < 0 && m_byAmount.contains(-payment->amount) &&
            *payment.standing != Standing::Void &&
            (m_scope != Scope::AtTheTime || payment.id() < viewpoint.firstLine ||
             payment.batch() == viewpoint.batch))
            credits.push_back(payment);
        if (payment->amount > 0 && filter.mayHold(payment->amount))
            join(groupIn(m_byAmount, payment->amount), payment);
        if (payment->amount > 0 && filter.mayHold(payment->reference))
            join(groupIn(m_byReference, payment->reference), payment);
    }
    for (auto &[amount, group] : m_byAmount)
        sortByDay(group);
    for (auto &[reference, group] : m_byReference)
        sortByDay(group);

    const QSet<quint32> invoices = invoicesNamedBy(credits, vendor);
    for (const Indexed &credit : credits) {
        std::vector<Indexed> equal;
        const auto isEqual = [&](const Indexed &payment) { return payment->amount == -credit->amount; };
        const Group &group = withAmount(-credit->amount);
        std::ranges::copy(m_scope == Scope::ByDate ? group.known : group.near(credit),
                          std::back_inserter(equal));
        // A line and its credit note can come in one batch, and the new invoice after them.
        if (credit.batch() == viewpoint.batch && m_scope != Scope::ByDate) {
            std::ranges::copy_if(lines, std::back_inserter(equal), [&](const Indexed &line) {
                return isEqual(line) && line.id() < credit.id();
            });
        }
        cancelOne(credit, equal, invoices.contains(credit->reference));
    }
}

const Group &Candidates::withAmount(qint64 amount) const
{
    return groupOrNone(m_byAmount, amount);
}

const Group &Candidates::withReference(quint32 reference) const
{
    return groupOrNone(m_byReference, reference);
}

void Candidates::admit(const Indexed &line)
{
    if (isFoundFromTheStart(m_scope, line) || line->amount <= 0 || *line.standing == Standing::Void)
        return;
    for (Group *group : {groupIn(m_byAmount, line->amount), groupIn(m_byReference, line->reference)}) {
        if (group != nullptr)
            group->originals.insert(std::ranges::upper_bound(group->originals, line.day(), {}, &Indexed::day),
                                    line);
    }
}

void Candidates::cancelOne(const Indexed &credit, std::span<const Indexed> equalPayments, bool namesAnInvoice)
{
    // The payment that it names, or else the last one before it. Of two that it names, one of its own day is
    // the new invoice.
    const auto isNamed = [&](const Indexed &payment) {
        return credit->reference != 0 && payment->reference == credit->reference;
    };
    const auto fit = [&](const Indexed &payment) {
        return std::tuple(isNamed(payment), isNamed(payment) && payment->date < credit->date, payment->date,
                          payment.id());
    };
    const auto couldBeMeant = [&](const Indexed &payment) {
        const bool isOlder = credit->invoiceDate != 0 && credit->invoiceDate < payment->invoiceDate;
        return isNamed(payment) || (!namesAnInvoice && !isOlder);
    };
    const Indexed *best = nullptr;
    for (const Indexed &payment : equalPayments) {
        if (payment->currency == credit->currency && payment->date <= credit->date && !isCredited(payment) &&
            *payment.standing != Standing::Void && couldBeMeant(payment) &&
            (best == nullptr || fit(payment) > fit(*best)))
            best = &payment;
    }
    if (best != nullptr)
        m_credited << best->entry;
}

} // namespace countersign::checks
