#include "core/ledger/sql/drivers/Driver.h"

#include "core/base/Text.h"

namespace countersign::ledger {

QString placeholders(qsizetype rows, qsizetype width)
{
    return u"(?%1),"_s.arg(u",?"_s.repeated(width - 1)).repeated(rows).chopped(1);
}

} // namespace countersign::ledger
