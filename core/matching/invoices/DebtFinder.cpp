#include "core/matching/invoices/DebtFinder.h"

#include "core/base/Text.h"
#include "core/matching/SimilarNames.h"
#include "core/payments/Keys.h"
#include "core/payments/Remittance.h"
#include "core/payments/VatId.h"

#include <QRegularExpression>

namespace countersign::matching {

namespace {

constexpr qint64 thousandths = 1000;
/// A row of history from longer before an invoice's day is of an earlier invoice with that number.
constexpr qint64 mostDaysPaidAhead = 120;
/// Bounds the work where one reference or one sum is on thousands of invoices.
constexpr qsizetype mostDebtsTried = 500;

QList<quint32> keysOfOtherNumbers(const PaymentToMatch &payment)
{
    // The index leaves out the numbers of credit notes, and those that are written with spaces.
    static const QRegularExpression word(
        uR"((?<![\w/.-])(?=((?:[A-Z]{1,4} )?(?=[\w/.-]*\d)[\w/.-]{4,35})))"_s);
    static const QRegularExpression structured(
        uR"(\bRF\d\d(?: ?[A-Z\d]{4})*(?: ?[A-Z\d]{1,3}\b)?|\b\d\d(?: ?\d{5}){5}\b)"_s);
    QList<quint32> found;
    for (const IndexNumber &number : payment.indexed.numbers()) {
        if (number.role != IndexNumber::TransferId)
            found << number.hash;
    }
    const QString text =
        payment.whole == nullptr ? QString() : payment.whole->reference + u' ' + payment.whole->memo;
    for (const QRegularExpressionMatch &match : word.globalMatch(text)) {
        if (!keys::isYear(keys::plain(match.capturedView(1)).toLatin1()))
            found << keyOfInvoiceNumber(match.captured(1));
    }
    for (const QRegularExpressionMatch &match : structured.globalMatch(text))
        found << keyOfInvoiceNumber(match.captured());
    return found;
}

bool namesAnInvoice(const Indexed &payment)
{
    return payment->reference != 0 ||
           std::ranges::count(payment.numbers(), IndexNumber::Invoice, &IndexNumber::role) > 0;
}

bool namesAccount(const Invoice &invoice, quint64 account)
{
    const auto isIt = [&](const BankAccount &one) { return keys::hash(one.key()) == account; };
    return std::ranges::any_of(invoice.accounts, isIt) || std::ranges::any_of(invoice.domesticAccounts, isIt);
}

bool hasItsSum(const Invoice &invoice, const Indexed &payment)
{
    const auto isIt = [&](const Money &sum) { return figureOf(sum) == figureOf(payment.amount()); };
    const std::optional<Money> payable = invoice.payable();
    return payable ? isIt(*payable) : std::ranges::any_of(invoice.printed.sums, isIt);
}

} // namespace

Figure figureOf(const Money &amount)
{
    return Figure(amount.minorUnits) * thousandths / amount.currency.scale();
}

Money moneyOf(Figure figure, Currency currency)
{
    const Figure most = Money::maxMinorUnits;
    return {qint64(std::clamp(figure * currency.scale() / thousandths, -most, most)), currency};
}

DebtFinder::DebtFinder(const InvoiceBook &book, const VendorRegister &vendors, Left left)
    : m_book(book),
      m_vendors(vendors),
      m_left(std::move(left))
{
    for (const Debt &debt : book.debts()) {
        const std::optional<Money> payable = debt.invoice().payable();
        QSet<quint64> payees;
        for (const PayeeKeys &party : debt.parties)
            payees << vendors.resolver().familyOf(party);
        if (debt.isCredit() && !debt.parties.isEmpty())
            m_credits[vendors.resolver().familyOf(debt.parties.first())] << &debt;
        for (const BankAccount &account : debt.invoice().accounts)
            payees << keys::hash(account.key());
        for (const quint64 payee : payable ? payees : QSet<quint64>())
            m_bySum[{qint64(figureOf(*payable)), payee}] << &debt;
    }
}

bool DebtFinder::isVendor(const QString &name, const Indexed &payment) const
{
    return !name.isEmpty() && (m_vendors.resolver().familyOf(Payee{name}.keys()) == payment.vendor->family ||
                               areSimilarNames(name, payment.vendorName()));
}

bool DebtFinder::isOwedTo(const Debt &debt, const Indexed &payment) const
{
    const auto isOfFamily = [&](const PayeeKeys &party) {
        return m_vendors.resolver().familyOf(party) == payment.vendor->family;
    };
    const auto fits = [&](const KeptInvoice *copy) {
        const Invoice &invoice = copy->invoice;
        const auto hasVatId = [&](const MasterVendor *vendor) {
            return !invoice.sellerVat.isEmpty() &&
                   normalVatId(vendor->now().vatId, vendor->now().country) == normalVatId(invoice.sellerVat);
        };
        const auto isVendorsAccount = [&](const BankAccount &account) {
            return m_vendors.trusts(payment.vendor->payee, keys::hash(account.key()));
        };
        if (namesAccount(invoice, payment->account) ||
            std::ranges::any_of(m_vendors.masterOf(payment.vendor->id), hasVatId))
            return true;
        if (!invoice.seller.isEmpty() &&
            (isVendor(invoice.seller, payment) || isVendor(invoice.payee, payment)))
            return true;
        // A letterhead may be a picture, and a payment code may name only a bank's customer.
        return invoice.readFrom != Invoice::Xml &&
               (isPrintedOn(invoice, payment.vendorName()) ||
                std::ranges::any_of(invoice.accounts, isVendorsAccount) ||
                (invoice.seller.isEmpty() && hasItsSum(invoice, payment)));
    };
    return std::ranges::any_of(debt.parties, isOfFamily) || std::ranges::any_of(debt.copies, fits);
}

QList<const Debt *> DebtFinder::likeliest(QList<const Debt *> debts, const Indexed &payment,
                                          bool mayBeSeveral) const
{
    if (debts.size() < 2)
        return debts;
    const auto dayOf = [](const Debt *debt) { return debt->invoice().issueDate; };
    std::ranges::stable_sort(debts, {}, dayOf);
    const auto exact = std::ranges::find_if(
        debts, [&](const Debt *debt) { return m_left(*debt) == figureOf(payment.amount()); });
    if (exact != debts.end())
        return {*exact};
    const Debt *first = debts.first();
    debts.removeIf([&](const Debt *debt) { return dayOf(debt) > payment.date(); });
    const Debt *latest = debts.isEmpty() ? first : debts.last();
    debts.removeIf([&](const Debt *debt) { return m_left(*debt) == 0; });
    return mayBeSeveral && !debts.isEmpty() ? debts : QList{latest};
}

QList<const Debt *> DebtFinder::named(const QList<quint32> &keys, const Indexed &payment,
                                      InvoiceBook::Naming::By by) const
{
    using enum InvoiceBook::Naming::By;
    QList<const Debt *> all;
    for (const quint32 key : keys) {
        std::array<QList<const Debt *>, 2> invoicesAndCredits;
        for (const auto &[debt, how] : m_book.namedBy(key)) {
            const bool isLongBefore =
                payment.batch() == 0 && payment.date().daysTo(debt->invoice().issueDate) > mostDaysPaidAhead;
            const bool isSharedByCredit = by != Number && debt->isCredit() && payment->amount > 0;
            QList<const Debt *> &found = invoicesAndCredits.at(debt->isCredit() ? 1 : 0);
            if (how == by && !isLongBefore && !isSharedByCredit && found.size() < mostDebtsTried &&
                isOwedTo(*debt, payment))
                found << debt;
        }
        for (const QList<const Debt *> &found : invoicesAndCredits) {
            for (const Debt *debt : likeliest(found, payment, by == Reference)) {
                if (!all.contains(debt))
                    all << debt;
            }
        }
    }
    return all;
}

const Debt *DebtFinder::ofItsSum(const Indexed &payment) const
{
    const Figure figure = figureOf(payment.amount());
    for (const quint64 payee : {quint64(payment.vendor->family), payment->account}) {
        for (const Debt *debt : m_bySum.value({qint64(figure), payee})) {
            const Invoice &invoice = debt->invoice();
            if (m_left(*debt) == figure && invoice.issueDate <= payment.date() &&
                invoice.currency.value_or(payment->currency) == payment->currency)
                return debt;
        }
    }
    return nullptr;
}

bool DebtFinder::mayMeanADebt(const Indexed &payment) const
{
    const auto isKey = [&](quint32 key) { return !m_book.namedBy(key).isEmpty(); };
    const auto figure = qint64(figureOf(payment.amount()));
    return isKey(payment->reference) || isKey(payment->mainNumber) ||
           std::ranges::any_of(payment.numbers(), isKey, &IndexNumber::hash) ||
           (!namesAnInvoice(payment) && (m_bySum.contains({figure, payment.vendor->family}) ||
                                         m_bySum.contains({figure, payment->account})));
}

QList<const Debt *> DebtFinder::debtsMeantBy(const PaymentToMatch &payment) const
{
    using enum InvoiceBook::Naming::By;
    const Indexed &indexed = payment.indexed;
    const QList<quint32> others = keysOfOtherNumbers(payment);
    QList<const Debt *> debts = named({indexed->reference}, indexed, Number);
    const bool isSettledByReference = debts.size() == 1 && !debts.first()->isCredit() &&
                                      m_left(*debts.first()) >= figureOf(indexed.amount());
    for (const Debt *debt : named(others, indexed, Number)) {
        // A memo may speak of an earlier invoice in passing.
        if (!debts.contains(debt) && (debt->isCredit() || !isSettledByReference))
            debts << debt;
    }
    if (!debts.isEmpty())
        return debts;
    const QList<quint32> all = QList{indexed->reference} + others;
    for (const auto &[keys, by] : {std::pair{all, Reference},
                                   {all, Digits},
                                   {QList{indexed.transferId()}, Number},
                                   {QList{indexed->mainNumber}, Number}}) {
        if (debts = named(keys, indexed, by); !debts.isEmpty())
            return debts;
    }
    const Debt *bySum = namesAnInvoice(indexed) ? nullptr : ofItsSum(indexed);
    return bySum != nullptr ? QList{bySum} : debts;
}

const Debt *DebtFinder::strangersDebt(const PaymentToMatch &payment) const
{
    for (const quint32 key : QList{payment.indexed->reference} + keysOfOtherNumbers(payment)) {
        for (const auto &[debt, by] : m_book.namedBy(key)) {
            if (by != InvoiceBook::Naming::Digits && !debt->invoice().seller.isEmpty() &&
                hasItsSum(debt->invoice(), payment.indexed))
                return debt;
        }
    }
    return nullptr;
}

QList<const Debt *> DebtFinder::creditsBeside(const Debt &invoice) const
{
    return invoice.parties.isEmpty()
               ? QList<const Debt *>()
               : m_credits.value(m_vendors.resolver().familyOf(invoice.parties.first()));
}

} // namespace countersign::matching
