#include "core/llm/Engine.h"

#include "core/base/Json.h"
#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/llm/Conversation.h"
#include "core/llm/Prompt.h"

namespace countersign::llm {

namespace {

using Kind = Failure::Kind;

constexpr qsizetype maxCallsPerTurn = 100;

QCoro::Task<QList<ToolResult>> runCalls(const QList<Tool> &tools, QList<ToolCall> calls)
{
    QList<ToolResult> results;
    for (const ToolCall &call : calls) {
        Json output = toolError(u"too_many_calls"_s, u"A turn may make %1 calls."_s.arg(maxCallsPerTurn));
        if (results.size() < maxCallsPerTurn)
            output = co_await runTool(tools, call.name, call.arguments);
        results.append({call, output, member(output, "status") == "error"});
    }
    co_return results;
}

/// The finish comes before the text: what was cut off may still look whole.
tl::expected<Json, Rejection> judge(const Reply &reply, const Form &form)
{
    if (reply.finish == Reply::Finish::Complete)
        return form.read(reply.text);
    const QString error = reply.finish == Reply::Finish::Truncated
                              ? u"The reply was cut off at the length limit. Be briefer."_s
                              : u"The reply ended abnormally (%1)."_s.arg(reply.finishDetail.left(200));
    return tl::unexpected(Rejection{{error}});
}

QCoro::Task<tl::expected<Json, Rejection>> examine(const Reply &reply, const Question &question)
{
    tl::expected<Json, Rejection> value = judge(reply, question.form);
    if (value && question.inspect) {
        Rejection rejection;
        rejection.errors = co_await question.inspect(*value);
        if (!rejection.errors.isEmpty())
            value = tl::unexpected(rejection);
    }
    co_return value;
}

QString correctionFor(const Rejection &rejection)
{
    const QString errors = "- "_L1 + rejection.errors.mid(0, 40).join("\n- "_L1);
    return Prompt(rejection.prose ? u"restate"_s : u"correct"_s).text({{u"errors"_s, errors}});
}

/// The next reply that is meant as an answer, after any tool calls.
QCoro::Task<Expected<Reply>> hearAnswer(Conversation &conversation, const Question &question, int &toolTurns)
{
    for (;;) {
        Expected<Reply> reply = co_await conversation.nextReply();
        if (!reply)
            co_return reply;
        if (reply->finish == Reply::Finish::Refused) {
            const Message message = Message::tr("The model refused to answer: %1", "model_refused")
                                        .arg(reply->finishDetail.left(300));
            co_return tl::unexpected(
                Failure{Kind::Refused, message, reply->text.isEmpty() ? reply->finishDetail : reply->text});
        }
        if (reply->calls.isEmpty() && reply->finish != Reply::Finish::Paused)
            co_return reply;
        if (++toolTurns > question.maxToolTurns)
            co_return failure(
                Kind::TooManyTurns,
                Message::tr("The model kept calling tools and gave no answer.", "model_too_many_turns"));
        if (!reply->calls.isEmpty()) {
            const QList<ToolResult> results = co_await runCalls(question.tools, reply->calls);
            conversation.answerCalls(results);
        }
        if (toolTurns == question.maxToolTurns)
            conversation.closeTools();
    }
}

} // namespace

Engine::Engine(Route route, std::stop_token stop, std::shared_ptr<AbilityMemory> memory)
    : m_route(std::move(route)),
      m_stop(std::move(stop)),
      m_memory(std::move(memory))
{
    for (const Model &model :
         m_route.outputModel ? m_route.models + QList{*m_route.outputModel} : m_route.models)
        m_traffic.emplace(identityOf(model), std::make_unique<Traffic>(model.endpoint));
}

QCoro::Task<Expected<Answer>> Engine::ask(Question question)
{
    Failure last;
    QList<Message> messages;
    for (const Model &model : std::as_const(m_route.models)) {
        Expected<Answer> answer = co_await askModel(model, question);
        if (answer || answer.error().kind == Kind::Cancelled)
            co_return answer;
        messages += m_route.models.size() > 1
                        ? Message::tr("%1: %2", "model_named").arg(model.name, answer.error().message)
                        : answer.error().message;
        // What a model said tells more than that a later one was down.
        const auto tells = [](const Failure &failure) {
            return failure.kind == Kind::InvalidOutput || failure.isAboutContent();
        };
        if (!tells(last) || tells(answer.error()))
            last = answer.error();
    }
    last.message = Message::list(messages);
    co_return tl::unexpected(last);
}

bool Engine::isExhausted() const
{
    return m_stop.stop_requested() ||
           std::ranges::all_of(m_route.models, [this](const Model &model) { return isDown(model); });
}

bool Engine::isDown(const Model &model) const
{
    return trafficOf(model).whyClosed().has_value();
}

void Engine::giveUp(const Failure &why)
{
    for (const auto &[identity, traffic] : m_traffic)
        traffic->close(why, true);
}

QCoro::Task<Expected<Answer>> Engine::askModel(const Model &model, const Question &question)
{
    if (const std::optional<Failure> down = trafficOf(model).whyClosed())
        co_return tl::unexpected(*down);
    Conversation conversation(m_transport, trafficOf(model), *m_memory, model, question, m_stop);
    int toolTurns = 0;
    int retries = question.mayBeCorrected ? model.endpoint.retries : 0;
    for (int attempts = 1;; ++attempts) {
        const Expected<Reply> reply = co_await hearAnswer(conversation, question, toolTurns);
        if (!reply)
            co_return tl::unexpected(reply.error());
        if (reply->finish == Reply::Finish::Truncated) {
            // Without its schema a small model may only have rambled.
            if (question.isDivisible && !conversation.schemaWasHeldBack())
                co_return failure(
                    Kind::CutOff,
                    Message::tr("The model’s reply was cut off at its length limit.", "model_cut_off"));
            conversation.makeRoom();
        }
        const auto value = co_await examine(*reply, question);
        if (conversation.schemaWasHeldBack())
            conversation.rateToolTurn(!value && toolTurns == 0);
        if (value)
            co_return Answer{*value, attempts, model.label(), conversation.lastEnforcement()};

        const Rejection &rejection = value.error();
        if (rejection.prose && m_route.outputModel) {
            const std::optional<Json> restated = co_await restate(reply->text, question);
            ++attempts;
            if (restated)
                co_return Answer{*restated, attempts, model.label(), conversation.lastEnforcement()};
        }
        // The turn that finally carries the schema is no retry.
        if (conversation.schemaWasHeldBack()) {
            conversation.closeTools();
        } else if (retries-- <= 0) {
            const Message message =
                attempts == 1
                    ? Message::tr("The model gave no valid answer in 1 attempt. %1", "model_invalid_once")
                    : Message::tr("The model gave no valid answer in %1 attempts. %2", "model_invalid")
                          .arg(attempts);
            co_return tl::unexpected(Failure{Kind::InvalidOutput, message.arg(rejection.errors.value(0)),
                                             reply->text, rejection.errors});
        }
        conversation.say(correctionFor(rejection));
        if (rejection.prose) {
            conversation.closeTools();
            conversation.offerPrefill();
        }
    }
}

/// The output model sees the prose alone, so that it cannot answer the question in the other's place.
QCoro::Task<std::optional<Json>> Engine::restate(const QString &prose, const Question &question)
{
    const Model &model = *m_route.outputModel;
    if (isDown(model))
        co_return std::optional<Json>();
    const Prompt instructions(u"output-model"_s);
    const Question restating{.instructions = instructions.text(),
                             .prompt = prose,
                             .form = question.form,
                             .promptVersion = instructions.version(),
                             .maxOutputTokens = question.maxOutputTokens,
                             .record = question.record};
    Conversation conversation(m_transport, trafficOf(model), *m_memory, model, restating, m_stop);
    conversation.offerPrefill();
    const Expected<Reply> reply = co_await conversation.nextReply();
    std::optional<Json> restated;
    if (reply) {
        const auto value = co_await examine(*reply, question);
        if (value)
            restated.emplace(*value);
    }
    co_return restated;
}

} // namespace countersign::llm
