#include "core/base/Message.h"
#include "core/checks/duplicates/DuplicateFinder.h"

namespace countersign::checks {
namespace {

constexpr int scoreInOtherCurrency = 80;
/// With no references to compare, a repeat is sought over this many duplicate windows.
constexpr int windowsWithoutReference = 3;

bool mayBeOneDebt(const Indexed &line, const Indexed &original, int windowDays)
{
    const References references = compareReferences(line, original);
    const InvoiceDates dates = compareInvoiceDates(line, original);
    if (references <= References::Mistyped || haveSameNumbers(line, original) || dates == InvoiceDates::Same)
        return true;
    return references <= References::BothMissing && dates != InvoiceDates::Different &&
           daysApart(line, original) <= windowDays * windowsWithoutReference;
}

} // namespace

void DuplicateFinder::findInOtherCurrency(const Indexed &line, Matches &matches)
{
    const auto equal = figures().find(figureOf(line));
    if (equal == figures().end())
        return;
    for (const auto &[currency, group] : equal->second) {
        for (const Indexed &original :
             currency != line->currency ? group.near(line) : std::span<const Indexed>()) {
            if (mayBeSameAmount(line, original) && m_viewpoint.comesBefore(original, line) &&
                !isCredited(original) && mayBeOneDebt(line, original, m_policy.duplicateWindowDays))
                matches.push_back(
                    {original, scoreInOtherCurrency,
                     Message::tr("with the same figure, and one of the two currencies was only assumed",
                                 "assumed_currency")});
        }
    }
}

const DuplicateFinder::Figures &DuplicateFinder::figures()
{
    if (m_figures)
        return *m_figures;
    Figures &figures = m_figures.emplace();
    const auto isInAnother = [&](const Indexed &payment) {
        return payment->currency != m_lines.front()->currency;
    };
    if (std::ranges::none_of(m_vendor.payments(), isInAnother))
        return figures;
    std::vector<Indexed> byDay = m_vendor.payments();
    std::ranges::stable_sort(byDay, {}, &Indexed::day);
    for (const Indexed &payment : byDay)
        figures[figureOf(payment)][payment->currency].originals.push_back(payment);
    return figures;
}

} // namespace countersign::checks
