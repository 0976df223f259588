#include "core/intake/common/Table.h"

#include "core/base/Text.h"
#include "core/intake/values/Characters.h"

namespace countersign::intake {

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
