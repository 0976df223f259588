#include "core/documents/PaymentCodes.h"

#include "core/base/Text.h"
#include "core/base/Unicode.h"
#include "core/payments/Remittance.h"

#include <QRegularExpression>

namespace countersign::documents {

namespace {

/// Their places, counted from zero.
namespace swiss {
enum Line {
    Account = 3,
    Creditor = 5,
    Amount = 18,
    Currency = 19,
    Reference = 28,
    Message = 29,
    Billing = 31
};
}
namespace epc {
enum Line { Creditor = 5, Account = 6, Amount = 7, Reference = 9, Message = 10 };
}

/// "//S1/10/4471/11/260302/40/2:10;0:30" has a number, a date and terms. A slash in a value is escaped.
void readBillingData(const QString &line, Invoice &invoice)
{
    constexpr qsizetype digitsOfDate = 6;
    static const QRegularExpression field(uR"(/(\d\d)/((?:\\.|[^/\\])*))"_s);
    static const QRegularExpression escape(uR"(\\(.))"_s);
    static const QRegularExpression uid(uR"(^\d{9}$)"_s);
    const QString marker = u"//S1"_s;
    const QString fields = line.startsWith(marker) ? line.sliced(marker.size()) : QString();
    for (const QRegularExpressionMatch &match : field.globalMatch(fields)) {
        const QString tag = match.captured(1);
        const QString value = match.captured(2).replace(escape, uR"(\1)"_s);
        if (tag == "10"_L1)
            invoice.number = value;
        if (tag == "11"_L1 && value.size() == digitsOfDate)
            invoice.issueDate = QDate::fromString(u"20"_s + value, u"yyyyMMdd");
        if (tag == "30"_L1 && value.contains(uid))
            invoice.sellerVat = u"CHE"_s + value;
        for (const QString &terms : tag == "40"_L1 ? value.split(u';') : QStringList()) {
            const std::optional<Money> percent = Money::fromDecimal(terms.section(u':', 0, 0), {});
            if (percent && percent->minorUnits > 0 && terms.contains(u':'))
                invoice.discounts.append({terms.section(u':', 1).toInt(), int(percent->minorUnits)});
        }
    }
}

} // namespace

std::optional<Invoice> invoiceInCode(const QString &text)
{
    constexpr qsizetype sizeOfCurrency = 3;
    QStringList lines = storable(text).split(u'\n');
    for (QString &line : lines)
        line = line.trimmed();
    const bool isSwiss = lines.first() == "SPC"_L1;
    const auto at = [&](int ofSwiss, int ofEpc) { return lines.value(isSwiss ? ofSwiss : ofEpc); };
    const BankAccount account(at(swiss::Account, epc::Account));
    if ((!isSwiss && lines.first() != "BCD"_L1) || !account.isIban())
        return std::nullopt;
    const QString sum = at(swiss::Amount, epc::Amount);
    const std::optional<Currency> currency =
        Currency::fromCode(isSwiss ? lines.value(swiss::Currency) : u"EUR"_s);
    Invoice invoice{
        .readFrom = Invoice::PaymentCode,
        .seller = at(swiss::Creditor, epc::Creditor),
        .currency = currency,
        .due = Money::fromDecimal(isSwiss ? sum : sum.mid(sizeOfCurrency), currency.value_or(Currency())),
        .accounts = {BankAccount(account.key().toUpper())},
        .paymentReference = at(swiss::Reference, epc::Reference)};
    // A zero asks the payer to fill in the sum.
    if (invoice.due && invoice.due->minorUnits == 0)
        invoice.due.reset();
    if (isSwiss)
        readBillingData(lines.value(swiss::Billing), invoice);
    if (invoice.paymentReference.isEmpty())
        invoice.paymentReference = referenceIn(at(swiss::Message, epc::Message));
    return invoice;
}

} // namespace countersign::documents
