#include "core/checks/LookAlikeVendors.h"

#include "core/base/Recorded.h"
#include "core/base/Text.h"
#include "core/matching/Edits.h"
#include "core/payments/Keys.h"

namespace countersign::checks {
namespace {

/// Calls `visit` with each word that could take a typo, and the name without it. "Anna" and "Anne" are two
/// people, and "Depot1" and "Depot2" two places.
template <typename Visitor>
void forLongWords(const QString &name, Visitor visit)
{
    constexpr qsizetype shortest = 5;
    const QStringList words = keys::nameWords(name);
    for (qsizetype place = 0; place < words.size(); ++place) {
        if (words[place].size() < shortest ||
            std::ranges::any_of(words[place], [](QChar c) { return c.isDigit(); }))
            continue;
        QStringList rest = words;
        rest[place].clear();
        visit(words[place], rest.join(u' '));
    }
}

} // namespace

LookAlikeVendors::LookAlikeVendors(std::span<const VendorSlice> slices, const Viewpoint &viewpoint)
    : m_viewpoint(viewpoint)
{
    for (const VendorSlice &slice : slices) {
        bool known = false;
        slice.forEach([&](const Indexed &payment) { known |= viewpoint.isKnown(payment); });
        if (!known || slice.vendor->isPlaceholder != 0)
            continue;
        const quint64 family = slice.vendor->family;
        if (!m_slices.contains(family)) {
            forLongWords(slice.block->nameOf(*slice.vendor), [&](const QString &word, const QString &rest) {
                m_words.insert(rest, {word, family});
            });
        }
        m_slices[family].push_back(slice);
    }
}

std::optional<Finding> LookAlikeVendors::check(const Indexed &line) const
{
    if (line->account == 0 || line->amount <= 0 || m_slices.contains(line.vendor->family))
        return std::nullopt;
    std::optional<Indexed> last;
    forLongWords(line.vendorName(), [&](const QString &word, const QString &rest) {
        for (auto [other, end] = m_words.equal_range(rest); other != end; ++other) {
            if (editBetween(word, other->text) == Edit::More)
                continue;
            if (const auto paid = paidElsewhere(other->family, line);
                paid && (!last || paid->id() > last->id()))
                last = paid;
        }
    });
    if (!last)
        return std::nullopt;
    return Finding{
        FindingKind::AccountChanged,
        Outcome::Held,
        Recorded::tr("%1 is new, and its name is one letter from %2, which is paid to another account")
            .arg(line.vendorName(), last->vendorName()),
        90,
        {last->id()},
        {u"vendor"_s, u"account"_s}};
}

std::optional<Indexed> LookAlikeVendors::paidElsewhere(quint64 family, const Indexed &line) const
{
    std::optional<Indexed> last;
    bool paidThere = false;
    for (const VendorSlice &slice : *m_slices.find(family)) {
        slice.forEach([&](const Indexed &payment) {
            if (payment->account == 0 || !m_viewpoint.isKnown(payment))
                return;
            paidThere |= payment->account == line->account;
            last = payment;
        });
    }
    return paidThere ? std::nullopt : last;
}

} // namespace countersign::checks
