#include "core/payments/BankState.h"

#include "core/base/Text.h"
#include "core/payments/Names.h"

#include <array>

namespace countersign {

namespace {

/// In the order of the enumeration.
constexpr std::array namesOfBankStates{""_L1,         "pending"_L1,       "accepted"_L1,
                                       "booked"_L1,   "booked_in_sum"_L1, "contradicted"_L1,
                                       "rejected"_L1, "returned"_L1,      "disputed"_L1};

} // namespace

QString nameOf(BankState state)
{
    return state == BankState::Unheard ? u""_s : namesOfBankStates.at(size_t(state));
}

std::optional<BankState> bankStateNamed(QStringView name)
{
    return valueNamed<BankState>(namesOfBankStates, name);
}

QString titleOf(BankState state)
{
    return std::array{Tr::tr("No word yet"),          Tr::tr("Pending at the bank"),
                      Tr::tr("Accepted by the bank"), Tr::tr("Booked"),
                      Tr::tr("Booked in one sum"),    Tr::tr("Paid differently"),
                      Tr::tr("Rejected by the bank"), Tr::tr("Returned by the bank"),
                      Tr::tr("Rejected, yet paid")}
        .at(size_t(state));
}

ReleaseFate BankWord::fate(bool isReturned) const
{
    if ((isReturned && state != BankState::Disputed) || hasFailed())
        return ReleaseFate::CameBack;
    return isBooked() ? ReleaseFate::Booked : isAwaited() ? ReleaseFate::Open : ReleaseFate::Contradicted;
}

} // namespace countersign
