#pragma once

#include "core/ledger/verification/LineStories.h"

namespace countersign::ledger {

/// An event that the gate would not have let through, so that Countersign did not write it.
struct Breach {
    EventId event = 0;
    QString kind;
    QString actor;
    PaymentId payment = 0;

    QString sentence() const;
};

struct Judgement {
    /// Those that nobody else has acknowledged, oldest first.
    QList<Breach> breaches;
    /// Acknowledged breaches, and times that run backwards.
    QStringList remarks;
};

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
        Event event;
        QString earlierNames;
    };

    struct RaisedAlarm {
        QString releasedBy;
        /// The line whose booking closes it without anyone's word.
        PaymentId awaited = 0;
    };

    explicit GateReplay(LineStories lines) : m_lines(std::move(lines)) {}

    bool admitsAboutLine(const Event &event, const Body &body);
    bool admitsAboutSource(const Event &event, const Body &body);
    bool admitsAboutRules(const Event &event, const Json &payload);
    bool admitsAboutBank(const Event &event, const Json &payload);
    bool admitsAmendment(const Event &event, const Intent &intent);
    void followProposals(const Event &event, const Json &payload);
    void followTime(const Event &event);
    /// As the gate rules, in view of the proposal that the actor has just accepted.
    bool allows(const Event &event, const access::Action &action);
    bool hasFourEyes() const { return m_rulesApply && m_policy.fourEyesAbove; }

    LineStories m_lines;
    Policy m_policy;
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
    QHash<BatchId, Event> m_withdrawals;
    QHash<QString, QString> m_namesByTitle;
    /// Those that nobody seconded, which must therefore drop no name.
    QList<NewEdition> m_editions;
    QHash<qint64, RaisedAlarm> m_alarms;
    QList<Breach> m_breaches;
    QMultiHash<EventId, QString> m_acknowledgers;
    QString m_lastTime;
    QStringList m_remarks;
};

} // namespace countersign::ledger
