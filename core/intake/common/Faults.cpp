#include "core/intake/common/Faults.h"

#include "core/base/Text.h"
#include "core/intake/values/Characters.h"

namespace countersign::intake {

tl::unexpected<UnreadableRow> badAmount(int line, const QString &text)
{
    return tl::unexpected(UnreadableRow{line, u"amount"_s, excerpt(text),
                                        text.isEmpty()
                                            ? Message::tr("The amount is missing.", "no_amount")
                                            : Message::tr("This is not an amount.", "not_an_amount")});
}

tl::unexpected<UnreadableRow> badDate(int line, const QString &text)
{
    return tl::unexpected(UnreadableRow{line, u"date"_s, excerpt(text),
                                        text.isEmpty() ? Message::tr("The date is missing.", "no_date")
                                                       : Message::tr("This is not a date.", "not_a_date")});
}

tl::unexpected<UnreadableRow> badCurrency(int line, const QString &text)
{
    return tl::unexpected(
        UnreadableRow{line, u"currency"_s, excerpt(text),
                      Message::tr("This is not an ISO 4217 currency code.", "not_a_currency")});
}

tl::unexpected<UnreadableRow> badDirection(int line, const QString &text)
{
    return tl::unexpected(UnreadableRow{line, u"amount"_s, excerpt(text),
                                        Message::tr("This says neither debit nor credit.", "no_direction")});
}

tl::unexpected<UnreadableRow> missingVendor(int line)
{
    return tl::unexpected(
        UnreadableRow{line, u"vendor"_s, {}, Message::tr("The vendor is missing.", "no_vendor")});
}

Message faultOfTransfer(const Payment &payment)
{
    if (payment.amount.minorUnits == 0)
        return Message::tr("A bank takes no transfer of nothing", "transfer_of_nothing");
    const QString number = payment.account.number();
    if (number.count(u'0') == number.size())
        return Message::tr("The transfer names no account", "transfer_without_account");
    return {};
}

} // namespace countersign::intake
