#include "core/llm/Conversation.h"

#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/llm/Transport.h"
#include "core/llm/schema/JsonReader.h"

namespace countersign::llm {

namespace {

/// In tokens. With less room than this for its reply, a request is too long.
constexpr int leastRoom = 256;
constexpr int mostRoom = 32768;
/// JSON takes more tokens than prose does.
constexpr int charactersPerToken = 3;
constexpr std::chrono::milliseconds patienceForProperties{5000};

ToolOffer offerOf(const Tool &tool, Provider provider)
{
    ToolOffer offer{tool.name, textAt(tool.parameters.json(), "description"),
                    wireSchema(tool.parameters.json(), provider)};
    offer.parameters.json.erase("description");
    return offer;
}

} // namespace

Conversation::Conversation(Transport &transport, Traffic &traffic, AbilityMemory &memory, Model model,
                           const Question &question, std::stop_token stop)
    : m_transport(transport),
      m_traffic(traffic),
      m_memory(memory),
      m_model(std::move(model)),
      m_question(question),
      m_stop(std::move(stop)),
      m_dialect(Dialect::of(m_model.endpoint.provider)),
      m_schema(wireSchema(question.form.schema, m_model.endpoint.provider)),
      m_abilities(memory.recall(m_model)),
      m_room(m_model.tuning.maxOutputTokens > 0 ? m_model.tuning.maxOutputTokens : question.maxOutputTokens)
{
    say(question.prompt);
}

QCoro::Task<Expected<Reply>> Conversation::nextReply()
{
    if (m_model.endpoint.provider == Provider::LlamaCpp && !m_abilities.hasProperties)
        co_await askServerAboutItself();
    const Abilities before = m_abilities;
    HttpRequest request{m_model.endpoint, m_dialect.turnUrl(m_model), m_dialect.headers(m_model.endpoint)};
    request.isUnderWay = m_history.size() > 1;
    request.inspect = [this](const QByteArray &body) { return faultIn(body); };
    bool wasRepeated = false;
    // This ends, because each round but one gives up an ability or some room for good.
    for (;; request.isUnderWay = true) {
        request.body = toBytes(m_dialect.request(nextTurn()));
        const Expected<QByteArray> body = co_await m_transport.send(request, m_traffic, m_stop);
        Expected<Reply> reply = read(body, request.body);
        if (reply) {
            m_abilities.isProven |= m_demands.enforcement != Enforcement::Prompt;
            if (m_abilities != before && !m_isException)
                m_memory.remember(m_model, m_abilities);
            adopt(*reply);
            co_return reply;
        }
        const Failure &failure = reply.error();
        if (failure.kind == Failure::Kind::TooLong && fitIntoContext(failure.lastOutput))
            continue;
        if (failure.kind != Failure::Kind::BadRequest)
            co_return reply;
        // An error that names nothing may have nothing to do with the request.
        if (giveWay(m_abilities, m_demands, failure.lastOutput) || !std::exchange(wasRepeated, true))
            continue;
        m_isException |= m_memory.recall(m_model).isProven;
        if (!giveWayByGuess(m_abilities, m_demands))
            co_return reply;
    }
}

QCoro::Task<> Conversation::askServerAboutItself()
{
    HttpRequest request{m_model.endpoint, propertiesUrl(m_model.endpoint),
                        m_dialect.headers(m_model.endpoint)};
    request.endpoint.retries = 0;
    request.endpoint.timeout = std::min(request.endpoint.timeout, patienceForProperties);
    // A server without this address is not down.
    Traffic apart(request.endpoint);
    const Expected<QByteArray> body = co_await m_transport.send(request, apart, m_stop);
    m_abilities = m_memory.recall(m_model);
    learnFromProperties(m_abilities, readJson(body.value_or(QByteArray())).value_or(Json()));
    if (body || body.error().kind != Failure::Kind::Unreachable)
        m_memory.remember(m_model, m_abilities);
}

/// Asks for less room for the reply, if that is all that does not fit.
bool Conversation::fitIntoContext(const QString &complaint)
{
    const Overflow overflow = Overflow::in(complaint);
    if (overflow.context == 0)
        return false;
    Abilities known = m_memory.recall(m_model);
    m_abilities.contextTokens = known.contextTokens = overflow.context;
    m_memory.remember(m_model, known);
    // Some servers count the input only as far as the limit, so a second complaint halves the room.
    const bool wasFitted = m_demands.outputTokens <= overflow.context - overflow.input + leastRoom;
    m_room = std::min(overflow.context - overflow.input,
                      wasFitted ? m_demands.outputTokens / 2 : m_demands.outputTokens);
    return m_room >= leastRoom;
}

int Conversation::roomFor(const Turn &turn) const
{
    const int wanted = std::min(m_room, m_abilities.maxOutputTokens);
    if (m_abilities.contextTokens == 0)
        return wanted;
    // Only the server can count, so a request that may not fit is still sent.
    const qsizetype input = toBytes(m_dialect.request(turn)).size() / charactersPerToken;
    return int(
        std::min<qsizetype>(wanted, std::max<qsizetype>(m_abilities.contextTokens - input, 2LL * leastRoom)));
}

void Conversation::makeRoom()
{
    if (m_model.tuning.maxOutputTokens == 0)
        m_room = std::min(2 * m_room, mostRoom);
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
    if (!m_isException)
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
    const Enforcement allowed = std::max(m_abilities.enforcement, m_model.tuning.enforcement);
    if (allowed == Enforcement::Schema) {
        const bool fits = provider == Provider::Anthropic ? m_schema.strict : isObject || takesAnyTop;
        return fits ? Enforcement::Schema : Enforcement::Prompt;
    }
    return isObject && provider != Provider::Anthropic ? allowed : Enforcement::Prompt;
}

Turn Conversation::nextTurn()
{
    Turn turn{.model = m_model,
              .abilities = m_abilities,
              .history = m_history,
              .toolsClosed = m_toolsClosed,
              .enforcement = strongestEnforcement(),
              .schemaName = m_question.form.name,
              .schema = m_schema,
              .temperature = m_abilities.temperature ? m_model.tuning.temperature : std::nullopt,
              .effort = m_abilities.effort ? m_model.tuning.effort : std::nullopt};
    if (m_abilities.tools && (!m_toolsClosed || m_abilities.schemaWithTools)) {
        for (const Tool &tool : m_question.tools)
            turn.tools += offerOf(tool, m_model.endpoint.provider);
    }
    const bool prefill = m_prefill && m_abilities.prefill;
    if (prefill)
        turn.history.push_back(m_dialect.assistantItem(m_question.form.opening));
    if (prefill || (!turn.tools.isEmpty() && !m_abilities.schemaWithTools))
        turn.enforcement = Enforcement::Prompt;
    // A local server turns the schema into a grammar, which the model never sees.
    const Form &form = m_question.form;
    const bool seesSchema = turn.enforcement == Enforcement::Schema &&
                            !presetOf(m_model.endpoint.provider).local &&
                            !form.descriptionBesideSchema.isEmpty();
    turn.instructions =
        (m_question.instructions + "\n\n"_L1 + (seesSchema ? form.descriptionBesideSchema : form.description))
            .trimmed();
    turn.maxOutputTokens = roomFor(turn);
    m_demands = {turn.enforcement,        !turn.tools.isEmpty(), prefill, turn.temperature.has_value(),
                 turn.effort.has_value(), turn.maxOutputTokens};
    return turn;
}

std::optional<HttpFault> Conversation::faultIn(const QByteArray &body) const
{
    const Json json = readJson(body).value_or(Json());
    const QString host = m_model.endpoint.host();
    const QString start = QString::fromUtf8(body.left(4000));
    // If it stays so, it may be a filter that does not give its name.
    if (m_dialect.isBlank(json))
        return HttpFault{{Failure::Kind::Refused,
                          Message::tr("%1 sent an empty reply.", "model_blank_reply").arg(host), start},
                         true};
    if (m_dialect.reply(json))
        return std::nullopt;
    const Message message =
        Message::tr("What %1 sent is not a reply of the %2 API. Check the base URL.", "model_malformed_reply")
            .arg(host, presetOf(m_model.endpoint.provider).title);
    return HttpFault{{Failure::Kind::Malformed, message, start}};
}

Expected<Reply> Conversation::read(const Expected<QByteArray> &body, const QByteArray &request) const
{
    Expected<Reply> reply = body.map([this](const QByteArray &bytes) {
        return m_dialect.reply(readJson(bytes).value_or(Json())).value_or(Reply());
    });
    if (m_question.record && (reply || reply.error().wasSent)) {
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
