#include "core/ledger/events/Bodies.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/ledger/events/JsonColumns.h"

namespace countersign::ledger {
namespace {

constexpr auto sealType = "payments";
/// Version 1 sealed the same, and an index beside it that is now a cache.
constexpr int sealVersion = 2;

/// Writing and reading share one description of each payload, in which `field` stands for either.
class PayloadWriter
{
public:
    Json payload = Json::object();

    template <typename T>
    void field(const char *key, const T &value)
    {
        payload[key] = value;
    }
    void field(const char *key, bool value) { payload[key] = int(value); }
    void field(const char *key, Status status) { payload[key] = nameOf(status); }
    void field(const char *key, const QByteArray &json) { payload[key] = Json::parse(json.toStdString()); }
    void field(const char *key, const QList<Message> &messages) { putMessages(payload, key, messages); }
    void field(const char *key, const Message &message)
    {
        if (!message.isEmpty())
            putMessage(payload, key, message);
    }
    void field(const char *key, const QList<Currency> &currencies)
    {
        Json &codes = payload[key] = Json::array();
        for (const Currency currency : currencies)
            codes.push_back(currency.code());
    }
    void field(const char *key, const RowsSeal &seal)
    {
        payload[key] = {{"type", sealType},
                        {"version", sealVersion},
                        {"first", seal.first},
                        {"count", seal.count},
                        {"sha256", seal.sha256}};
    }
    void field(const char *key, const QList<Finding> &findings)
    {
        Json &list = payload[key] = Json::array();
        for (const Finding &finding : findings)
            putMessage(list.emplace_back(toJson(finding)), "message", finding.message);
    }
    template <typename T>
    void fieldIfAny(const char *key, const std::optional<T> &value)
    {
        fieldIfAny(key, nameOf(value));
    }
    void field(const char *key, BankState state) { payload[key] = nameOf(state); }
    template <typename T>
    bool has(const char * /*key*/, const std::optional<T> &part) const
    {
        return part.has_value();
    }
    void fieldIfAny(const char *key, Lacks lacks)
    {
        if (lacks)
            payload[key] = lacks.toInt();
    }

    void fieldIfAny(const char *key, const QString &text)
    {
        if (!text.isEmpty())
            payload[key] = text;
    }
};

class PayloadReader
{
public:
    const Json &payload;
    bool isUnderstood = true;

