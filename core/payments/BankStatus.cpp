#include "core/payments/BankStatus.h"

#include "core/base/Text.h"

#include <array>

namespace countersign {

QString nameOf(BankStatus::Kind kind)
{
    return std::array{u"accepted"_s, u"pending"_s, u"rejected"_s, u"changed"_s}[size_t(kind)];
}

QString nameOf(BankStatus::Level level)
{
    return std::array{u"file"_s, u"group"_s, u"transfer"_s}[size_t(level)];
}

QString titleOf(BankStatus::Kind kind)
{
    return std::array{Tr::tr("Accepted"), Tr::tr("Pending"), Tr::tr("Rejected"),
                      Tr::tr("Changed")}[size_t(kind)];
}

} // namespace countersign
