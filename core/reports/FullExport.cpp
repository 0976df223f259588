#include "core/reports/FullExport.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/ledger/Ledger.h"
#include "core/ledger/events/Seal.h"
#include "core/reports/BatchJson.h"

namespace countersign::reports {
namespace {

constexpr auto formatName = "countersign-full";
constexpr int formatVersion = 1;
constexpr int deepest = 16;
constexpr size_t eventFields = 11;

Json toJson(const ChainedEvent &chained)
{
    const Event &event = chained.event;
    Json json = Json::object();
    json.get_ref<Json::object_t &>().reserve(eventFields);
    json["id"] = event.id;
    json["time"] = event.time;
    json["actor"] = event.actor;
    json["kind"] = event.kind;
    json["batch"] = event.batch;
    json["payment"] = event.payment;
    json["policy_version"] = event.policyVersion;
    json["payload"] = event.payload;
    json["attachment"] = event.attachment;
    json["previous_hash"] = chained.previousHash;
    json["hash"] = event.hash;
    return json;
}

Result<Event> verifiedEvent(const Json &json)
{
    Event event{numberAt(json, "id"),
                textAt(json, "time"),
                textAt(json, "actor"),
                textAt(json, "kind"),
                numberAt(json, "batch"),
                numberAt(json, "payment"),
                int(numberAt(json, "policy_version")),
                textAt(json, "payload"),
                textAt(json, "attachment"),
                textAt(json, "hash")};
    if (json.size() != eventFields || ledger::hashOf(event, textAt(json, "previous_hash")) != event.hash)
        return fail(ErrorCode::Mismatch, Tr::tr("Event %1 in the export was altered.").arg(event.id));
    return event;
}

const Json &listAt(const Json &object, const char *key)
{
    static const Json none = Json::array();
    const auto found = object.find(key);
    return found != object.end() && found->is_array() ? *found : none;
}

Result<void> verifyLine(const Json &line)
{
    Json lastStatus;
    for (const Json &json : listAt(line, "events")) {
        CS_LET(event, verifiedEvent(json));
        if (Json payload = ledger::payloadOf(event); payload.contains("status"))
            lastStatus = std::move(payload);
    }
    if (textAt(line, "status") != textAt(lastStatus, "status") ||
        textAt(line, "reason") != textAt(lastStatus, "reason")) {
        return fail(
            ErrorCode::Mismatch,
            Tr::tr("Payment %1 in the export does not have the status and reason that its events add up to.")
                .arg(numberAt(line, "id")));
    }
    return {};
}

bool addTo(ledger::Seal &seal, const Json &value, int depth)
{
    if (!value.is_structured()) {
        if (value.is_string())
            seal << QByteArrayView("s") << QByteArrayView(value.get_ref<const std::string &>());
        else
            seal << QByteArrayView("v") << QByteArrayView(value.dump());
        return true;
    }
    if (depth > deepest)
        return false;
    seal << QByteArrayView(value.is_array() ? "a" : "o") << qint64(value.size());
    if (value.is_array())
        return std::ranges::all_of(value,
                                   [&](const Json &element) { return addTo(seal, element, depth + 1); });
    std::vector<const Json::object_t::value_type *> fields;
    for (const auto &field : value.get_ref<const Json::object_t &>())
        fields.push_back(&field);
    std::ranges::sort(fields, {}, [](const auto *field) { return std::string_view(field->first); });
    return std::ranges::all_of(fields, [&](const auto *field) {
        return addTo(seal << QByteArrayView(field->first), field->second, depth + 1);
    });
}

Json notesAmong(const QList<const ChainedEvent *> &events)
{
    Json notes = Json::array();
    for (const ChainedEvent *chained : events) {
        if (const Event &event = chained->event; event.kind == ledger::event::note)
            notes.push_back({{"time", event.time},
                             {"officer", event.actor},
                             {"text", textAt(ledger::payloadOf(event), "text")}});
    }
    return notes;
}

Json logDetails(const AuditLog &log)
{
    return {{"written_by", nameOf(log.draft.author)},
            {"model", log.draft.model},
            {"failure", log.draft.failure},
            {"validated", log.validated},
            {"reconciled", log.reconciled}};
}

/// The parser keeps only the last of two equal keys, while an auditor's viewer may show the first.
bool repeatsAKey(const QByteArray &text, const Json &parsed)
{
    qint64 keysLeft = 0;
    bool inString = false;
    for (qsizetype i = 0; i < text.size(); i += text[i] == '\\' ? 2 : 1) {
        inString ^= text[i] == '"';
        keysLeft += text[i] == ':' && !inString ? 1 : 0;
    }
    for (QList<const Json *> open{&parsed}; !open.isEmpty();) {
        const Json &value = *open.takeLast();
        keysLeft -= value.is_object() ? qint64(value.size()) : 0;
        for (const Json &child : value) {
            if (child.is_structured())
                open << &child;
        }
    }
    return keysLeft != 0;
}

} // namespace

Json fullExportBody(const AuditLog &log, const QList<ChainedEvent> &events, const QMap<int, Policy> &policies)
{
    const BatchSummary &summary = log.batch.summary;
    QHash<PaymentId, QList<const ChainedEvent *>> eventsOf;
    for (const ChainedEvent &chained : events)
        eventsOf[chained.event.payment] << &chained;
    const auto eventList = [&](PaymentId payment) {
        Json list = Json::array();
        for (const ChainedEvent *chained : eventsOf.value(payment))
            list.push_back(toJson(*chained));
        return list;
    };

    Json body = Json::object();
    // Growing would copy every value, payments and all.
    body.get_ref<Json::object_t &>().reserve(32);
    body["format"] = formatName;
    body["version"] = formatVersion;
    body["source"] = {{"name", summary.name}, {"format", summary.format}, {"sha256", summary.sourceSha256}};
    body["brought_by"] = summary.broughtBy;
    body["review"] = log.fourEyes ? "four eyes" : "single reviewer";
    body["log"] = logDetails(log);
    body["policy"] = countersign::toJson(policies.value(events.first().event.policyVersion));
    for (const auto [version, policy] : policies.asKeyValueRange())
        body["policy_versions"][std::to_string(version)] = countersign::toJson(policy);
    body["events"] = eventList(0);
    Json batch = reports::toJson(log.batch);
    for (auto &[key, value] : batch.get_ref<Json::object_t &>())
        body[key] = std::move(value);
    for (Json &line : body["payments"]) {
        const PaymentId id = numberAt(line, "id");
        if (log.draft.commentary.contains(id))
            line["commentary"] = log.draft.commentary.value(id);
        if (Json notes = notesAmong(eventsOf.value(id)); !notes.empty())
            line["notes"] = std::move(notes);
        line["events"] = eventList(id);
    }
    return body;
}

QString sealOf(const Json &body)
{
    ledger::Seal seal;
    return addTo(seal, body, 0) ? seal.finish() : QString();
}

QByteArray finishFullExport(Json body, const ChainedEvent &head)
{
    body["head"] = head.event.hash;
    body["head_event"] = toJson(head);
    return toBytes(body, 1) + '\n';
}

Result<Event> verifyFullExport(const QByteArray &bytes)
{
    Json body = Json::parse(bytes.begin(), bytes.end(), nullptr, false);
    if (textAt(body, "format") != QLatin1StringView(formatName))
        return fail(ErrorCode::Unreadable, Tr::tr("The file is not a whole export in the format “full”."));
    if (numberAt(body, "version") > formatVersion)
        return fail(ErrorCode::Unreadable, Tr::tr("The export is from a newer version of Countersign."));
    if (repeatsAKey(bytes, body))
        return fail(ErrorCode::Mismatch, Tr::tr("The export was altered: it gives one field twice."));

    for (const Json &event : listAt(body, "events"))
        CS_TRY(verifiedEvent(event));
    for (const Json &line : listAt(body, "payments"))
        CS_TRY(verifyLine(line));
    CS_LET(head, verifiedEvent(body["head_event"]));
    if (textAt(body, "head") != head.hash)
        return fail(ErrorCode::Mismatch, Tr::tr("The export's head is not the hash of its last event."));
    body.erase("head_event");
    body.erase("head");
    const QString seal = sealOf(body);
    if (seal.isEmpty() || seal != textAt(ledger::payloadOf(head), "sha256"))
        return fail(ErrorCode::Mismatch,
                    Tr::tr("The export's content was altered since event %1 sealed it.").arg(head.id));
    return head;
}

bool looksLikeFullExport(const QByteArray &bytes)
{
    return bytes.contains("\"countersign-full\"") && bytes.contains("\"head_event\"");
}

} // namespace countersign::reports
