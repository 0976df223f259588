#include "core/review/reconciliation/Steps.h"

#include <QSet>

namespace countersign::review {

void checkAccountsOfRepeats(Worksheet &sheet)
{
    // Bounds the work for an entry among thousands of equal lines.
    constexpr qsizetype mostTried = 500;
    if (std::ranges::none_of(sheet.entries, &SheetEntry::addsAccount))
        return;
    QHash<qint64, QList<PaymentRecord *>> booked;
    QSet<std::pair<qint64, QString>> approved;
    for (auto &[id, line] : sheet.lines) {
        if (line.bank.isBooked()) {
            booked[line.payment.amount.minorUnits] << &line;
            approved.insert({line.payment.amount.minorUnits, line.payment.account.key()});
        }
    }
    for (SheetEntry &entry : sheet.entries) {
        const qint64 amount = entry.payment.amount.minorUnits;
        const bool isOfSomeLine = approved.contains({amount, entry.payment.account.key()});
        for (PaymentRecord *line : entry.addsAccount && !isOfSomeLine ? booked.value(amount).mid(0, mostTried)
                                                                      : QList<PaymentRecord *>()) {
            const Likeness likeness{entry, *line};
            const qint64 late = sheet.daysLate(entry, *line);
            const bool isNamed = likeness.hasId() || likeness.reference() == matching::Sign::Same ||
                                 (likeness.reference() == matching::Sign::Unknown && late <= days::byAmount);
            if (isNamed && late >= -days::early && line->bank.isBooked() &&
                likeness.account() == matching::Sign::Differs) {
                sheet.contradict(entry, *line, Alarm::OtherAccount);
                break;
            }
        }
    }
}

} // namespace countersign::review
