#include "core/intake/table/Remarks.h"

#include "core/base/Text.h"
#include "core/intake/table/ColumnNames.h"
#include "core/intake/values/Characters.h"

#include <QRegularExpression>

namespace countersign::intake {

bool statesCount(const Remark &remark)
{
    static const QRegularExpression pattern(
        u"\\bcount$|\\b(number of|num|nb of|total) (payments|transactions|txs|records|items|rows)$"_s);
    return pattern.match(wordsOf(remark.name)).hasMatch();
}

bool statesTotal(const Remark &remark)
{
    const QString words = wordsOf(remark.name.section(u'.', -1));
    return !statesCount(remark) && (totalLabelIn(words) == TotalLabel::Plain || words == "control sum"_L1);
}

bool statesUnit(const Remark &remark)
{
    static const QRegularExpression pattern(uR"(\b(?:units?|scale|denomination|amounts in)$)"_s);
    return wordsOf(remark.name).contains(pattern);
}

} // namespace countersign::intake
