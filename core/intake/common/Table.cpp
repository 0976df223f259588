#include "core/intake/common/Table.h"

#include "core/base/Text.h"
#include "core/intake/values/Characters.h"

#include <algorithm>

namespace countersign::intake {

qsizetype Row::filledCells() const
{
    return std::ranges::count_if(cells, [](const Cell &cell) { return !cell.text.empty(); });
}

QString Row::toText() const
{
    constexpr qsizetype most = 300;
    QString text;
    for (const Cell &cell : cells) {
        if (!cell.text.empty() && text.size() <= most)
            text += (text.isEmpty() ? ""_L1 : " | "_L1) + tidy(cell.text);
    }
    return excerpt(text, most);
}

} // namespace countersign::intake
