#include "core/agents/BriefingAgent.h"

#include "core/agents/Redactor.h"
#include "core/agents/facts/Grounds.h"
#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/payments/Risk.h"
#include "core/reports/BatchJson.h"

#include <QRegularExpression>

namespace countersign::agents {
namespace {

constexpr qsizetype mostStoppedShown = 30;
constexpr int longestSentence = 400;

/// What the model is shown, and so all that it may speak of.
class BriefingFacts
{
public:
    explicit BriefingFacts(const PeriodLog &log)
    {
        m_input = {{"from", reports::dayOrNull(log.query.period.from)},
                   {"to", reports::dayOrNull(log.query.period.to)}};
        Json groups{{"checked", reports::toJson(log.checked)},
                    {"approved", reports::toJson(log.approved)},
                    {"held", reports::toJson(log.held)},
                    {"stopped", reports::toJson(log.stopped)}};
        for (const Cause cause : allCauses)
            groups[nameOf(cause).toStdString()] = reports::toJson(log.stoppedFor(cause));
        m_input["groups"] = groups;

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
        Grounds grounds(Grounds::Rigour::EveryNumber);
        grounds.learn(Json::array({m_input["from"], m_input["to"],
                                   member(m_input["groups"], qPrintable(textAt(sentence, "group")))}));
        QString text = wordsAt(sentence, "text");
        QList<PaymentId> about;
        Tally listed;
        for (const Json &id : sentence["payments"]) {
            const qsizetype place = ids().indexOf(id.get<PaymentId>());
            if (place < 0 || about.contains(m_lines[place].id))
                return u"payments must list each id once, and only those that you were shown, not %1."_s.arg(
                    toText(id));
            about << m_lines[place].id;
            listed.add(m_lines[place].payment.amount);
            grounds.learn(m_input["largest_stopped"][size_t(place)]);
        }
        if (!about.isEmpty())
            grounds.learn(reports::toJson(listed));
        if (const QString vetted = grounds.vet(text, about, {}).text; vetted != text)
            return u"Each number must be true of the sentence's own group or payments: %1"_s.arg(vetted);

        static const QRegularExpression numberWord(
            uR"(\b(two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety|dozens?|hundreds?|thousands?|[mb]illions?|half)\b(?<!canteen)|(?<=\d) ?(k|m|bn|%)(?!\w))"_s,
            QRegularExpression::CaseInsensitiveOption);
        for (const PaymentRecord &line : m_lines)
            text.remove(line.payment.vendor, Qt::CaseInsensitive);
        const QRegularExpressionMatch word = numberWord.match(text);
        return word.hasMatch() ? u"Write exact numbers in digits, without \"%1\"."_s.arg(word.captured())
                               : QString();
    }

private:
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
