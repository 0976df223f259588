#include "core/payments/RecoveryCase.h"

#include "core/base/Text.h"

namespace countersign {

QString nameOf(RecoveryCase::State state)
{
    return std::array{u"open"_s, u"recovered"_s, u"dismissed"_s}.at(state);
}

QString titleOf(RecoveryCase::State state)
{
    return std::array{Tr::tr("Being recovered"), Tr::tr("Recovered"), Tr::tr("Dismissed")}.at(state);
}

} // namespace countersign
