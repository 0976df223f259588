#include "core/matching/invoices/Settlements.h"

#include <ranges>

namespace countersign::matching {

namespace {

constexpr qsizetype mostEarlierPaymentsNamed = 12;

bool isInItsCurrency(const Debt &debt, const Indexed &payment)
{
    return debt.invoice().currency.value_or(payment->currency) == payment->currency;
}

/// Whether what a payment leaves of its invoices is their cash discount.
bool isCashDiscount(Figure rest, const QList<const Debt *> &invoices, const Indexed &payment)
{

    constexpr qint64 daysOfGrace = 5;
    const Figure rounding = figureOf({invoices.size(), payment->currency});
    Figure sum = 0;
    for (const Debt *debt : invoices)
        sum += figureOf(debt->invoice().payable().value_or(Money()));
    const Invoice &first = invoices.first()->invoice();
    return std::ranges::any_of(first.discounts, [&](const CashDiscount &terms) {
        const Figure off = figureOf(terms.on(moneyOf(sum, payment->currency))) - rest;
        return off <= rounding && -off <= rounding &&
               (terms.days == 0 || first.issueDate.daysTo(payment.date()) <= terms.days + daysOfGrace);
    });
}

} // namespace

Settlements::Settlements(const InvoiceBook &book, const VendorRegister &vendors, const Options &options)
    : m_finder(book, vendors, m_balances)
{
    for (const Debt &debt : book.debts()) {
        const Invoice &invoice = debt.invoice();
        Balance &balance = m_balances[&debt];
        if (const std::optional<Money> payable = invoice.payable())
            balance.left = figureOf(*payable);
        if (invoice.total && invoice.due)
            balance.prepaid = figureOf(*invoice.total) - figureOf(*invoice.due);
    }
    QHash<PaymentId, const Payment *> wanted;
    for (const PaymentRecord &record : options.wanted)
        wanted.insert(record.id, &record.payment);
    const Viewpoint &viewpoint = options.viewpoint;
    std::vector<PaymentToMatch> payments;
    for (const VendorSlice &slice : book.isEmpty() ? std::span<const VendorSlice>() : vendors.payments()) {
        slice.forEach([&](const Indexed &payment) {
            const bool counts = payment.isLive() && payment->isEcho == 0 &&
                                (viewpoint.scope != Scope::AtTheTime || viewpoint.isEarlier(payment));
            const PaymentToMatch one{payment, wanted.value(payment.id())};
            if (one.whole != nullptr || (counts && m_finder.mayMeanADebt(payment)))
                payments.push_back(one);
        });
    }
    // What was paid comes before what is asked for, and within a run a credit before what it is set off
    // against.
    std::ranges::sort(payments, {}, [&](const PaymentToMatch &one) {
        const Indexed &payment = one.indexed;
        const bool isHistory = payment.batch() == 0 || *payment.standing == Standing::PaidAnyway;
        return std::tuple(viewpoint.scope == Scope::Everything && one.whole != nullptr, !isHistory,
                          isHistory ? qint64(payment->date) : payment.batch(),
                          !isHistory && payment->amount >= 0, payment.id());
    });
    for (const PaymentToMatch &payment : payments)
        take(payment, options.heldLineSettles);
}

Figure Settlements::leftOf(const QList<const Debt *> &debts, bool ofCredits) const
{
    Figure left = 0;
    for (const Debt *debt : debts)
        left += debt->isCredit() == ofCredits ? m_balances.constFind(debt)->left.value_or(0) : 0;
    return left;
}

QList<const Debt *> Settlements::creditsDeductedSilently(const QList<const Debt *> &debts,
                                                         const Indexed &payment) const
{
    const Figure shortBy = leftOf(debts, false) + leftOf(debts, true) - figureOf(payment.amount());
    QList<const Debt *> credits =
        payment->amount > 0 && shortBy > 0 ? m_finder.creditsBeside(*debts.first()) : QList<const Debt *>();
    credits.removeIf([&](const Debt *credit) {
        return debts.contains(credit) || leftOf({credit}, true) == 0 || !isInItsCurrency(*credit, payment);
    });
    const auto exact =
        std::ranges::find_if(credits, [&](const Debt *credit) { return leftOf({credit}, true) == -shortBy; });
    return exact != credits.end()              ? QList{*exact}
           : leftOf(credits, true) == -shortBy ? credits
                                               : QList<const Debt *>();
}

void Settlements::take(const PaymentToMatch &payment, bool heldLineSettles)
{
    const Indexed &indexed = payment.indexed;
    QList<const Debt *> debts = m_finder.debtsMeantBy(payment);
    if (debts.isEmpty()) {
        if (const Debt *debt = payment.whole != nullptr ? m_finder.strangersDebt(payment) : nullptr)
            m_settlements[indexed.id()] = {.shares = {{debt}}, .isToStranger = true};
        return;
    }
    debts += creditsDeductedSilently(debts, indexed);
    const bool counts = indexed.isLive() && indexed->isEcho == 0;
    Settlement settlement;
    for (const Debt *debt : std::as_const(debts)) {
        const Balance &balance = m_balances[debt];
        Settlement::Share &share = settlement.shares.emplace_back(Settlement::Share{debt, balance.left});
        for (const Indexed &earlier :
             balance.payments | std::views::reverse | std::views::take(mostEarlierPaymentsNamed))
            share.paidBy << earlier.id();
    }
    for (const Debt *credit :
         payment.whole != nullptr ? m_finder.creditsBeside(*debts.first()) : QList<const Debt *>()) {
        const quint32 named = keyOfInvoiceNumber(credit->invoice().creditFor);
        const auto isNamed = [&](const Debt *debt) {
            return named != 0 && keyOfInvoiceNumber(debt->invoice().number) == named;
        };
        if (!debts.contains(credit) && leftOf({credit}, true) < 0 && std::ranges::any_of(debts, isNamed))
            settlement.openCredits.append({credit, m_balances[credit].left});
    }
    if (payment.whole != nullptr)
        m_settlements[indexed.id()] = settlement;
    const bool isHeldLine = *indexed.standing == Standing::Held && indexed.batch() != 0;
    if (counts && indexed->amount > 0 && (heldLineSettles || !isHeldLine))
        pay(debts, indexed);
    else if (counts && indexed->amount < 0)
        takeBack(debts, indexed);
    for (const Debt *debt : counts ? debts : QList<const Debt *>())
        m_balances[debt].payments << indexed;
}

void Settlements::pay(const QList<const Debt *> &debts, const Indexed &payment)
{
    Figure money = figureOf(payment.amount());
    QList<const Debt *> invoices = debts;
    invoices.removeIf([](const Debt *debt) { return debt->isCredit(); });
    if (invoices.isEmpty())
        return;
    if (Balance &first = m_balances[invoices.first()];
        money <= first.prepaid && payment.date() <= invoices.first()->invoice().issueDate) {
        first.prepaid -= money;
        return;
    }
    const Figure owed = leftOf(debts, false);
    for (const Debt *debt : debts) {
        if (std::optional<Figure> &left = m_balances[debt].left; debt->isCredit() && left) {
            const Figure deducted = std::clamp<Figure>(owed - money, 0, -*left);
            *left += deducted;
            money += deducted;
        }
    }
    const bool settlesAll = isCashDiscount(owed - money, invoices, payment);
    for (const Debt *debt : std::as_const(invoices)) {
        std::optional<Figure> &left = m_balances[debt].left;
        // A payment that has one of the page's sums shows which of them was meant.
        if (!left && std::ranges::count(debt->invoice().printed.sums, money, figureOf) > 0)
            left = money;
        if (!left)
            continue;
        const Figure paid =
            settlesAll || !isInItsCurrency(*debt, payment) ? *left : std::clamp<Figure>(money, 0, *left);
        *left -= paid;
        money -= paid;
    }
}

void Settlements::takeBack(const QList<const Debt *> &debts, const Indexed &credit)
{
    Figure money = -figureOf(credit.amount());
    for (const Debt *debt : debts) {
        Balance &balance = m_balances[debt];
        if (!balance.left)
            continue;
        if (debt->isCredit()) {
            const Figure taken = std::min(money, -*balance.left);
            *balance.left += taken;
            money -= taken;
            continue;
        }
        // Only the whole of a payment can come back. Any other credit lowers the debt as much as what was
        // paid.
        Figure stillPaid = -money;
        for (const Indexed &earlier : std::as_const(balance.payments))
            stillPaid += figureOf(earlier.amount());
        const bool isRefund = std::ranges::count(balance.payments, -credit->amount,
                                                 [](const Indexed &one) { return one->amount; }) > 0;
        if (isRefund && credit.isTrusted() && debts.size() == 1)
            balance.left = std::max<Figure>(0, figureOf(debt->invoice().payable().value_or(Money())) -
                                                   std::max<Figure>(0, stillPaid));
    }
}

} // namespace countersign::matching
