#include "core/payments/Wording.h"

#include "core/base/Recorded.h"
#include "core/base/Text.h"

namespace countersign {

QString textOf(const Money &amount)
{
    return amount.toLocalised() + QChar::Nbsp + amount.currency.code();
}

QString textOf(const Totals &totals)
{
    QStringList parts;
    for (const Money &sum : totals.sums())
        parts << textOf(sum);
    return parts.join(" + "_L1);
}

QString textOf(QDate day)
{
    return localDate(day);
}

QString textOf(const QDateTime &time)
{
    const QDateTime local = time.toLocalTime();
    return textOf(local.date()) + local.toString(u" HH:mm");
}

QString textOf(Status status)
{
    return status == Status::Approved ? Tr::tr("Approved")
           : status == Status::Held   ? Tr::tr("Held")
                                      : Tr::tr("Rejected");
}

QString reasonOf(const PaymentRecord &record)
{
    return record.officer.isEmpty() ? Recorded::translated(record.reason) : record.reason;
}

} // namespace countersign
