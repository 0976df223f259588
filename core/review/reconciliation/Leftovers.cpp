#include "core/base/Text.h"
#include "core/ledger/records/Alarms.h"
#include "core/ledger/records/PolicyVersions.h"
#include "core/review/reconciliation/AlarmWording.h"
#include "core/review/reconciliation/BankFees.h"
#include "core/review/reconciliation/Steps.h"

#include <QSet>

namespace countersign::review {

namespace {

/// A payment that no statement shows so long after its date is missing.
constexpr qint64 daysUntilMissed = 5;
constexpr qsizetype mostCandidates = 20;

QList<PaymentId> awaitedOfSameAmount(const Worksheet &sheet, const SheetEntry &entry,
                                     const QMultiHash<qint64, const PaymentRecord *> &awaited)
{
    QList<PaymentId> ids;
    for (auto [line, end] = awaited.equal_range(entry.payment.amount.minorUnits);
         line != end && ids.size() < mostCandidates; ++line) {
        const qint64 late = sheet.daysLate(entry, **line);
        if (entry.hasAmount((*line)->payment.amount) && late >= -days::early && late <= days::byReference)
            ids << (*line)->id;
    }
    std::ranges::sort(ids);
    return ids;
}

/// One for each account, from its first statement to its last.
QList<Coverage> spansOfAccounts(const Worksheet &sheet)
{
    QList<Coverage> all = sheet.plan.reconciled.covers;
    for (const ledger::Reconciled &other : sheet.earlier)
        all += other.covers;
    QMap<QString, Coverage> spans;
    for (const Coverage &one : std::as_const(all)) {
        Coverage &span = spans[one.account.key() + one.currency.code()];
        std::tie(span.account, span.currency) = std::tie(one.account, one.currency);
        span.include(one.from);
        span.include(one.to);
    }
    return spans.values();
}

bool hasDay(const Coverage &span, QDate due)
{
    return due.addDays(daysUntilMissed) >= span.from && due.addDays(daysUntilMissed) <= span.to;
}

/// The lines that an open question or a wrong sum is about already.
bool isInQuestion(const Worksheet &sheet, const PaymentRecord &line, const QSet<PaymentId> &candidates)
{
    return candidates.contains(line.id) ||
           std::ranges::any_of(sheet.lumpsOf(line.release), &ledger::LumpSum::isOff);
}

QSet<PaymentId> candidatesOfQuestions(const Worksheet &sheet)
{
    QSet<PaymentId> ids;
    const auto add = [&](const Alarm &alarm) {
        if (alarm.isQuestion() && !alarm.closure)
            ids += QSet(alarm.candidates.begin(), alarm.candidates.end());
    };
    std::ranges::for_each(sheet.earlierAlarms, add);
    std::ranges::for_each(sheet.plan.alarms, add, &std::pair<Alarm, qsizetype>::first);
    return ids;
}

Result<QList<qint64>> releasesWithOverdueLines(const Worksheet &sheet, const QList<Coverage> &spans)
{
    QList<qint64> numbers;
    CS_TRY(sheet.ledger.database().forEach(
        u"SELECT id, release_no, date FROM payments WHERE release_no <> 0 AND at_bank IN ('', 'pending', 'accepted') ORDER BY release_no"_s,
        {}, [&](ledger::Row row) {
            const auto changed = sheet.lines.find(row.number());
            const qint64 release = row.number();
            if (numbers.endsWith(release) ||
                (changed != sheet.lines.end() && !changed->second.bank.isAwaited()))
                return;
            const QDate due = sheet.releases.dueDate(release, fromIsoDate(row.text()));
            if (std::ranges::any_of(spans, [&](const Coverage &span) { return hasDay(span, due); }))
                numbers << release;
        }));
    return numbers;
}

/// An entry that is too early to be the line, and that takes its invoice to another account.
const PaymentRecord *divertedAhead(const SheetEntry &entry,
                                   const QMultiHash<qint64, const PaymentRecord *> &awaited)
{
    for (const PaymentRecord *line : awaited.values(entry.payment.amount.minorUnits).mid(0, mostCandidates)) {
        const Likeness likeness{entry, *line};
        if (likeness.reference() == matching::Sign::Same && likeness.account() == matching::Sign::Differs)
            return line;
    }
    return nullptr;
}

/// Under four eyes, a file that the releaser brings closes nothing.
void closeAlarmsOfLinesThatCame(Worksheet &sheet, const Policy &policy)
{
    for (const Alarm &alarm : std::as_const(sheet.earlierAlarms)) {
        const auto line = sheet.lines.find(alarm.payment);
        if (alarm.kind == Alarm::NotBooked && !alarm.closure && line != sheet.lines.end() &&
            !line->second.bank.isAwaited() &&
            (!policy.fourEyesAbove || alarm.releasedBy != sheet.ledger.actor()))
            sheet.plan.furtherEvents << ledger::eventThatCloses(
                alarm.id,
                Message::tr("import %1 shows what became of it", "closed_by_import").arg(sheet.import()));
    }
}

} // namespace

void judgeUnmatchedEntries(Worksheet &sheet)
{
    QMultiHash<qint64, const PaymentRecord *> awaited;
    for (const auto &[id, line] : sheet.lines) {
        if (line.release != 0 && line.bank.isAwaited() && !line.returned)
            awaited.insert(line.payment.amount.minorUnits, &line);
    }
    const QDate start = sheet.releases.firstDay();
    int collected = 0;
    for (SheetEntry &entry : sheet.entries) {
        if (!entry.isOpenDebit())
            continue;
        entry.candidates.removeIf([&](PaymentId id) { return !sheet.lines.at(id).bank.isAwaited(); });
        const bool isTorn = !entry.candidates.isEmpty();
        if (!isTorn && isBanksFee(entry.payment, entry.facts))
            continue;
        if (!isTorn)
            entry.candidates = awaitedOfSameAmount(sheet, entry, awaited);
        const bool namesNoPayee =
            entry.facts.naming == StatementEntry::Naming::None && entry.payment.account.isEmpty();
        const bool isEarly = start.isNull() || entry.payment.date < start;
        if (isTorn || (namesNoPayee && !entry.candidates.isEmpty())) {
            sheet.ring(entry, alarmAbout(Alarm::EntryToMatch, entry.payment, nullptr));
        } else if (const PaymentRecord *line = isEarly ? divertedAhead(entry, awaited) : nullptr) {
            sheet.ring(entry, alarmAbout(Alarm::OtherAccount, entry.payment, line));
        } else if (entry.facts.kind == StatementEntry::Kind::Collected) {
            sheet.doubt(entry);
            ++collected;
        } else if (!isEarly) {
            sheet.ring(entry, alarmAbout(Alarm::NeverReviewed, entry.payment, nullptr));
        }
    }
    if (collected > 0)
        sheet.plan.warnings
            << Tr::tr("Direct debits and card payments, which no run orders and which raise no alarm: %1.")
                   .arg(collected);
}

Result<void> judgeUnbookedLines(Worksheet &sheet)
{
    CS_LET(policy, ledger::currentPolicy(sheet.ledger));
    closeAlarmsOfLinesThatCame(sheet, policy);
    if (sheet.plan.reconciled.covers.isEmpty())
        return {};
    const QList<Coverage> spans = spansOfAccounts(sheet);
    const QSet<PaymentId> inQuestion = candidatesOfQuestions(sheet);
    CS_LET(numbers, releasesWithOverdueLines(sheet, spans));
    for (const qint64 number : std::as_const(numbers)) {
        CS_LET(groups, sheet.releases.groupsOf(number));
        for (const SentGroup &group : std::as_const(groups)) {
            for (const PaymentRecord &stored : group.lines) {
                const PaymentRecord &line = sheet.lineFor(stored);
                Payment due = line.payment;
                due.date = sheet.releases.dueDate(number, due.date);
                const auto shouldShowIt = [&](const Coverage &span) {
                    const matching::Sign account = matching::compareAccounts(span.account, group.ids.payer);
                    return hasDay(span, due.date) &&
                           (account == matching::Sign::Same ||
                            (account == matching::Sign::Unknown && span.currency == due.amount.currency));
                };
                if (line.bank.isAwaited() && !line.returned && due.amount.minorUnits > 0 &&
                    std::ranges::any_of(spans, shouldShowIt) && !isInQuestion(sheet, line, inQuestion))
                    sheet.plan.alarms.emplace_back(alarmAbout(Alarm::NotBooked, due, &line),
                                                   ImportPlan::noRow);
            }
        }
    }
    return {};
}

} // namespace countersign::review
