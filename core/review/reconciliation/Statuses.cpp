#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/payments/BankReasons.h"
#include "core/review/reconciliation/AlarmWording.h"
#include "core/review/reconciliation/BankFees.h"
#include "core/review/reconciliation/Steps.h"

namespace countersign::review {

namespace {

/// Takes a report's statuses from the lowest level up. A line keeps the first that names it.
class StatusPass
{
public:
    explicit StatusPass(Worksheet &sheet) : m_sheet(sheet)
    {
        for (auto &[id, line] : sheet.lines) {
            if (line.release != 0)
                m_byId.insert(matching::keyOfTransferId(line.payment.transferId), &line);
        }
    }

    Result<void> take(const BankStatus &status)
    {
        const QString ids = status.message + u'\n' + status.group;
        if (!m_named.contains(ids)) {
            CS_LET(groups, m_sheet.releases.groupsNamed(status.message, status.group));
            Named &named = m_named[ids];
            for (const SentGroup &group : std::as_const(groups)) {
                for (const PaymentRecord &line : group.lines)
                    named.insert(line.payment.transferId, &m_sheet.lineFor(line));
            }
        }
        const Named &named = m_named[ids];
        if (status.level == BankStatus::Level::Transfer)
            return takeOfTransfer(status, named);
        m_unknown += named.isEmpty() ? 1 : 0;
        for (PaymentRecord *line : named)
            apply(status, *line);
        return {};
    }

    int unknown() const { return m_unknown; }

private:
    /// The lines of a message or a group, by their transfer id.
    using Named = QMultiMap<QString, PaymentRecord *>;

    Result<void> takeOfTransfer(const BankStatus &status, const Named &named)
    {
        const quint64 id = matching::keyOfTransferId(status.id);
        QList<PaymentRecord *> lines = !named.isEmpty() ? named.values(status.id)
                                       : id != 0        ? m_byId.values(id)
                                                        : QList<PaymentRecord *>();
        if (status.id.isEmpty() && lines.isEmpty())
            lines = named.values();
        lines.removeIf([&](const PaymentRecord *line) {
            return m_answered.contains(line->id) ||
                   (status.amount && *status.amount != line->payment.amount &&
                    !isLessAFee(*status.amount, line->payment.amount)) ||
                   matching::compareAccounts(status.account, line->payment.account) ==
                       matching::Sign::Differs;
        });
        if (lines.isEmpty()) {
            ++m_unknown;
            return {};
        }
        // A report on another message may be about a second copy of the payment, such as the ERP's own file.
        CS_LET(groups, named.isEmpty() && !status.message.isEmpty()
                           ? m_sheet.releases.groupsOf(lines.first()->release)
                           : QList<SentGroup>());
        const bool isOfOtherMessage = !groups.value(0).ids.message.isEmpty();
        if (lines.size() == 1 && !isOfOtherMessage)
            apply(status, *lines.first());
        else if (status.kind == BankStatus::Kind::Rejected && !meansSeenBefore(status.reason, status.text))
            ask(status, lines);
        else
            ++m_unknown;
        return {};
    }

    void ask(const BankStatus &status, QList<PaymentRecord *> lines)
    {
        std::ranges::sort(lines, {}, &PaymentRecord::id);
        Alarm question = alarmAbout(Alarm::ReturnToMatch, lines.first()->payment, nullptr);
        question.message =
            lines.size() == 1 && lines.first()->bank.isBooked()
                ? Message::tr("The bank has turned down the transfer “%1”: %2. But a statement has already "
                              "shown it as paid, so ask the bank which is right",
                              "alarm_rejected_after_booking")
                      .arg(status.id, reasonInWords(status.reason, status.text))
                : Message::tr("The bank has turned down or returned the transfer “%1”: %2. It is "
                              "not certain which payment that is, or that it is unpaid",
                              "alarm_status_to_match")
                      .arg(status.id, reasonInWords(status.reason, status.text));
        for (const PaymentRecord *line : std::as_const(lines)) {
            question.candidates << line->id;
            m_answered.insert(line->id, true);
        }
        m_sheet.plan.alarms.emplace_back(question, ImportPlan::noRow);
    }

