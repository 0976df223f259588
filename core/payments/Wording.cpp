#include "core/payments/Wording.h"

#include "core/base/Recorded.h"
#include "core/base/Text.h"

#include <QHash>

namespace countersign {

QString textOf(const Sum &amount)
{
    return amount.toLocalised() + QChar::Nbsp + amount.currency.code();
}

QString textOf(const Totals &totals)
{
    QStringList parts;
    for (const Sum &sum : totals.sums())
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
    // An undo by key holds a payment with a recorded sentence, and not with the officer's own words.
    return record.officer.isEmpty() || record.status == Status::Held ? Recorded::translated(record.reason)
                                                                     : record.reason;
}

QString wordForField(const QString &name)
{
    const QHash<QString, QString> words{{u"row"_s, Tr::tr("row")},
                                        {u"date"_s, Tr::tr("date")},
                                        {u"invoice_date"_s, Tr::tr("invoice date")},
                                        {u"vendor"_s, Tr::tr("vendor")},
                                        {u"amount"_s, Tr::tr("amount")},
                                        {u"currency"_s, Tr::tr("currency")},
                                        {u"reference"_s, Tr::tr("reference")},
                                        {u"memo"_s, Tr::tr("memo")},
                                        {u"account"_s, Tr::tr("account")},
                                        {u"debit"_s, Tr::tr("debit")},
                                        {u"credit"_s, Tr::tr("credit")}};
    return words.value(name, name);
}

} // namespace countersign
