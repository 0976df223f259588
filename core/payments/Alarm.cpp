#include "core/payments/Alarm.h"

#include "core/base/Text.h"
#include "core/payments/Names.h"

namespace countersign {

namespace {

/// In the order of the enumeration.
constexpr std::array namesOfAlarms{"other_account"_L1,         "other_amount"_L1,   "paid_twice"_L1,
                                   "paid_without_approval"_L1, "never_reviewed"_L1, "not_booked"_L1,
                                   "entry_to_match"_L1,        "return_to_match"_L1};

} // namespace

QString nameOf(Alarm::Kind kind)
{
    return namesOfAlarms.at(kind);
}

std::optional<Alarm::Kind> alarmKindNamed(QStringView name)
{
    return valueNamed<Alarm::Kind>(namesOfAlarms, name);
}

QString titleOf(Alarm::Kind kind)
{
    return std::array{
        Tr::tr("Paid to another account"), Tr::tr("Another amount was paid"), Tr::tr("Paid twice"),
        Tr::tr("Paid without approval"),   Tr::tr("Never reviewed"),          Tr::tr("Not booked"),
        Tr::tr("Entry to match"),          Tr::tr("Return to match")}
        .at(kind);
}

} // namespace countersign
