#include "core/ledger/verification/GateReplay.h"

#include "core/base/Text.h"
#include "core/ledger/events/JsonColumns.h"
#include "core/ledger/projections/Amendments.h"
#include "core/ledger/records/Members.h"
#include "core/ledger/records/Proposals.h"
#include "core/payments/Alarm.h"
#include "core/payments/SanctionsList.h"

namespace countersign::ledger {
namespace {

/// The clocks of a team's machines differ a little.
constexpr qint64 secondsOfClockSkew = 300;
constexpr qsizetype mostTimesNamed = 20;

bool followsUndoing(const QString &kind)
{
    return kind == event::historyRestored || kind == event::reconciled || kind == event::alarmRaised ||
           kind == event::alarmClosed;
}

/// Of the events that the gate judges by nothing but who wrote them.
TeamRole roleNeededToWrite(const QString &kind)
{
    const auto isAmong = [&](std::initializer_list<event::Kind> kinds) {
        return std::ranges::count(kinds, kind) > 0;
    };
    if (isAmong({event::releaseWritten, event::releaseRepeated, event::rulesAccepted,
                 event::breachAcknowledged, event::exceptionRevoked, event::recoveryStep}))
        return TeamRole::Approver;
    return kind == event::restored ? TeamRole::Admin : TeamRole::Preparer;
}

/// Anyone may export from a backup, and the gate has judged the step that the others belong to.
bool needsNoRole(const QString &kind)
{
    return kind == event::exported || kind == event::signature || kind == event::proposalAccepted ||
           kind == event::memberSet;
}

} // namespace

Result<GateReplay> GateReplay::start(Ledger &ledger)
{
    CS_LET(lines, LineStories::start(ledger.database()));
    GateReplay replay(std::move(lines));
    CS_LET(members, memberEvents(ledger));
    if (!members.isEmpty())
        CS_TRY(ledger.database().forEach(
            u"SELECT id, amount_minor, currency FROM payments WHERE id IN "
            "(SELECT payment_id FROM events WHERE kind = 'decision' OR kind = 'overruling')"_s,
            {}, [&](Row row) {
                const PaymentId id = row.number();
                replay.m_amounts.insert(id,
                                        {row.number(), Currency::fromCode(row.text()).value_or(Currency())});
            }));
    return replay;
}

void GateReplay::follow(const Event &event, const Body &body)
{
    followTime(event);
    m_signatures.follow(event, [this](const Event &first) { return breachBy(first); });

    bool isAdmitted = m_roster.isEmpty() || needsNoRole(event.kind) ||
                      m_roster.gives(event.actor, roleNeededToWrite(event.kind), m_day);
    if (event.payment != 0) {
        isAdmitted &= admitsAboutLine(event, body) && admitsAboutSource(event, body);
    } else {
        const Json payload = payloadOf(event);
        m_rulesApply |=
            payload.contains("version") || event.kind == event::memberSet || event.kind == event::keyEnrolled;
        followProposals(event, payload);
        isAdmitted &= admitsAboutSource(event, body);
        isAdmitted &= admitsAboutPeople(event, payload);
        isAdmitted &= admitsAboutRules(event, payload);
        isAdmitted &= admitsAboutBank(event, payload);
        m_isUndoing = event.kind == event::importUndone ||
                      (m_isUndoing && m_lastStep.actor == event.actor && followsUndoing(event.kind));
        m_lastStep = event;
        m_importOfLastStep = numberAt(payload, "import");
    }
    m_lines.follow(event, body, hasFourEyes());
    if (!isAdmitted && m_rulesApply)
        m_breaches << breachBy(event);
    if (event.payment == 0)
        m_roster = rosterAfter(m_roster, event);
}

Breach GateReplay::breachBy(const Event &event) const
{
    return {event.id,
            event.kind,
            event.actor,
            event.payment != 0 ? QList{event.payment} : QList<PaymentId>(),
            0,
            m_roster.isEmpty() ? std::nullopt : std::optional(m_roster.holdersOf(TeamRole::Approver, m_day))};
}

bool GateReplay::admitsAboutLine(const Event &event, const Body &body)
{
    const LineStories::Story line = m_lines.of(event.payment);
    const LineStories::Story earlierSelf = m_lines.ofEarlierSelf(event.payment);
    const auto followsImport = [&](ImportId import) {
        return m_lastStep.actor == event.actor && m_importOfLastStep != 0 &&
               (import == 0 ? m_lastStep.kind == event::importUndone : import == m_importOfLastStep);
    };
    if (std::holds_alternative<Returned>(body))
        return earlierSelf.isReturned ||
               (m_lastStep.kind == event::returnsTaken && line.bank.hasFailed() &&
                followsImport(line.bank.import)) ||
               allows(event, access::MarkReturned{{Intent::about(Act::MarkReturned, event.payment)}});
    if (const auto *paid = std::get_if<Paid>(&body))
        return followsImport(paid->import) || (paid->import != 0 && paid->import == earlierSelf.paidIn);
    if (const auto *answered = std::get_if<BankAnswered>(&body))
        return followsImport(answered->bank.import) ||
               (answered->bank.import != 0 && answered->bank == earlierSelf.bank);
    const Verdict *verdict = verdictIn(body);
    if (verdict == nullptr)
        return true;
    if (line.isReleased || !line.isReviewed)
        return false;
    if (std::holds_alternative<Decided>(body))
        return admitsDecision(event, *verdict);
    if (verdict->status != Status::Approved)
        return true;
    if (!verdict->officer.isEmpty())
        return m_lines.wasApprovedAs(event.payment, *verdict);
    return statusFor(verdict->findings) == Status::Approved && !(hasFourEyes() && line.needsSecondPerson);
}

bool GateReplay::admitsDecision(const Event &event, const Verdict &verdict)
{
    const LineStories::Story line = m_lines.of(event.payment);
    if (verdict.status != Status::Approved)
        return (verdict.status == Status::Held && !line.isRejected) || allows(event, access::Reject());
    const access::Line approved{event.payment, m_amounts.value(event.payment), line.needsSecondPerson,
                                m_lines.bringerOf(line)};
    return verdict.officer == event.actor && allows(event, access::Approve{{{approved}}});
}

bool GateReplay::admitsAboutPeople(const Event &event, const Json &payload)
{
    const auto subject = [&] { return teamMemberFrom(member(payload, "subject")); };
    if (event.kind == event::memberSet) {
        const QString askedBy =
            m_accepted && m_acceptedBy == event.actor ? m_accepted->proposedBy : event.actor;
        return textAt(payload, "asked_by") == askedBy &&
               allows(event, access::SetMember::of(subject(), m_roster));
    }
    if (event.kind == event::memberRemoved)
        return allows(event, access::RemoveMember{{}, subject().name});
    if (event.kind != event::keyRetired)
        return true;
    for (const EnrolledKey &key : m_signatures.keys().all()) {
        if (!key.isLost() || key.retirement->event != event.id)
            continue;
        m_remarks
            << Tr::tr(
                   "At event %1, %2 retired the key %3 of %4 as lost. Ask its holder whether that is true.")
                   .arg(QString::number(event.id), event.actor, keyFingerprint(key.publicKey), key.holder);
        return allows(event, access::RetireLostKey::of(key, m_signatures.keys().all(), m_roster, m_day));
    }
    return true;
}

bool GateReplay::admitsAboutSource(const Event &event, const Body &body)
{
    if (const auto *withdrawn = std::get_if<BatchWithdrawn>(&body)) {
        if (m_rulesApply)
            m_withdrawals.insert(event.batch, breachBy(event));
        const access::WithdrawBatch action{{Intent::about(Act::WithdrawBatch, event.batch)},
                                           m_lines.firstBringerOf(event.batch)};
        return withdrawn->replacedBy != 0 || allows(event, action);
    }
    if (const auto *undone = std::get_if<ImportUndone>(&body))
        return allows(event, access::UndoImport{{Intent::about(Act::UndoImport, undone->import)}});
    if (const auto *imported = std::get_if<HistoryImported>(&body))
        return imported->awaitsTrust ||
               (!hasFourEyes() && m_roster.gives(event.actor, TeamRole::Approver, m_day));
    if (std::holds_alternative<HistoryRestored>(body))
        return m_lastStep.actor == event.actor && m_isUndoing;
    return true;
}

bool GateReplay::admitsAboutRules(const Event &event, const Json &payload)
{
    if (event.kind == event::policyChanged) {
        const Result<Policy> wanted = policyIn(event.payload);
        const bool isAllowed =
            wanted && allows(event, access::ChangePolicy{{Intent::toChange(m_policy, *wanted)}, *wanted});
        m_policy = wanted.value_or(m_policy);
        return isAllowed;
    }
    if (event.kind == event::exceptionMade) {
        const FindingKind kind = findingKindNamed(textAt(payload, "kind")).value_or(FindingKind::Duplicate);
        const QString bringer = m_lines.bringerOf(m_lines.of(numberAt(payload, "payment")));
        return hasTrait(kind, MayBeExpected) &&
               allows(event, access::MakeException{
                                 {Intent::toMakeException(payload)}, kind, bringer, moneyIn(payload)});
    }
    if (event.kind == event::importTrusted)
        return allows(event,
                      access::TrustImport{{Intent::about(Act::TrustImport, numberAt(payload, "import"))}});
    if (event.kind == event::sanctionsImported) {
        const QString title = textAt(payload, "title");
        const QString earlier = std::exchange(m_namesByTitle[title], event.attachment);
        if ((hasFourEyes() || !m_roster.isEmpty()) && !earlier.isEmpty() &&
            !allows(event, access::ShortenList{{Intent::toShortenList(title, event.attachment)}}))
            m_editions.append({breachBy(event), event.attachment, earlier});
    }
    if (const std::optional<Intent> intent = amendmentIn(event))
        return admitsAmendment(event, *intent);
    if (event.kind == event::breachAcknowledged) {
        const EnrolledKey *key = m_signatures.keys().keyOf(event.actor);
        m_acknowledgements.insert(numberAt(payload, "event"),
                                  {event.id, event.actor, key != nullptr ? key->publicKey : QString()});
    }
    return true;
}

bool GateReplay::admitsAboutBank(const Event &event, const Json &payload)
{
    if (event.kind == event::returnsTaken)
        return allows(event,
                      access::TakeReturns{{Intent::about(Act::TakeReturns, numberAt(payload, "import"))}});
    const qint64 id = numberAt(payload, "alarm");
    if (event.kind == event::alarmRaised && !m_alarms.contains(id))
        m_alarms.insert(
            id, {textAt(payload, "released_by"),
                 textAt(payload, "kind") == nameOf(Alarm::NotBooked) ? numberAt(payload, "payment") : 0});
    if (event.kind != event::alarmClosed)
        return true;
    const RaisedAlarm alarm = m_alarms.value(id);
    return (alarm.awaited != 0 && !m_lines.of(alarm.awaited).bank.isAwaited()) ||
           allows(event, access::CloseAlarm{alarm.releasedBy});
}

bool GateReplay::admitsAmendment(const Event &event, const Intent &intent)
{
    if (intent.act == Act::RemoveList)
        m_namesByTitle.remove(textAt(intent.details(), "title"));
    if (intent.act != Act::TrustMaster)
        return allows(event, access::AmendRegister{{intent}});
    const bool isLater = std::exchange(m_hasMaster, true);
    return textAt(intent.details(), "sha256") == event.attachment &&
           allows(event, access::ImportMaster{{intent}, isLater});
}

void GateReplay::followProposals(const Event &event, const Json &payload)
{
    if (event.kind == event::proposed || event.kind == event::policyProposed) {
        if (const std::optional<Proposal> proposal = proposalIn(event, m_policy))
            m_proposals.insert(event.id, *proposal);
    } else if (event.kind == event::proposalAccepted) {
        m_accepted = m_proposals.take(numberAt(payload, "proposal"));
        m_acceptedBy = event.actor;
    } else if (event.kind == event::proposalRefused) {
        m_proposals.remove(numberAt(payload, "proposal"));
    }
}

void GateReplay::followTime(const Event &event)
{
    if (event.time == m_lastTime)
        return;
    const QString before = std::exchange(m_lastTime, event.time);
    m_day = access::earliestDayAt(timeOf(event));
    if (event.time < before && m_remarks.size() < mostTimesNamed &&
        timeOf(event).secsTo(QDateTime::fromString(before, Qt::ISODate)) > secondsOfClockSkew)
        m_remarks << Tr::tr(
                         "Time runs backwards at event %1 by %2: it is dated %3, and the one before it %4.")
                         .arg(QString::number(event.id), event.actor, event.time, before);
}

bool GateReplay::allows(const Event &event, const access::Action &action)
{
    const Intent *intent = access::intentOf(action);
    QString proposedBy;
    if (intent != nullptr && m_accepted && m_accepted->intent == *intent && m_acceptedBy == event.actor)
        proposedBy = std::exchange(m_accepted, std::nullopt)->proposedBy;
    const Result<access::Permit> permit =
        access::judge(action, {event.actor, m_roster, m_day}, m_policy, proposedBy);
    return permit && permit->ruling() != access::Ruling::Proposed;
}

QString GateReplay::acknowledgerOf(const Breach &breach) const
{
    for (const Acknowledgement &one : m_acknowledgements.values(breach.event)) {
        const auto spoils = [&](const Breach &other) {
            return other.event <= one.event && one.event <= std::max(other.event, other.lastUnsigned);
        };
        if (breach.mayBeAcknowledgedBy(one.by, one.publicKey) && std::ranges::none_of(m_breaches, spoils))
            return one.by;
    }
    return {};
}

Result<Judgement> GateReplay::finish(Ledger &ledger)
{
    CS_TRY(m_lines.requireNoOtherRows(ledger.database()));
    for (const auto &[batch, breach] : m_withdrawals.asKeyValueRange()) {
        if (!m_lines.wasWithdrawnWhole(batch))
            m_breaches << breach;
    }
    for (const auto &[breach, names, earlierNames] : std::as_const(m_editions)) {
        CS_LET(earlier, ledger.attachment(earlierNames));
        CS_LET(later, ledger.attachment(names));
        if (!namesDropped(earlier, later).isEmpty())
            m_breaches << breach;
    }
    // What is not signed may be anyone's, so it is not also held against the name that it carries.
    const QList<Breach> unsignedRuns = m_signatures.finish();
    for (const Breach &run : unsignedRuns)
        m_breaches.removeIf(
            [&](const Breach &one) { return one.event >= run.event && one.event <= run.lastUnsigned; });
    m_breaches += unsignedRuns;
    std::ranges::sort(m_breaches, {}, &Breach::event);

    Judgement judgement{.remarks = m_remarks};
    for (const Breach &breach : std::as_const(m_breaches)) {
        if (const QString name = acknowledgerOf(breach); name.isEmpty())
            judgement.breaches << breach;
        else
            judgement.remarks << breach.sentence() + u' ' + Tr::tr("%1 has acknowledged it.").arg(name);
    }
    return judgement;
}

} // namespace countersign::ledger
