#include "core/ledger/questions/QueryGrowth.h"

#include "core/base/Text.h"

#include <QHash>
#include <QRegularExpression>

#include <vector>

namespace countersign::ledger {
namespace {

/// One SELECT, with those that it is united with.
struct QueryLevel {
    /// Brackets that are open within it, and hold no query.
    int openBrackets = 0;
    bool isNamed = false;
    QHash<QString, int> mentions;
    int mostMentions = 1;
    /// Named queries can build on each other, so theirs multiply. Of the others the largest counts.
    double growthOfNamed = 1;
    double growthOfOthers = 1;

    double growth() const { return mostMentions * growthOfNamed * growthOfOthers; }
};

void closeLevel(std::vector<QueryLevel> &levels)
{
    const QueryLevel inner = std::move(levels.back());
    levels.pop_back();
    QueryLevel &outer = levels.back();
    outer.growthOfNamed *= inner.isNamed ? inner.growth() : 1;
    outer.growthOfOthers = std::max(outer.growthOfOthers, inner.isNamed ? 1 : inner.growth());
}

} // namespace

double termsOnceExpanded(const QString &sql)
{
    static const QRegularExpression token(uR"re(--[^\n]*|/\*.*?\*/|'[^']*'|"([^"]*)"|([\pL_][\w$]*|\S))re"_s,
                                          QRegularExpression::DotMatchesEverythingOption |
                                              QRegularExpression::UseUnicodePropertiesOption);
    // PostgreSQL reserves these, so none names a column.
    static const QStringList reserved =
        u"and as case cast desc distinct else end from in is not null on or select then when where"_s.split(
            u' ');
    QStringList words;
    for (const QRegularExpressionMatch &match : token.globalMatch(sql)) {
        if (match.hasCaptured(1))
            words << "_"_L1 + match.captured(1).toLower();
        else if (match.hasCaptured(2))
            words << match.captured(2).toLower();
    }
    std::vector<QueryLevel> levels(1);
    for (qsizetype i = 0; i < words.size(); ++i) {
        const QString &word = words[i];
        const QString next = words.value(i + 1);
        QueryLevel &level = levels.back();
        if (word == u'(' && (next == "select"_L1 || next == "with"_L1 || next == "values"_L1)) {
            const QString before = words.value(i - 1);
            levels.push_back(
                {.isNamed = before == "as"_L1 || before == "materialized"_L1 || before == "lateral"_L1});
        } else if (word == u'(' || word == u')') {
            level.openBrackets += word == u'(' ? 1 : -1;
            if (level.openBrackets < 0 && levels.size() > 1)
                closeLevel(levels);
        } else if (word == "union"_L1) {
            level.mentions.clear();
        } else if ((word.front().isLetter() || word.front() == u'_') && !reserved.contains(word) &&
                   next != u'(' && next != u'.') {
            const QString name = word.startsWith(u'_') ? word.sliced(1) : word;
            level.mostMentions = std::max(level.mostMentions, ++level.mentions[name]);
        }
    }
    while (levels.size() > 1)
        closeLevel(levels);
    return levels.front().growth() * double(words.size());
}

} // namespace countersign::ledger