    void field(const char *key, QString &text) const { text = textAt(payload, key); }
    void field(const char *key, qint64 &number) const { number = numberAt(payload, key); }
    void field(const char *key, bool &value) const { value = numberAt(payload, key) != 0; }
    void field(const char *key, Status &status) { take(status, statusNamed(textAt(payload, key))); }
    void field(const char *key, QByteArray &json) const { json = toBytes(member(payload, key)); }
    void field(const char *key, QList<Message> &messages) const { messages = messagesAt(payload, key); }
    void field(const char *key, Message &message) const { message = messageAt(payload, key); }
    void field(const char *key, QList<Currency> &currencies) const
    {
        // An event that does not say may have assumed its default currency, or the dollar for a "$".
        const Json &listed = member(payload, key);
        for (const Json &code : listed.is_array()
                                    ? listed
                                    : Json::array({member(member(payload, "options"), "currency"), "USD"})) {
            if (const auto currency =
                    code.is_string() ? Currency::fromCode(code.get<QString>()) : std::nullopt)
                currencies << *currency;
        }
    }
    void field(const char *key, RowsSeal &seal)
    {
        const Json &json = member(payload, key);
        seal = {numberAt(json, "first"), numberAt(json, "count"), textAt(json, "sha256")};
        isUnderstood &=
            numberAt(json, "version") <= sealVersion && (!json.contains("type") || json["type"] == sealType);
    }
    void field(const char *key, QList<Finding> &findings)
    {
        for (const Json &json : member(payload, key)) {
            Finding &finding = findings.emplace_back(Finding{.message = messageAt(json, "message"),
                                                             .score = int(numberAt(json, "score")),
                                                             .routine = json.contains("routine"),
                                                             .lasting = json.contains("lasting")});
            take(finding.kind, findingKindNamed(textAt(json, "kind")));
            take(finding.outcome, outcomeNamed(textAt(json, "outcome")));
            finding.related = idsAt(json, "related");
            for (const Json &name : member(json, "differing"))
                finding.differing << (name.is_string() ? name.get<QString>() : QString());
        }
    }
    void field(const char *key, BankState &state) { take(state, bankStateNamed(textAt(payload, key))); }
    template <typename T>
    bool has(const char *key, std::optional<T> &part) const
    {
        if (payload.contains(key))
            part.emplace();
        return part.has_value();
    }
    void fieldIfAny(const char *key, Lacks &lacks) const
    {
        lacks = Lacks::fromInt(int(numberAt(payload, key)));
    }
    void fieldIfAny(const char *key, std::optional<Concern> &concern) const
    {
        concern = concernNamed(textAt(payload, key));
    }
    void fieldIfAny(const char *key, std::optional<Recommended> &recommended) const
    {
        recommended = recommendedNamed(textAt(payload, key));
    }
    void fieldIfAny(const char *key, std::optional<Cause> &cause) const
    {
        cause = causeNamed(textAt(payload, key));
    }
    void fieldIfAny(const char *key, QString &text) const { field(key, text); }

private:
    template <typename T>
    void take(T &value, const std::optional<T> &known)
    {
        isUnderstood &= known.has_value();
        value = known.value_or(value);
    }
};

template <typename Of, typename Type>
concept Is = std::same_as<std::remove_const_t<Of>, Type>;

void describe(auto &io, Is<SourceDetails> auto &source)
{
    io.field("name", source.name);
    io.field("format", source.format);
    io.field("options", source.options);
    io.field("assumed_currencies", source.assumedCurrencies);
    io.field("undated", source.isUndated);
    io.field("unreadable", source.unreadable);
    io.field("unreadable_sha256", source.unreadableSha256);
}

event::Kind describe(auto &io, Is<Verdict> auto &body)
{
    io.field("status", body.status);
    io.field("reason", body.reason);
    io.field("officer", body.officer);
    io.field("findings", body.findings);
    io.field("why", body.why);
    io.fieldIfAny("lacks", body.lacks);
    return event::verdict;
}

event::Kind describe(auto &io, Is<Decided> auto &body)
{
    describe(io, body.verdict);
    io.fieldIfAny("message", body.message);
    io.fieldIfAny("cause", body.cause);
    return body.overrules ? event::overruling : event::decision;
}

event::Kind describe(auto &io, Is<Advised> auto &body)
{
    io.field("label", body.advice.label);
    io.field("advice", body.advice.explanation);
    io.fieldIfAny("concern", body.advice.concern);
    io.fieldIfAny("recommended", body.advice.recommended);
    io.fieldIfAny("reason_to_recommend", body.advice.reasonToRecommend);
    return event::advice;
}

void describe(auto &io, Is<BankWord> auto &word)
{
    io.field("at_bank", word.state);
    io.field("bank_import", word.import);
}

event::Kind describe(auto &io, Is<BankAnswered> auto &body)
{
    describe(io, body.bank);
    io.field("why", body.why);
    return event::bankAnswered;
}

event::Kind describe(auto &io, Is<Paid> auto &body)
{
    io.field("paid_in", body.import);
    io.field("why", body.why);
    if (io.has("at_bank", body.bank))
        describe(io, *body.bank);
    return event::paid;
}

event::Kind describe(auto &io, Is<Released> auto &body)
{
    io.field("release_no", body.release);
    return event::released;
}

event::Kind describe(auto &io, Is<Returned> auto &body)
{
    bool returned = true;
    io.field("returned", returned);
    io.field("why", body.why);
    return event::returned;
}

event::Kind describe(auto &io, Is<LineRead> auto &body)
{
    io.field("rows", body.rows);
    return event::lineRead;
}

event::Kind describe(auto &io, Is<BatchReviewed> auto &body)
{
    describe(io, body.source);
    io.field("rows", body.rows);
    io.field("fingerprint", body.fingerprint);
    io.field("revises", body.revises);
    io.field("with_model", body.withModel);
    io.field("notices", body.notices);
    return event::batchReviewed;
}

event::Kind describe(auto &io, Is<BatchWithdrawn> auto &body)
{
    io.field("why", body.why);
    io.field("replaced_by", body.replacedBy);
    return event::batchWithdrawn;
}

event::Kind describe(auto &io, Is<HistoryImported> auto &body)
{
    describe(io, body.source);
    io.field("rows", body.rows);
    io.field("import", body.import);
    io.field("added", body.added);
    io.field("already_loaded", body.alreadyLoaded);
    io.field("awaits_trust", body.awaitsTrust);
    return event::historyImported;
}

event::Kind describe(auto &io, Is<HistoryRestored> auto &body)
{
    io.field("rows", body.rows);
    io.field("import", body.import);
    io.field("added", body.added);
    return event::historyRestored;
}

event::Kind describe(auto &io, Is<ImportUndone> auto &body)
{
    io.field("import", body.import);
    io.field("why", body.why);
    return event::importUndone;
}

event::Kind describe(auto & /*io*/, Is<std::monostate> auto & /*body*/)
{
    return {};
}

/// With nothing read into it yet.
Body blankBodyOf(const QString &kind)
{
    static const QHash<QString, Body> blanks{{event::verdict, Verdict()},
                                             {event::decision, Decided()},
                                             {event::overruling, Decided{.overrules = true}},
                                             {event::advice, Advised()},
                                             {event::paid, Paid()},
                                             {event::bankAnswered, BankAnswered()},
                                             {event::released, Released()},
                                             {event::returned, Returned()},
                                             {event::lineRead, LineRead()},
                                             {event::batchReviewed, BatchReviewed()},
                                             {event::batchWithdrawn, BatchWithdrawn()},
                                             {event::historyImported, HistoryImported()},
                                             {event::historyRestored, HistoryRestored()},
                                             {event::importUndone, ImportUndone()}};
    return blanks.value(kind);
}

/// Zero for a kind that this build does not know.
int latestVersionOf(const QString &kind)
{
    const auto found =
        std::ranges::find_if(event::versions, [&](const event::Version &one) { return one.kind == kind; });
    return found == event::versions.end() ? 0 : found->latest;
}

} // namespace

Event eventOf(const Body &body, BatchId batch, PaymentId payment)
{
    PayloadWriter writer;
    const event::Kind kind = std::visit([&](const auto &typed) { return describe(writer, typed); }, body);
    return eventOf(kind, std::move(writer.payload), batch, payment);
}

Event eventOf(event::Kind kind, Json payload, BatchId batch, PaymentId payment)
{
    Event event{.kind = kind, .batch = batch, .payment = payment};
    const int version = latestVersionOf(event.kind);
    Q_ASSERT(version > 0);
    if (version > 1)
        payload["version"] = version;
    event.payload = toText(payload);
    return event;
}

Result<Body> bodyOf(const Event &event)
{
    const Json payload = payloadOf(event);
    Body body = blankBodyOf(event.kind);
    PayloadReader reader{payload};
    std::visit([&](auto &typed) { describe(reader, typed); }, body);
    if (reader.isUnderstood &&
        std::max<qint64>(1, numberAt(payload, "version")) <= latestVersionOf(event.kind))
        return body;
    return fail(
        ErrorCode::NewerWorkspace,
        Tr::tr("Event %1 (%2) was written by a newer version of Countersign. Install that version to go on.")
            .arg(QString::number(event.id), event.kind));
}

Json payloadOf(const Event &event)
{
    Json payload = Json::parse(event.payload.toStdString(), nullptr, false);
    return payload.is_object() ? std::move(payload) : Json::object();
}

QDateTime timeOf(const Event &event)
{
    return QDateTime::fromString(event.time, Qt::ISODate);
}

std::optional<SealedRows> rowsSealedBy(const Event &event, const Body &body)
{
    SealedRows rows{.event = event.id, .batch = event.batch};
    std::visit(
        [&](const auto &typed) {
            if constexpr (requires { typed.rows; })
                rows.seal = typed.rows;
            if constexpr (requires { typed.import; })
                rows.import = typed.import;
        },
        body);
    return rows.seal.count > 0 ? std::optional(rows) : std::nullopt;
}

const SourceDetails *sourceIn(const Body &body)
{
    if (const auto *batch = std::get_if<BatchReviewed>(&body))
        return &batch->source;
    const auto *history = std::get_if<HistoryImported>(&body);
    return history ? &history->source : nullptr;
}

const Verdict *verdictIn(const Body &body)
{
    const auto *decided = std::get_if<Decided>(&body);
    return decided ? &decided->verdict : std::get_if<Verdict>(&body);
}

} // namespace countersign::ledger
