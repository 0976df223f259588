#include "core/documents/xml/Syntaxes.h"

#include "core/base/Codes.h"
#include "core/base/Text.h"
#include "core/base/Unicode.h"
#include "core/documents/page/Terms.h"
#include "core/intake/values/Amounts.h"
#include "core/intake/values/Dates.h"
#include "core/payments/Keys.h"

namespace countersign::documents {

std::optional<Money> sumIn(const XmlElement &element, const Invoice &invoice)
{
    const std::optional<intake::WrittenAmount> amount = intake::parseAmount(element.text);
    if (!amount)
        return std::nullopt;
    const auto money = intake::toMoney(*amount, u'.', invoice.currency.value_or(Currency()));
    return money ? std::optional(*money) : std::nullopt;
}

std::optional<Money> sumOfAll(const std::vector<const XmlElement *> &elements, const Invoice &invoice)
{
    std::optional<Money> sum;
    for (const XmlElement *element : elements) {
        const std::optional<Money> part = sumIn(*element, invoice);
        if (!part)
            return std::nullopt;
        sum = Money{sum.value_or(Money()).minorUnits + part->minorUnits, part->currency};
        if (qAbs(sum->minorUnits) > Money::maxMinorUnits)
            return std::nullopt;
    }
    return sum;
}

QDate dayIn(const XmlElement &element)
{
    // A time zone may follow.
    constexpr qsizetype sizeOfIsoDate = 10;
    const std::optional<intake::WrittenDate> date =
        intake::parseDate(QStringView(element.text).left(sizeOfIsoDate));
    return date && date->form == intake::WrittenDate::Form::Certain ? date->in(intake::DateOrder::YearFirst)
                                                                    : QDate();
}

void addAccount(Invoice &invoice, const QString &written)
{
    constexpr qsizetype mostAccounts = 50;
    const BankAccount given(written);
    const BankAccount account = given.isIban() ? BankAccount(given.key().toUpper()) : given;
    QList<BankAccount> &accounts = given.isIban() ? invoice.accounts : invoice.domesticAccounts;
    if (!account.key().isEmpty() && accounts.size() < mostAccounts && !accounts.contains(account))
        accounts << account;
}

void setPayee(Invoice &invoice, const QString &name)
{
    if (!name.isEmpty() && keys::vendorFamily(name) != keys::vendorFamily(invoice.seller))
        invoice.payee = name;
}

void readNotes(Invoice &invoice, const std::vector<const XmlElement *> &notes)
{
    const auto saysPaid = [](const XmlElement *note) { return saysItIsPaid(withoutAccents(note->text)); };
    invoice.isPaid = invoice.due == invoice.total && std::ranges::any_of(notes, saysPaid);
}

void setType(Invoice &invoice, const QString &code, const QString &precedingNumber)
{
    invoice.isCreditNote |= isAmong(code, u"81 83 261 262 296 308 381 396 420 458 502 503 532");
    invoice.isSelfBilled = code == "389"_L1;
    invoice.creditFor = precedingNumber;
    if (code == "384"_L1)
        invoice.corrects = precedingNumber.isEmpty() ? invoice.number : precedingNumber;
}

bool areAllCollected(const std::vector<const XmlElement *> &meansCodes)
{
    return !meansCodes.empty() && std::ranges::all_of(meansCodes, [](const XmlElement *code) {
        return isAmong(code->text, u"48 49 54 55 59");
    });
}

} // namespace countersign::documents