    void applyRejection(const BankStatus &status, PaymentRecord &line)
    {
        const Message why = reasonInWords(status.reason, status.text);
        if (line.bank.hasFailed())
            return;
        if (meansSeenBefore(status.reason, status.text)) {
            m_sheet.say(line, line.bank.state,
                        Message::tr("a second copy was turned down, since %1. The first may well be paid",
                                    "second_copy")
                            .arg(why));
            warn(Tr::tr("The bank turned down a second copy. The first may well be paid, so those payments "
                        "are not free to be paid again."));
        } else if (!status.isReturn && !line.bank.isAwaited()) {
            ask(status, {&line});
        } else {
            m_sheet.say(line, status.isReturn ? BankState::Returned : BankState::Rejected, why);
        }
    }

    void noteNameCheck(const BankStatus &status, const PaymentRecord &line)
    {
        const Message answer = nameCheckInWords(status.nameCheck, status.text);
        Json payload{{"code", status.nameCheck}};
        putMessage(payload, "why", answer);
        m_sheet.plan.furtherEvents << ledger::eventOf(ledger::event::nameChecked, payload, line.batch,
                                                      line.id);
        if (status.nameCheck == u"RVNM" || status.nameCheck == u"RVMC")
            warn(u"%1: %2."_s.arg(line.payment.vendor, answer.translated()));
    }

    void apply(const BankStatus &status, PaymentRecord &line)
    {
        using enum BankStatus::Kind;
        if (std::exchange(m_answered[line.id], true))
            return;
        if (!status.nameCheck.isEmpty())
            noteNameCheck(status, line);
        const BankState state = status.kind == Accepted ? BankState::Accepted : BankState::Pending;
        if (status.kind == Rejected) {
            applyRejection(status, line);
        } else if (status.kind == Changed) {
            const Message why = Message::tr("it was paid, but next time %1", "notice_of_change")
                                    .arg(reasonInWords(status.reason, status.text));
            m_sheet.say(line, line.bank.state, why);
            warn(Tr::tr("%1: %2. Confirm that with the vendor before you use it.")
                     .arg(line.payment.vendor, why.translated()));
        } else if (status.isSettled && line.bank.state == BankState::Rejected) {
            m_sheet.dispute(
                line,
                Message::tr("import %1 says that it is settled", "settled_by_import").arg(m_sheet.import()));
        } else if (line.bank.state < state) {
            m_sheet.say(line, state,
                        Message::tr("import %1 says so", "said_by_import").arg(m_sheet.import()));
        } else if (line.bank.state == BankState::Rejected && state == BankState::Accepted) {
            warn(Tr::tr("Another report has rejected payment %1, and this one accepts it. Ask the bank "
                        "before you pay it again.")
                     .arg(line.id));
        }
    }

    void warn(const QString &warning)
    {
        constexpr qsizetype mostWarnings = 50;
        if (QStringList &all = m_sheet.plan.warnings; all.size() < mostWarnings && !all.contains(warning))
            all << warning;
    }

    Worksheet &m_sheet;
    QMultiHash<quint64, PaymentRecord *> m_byId;
    QHash<QString, Named> m_named;
    QHash<PaymentId, bool> m_answered;
    int m_unknown = 0;
};

} // namespace

Result<void> applyStatuses(Worksheet &sheet)
{
    if (sheet.file.statuses.isEmpty())
        return {};
    StatusPass pass(sheet);
    for (const BankStatus &status : sheet.file.statuses)
        CS_TRY(pass.take(status));
    if (pass.unknown() > 0) {
        sheet.plan.warnings
            << Tr::tr("Answers that fit no payment that was released here, and so change nothing: %1.")
                   .arg(pass.unknown());
        // The one that was not found may be any of the rest.
        return {};
    }
    for (const BankStatus &status : sheet.file.statusesOfRest)
        CS_TRY(pass.take(status));
    return {};
}

} // namespace countersign::review
