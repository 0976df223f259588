#include "core/intake/common/Preview.h"

#include "core/base/Text.h"

namespace countersign::intake {

Source Source::fromText(const QString &name, const QString &text)
{
    return {name, "\xEF\xBB\xBF" + text.toUtf8()};
}

QString Question::option() const
{
    constexpr std::array optionNames{"--sheet"_L1,    "--column"_L1, "--date-order"_L1, "--decimal"_L1,
                                     "--outgoing"_L1, "--date"_L1,   "--currency"_L1,   "--encoding"_L1};
    return optionNames[size_t(topic)];
}

} // namespace countersign::intake
