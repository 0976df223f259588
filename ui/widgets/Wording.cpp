#include "ui/widgets/Wording.h"

#include "core/base/Message.h"
#include "core/base/Text.h"

namespace countersign::ui {

QString textOf(const Tally &tally)
{
    return dotted({Tr::tr("%Ln payment(s)", nullptr, tally.count), textOf(tally.totals)});
}

QString countsOf(const BatchSummary &batch)
{
    const QLocale locale;
    const QString counts = Tr::tr("%1 read: %2 approved, %3 rejected, %4 held")
                               .arg(locale.toString(batch.readable.count + batch.unreadable),
                                    locale.toString(batch.approved.count),
                                    locale.toString(batch.rejected.count), locale.toString(batch.held.count));
    return batch.unreadable == 0 ? counts
                                 : Tr::tr("%1, %Ln unreadable", nullptr, batch.unreadable).arg(counts);
}

QString scopeOf(const PolicyException &exception)
{
    return exception.scope().translated();
}

QString dotted(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(u" · ");
}

Tally tallyOf(const QList<PaymentRecord> &records)
{
    Tally tally;
    for (const PaymentRecord &record : records)
        tally.add(record.payment.amount);
    return tally;
}

Chip chipOf(Status status)
{
    if (status == Status::Approved)
        return {textOf(status), Tone::Good};
    if (status == Status::Held)
        return {textOf(status), Tone::Warning, u"pause-circle"_s};
    return {textOf(status), Tone::Bad, u"x-circle"_s};
}

Chip chipOf(const PaymentRecord &record)
{
    // What was stopped stays stopped, whatever became of its file.
    if (record.withdrawn && record.status != Status::Rejected)
        return {Tr::tr("Withdrawn"), Tone::Neutral, u"arrow-counterclockwise"_s};
    if (record.bank.state == BankState::Rejected)
        return {titleOf(record.bank.state), Tone::Warning, u"arrow-counterclockwise"_s};
    if (record.returned || record.bank.hasFailed())
        return {Tr::tr("Returned"), Tone::Neutral, u"arrow-counterclockwise"_s};
    if (record.paid != 0 && record.status != Status::Approved)
        return {Tr::tr("Paid without approval"), Tone::Bad};
    if (record.bank.state == BankState::Contradicted || record.bank.state == BankState::Disputed)
        return {titleOf(record.bank.state), Tone::Bad};
    if (record.bank.isBooked())
        return {titleOf(BankState::Booked), Tone::Neutral, u"bank"_s};
    if (record.paid != 0 || record.batch == 0)
        return {Tr::tr("Paid"), Tone::Neutral, u"check-circle"_s};
    if (record.release != 0)
        return {record.bank.state == BankState::Accepted ? Tr::tr("Accepted") : Tr::tr("Released"),
                Tone::Good, u"send"_s};
    return chipOf(record.status);
}

Chip chipOf(RecoveryCase::State state)
{
    return {titleOf(state), state == RecoveryCase::Open        ? Tone::Warning
                            : state == RecoveryCase::Recovered ? Tone::Good
                                                               : Tone::Neutral};
}

Chip chipOf(const Finding &finding)
{
    using enum FindingKind;
    const bool grave = finding.outcome == Outcome::Rejected || finding.kind == Sanctions ||
                       finding.kind == AccountChanged || finding.kind == InvalidAccount ||
                       finding.kind == Unpayable || finding.kind == RejectedBefore ||
                       finding.kind == Blocked || finding.kind == StaffAccount || finding.kind == Country;
    const bool mild = finding.outcome == Outcome::Note || finding.routine;
    return {titleOf(finding.kind), mild ? Tone::Neutral : grave ? Tone::Bad : Tone::Warning};
}

Chip chipOf(AccountState state)
{
    const std::array chips{Chip{Tr::tr("Known"), Tone::Neutral, u"check-circle"_s},
                           Chip{Tr::tr("Unconfirmed"), Tone::Warning},
                           Chip{Tr::tr("Confirmed by call-back"), Tone::Good, u"telephone"_s},
                           Chip{Tr::tr("Blocked"), Tone::Bad, u"slash-circle"_s}};
    return chips.at(size_t(state));
}

QList<Finding> gravestFirst(QList<Finding> findings)
{
    std::ranges::stable_sort(findings, std::greater(), [](const Finding &finding) {
        return std::pair(finding.outcome, finding.score);
    });
    return findings;
}

QString titlesOfStops(const QList<Finding> &findings)
{
    QStringList titles;
    for (const Finding &finding : gravestFirst(findings)) {
        if (finding.outcome != Outcome::Note)
            titles << titleOf(finding.kind);
    }
    titles.removeDuplicates();
    return titles.join(u", ");
}

Cell cellOf(const Money &amount)
{
    // In thousandths, so that currencies with different decimals sort together.
    return {amount.toLocalised(), amount.minorUnits * 1000 / amount.currency.scale()};
}

Cell cellOf(QDate date)
{
    return {textOf(date), date.toJulianDay()};
}

Cell cellOf(const Chip &chip)
{
    return {chip.text, {}, chip.tone, chip.icon};
}

Cell cellOf(qint64 number)
{
    return {QLocale().toString(number), number};
}

} // namespace countersign::ui
