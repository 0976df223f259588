#include "core/payments/PeriodLog.h"

#include "core/base/Text.h"
#include "core/payments/Wording.h"

namespace countersign {

Tally PeriodLog::stoppedFor(Cause cause) const
{
    Tally tally;
    for (const LogEntry &entry : stoppedLines) {
        if (entry.cause == cause)
            tally.add(entry.record.payment.amount);
    }
    return tally;
}

QString PeriodLog::countsInWords() const
{
    const auto inWords = [](const Tally &tally) {
        return u"%1 (%2)"_s.arg(Tr::tr("%Ln payment(s)", nullptr, tally.count), textOf(tally.totals));
    };
    if (checked.count == 0)
        return Tr::tr("No payment was checked.");
    QStringList causes;
    for (const Cause cause : allCauses) {
        if (const Tally tally = stoppedFor(cause); tally.count > 0)
            causes << Tr::tr("%1: %2").arg(titleOf(cause), inWords(tally));
    }
    QStringList sentences{Tr::tr("Checked: %1.").arg(inWords(checked)),
                          stopped.count > 0 ? Tr::tr("Stopped: %1.").arg(inWords(stopped))
                                            : Tr::tr("Nothing was stopped.")};
    for (const QString &cause : std::as_const(causes))
        sentences << cause + u'.';
    if (paidAnyway.count > 0)
        sentences << Tr::tr("Rejected, but paid anyway: %1.").arg(inWords(paidAnyway));
    if (held.count > 0)
        sentences << Tr::tr("Still held: %1.").arg(inWords(held));
    return sentences.join(u' ');
}

} // namespace countersign
