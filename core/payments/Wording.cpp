#include "core/payments/Wording.h"

#include "core/base/Message.h"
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
    // Unless it is an officer's own words, it was made from the findings.
    const Message made = record.officer.isEmpty() ? reasonFor(record.findings, record.lacks)
                                                  : reasonForUndoing(record.findings);
    return made.text() == record.reason ? made.translated() : record.reason;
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
                                        {u"vendor_number"_s, Tr::tr("vendor number")},
                                        {u"number"_s, Tr::tr("vendor number")},
                                        {u"bank"_s, Tr::tr("bank code")},
                                        {u"payment_block"_s, Tr::tr("payment block")},
                                        {u"name"_s, Tr::tr("name")},
                                        {u"vat_id"_s, Tr::tr("VAT id")},
                                        {u"country"_s, Tr::tr("country")},
                                        {u"phone"_s, Tr::tr("phone")},
                                        {u"email"_s, Tr::tr("e-mail")},
                                        {u"entity"_s, Tr::tr("paying company")},
                                        {u"direction"_s, Tr::tr("direction")},
                                        {u"transfer_id"_s, Tr::tr("transfer id")},
                                        {u"other_details"_s, Tr::tr("other details")},
                                        {u"debit"_s, Tr::tr("debit")},
                                        {u"credit"_s, Tr::tr("credit")}};
    return words.value(name, name);
}

QString titleOfField(const QString &name)
{
    const QString word = wordForField(name);
    return word.left(1).toUpper() + word.mid(1);
}

} // namespace countersign
