#include "core/matching/invoices/InvoiceBook.h"

#include "core/matching/SimilarNames.h"
#include "core/payments/Keys.h"
#include "core/payments/VatId.h"

namespace countersign::matching {

namespace {

/// Further apart, the seller's numbers have begun again.
constexpr qint64 mostDaysBetweenCopies = 200;
constexpr qsizetype fewestTellingDigitsOfInvoice = 4;

bool haveOneSeller(const Invoice &one, const Invoice &other)
{
    if (!one.sellerVat.isEmpty() && normalVatId(one.sellerVat) == normalVatId(other.sellerVat))
        return true;
    if (!one.seller.isEmpty() && !other.seller.isEmpty())
        return areSimilarNames(one.seller, other.seller);
    const auto figureOf = [](const Invoice &invoice) {
        return invoice.payable().value_or(Money()).minorUnits;
    };
    return isPrintedOn(one, other.seller) || isPrintedOn(other, one.seller) ||
           (one.payable() && figureOf(one) == figureOf(other)) ||
           std::ranges::any_of(one.accounts,
                               [&](const BankAccount &account) { return other.accounts.contains(account); });
}

bool areOneDebt(const Invoice &one, const Invoice &other)
{
    return one.isCredit() == other.isCredit() &&
           qAbs(one.issueDate.daysTo(other.issueDate)) <= mostDaysBetweenCopies && haveOneSeller(one, other);
}

bool overrules(const Invoice &later, const Invoice &ruling)
{
    const std::optional<Money> sum = later.payable();
    const std::optional<Money> ruled = ruling.payable();
    if (!sum || !ruled)
        return !ruled;
    if (!later.corrects.isEmpty() || !ruling.corrects.isEmpty())
        return ruling.corrects.isEmpty() ||
               (!later.corrects.isEmpty() && later.issueDate >= ruling.issueDate);
    return std::pair(sum->minorUnits, later.readFrom) < std::pair(ruled->minorUnits, ruling.readFrom);
}

} // namespace

quint32 keyOfInvoiceNumber(const QString &number)
{
    return keys::isRealReference(number) ? quint32(keys::hash(keys::looseReference(number))) : 0;
}

bool isPrintedOn(const Invoice &invoice, const QString &name)
{
    const QStringList words = invoice.printed.names.isEmpty() ? QStringList() : keys::nameWords(name);
    return !words.isEmpty() &&
           QString(u' ' + invoice.printed.names + u' ').contains(u' ' + words.join(u' ') + u' ');
}

InvoiceBook::InvoiceBook(QList<KeptInvoice> invoices) : m_invoices(std::move(invoices))
{
    QMultiHash<quint32, Debt *> byNumber;
    for (const KeptInvoice &kept : std::as_const(m_invoices))
        addToItsDebt(kept, byNumber);
    for (const Debt &debt : m_debts)
        index(debt);
}

void InvoiceBook::addToItsDebt(const KeptInvoice &kept, QMultiHash<quint32, Debt *> &byNumber)
{
    // Bounds the work where thousands of sellers have an invoice "1".
    constexpr qsizetype mostCompared = 200;
    const Invoice &invoice = kept.invoice;
    QList<quint32> numbers{keyOfInvoiceNumber(invoice.number), keyOfInvoiceNumber(invoice.corrects)};
    numbers.removeAll(0);
    QList<Debt *> namesakes;
    for (const quint32 number : std::as_const(numbers)) {
        for (auto [other, end] = std::as_const(byNumber).equal_range(number);
             other != end && namesakes.size() < mostCompared; ++other)
            namesakes << *other;
    }
    const auto same = std::ranges::find_if(
        namesakes, [&](const Debt *other) { return areOneDebt(invoice, other->invoice()); });
    Debt &debt = same != namesakes.end() ? **same : m_debts.emplace_back(Debt{.ruling = &kept});
    debt.copies << &kept;
    if (overrules(invoice, debt.invoice()))
        debt.ruling = &kept;
    for (const QString &name : {invoice.seller, invoice.payee}) {
        if (!name.isEmpty())
            debt.parties << Payee{name}.keys();
    }
    for (const quint32 number : std::as_const(numbers))
        byNumber.insert(number, &debt);
}

void InvoiceBook::index(const Debt &debt)
{
    QSet<quint32> known{0};
    const auto add = [&](const QString &text, Naming::By by) {
        if (const quint32 key = keyOfInvoiceNumber(text); !known.contains(key))
            m_byKey[*known.insert(key)].append({&debt, by});
    };
    for (const KeptInvoice *copy : debt.copies) {
        add(copy->invoice.number, Naming::Number);
        add(copy->invoice.corrects, Naming::Number);
    }
    for (const KeptInvoice *copy : debt.copies) {
        for (const QString &text :
             copy->invoice.printed.numbers + QStringList{copy->invoice.paymentReference})
            add(text, Naming::Reference);
        const QByteArray number = copy->invoice.number.toUtf8();
        if (const QByteArrayView digits = keys::mainNumberOf(number);
            digits.size() >= fewestTellingDigitsOfInvoice && !keys::isYear(digits))
            add(QString::fromLatin1(digits), Naming::Digits);
    }
}

} // namespace countersign::matching
