#include "core/intake/common/ControlFigures.h"

#include "core/base/Text.h"
#include "core/intake/values/Characters.h"

namespace countersign::intake {

Result<void> checkControl(const QString &what, int line, const QString &stated, const QString &actual)
{
    if (stated == actual)
        return {};
    return fail(ErrorCode::ControlTotals, Tr::tr("The file's own control figures disagree with its rows: "
                                                 "line %1 gives the %2 as %3, but it is %4.")
                                              .arg(QString::number(line), what, excerpt(stated), actual));
}

} // namespace countersign::intake
