#include "core/checks/duplicates/Candidates.h"

#include "core/checks/duplicates/parts/Amounts.h"
#include "core/matching/BloomFilter.h"

namespace countersign::checks {
namespace {

/// How many of a group's payments on each side of the line's day are looked at.
constexpr qsizetype reach = 40;
constexpr size_t mostTriedForReminder = 500;

enum KeyKind { ByAmount = 1, ByNumber, ByMainNumber, ByCharge };

quint64 amountKey(const Indexed &payment)
{
    return keyOf(ByAmount, figureOf(payment));
}

quint64 numberKey(quint32 number)
{
    return keyOf(ByNumber, number);
}

quint64 chargeKey(const Indexed &payment)
{
    return keyOf(ByCharge, figureOf(payment), payment->reference != 0 ? payment->reference : payment->memo);
}

/// All but those of its further numbers.
template <typename Visitor>
void forOwnKeys(const Indexed &payment, Visitor visit)
{
    visit(amountKey(payment));
    visit(chargeKey(payment));
    if (payment->reference != 0)
        visit(numberKey(payment->reference));
    if (payment->mainNumber != 0)
        visit(keyOf(ByMainNumber, payment->mainNumber));
}

template <typename Visitor>
void forAllKeys(const Indexed &line, Visitor visit)
{
    forOwnKeys(line, visit);
    for (const IndexNumber &number : line.numbers())
        visit(numberKey(number.hash));
}

std::span<const Indexed> aroundDayOf(const Indexed &line, std::span<const Indexed> byDay)
{
    const qsizetype middle = std::ranges::upper_bound(byDay, line.day(), {}, &Indexed::day) - byDay.begin();
    const qsizetype first = std::max<qsizetype>(0, middle - reach);
    return byDay.subspan(first, std::min<qsizetype>(std::ssize(byDay), middle + reach) - first);
}

/// Whether a line can be an original even for those that are checked before it.
bool isFoundFromTheStart(Scope scope, const Indexed &line)
{
    return scope == Scope::Everything || (scope == Scope::Earlier && *line.standing == Standing::PaidAnyway);
}

} // namespace

Candidates::Candidates(const VendorHistory &vendor, std::span<const Indexed> lines,
                       const Viewpoint &viewpoint)
    : m_vendor(vendor),
      m_viewpoint(viewpoint)
{
    constexpr qsizetype keysPerLine = 4;
    BloomFilter wanted(lines.size() * keysPerLine);
    m_placeOfGroup.reserve(std::ssize(lines) * keysPerLine);
    m_groups.reserve(lines.size() * keysPerLine);
    std::vector<const IndexEntry *> toCheck;
    for (const Indexed &line : lines) {
        toCheck.push_back(line.entry);
        forAllKeys(line, [&](quint64 key) {
            size_t &count = m_placeOfGroup[key];
            if (count == 0)
                count = (m_groups.emplace_back(), m_groups.size());
            ++m_groups[count - 1].linesWaiting;
            wanted.add(key);
        });
    }
    std::ranges::sort(toCheck);

    const auto join = [&](const Indexed &payment, quint64 key, bool waitsItsTurn) {
        Group *group = wanted.mayHold(key) ? findGroup(key) : nullptr;
        if (group != nullptr && !waitsItsTurn)
            group->originals.push_back(payment);
        if (group != nullptr && viewpoint.isKnown(payment))
            group->known.push_back(payment);
    };
    const auto waitsItsTurn = [&](const Indexed &payment) {
        return (viewpoint.scope == Scope::ByDate || payment.batch() == viewpoint.batch) &&
               !isFoundFromTheStart(viewpoint.scope, payment) &&
               std::ranges::binary_search(toCheck, payment.entry);
    };
    for (const Indexed &payment : vendor.payments()) {
        if (const bool waits = waitsItsTurn(payment);
            payment.isLive() && (!waits || viewpoint.isKnown(payment)))
            forOwnKeys(payment, [&](quint64 key) { join(payment, key, waits); });
    }
    for (const auto &[payment, number] : vendor.numbers()) {
        if (payment.isLive())
            join(payment, numberKey(number.hash), waitsItsTurn(payment));
    }
    for (Group &group : m_groups)
        std::ranges::sort(group.originals, {},
                          [](const Indexed &payment) { return std::pair(payment.day(), payment.id()); });
}

std::vector<Candidate> Candidates::of(const Indexed &line) const
{
    std::vector<Candidate> candidates;
    const auto take = [&](quint64 key, auto isNew) {
        for (const Indexed &payment : aroundDayOf(line, groupAt(key).originals)) {
            if (isNew(payment) && couldBeOriginal(payment, line))
                candidates.push_back({payment});
        }
    };
    const auto hasOtherCharge = [&](const Indexed &payment) { return chargeKey(payment) != chargeKey(line); };
    take(chargeKey(line), [](const Indexed &) { return true; });
    take(amountKey(line), hasOtherCharge);
    if (line->reference != 0)
        take(numberKey(line->reference), hasOtherCharge);
    for (const IndexNumber &number : line.numbers())
        take(numberKey(number.hash), hasOtherCharge);
    if (line->mainNumber != 0) {
        take(keyOf(ByMainNumber, line->mainNumber), [&](const Indexed &payment) {
            return payment->reference != line->reference && payment->amount != line->amount;
        });
    }
    if (line->memoNamesReminder != 0)
        addRemindedOf(line, candidates);
    return candidates;
}

void Candidates::addRemindedOf(const Indexed &line, std::vector<Candidate> &candidates) const
{
    const std::vector<Indexed> &all = m_vendor.payments();
    for (const Indexed &payment : std::span(all).last(std::min(all.size(), mostTriedForReminder))) {
        if (mayRemindOf(line, payment) && couldBeOriginal(payment, line) &&
            std::ranges::count(candidates, payment, &Candidate::original) == 0)
            candidates.push_back({payment});
    }
}

bool mayRemindOf(const Indexed &reminder, const Indexed &payment)
{
    constexpr int mostDaysUntilReminder = 180;
    const bool quotesDigits =
        payment->mainNumber != 0 &&
        std::ranges::count(reminder.numbers(), payment->mainNumber, &IndexNumber::hash) > 0;
    return reminder->date - payment->date <= mostDaysUntilReminder &&
           (quotesDigits || addsARoundFee(reminder, payment));
}

void Candidates::admit(const Indexed &line)
{
    const bool joins = line.isLive() && !isFoundFromTheStart(m_viewpoint.scope, line);
    forAllKeys(line, [&](quint64 key) {
        if (Group &group = *findGroup(key); --group.linesWaiting > 0 && joins)
            group.originals.insert(std::ranges::upper_bound(group.originals, line.day(), {}, &Indexed::day),
                                   line);
    });
}

const Group &Candidates::withAmountOf(const Indexed &line) const
{
    return groupAt(amountKey(line));
}

const Group &Candidates::withNumber(quint32 number) const
{
    return groupAt(numberKey(number));
}

const Group &Candidates::withChargeOf(const Indexed &line) const
{
    return groupAt(chargeKey(line));
}

std::vector<Indexed> Candidates::originalsIn(const Group &group, const Indexed &line) const
{
    std::vector<Indexed> originals;
    std::ranges::copy_if(aroundDayOf(line, group.originals), std::back_inserter(originals),
                         [&](const Indexed &payment) { return couldBeOriginal(payment, line); });
    return originals;
}

bool Candidates::isCancelled(const Indexed &payment) const
{
    if (payment->amount < 0)
        return false;
    if (!m_cancelled)
        m_cancelled = paymentsCancelled(m_vendor, m_viewpoint);
    return m_cancelled->contains(payment.entry);
}

bool Candidates::couldBeOriginal(const Indexed &payment, const Indexed &line) const
{
    return payment->amount != 0 && (payment->amount < 0) == (line->amount < 0) &&
           m_viewpoint.comesBefore(payment, line) && !isCancelled(payment);
}

const Group &Candidates::groupAt(quint64 key) const
{
    static const Group none;
    const size_t count = m_placeOfGroup.value(key);
    return count == 0 ? none : m_groups[count - 1];
}

Group *Candidates::findGroup(quint64 key)
{
    const size_t count = m_placeOfGroup.value(key);
    return count == 0 ? nullptr : &m_groups[count - 1];
}

} // namespace countersign::checks
