#include "core/base/Text.h"
#include "core/payments/BankReasons.h"
#include "core/review/reconciliation/AlarmWording.h"
#include "core/review/reconciliation/BankFees.h"
#include "core/review/reconciliation/Steps.h"

#include <QRegularExpression>
#include <QSet>

namespace countersign::review {

namespace {

using matching::Sign;

/// Whoever sends money writes its text, so these words alone free nothing.
bool saysItCameBack(const Payment &entry)
{
    static const QRegularExpression words(
        uR"(\breturn|\breject|\brevers|retour|r(?:ü|ue)ck(?:überweisung|ueberweisung|gabe|buchung|l(?:ä|ae)ufer)|storno|\brejet|devoluci)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return entry.memo.contains(words) || entry.vendor.contains(words);
}

/// Higher is surer. Zero if the line cannot be what came back.
enum Certainty { Impossible, ByAmount, ByPayee, ByInvoice, ById };

Certainty certaintyOfReturn(const Worksheet &sheet, const SheetEntry &entry, const PaymentRecord &line)
{
    const Likeness likeness{entry, line};
    const Money back{-entry.payment.amount.minorUnits, entry.payment.amount.currency};
    const qint64 late = sheet.daysLate(entry, line);
    const bool hasAmount = back == line.payment.amount || entry.facts.instructed == line.payment.amount;
    if (line.withdrawn || (line.release == 0 && line.paid == 0) || late < -days::early || late > days::byId)
        return Impossible;
    if (!hasAmount && !isLessAFee(back, line.payment.amount))
        return likeness.hasId() && entry.facts.kind == StatementEntry::Kind::Return ? ByAmount : Impossible;
    if (likeness.hasId())
        return ById;
    if (const Sign invoice = likeness.reference(); invoice != Sign::Unknown)
        return invoice == Sign::Same ? ByInvoice : Impossible;
    return likeness.hasPayee() ? ByPayee : hasAmount ? ByAmount : Impossible;
}

bool wasPaidTwice(const Worksheet &sheet, const PaymentRecord &line)
{
    const auto isAboutIt = [&](const Alarm &alarm) {
        return alarm.kind == Alarm::PaidTwice &&
               (alarm.payment == line.id || (alarm.payment == line.sameAs && line.sameAs != 0));
    };
    return std::ranges::any_of(sheet.earlierAlarms, isAboutIt) ||
           std::ranges::any_of(sheet.plan.alarms, isAboutIt, &std::pair<Alarm, qsizetype>::first);
}

void settleReturn(Worksheet &sheet, SheetEntry &entry, const QList<PaymentRecord *> &lines, bool isWorded)
{
    Certainty best = Impossible;
    for (const PaymentRecord *line : lines) {
        const Certainty certainty = certaintyOfReturn(sheet, entry, *line);
        if (certainty > best)
            entry.candidates.clear();
        best = std::max(best, certainty);
        if (certainty == best && best != Impossible)
            entry.candidates << line->id;
    }
    const bool isCoded = entry.facts.kind == StatementEntry::Kind::Return;
    if (best < (isCoded ? ByAmount : isWorded ? ByPayee : ById))
        return;
    PaymentRecord &line = sheet.lines.at(entry.candidates.first());
    if (entry.candidates.size() == 1 && line.bank.state != BankState::Disputed &&
        (line.bank.hasFailed() || line.returned) && best > ByAmount)
        return sheet.account(entry);
    // Of two copies, one coming back leaves the debt paid.
    if (wasPaidTwice(sheet, line))
        return;
    const bool isCertain =
        entry.candidates.size() == 1 && (isCoded ? best > ByAmount : isWorded && best == ById);
    if (!isCertain || meansSeenBefore(entry.facts.reason, {}))
        return sheet.ring(entry, alarmAbout(Alarm::ReturnToMatch, entry.payment, nullptr));
    sheet.say(line, BankState::Returned,
              Message::tr("%1; %2", "two_clauses")
                  .arg(reasonInWords(entry.facts.reason), whereShown(entry.payment, sheet.import())));
    sheet.plan.confirmed.removeOne(line.id);
    sheet.account(entry);
}

/// As a row of history, money that comes in cancels a payment of its amount. For a reviewed one, that takes a
/// refund that names the invoice, comes from the account that was paid, and leaves nothing paid.
bool mayCancel(const Worksheet &sheet, const SheetEntry &entry, const QList<PaymentRecord *> &ofItsAmount)
{
    return ofItsAmount.isEmpty() || std::ranges::any_of(ofItsAmount, [&](const PaymentRecord *line) {
               const Likeness likeness{entry, *line};
               return likeness.reference() == Sign::Same && likeness.account() != Sign::Differs &&
                      !wasPaidTwice(sheet, *line);
           });
}

} // namespace

void matchReturns(Worksheet &sheet)
{
    const auto isOpenCredit = [](const SheetEntry &entry) {
        return !entry.isSettled && entry.payment.amount.minorUnits < 0;
    };
    if (std::ranges::none_of(sheet.entries, isOpenCredit))
        return;
    QMultiHash<quint64, PaymentRecord *> byId;
    QMultiMap<qint64, PaymentRecord *> byAmount;
    for (auto &[id, line] : sheet.lines) {
        byId.insert(matching::keyOfTransferId(line.payment.transferId), &line);
        byAmount.insert(line.payment.amount.minorUnits, &line);
    }
    byId.remove(0);
    for (SheetEntry &entry : sheet.entries) {
        if (!isOpenCredit(entry))
            continue;
        const bool isWorded = saysItCameBack(entry.payment);
        const Money back{-entry.payment.amount.minorUnits, entry.payment.amount.currency};
        QSet<PaymentRecord *> near;
        for (const quint64 number : entry.numbers()) {
            for (PaymentRecord *line : byId.values(number))
                near << line;
        }
        for (auto line = byAmount.lowerBound(back.minorUnits);
             (isWorded || entry.facts.kind == StatementEntry::Kind::Return) && line != byAmount.end() &&
             isLessAFee(back, {line.key(), back.currency});
             ++line)
            near << *line;
        QList<PaymentRecord *> lines = near.values();
        std::ranges::sort(lines, {}, &PaymentRecord::id);
        settleReturn(sheet, entry, lines, isWorded);
        if (!entry.isSettled && !mayCancel(sheet, entry, byAmount.values(back.minorUnits)))
            sheet.doubt(entry);
    }
}

} // namespace countersign::review
