#include "core/agents/BriefingAgent.h"

#include "core/agents/Redactor.h"
#include "core/agents/facts/BriefingClaims.h"
#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/payments/Risk.h"
#include "core/reports/BatchJson.h"

namespace countersign::agents {
namespace {

constexpr qsizetype mostStoppedShown = 30;
constexpr int longestSentence = 400;

/// What the model is shown, and so all that it may speak of.
class BriefingFacts
{
public:
    explicit BriefingFacts(const PeriodLog &log)
        : m_period(log.query.period),
          m_groups{{u"checked"_s, log.checked},
                   {u"approved"_s, log.approved},
                   {u"held"_s, log.held},
                   {u"stopped"_s, log.stopped}}
    {
        m_input = {{"from", reports::dayOrNull(m_period.from)}, {"to", reports::dayOrNull(m_period.to)}};
        for (const Cause cause : allCauses)
            m_groups[nameOf(cause)] = log.stoppedFor(cause);
        for (const auto &[name, tally] : m_groups.asKeyValueRange())
            m_input["groups"][name.toStdString()] = reports::toJson(tally);

        QList<LogEntry> largest = log.stoppedLines;
        std::ranges::stable_sort(largest, std::greater(), [](const LogEntry &entry) {
            return stakeOf(entry.record.payment.amount, 100);
        });
        largest = largest.mid(0, mostStoppedShown);
        std::ranges::transform(std::as_const(largest), std::back_inserter(m_lines), &LogEntry::record);
        Redactor redactor;
        redactor.learnAccounts(m_lines);
        m_input["largest_stopped"] = Json::array();
        for (const LogEntry &entry : std::as_const(largest)) {
            Json line = redactor.standing(entry.record);
            line["cause"] = nameOf(entry.cause);
            line["reason"] = redactor.text(entry.record.reason);
            line["decided_by"] = entry.record.officer.isEmpty() ? "policy" : "officer";
            m_input["largest_stopped"].push_back(line);
        }
    }

    const Json &input() const { return m_input; }
    QList<PaymentId> ids() const { return idsOf(m_lines); }

    /// In words that a model can act on. Empty if the sentence checks out.
    QString faultIn(const Json &sentence) const
    {
        const QString group = textAt(sentence, "group");
        BriefingSubject subject{.period = m_period};
        if (m_groups.contains(group))
            subject.group = m_groups[group];
        for (const Json &id : sentence["payments"]) {
            const qsizetype place = ids().indexOf(id.get<PaymentId>());
            if (place < 0 || idsOf(subject.payments).contains(m_lines[place].id))
                return u"payments must list each id once, and only those that you were shown, not %1."_s.arg(
                    toText(id));
            if (!QStringList{u"none"_s, u"checked"_s, u"stopped"_s,
                             textAt(m_input["largest_stopped"][size_t(place)], "cause")}
                     .contains(group))
                return u"Payment %1 is not in the group %2."_s.arg(toText(id), group);
            subject.payments << m_lines[place];
        }
        const QString untrue = untrueNumberIn(wordsAt(sentence, "text"), subject);
        return untrue.isEmpty()
                   ? untrue
                   : u"\"%1\" is not an exact count, sum, date or id of the sentence's own group or payments."_s
                         .arg(untrue);
    }

private:
    Period m_period;
    QMap<QString, Tally> m_groups;
    Json m_input;
    QList<PaymentRecord> m_lines;
};

} // namespace

QCoro::Task<llm::Expected<Briefing>> writeBriefing(llm::Engine &engine, const PeriodLog &log,
                                                   QList<Exchange> &exchanges)
{
    const BriefingFacts facts(log);
    const llm::Check check = [&](const Json &draft) {
        QStringList faults;
        for (int place = 0; const Json &sentence : draft["sentences"]) {
            if (const QString fault = facts.faultIn(sentence); !fault.isEmpty())
                faults << u"sentences[%1]: %2"_s.arg(QString::number(place), fault);
            ++place;
        }
        return faults;
    };
    const Exchange about{.agent = u"summary"_s, .payments = facts.ids()};
    llm::Question question = agentQuestion(engine, u"briefing"_s, facts.input(), check, about, exchanges);
    keepBrief(question.form, engine, longestSentence, int(mostStoppedShown));
    const llm::Expected<llm::Answer> answer = co_await engine.ask(question);
    if (!answer)
        co_return tl::unexpected(answer.error());

    Briefing briefing{.model = answer->model};
    QStringList sentences;
    for (const Json &sentence : answer->value["sentences"]) {
        sentences << wordsAt(sentence, "text");
        for (const Json &id : sentence["payments"]) {
            if (!briefing.cited.contains(id.get<PaymentId>()))
                briefing.cited << id.get<PaymentId>();
        }
    }
    briefing.text = sentences.join(u' ');
    co_return briefing;
}

} // namespace countersign::agents
