#include "core/payments/Payment.h"

#include "core/base/Text.h"

namespace countersign {
namespace {

QString nameOfPartyIn(const Payment &payment, QStringView role)
{
    const auto party = std::ranges::find(payment.otherParties, role, &Party::role);
    return party != payment.otherParties.end() ? party->name : QString();
}

} // namespace

QString isoDate(QDate date)
{
    if (!date.isValid())
        return u""_s;
    int year = 0;
    int month = 0;
    int day = 0;
    date.getDate(&year, &month, &day);
    QString text = u"0000-00-00"_s;
    int digits = (year * 100 + month) * 100 + day;
    for (const int place : {9, 8, 6, 5, 3, 2, 1, 0}) {
        text[place] = QChar(u'0' + digits % 10);
        digits /= 10;
    }
    return text;
}

QDate fromIsoDate(QStringView text)
{
    if (text.size() != 10 || text[4] != u'-' || text[7] != u'-')
        return {};
    int digits = 0;
    for (const int place : {0, 1, 2, 3, 5, 6, 8, 9}) {
        if (text[place] < u'0' || text[place] > u'9')
            return {};
        digits = digits * 10 + text[place].digitValue();
    }
    return {digits / 10000, digits / 100 % 100, digits % 100};
}

QString ultimateCreditorOf(const Payment &payment)
{
    return nameOfPartyIn(payment, u"ultimate_creditor");
}

QString ultimateDebtorOf(const Payment &payment)
{
    return nameOfPartyIn(payment, u"ultimate_debtor");
}

} // namespace countersign
