#include "core/checks/duplicates/parts/Credits.h"

#include "core/matching/BloomFilter.h"
#include <map>

namespace countersign::checks {
namespace {

/// Bounds the work for a credit among thousands of equal payments.
constexpr int mostPaymentsTried = 150;
constexpr quint32 anyNumber = 0;

/// Its reference, and the invoices that its memo names.
std::vector<quint32> invoicesOf(const Indexed &payment)
{
    std::vector<quint32> numbers;
    if (payment->reference != 0)
        numbers.push_back(payment->reference);
    for (const IndexNumber &number : payment.numbers()) {
        if (number.role != IndexNumber::TransferId)
            numbers.push_back(number.hash);
    }
    return numbers;
}

/// The payments that no credit has cancelled yet.
class Uncredited
{
public:
    void add(const Indexed &payment)
    {
        for (const quint32 number : numbersToFind(payment))
            m_payments.emplace(placeOf(payment, number), payment);
    }

    void remove(const Indexed &payment)
    {
        for (const quint32 number : numbersToFind(payment))
            m_payments.erase(placeOf(payment, number));
    }

    /// The last before the credit. Of two that it names, one of its own day is the new invoice.
    std::optional<Indexed> find(const Indexed &credit, quint32 number) const
    {
        const auto first = m_payments.lower_bound({-credit->amount, number, 0, 0});
        auto place = m_payments.lower_bound({-credit->amount, number, credit->date + 1, 0});
        std::optional<Indexed> ofItsDay;
        for (int tried = 0; place != first && tried < mostPaymentsTried; ++tried) {
            const Indexed &payment = (--place)->second;
            // A reviewed credit was judged by what was known then, and may never have left.
            const bool cameLater = credit.batch() != 0 && payment.id() > credit.id();
            const bool isNewer =
                number == anyNumber && credit->invoiceDate != 0 && credit->invoiceDate < payment->invoiceDate;
            if (payment->currency != credit->currency || cameLater || isNewer)
                continue;
            if (number == anyNumber || payment->date < credit->date)
                return payment;
            ofItsDay = ofItsDay.value_or(payment);
        }
        return ofItsDay;
    }

private:
    using Place = std::tuple<qint64, quint32, qint32, PaymentId>;

    static Place placeOf(const Indexed &payment, quint32 number)
    {
        return {payment->amount, number, payment->date, payment.id()};
    }

    static std::vector<quint32> numbersToFind(const Indexed &payment)
    {
        std::vector<quint32> numbers = invoicesOf(payment);
        numbers.insert(numbers.end(), {anyNumber, payment->mainNumber});
        return numbers;
    }

    std::map<Place, Indexed> m_payments;
};

std::optional<Indexed> paymentMeantBy(const Indexed &credit, const Uncredited &uncredited,
                                      const QSet<quint32> &invoices)
{
    bool namesAnother = std::ranges::count(credit.numbers(), IndexNumber::Invoice, &IndexNumber::role) > 0;
    for (const quint32 number : invoicesOf(credit)) {
        if (const std::optional<Indexed> named = uncredited.find(credit, number))
            return named;
        namesAnother |= invoices.contains(number);
    }
    if (namesAnother)
        return std::nullopt;
    // "CM4071" and "4071CR" are for 4071.
    const std::optional<Indexed> alike =
        credit->mainNumber != 0 ? uncredited.find(credit, credit->mainNumber) : std::nullopt;
    // A statement also has what a vendor pays as a customer, so there the amount alone says nothing.
    const bool isOfStatement = credit.batch() == 0 && credit.block->source.cutsNames;
    return alike || isOfStatement ? alike : uncredited.find(credit, anyNumber);
}

} // namespace

Cancelled paymentsCancelled(const VendorHistory &vendor, const Viewpoint &viewpoint)
{
    std::vector<Indexed> credits;
    std::ranges::copy_if(vendor.payments(), std::back_inserter(credits), [&](const Indexed &payment) {
        return payment->amount < 0 && payment.isTrusted() &&
               (viewpoint.scope != Scope::AtTheTime || viewpoint.isEarlier(payment) ||
                payment.batch() == viewpoint.batch);
    });
    if (credits.empty())
        return {};
    std::ranges::sort(credits, {},
                      [](const Indexed &credit) { return std::pair(credit->date, credit.id()); });

    BloomFilter wanted(credits.size() * 2);
    for (const Indexed &credit : credits) {
        wanted.add(-credit->amount);
        for (const quint32 number : invoicesOf(credit))
            wanted.add(number);
    }
    Uncredited uncredited;
    QSet<quint32> invoices;
    for (const Indexed &payment : vendor.payments()) {
        if (payment->amount > 0 && wanted.mayHold(payment->reference))
            invoices << payment->reference;
        if (payment->amount > 0 && payment.isLive() && wanted.mayHold(payment->amount))
            uncredited.add(payment);
    }

    Cancelled cancelled;
    for (const Indexed &credit : credits) {
        if (const std::optional<Indexed> payment = paymentMeantBy(credit, uncredited, invoices)) {
            cancelled << payment->entry;
            uncredited.remove(*payment);
        }
    }
    return cancelled;
}

} // namespace countersign::checks
