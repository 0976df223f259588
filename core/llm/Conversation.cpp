#include "core/llm/Conversation.h"

#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/llm/Transport.h"
#include "core/llm/schema/JsonReader.h"

namespace countersign::llm {

namespace {

ToolOffer offerOf(const Tool &tool, Provider provider)
{
    ToolOffer offer{tool.name, textAt(tool.parameters.json(), "description"),
                    wireSchema(tool.parameters.json(), provider)};
    offer.parameters.json.erase("description");
    return offer;
}

} // namespace

Conversation::Conversation(Transport &transport, AbilityMemory &memory, Model model, const Question &question,
                           std::stop_token stop)
    : m_transport(transport),
      m_memory(memory),
      m_model(std::move(model)),
      m_question(question),
      m_stop(std::move(stop)),
      m_dialect(Dialect::of(m_model.endpoint.provider)),
      m_schema(wireSchema(question.form.schema, m_model.endpoint.provider)),
      m_abilities(memory.recall(m_model))
{
    say(question.prompt);
}

QCoro::Task<Expected<Reply>> Conversation::nextReply()
{
    const Abilities before = m_abilities;
    HttpRequest request{m_model.endpoint, m_dialect.turnUrl(m_model), m_dialect.headers(m_model.endpoint)};
    // This ends, because each round gives up an ability for good.
    for (;;) {
        request.body = toBytes(m_dialect.request(nextTurn()));
        const Expected<QByteArray> body = co_await m_transport.send(request, m_stop);
        Expected<Reply> reply = read(body, request.body);
        if (reply) {
            if (m_abilities != before)
                m_memory.remember(m_model, m_abilities);
            adopt(*reply);
            co_return reply;
        }
        const bool negotiable = reply.error().kind == Failure::Kind::BadRequest;
        if (!negotiable || !giveWay(m_abilities, m_demands, reply.error().lastOutput))
            co_return reply;
    }
}

void Conversation::answerCalls(const QList<ToolResult> &results)
{
    for (const Json &item : m_dialect.resultItems(results))
        m_history.push_back(item);
}

void Conversation::say(const QString &text)
{
    m_history.push_back(m_dialect.userItem(text));
}

void Conversation::rateToolTurn(bool wasted)
{
    m_abilities.wastedToolTurns = wasted ? m_abilities.wastedToolTurns + 1 : 0;
    m_abilities.tools = m_abilities.wastedToolTurns < 2;
    m_memory.remember(m_model, m_abilities);
}

void Conversation::offerPrefill()
{
    const bool schemaIsUntried =
        strongestEnforcement() == Enforcement::Schema && m_demands.enforcement != Enforcement::Schema;
    m_prefill = !schemaIsUntried && !m_question.form.opening.isEmpty();
}

Enforcement Conversation::strongestEnforcement() const
{
    const Provider provider = m_model.endpoint.provider;
    const bool isObject = member(m_schema.json, "type") == "object";
    const bool takesAnyTop = presetOf(provider).local || provider == Provider::Gemini;
    if (m_question.form.schema.is_null())
        return Enforcement::Prompt;
    if (m_abilities.enforcement == Enforcement::Schema) {
        const bool fits = provider == Provider::Anthropic ? m_schema.strict : isObject || takesAnyTop;
        return fits ? Enforcement::Schema : Enforcement::Prompt;
    }
    return isObject && provider != Provider::Anthropic ? m_abilities.enforcement : Enforcement::Prompt;
}

Turn Conversation::nextTurn()
{
    Turn turn{.model = m_model,
              .abilities = m_abilities,
              .instructions = (m_question.instructions + "\n\n"_L1 + m_question.form.description).trimmed(),
              .history = m_history,
              .toolsClosed = m_toolsClosed,
              .enforcement = strongestEnforcement(),
              .schemaName = m_question.form.name,
              .schema = m_schema,
              .maxOutputTokens = std::min(m_question.maxOutputTokens, m_abilities.maxOutputTokens),
              .temperature = m_abilities.temperature ? m_model.temperature : std::nullopt};
    if (m_abilities.tools && (!m_toolsClosed || m_abilities.schemaWithTools)) {
        for (const Tool &tool : m_question.tools)
            turn.tools += offerOf(tool, m_model.endpoint.provider);
    }
    const bool prefill = m_prefill && m_abilities.prefill;
    if (prefill)
        turn.history.push_back(m_dialect.assistantItem(m_question.form.opening));
    if (prefill || (!turn.tools.isEmpty() && !m_abilities.schemaWithTools))
        turn.enforcement = Enforcement::Prompt;
    m_demands = {turn.enforcement, !turn.tools.isEmpty(), prefill, turn.temperature.has_value()};
    return turn;
}

Expected<Reply> Conversation::read(const Expected<QByteArray> &body, const QByteArray &request) const
{
    const auto parse = [&](const QByteArray &bytes) -> Expected<Reply> {
        if (const std::optional<Reply> reply = m_dialect.reply(readJson(bytes).value_or(Json())))
            return *reply;
        const Message message = Message::tr("What %1 sent is not a reply of the %2 API. Check the base URL.",
                                            "model_malformed_reply")
                                    .arg(m_model.endpoint.host(), presetOf(m_model.endpoint.provider).title);
        return tl::unexpected(
            Failure{Failure::Kind::Malformed, message, QString::fromUtf8(bytes.left(4000))});
    };
    Expected<Reply> reply = body.and_then(parse);
    if (m_question.record) {
        m_question.record({.model = m_model.label(),
                           .promptVersion = m_question.promptVersion,
                           .request = request,
                           .reply = reply ? *body : reply.error().lastOutput.toUtf8(),
                           .failure = reply ? QString() : reply.error().message.text(),
                           .inputTokens = reply ? reply->inputTokens : 0,
                           .outputTokens = reply ? reply->outputTokens : 0});
    }
    return reply;
}

void Conversation::adopt(Reply &reply)
{
    const bool sound = reply.finish == Reply::Finish::Complete || reply.finish == Reply::Finish::Paused;
    if (!sound)
        reply.calls.clear();
    // Some servers repeat the opening, and some models start afresh.
    const QString start = reply.text.trimmed();
    if (m_demands.prefill && !start.startsWith(m_question.form.opening) && !start.startsWith("```"_L1))
        reply.text.prepend(m_question.form.opening);
    m_prefill = false;

    const bool empty = reply.calls.isEmpty() && start.isEmpty() && reply.finish != Reply::Finish::Paused;
    if (sound && !empty && (!m_demands.prefill || !reply.calls.isEmpty())) {
        m_history.insert(m_history.end(), reply.items.begin(), reply.items.end());
        return;
    }
    // Providers refuse a turn that is empty or holds half a call, so only its text is kept.
    m_history.push_back(m_dialect.assistantItem(empty ? u"(no answer)"_s : reply.text.trimmed().left(2000)));
}

} // namespace countersign::llm
