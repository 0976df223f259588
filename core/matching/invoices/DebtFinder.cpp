#include "core/matching/invoices/DebtFinder.h"

#include "core/base/Text.h"
#include "core/base/Unicode.h"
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

/// That of "ET-7701" for "ET-7701-2" or "ET-7701A", as a clerk numbers a part to get it past the ERP. Else
/// zero.
quint32 keyWithoutSuffix(const Indexed &payment)
{
    static const QRegularExpression suffixed(uR"(^(.*\d{3})(?:[ ./_-]+\d\d?|[ ./_-]*\p{L})$)"_s);
    const QString stem = suffixed.match(QString::fromUtf8(payment.reference())).captured(1);
    return stem.isEmpty() || keys::isYear(keys::plain(stem).toLatin1()) ? 0 : keyOfInvoiceNumber(stem);
}

bool namesAnInvoice(const Indexed &payment)
{
    return payment->reference != 0 ||
           std::ranges::count(payment.numbers(), IndexNumber::Invoice, &IndexNumber::role) > 0;
}

bool namesAccount(const Invoice &invoice, quint64 account)
{
    const auto isIt = [&](const BankAccount &one) { return keyOfAccount(one) == account; };
    return std::ranges::any_of(invoice.accounts, isIt) || std::ranges::any_of(invoice.domesticAccounts, isIt);
}

/// What it asks for, in full or less a cash discount.
QList<Figure> figuresThatSettle(const Invoice &invoice)
{
    QList<Figure> figures;
    const std::optional<Money> payable = invoice.payable();
    for (const Money &sum : payable ? QList{*payable} : invoice.printed.sums)
        figures << figureOf(sum);
    for (const CashDiscount &discount : payable ? invoice.discounts : QList<CashDiscount>())
        figures << figureOf(*payable) - figureOf(discount.on(*payable));
    return figures;
}

bool hasItsSum(const Invoice &invoice, const Indexed &payment)
{
    return figuresThatSettle(invoice).contains(figureOf(payment.amount()));
}

/// "re#" for "RE-1050". Empty for a number of digits alone, which may be anything.
QString seriesOf(const QString &number)
{
    static const QRegularExpression digits(uR"(\d+)"_s);
    return hasLetter(number) ? keys::plain(number).replace(digits, u"#"_s) : QString();
}

bool isOfSeries(const Indexed &payment, const Invoice &invoice)
{
    const QString series = seriesOf(invoice.number);
    return !series.isEmpty() && series == seriesOf(QString::fromUtf8(payment.reference()));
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

DebtFinder::DebtFinder(const InvoiceBook &book, const VendorRegister &vendors, const Balances &balances)
    : m_book(book),
      m_vendors(vendors),
      m_balances(balances)
{
    for (const Debt &debt : book.debts()) {
        QSet<quint64> payees;
        for (const PayeeKeys &party : debt.parties)
            payees << vendors.resolver().familyOf(party);
        if (debt.isCredit() && !debt.parties.isEmpty())
            m_credits[vendors.resolver().familyOf(debt.parties.first())] << &debt;
        for (const BankAccount &account : debt.invoice().accounts)
            payees << keyOfAccount(account);
        for (const Figure figure : figuresThatSettle(debt.invoice())) {
            for (const quint64 payee : std::as_const(payees))
                m_bySum[{qint64(figure), payee}] << &debt;
        }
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
            return m_vendors.trusts(payment.vendor->payee, keyOfAccount(account));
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
        debts, [&](const Debt *debt) { return leftOf(*debt) == figureOf(payment.amount()); });
    if (exact != debts.end())
        return {*exact};
    const Debt *first = debts.first();
    debts.removeIf([&](const Debt *debt) { return dayOf(debt) > payment.date(); });
    const Debt *latest = debts.isEmpty() ? first : debts.last();
    debts.removeIf([&](const Debt *debt) { return leftOf(*debt) == 0; });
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
            // Before its day, a reference that is on all invoices means an earlier one.
            const qint64 daysAhead = payment.date().daysTo(debt->invoice().issueDate);
            const bool isLongBefore =
                by == Reference ? daysAhead > 0 : payment.batch() == 0 && daysAhead > mostDaysPaidAhead;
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

QList<const Debt *> DebtFinder::ofItsDigits(const Indexed &payment) const
{
    QList<const Debt *> debts = named({payment->mainNumber}, payment, InvoiceBook::Naming::Digits);
    debts.removeIf([&](const Debt *debt) {
        const auto unpadded = [](const QString &number) { return keys::plain(number).remove(u'0'); };
        return !hasItsSum(debt->invoice(), payment) &&
               unpadded(debt->invoice().number) != unpadded(QString::fromUtf8(payment.reference()));
    });
    return debts;
}

const Debt *DebtFinder::ofItsSum(const Indexed &payment) const
{
    // After that, the same sum is more likely next month's.
    constexpr qint64 mostDaysAfterLastPart = 25;
    const Debt *begun = nullptr;
    for (const quint64 payee : {quint64(payment.vendor->family), payment->account}) {
        for (const Debt *debt : m_bySum.value({qint64(figureOf(payment.amount())), payee})) {
            const Invoice &invoice = debt->invoice();
            const Balance &balance = *m_balances.constFind(debt);
            if (invoice.issueDate > payment.date() ||
                invoice.currency.value_or(payment->currency) != payment->currency)
                continue;
            if (balance.payments.isEmpty())
                return debt;
            // A repeat of one whole payment is for the duplicate checks to weigh.
            const Indexed &last = balance.payments.last();
            if (last->amount != payment->amount &&
                (balance.left != 0 || last.date().daysTo(payment.date()) <= mostDaysAfterLastPart))
                begun = debt;
        }
    }
    return begun;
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
    const bool hasOwnInvoice = !debts.isEmpty();
    const bool isSettledByReference = debts.size() == 1 && !debts.first()->isCredit() &&
                                      leftOf(*debts.first()) >= figureOf(indexed.amount());
    for (const Debt *debt : named(others, indexed, Number)) {
        // A memo may speak of an earlier invoice in passing.
        const bool isInPassing =
            isSettledByReference ||
            (!hasOwnInvoice && isOfSeries(indexed, debt->invoice()) && !hasItsSum(debt->invoice(), indexed));
        if (!debts.contains(debt) && (debt->isCredit() || !isInPassing))
            debts << debt;
    }
    // A credit that is deducted from an invoice which is not loaded says nothing of the sum.
    if (!hasOwnInvoice && indexed->amount > 0 && indexed->reference != 0 &&
        indexed.reference().indexOf(',') < 0 && std::ranges::all_of(debts, &Debt::isCredit))
        debts.clear();
    if (!debts.isEmpty())
        return debts;
    if (debts = ofItsDigits(indexed); !debts.isEmpty())
        return debts;
    const QList<quint32> all = QList{indexed->reference} + others;
    for (const auto &[keys, by] : {std::pair{all, Reference},
                                   {all, Digits},
                                   {QList{indexed.transferId()}, Number},
                                   {QList{indexed->mainNumber}, Number}}) {
        if (debts = named(keys, indexed, by); !debts.isEmpty())
            return debts;
    }
    if (debts = named({keyWithoutSuffix(indexed)}, indexed, Number); !debts.isEmpty())
        return debts;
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
