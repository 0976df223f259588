#include "core/agents/team/Team.h"

#include "core/base/Text.h"
#include "core/llm/Prompt.h"
#include "core/llm/schema/JsonReader.h"

namespace countersign::agents {

namespace {

constexpr qsizetype mostFollowUps = 3;
constexpr int longestTeamText = 400;
constexpr int longestTeamList = 5;
constexpr qsizetype longestProse = 4000;

} // namespace

Team::Team(Setting setting, CaseFile file, Lookups lookups, FindPayments find)
    : m_setting(std::move(setting)),
      m_file(std::move(file)),
      m_lookups(std::move(lookups)),
      m_find(std::move(find)),
      m_inspector(m_file.payment.id, m_find, m_file.redactor),
      m_leader(m_setting.route, m_setting.stop, m_setting.memory)
{
    m_inspector.learn(QList{m_file.payment} + m_file.related + m_file.dossier.payments);
    m_analysts = analystsFor(m_file, m_lookups, m_find, m_inspector);
}

QCoro::Task<llm::Expected<Investigation>> Team::investigate(llm::Schema reportSchema)
{
    m_setting.report(5, Tr::tr("The leader is briefing the analysts"));
    const llm::Expected<llm::Answer> tasks = co_await plan();
    if (!tasks && m_leader.isExhausted())
        co_return tl::unexpected(tasks.error());
    // Each analyst would wait in turn for a model that the leader has found to be down.
    m_setting.route.models.removeIf([this](const llm::Model &model) { return m_leader.isDown(model); });
    const Json assigned = tasks ? tasks->value : Json();
    co_await delegate(assigned);

    m_setting.report(80, Tr::tr("The leader is writing the report"));
    FactCheck check;
    const llm::Question question = reportQuestion(reportSchema, check);
    const llm::Expected<llm::Answer> answer = co_await m_leader.ask(question);
    if (!answer)
        co_return tl::unexpected(answer.error());

    Investigation investigation{.payment = m_file.payment.id,
                                .question = m_file.question,
                                .report = toText(answer->value),
                                .model = answer->model,
                                .contributions = m_contributions,
                                .fields = check.fields};
    for (const PaymentId id : check.cited + m_citedByAnalysts) {
        if (id != investigation.payment && !investigation.cited.contains(id))
            investigation.cited += id;
    }
    co_return investigation;
}

/// Asked once: the analysts know their trade, and can do without it.
QCoro::Task<llm::Expected<llm::Answer>> Team::plan()
{
    llm::Question question = agentQuestion(m_leader, u"team-plan"_s, briefingOn(m_file), llm::Check(),
                                           about(u"leader"_s), m_exchanges);
    question.mayBeCorrected = false;
    keepBrief(question.form, m_leader, longestTeamText / 2, longestTeamList);
    return m_leader.ask(question);
}

QCoro::Task<> Team::delegate(Json tasks)
{
    m_contributions.resize(m_analysts.size());
    const auto report = [this](qsizetype done, qsizetype total) {
        m_setting.report(int(20 + 55 * done / total),
                         Tr::tr("The analysts are at work: %1 of %2 have finished").arg(done).arg(total));
    };
    const auto work = [&](qsizetype index) {
        const QString task = wordsAt(tasks, qPrintable(m_analysts[index].name));
        return consultInto(index, task.isEmpty() ? standingTask.toString() : task);
    };
    report(0, m_analysts.size());
    const ChunkRun run{.count = m_analysts.size(),
                       .parallel = m_leader.parallelQuestions(),
                       .work = work,
                       .givenUp = [this] { return m_setting.stop.stop_requested(); },
                       .progress = report};
    co_await runChunks(run);
}

QCoro::Task<> Team::consultInto(qsizetype index, QString task)
{
    const Contribution contribution = co_await consult(m_analysts[index], task);
    m_contributions[index] = contribution;
}

QCoro::Task<Contribution> Team::consult(Analyst analyst, QString task)
{
    // An engine of its own, so that one analyst's failure is not taken for the model being down.
    llm::Engine engine(m_setting.route, m_setting.stop, m_setting.memory);
    Json input = briefingOn(m_file);
    input["task"] = task;
    const llm::Form form = analyst.schema ? llm::jsonForm(analyst.name, *analyst.schema) : llm::proseForm();
    llm::Question question =
        agentQuestion(engine, u"team-member"_s, input, form, about(analyst.name), m_exchanges);
    const llm::Prompt role(analyst.name);
    question.instructions = llm::Prompt(u"team-member"_s).text({{u"role"_s, role.text()}});
    question.promptVersion += ", "_L1 + role.version();
    question.tools = analyst.tools;
    FactCheck check;
    question.inspect = m_inspector.into(check);
    keepBrief(question.form, engine, longestTeamText, longestTeamList);

    const llm::Expected<llm::Answer> answer = co_await engine.ask(question);
    Contribution contribution{analyst.name, task};
    if (!answer) {
        contribution.failure = answer.error().message;
        co_return contribution;
    }
    contribution.answer =
        analyst.schema ? toText(answer->value) : answer->value.get<QString>().left(longestProse);
    m_citedByAnalysts += check.cited;
    co_return contribution;
}

QCoro::Task<Json> Team::followUp(Json arguments)
{
    if (m_contributions.size() >= m_analysts.size() + mostFollowUps)
        co_return llm::toolError(u"too_many_questions"_s, u"Write the report from what you have."_s);
    Analyst analyst = *std::ranges::find(m_analysts, textAt(arguments, "analyst"), &Analyst::name);
    analyst.schema.reset();
    const QString task = wordsAt(arguments, "question");
    const Contribution contribution = co_await consult(analyst, task);
    m_contributions += contribution;
    if (!contribution.failure.isEmpty())
        co_return llm::toolError(u"analyst_failed"_s, u"The analyst gave no valid answer."_s);
    Json data;
    data["answer"] = contribution.answer;
    co_return llm::toolSuccess(data);
}

llm::Question Team::reportQuestion(const llm::Schema &schema, FactCheck &check)
{
    Json input = briefingOn(m_file);
    for (const Contribution &one : std::as_const(m_contributions)) {
        input["team"][one.member.toStdString()] =
            one.failure.isEmpty() ? llm::readJson(one.answer.toUtf8()).value_or(Json(one.answer))
                                  : Json("This analyst failed, and gave no answer.");
    }
    llm::Question question =
        agentQuestion(m_leader, u"team-report"_s, input, llm::jsonForm(u"report"_s, schema),
                      about(u"leader"_s), m_exchanges);
    question.tools += {u"ask_analyst"_s, llm::Schema::builtIn(u"ask_analyst"_s),
                       [this](const Json &arguments) { return followUp(arguments); }};
    question.inspect = m_inspector.into(check);
    keepBrief(question.form, m_leader, longestTeamText, longestTeamList);
    return question;
}

Exchange Team::about(const QString &agent) const
{
    return {.agent = agent, .payments = {m_file.payment.id}};
}

} // namespace countersign::agents
