#include "core/review/outputs/Departure.h"

#include "core/base/Text.h"
#include "core/intake/Formats.h"
#include "core/payments/Payee.h"
#include "core/payments/Wording.h"

#include <map>

namespace countersign::review {

Departure departureOf(const Batch &batch)
{
    const bool negativesAreCredits = !intake::hasTrait(batch.summary.format, intake::Format::Collects);
    const auto debtOf = [](const Payment &payment) {
        return std::pair(payeeOf(payment).keys().name, payment.amount.currency);
    };
    const auto isCredit = [&](const PaymentRecord &line) {
        return negativesAreCredits && line.isReleasable() && line.payment.amount.minorUnits < 0;
    };
    std::map<std::pair<quint64, Currency>, qint64> owed;
    for (const PaymentRecord &line :
         std::ranges::any_of(batch.payments, isCredit) ? batch.payments : QList<PaymentRecord>()) {
        if (line.isReleasable() && !isCredit(line) && !line.has(FindingKind::Unpayable))
            owed[debtOf(line.payment)] += line.payment.amount.minorUnits;
    }
    Departure departure;
    Tally unpayable;
    Tally credits;
    for (const PaymentRecord &line : batch.payments) {
        const Money &amount = line.payment.amount;
        if (!line.isReleasable())
            continue;
        if (line.has(FindingKind::Unpayable)) {
            unpayable.add(amount);
        } else if (isCredit(line) && owed[debtOf(line.payment)] + amount.minorUnits < 0) {
            credits.add(amount);
        } else {
            if (isCredit(line))
                owed[debtOf(line.payment)] += amount.minorUnits;
            departure.leaving << line;
            departure.tally.add(amount);
            const QDate day = line.payment.date;
            departure.days = {departure.tally.count == 1 ? day : std::min(departure.days.from, day),
                              std::max(departure.days.to, day)};
        }
    }
    if (unpayable.count > 0)
        departure.warnings << Tr::tr("Approved, but staying behind until the file is corrected, since the "
                                     "bank would refuse it: %Ln payment(s), %1.",
                                     nullptr, unpayable.count)
                                  .arg(textOf(unpayable.totals));
    if (credits.count > 0)
        departure.warnings
            << Tr::tr("Approved, but staying behind until its vendor is paid as much: %Ln credit(s), %1.",
                      nullptr, credits.count)
                   .arg(textOf(credits.totals));
    return departure;
}

} // namespace countersign::review
