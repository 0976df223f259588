#pragma once

#include "core/ledger/verification/LineStories.h"
#include "core/ledger/verification/SignatureReplay.h"

namespace countersign::ledger {

/// Judges each event of the record by the gate's rules again, since whoever can write SQL can write an event.
class GateReplay
{
public:
    static Result<GateReplay> start(Ledger &ledger);

    /// For each event in turn. It needs no connection.
    void follow(const Event &event, const Body &body);

    Result<Judgement> finish(Ledger &ledger);

private:
    struct NewEdition {
        /// What it would be.
        Breach breach;
        QString names;
        QString earlierNames;
    };

    struct RaisedAlarm {
        QString releasedBy;
        /// The line whose booking closes it without anyone's word.
        PaymentId awaited = 0;
    };

    struct Acknowledgement {
        EventId event = 0;
        QString by;
        QString publicKey;
    };

    explicit GateReplay(LineStories lines) : m_lines(std::move(lines)) {}

    bool admitsAboutLine(const Event &event, const Body &body);
    bool admitsAboutSource(const Event &event, const Body &body);
    bool admitsAboutRules(const Event &event, const Json &payload);
    bool admitsAboutBank(const Event &event, const Json &payload);
    bool admitsDecision(const Event &event, const Verdict &verdict);
    bool admitsAboutPeople(const Event &event, const Json &payload);
    bool admitsAmendment(const Event &event, const Intent &intent);
    void followProposals(const Event &event, const Json &payload);
    void followTime(const Event &event);
    Breach breachBy(const Event &event) const;
    /// Who has acknowledged it, or nothing.
    QString acknowledgerOf(const Breach &breach) const;
    /// As the gate rules, in view of the proposal that the actor has just accepted.
    bool allows(const Event &event, const access::Action &action);
    bool hasFourEyes() const { return m_rulesApply && m_policy.fourEyesAbove; }

    LineStories m_lines;
    Policy m_policy;
    Roster m_roster;
    SignatureReplay m_signatures;
    /// Of the lines that officers decided, where there have been members.
    QHash<PaymentId, Money> m_amounts;
    /// Format 3 had laxer rules. Its events are not judged, and only come before the first of a later one.
    bool m_rulesApply = false;
    bool m_hasMaster = false;
    QHash<EventId, Proposal> m_proposals;
    std::optional<Proposal> m_accepted;
    QString m_acceptedBy;
    /// The last event that is about no one payment, and its import if it has one.
    Event m_lastStep;
    ImportId m_importOfLastStep = 0;
    bool m_isUndoing = false;
    QHash<BatchId, Breach> m_withdrawals;
    QHash<QString, QString> m_namesByTitle;
    /// Those that nobody seconded, which must therefore drop no name.
    QList<NewEdition> m_editions;
    QHash<qint64, RaisedAlarm> m_alarms;
    QList<Breach> m_breaches;
    /// By the event that each is about.
    QMultiHash<EventId, Acknowledgement> m_acknowledgements;
    QString m_lastTime;
    QDate m_day;
    QStringList m_remarks;
};

} // namespace countersign::ledger
