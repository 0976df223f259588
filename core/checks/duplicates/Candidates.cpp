#include "core/checks/duplicates/Candidates.h"

#include "core/checks/duplicates/BloomFilter.h"
#include <map>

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

/// Finds those that a credit could cancel in a bounded time, however many are equal.
class UncreditedLines
{
public:
    UncreditedLines(std::span<const Indexed> lines, Scope scope) : m_scope(scope)
    {
        for (const Indexed &line : lines) {
            for (const quint32 reference : {anyReference, line->reference})
                m_lines.emplace(placeOf(line, line->amount, reference), line);
        }
    }

    void addThoseBefore(const Indexed &credit, std::vector<Indexed> &equal) const
    {
        for (const quint32 reference : {anyReference, credit->reference}) {
            Place end = placeOf(credit, -credit->amount, reference);
            // In history, a credit also cancels a payment that comes later on its own day.
            if (m_scope == Scope::ByDate)
                std::get<3>(end) = std::numeric_limits<PaymentId>::max();
            const auto first = m_lines.lower_bound({-credit->amount, reference, 0, 0});
            auto line = m_lines.lower_bound(end);
            for (qsizetype taken = 0; line != first && taken < reach; ++taken)
                equal.push_back((--line)->second);
        }
    }

    void remove(const Indexed &line)
    {
        for (const quint32 reference : {anyReference, line->reference})
            m_lines.erase(placeOf(line, line->amount, reference));
    }

private:
    /// The amount, the reference, and then the order in which they came.
    using Place = std::tuple<qint64, quint32, qint32, PaymentId>;
    static constexpr quint32 anyReference = 0;

    Place placeOf(const Indexed &payment, qint64 amount, quint32 reference) const
    {
        return {amount, reference, m_scope == Scope::ByDate ? payment->date : 0, payment.id()};
    }

    Scope m_scope;
    std::map<Place, Indexed> m_lines;
};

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

    if (!credits.empty())
        applyCredits(credits, lines, invoicesNamedBy(credits, vendor), viewpoint.batch);
}

void Candidates::applyCredits(std::span<const Indexed> credits, std::span<const Indexed> lines,
                              const QSet<quint32> &invoices, BatchId batch)
{
    // A line and its credit note can come in one batch, and the new invoice after them.
    UncreditedLines uncredited(lines, m_scope);
    for (const Indexed &credit : credits) {
        std::vector<Indexed> equal;
        if (m_scope != Scope::ByDate)
            std::ranges::copy(withAmount(-credit->amount).near(credit), std::back_inserter(equal));
        if (m_scope == Scope::ByDate || credit.batch() == batch)
            uncredited.addThoseBefore(credit, equal);
        if (const Indexed *cancelled = meantBy(credit, equal, invoices.contains(credit->reference))) {
            m_credited << cancelled->entry;
            uncredited.remove(*cancelled);
        }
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

const Indexed *Candidates::meantBy(const Indexed &credit, std::span<const Indexed> equalPayments,
                                   bool namesAnInvoice) const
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
    return best;
}

} // namespace countersign::checks
