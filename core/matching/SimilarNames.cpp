#include "core/matching/SimilarNames.h"

#include "core/matching/Edits.h"
#include "core/payments/Keys.h"

namespace countersign::matching {
namespace {

constexpr qsizetype shortestAbbreviation = 3;
constexpr qsizetype shortestNameWithTypo = 5;
/// As in "SEPA credit transfer to", with a number or two.
constexpr qsizetype mostWordsAroundName = 8;

/// The same word, but for a typo or an abbreviation ("dept", "department").
bool areSimilarWords(const QString &one, const QString &other)
{
    const auto &[shorter, longer] = one.size() <= other.size() ? std::tie(one, other) : std::tie(other, one);
    if (shorter.front().isDigit() || shorter.size() < shortestAbbreviation)
        return one == other;
    if (editBetween(one, other) != Edit::More)
        return true;
    qsizetype place = 0;
    const auto follows = [&](QChar c) { return (place = longer.indexOf(c, place) + 1) > 0; };
    return shorter.front() == longer.front() && std::ranges::all_of(shorter, follows);
}

} // namespace

bool areSimilarNames(const QString &one, const QString &other)
{
    QStringList fewer = keys::nameWords(one);
    QStringList more = keys::nameWords(other);
    const QString joined = fewer.join(QString());
    if (joined.size() >= shortestNameWithTypo && editBetween(joined, more.join(QString())) != Edit::More)
        return true;
    if (fewer.size() > more.size())
        fewer.swap(more);
    const qsizetype spare = more.size() - fewer.size();
    const bool isWithinText =
        fewer.size() > 1 && spare <= mostWordsAroundName && more.join(u' ').contains(fewer.join(u' '));
    const auto takeMatch = [&](const QString &word) {
        const auto match = std::ranges::find_if(
            more, [&](const QString &candidate) { return areSimilarWords(word, candidate); });
        return match != more.end() && (more.erase(match), true);
    };
    return isWithinText ||
           (!fewer.isEmpty() && spare <= fewer.size() && std::ranges::all_of(fewer, takeMatch));
}

} // namespace countersign::matching
