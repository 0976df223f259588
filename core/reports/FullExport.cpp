#include "core/reports/FullExport.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/ledger/events/Bodies.h"
#include "core/ledger/events/Seal.h"
#include "core/reports/BatchJson.h"
#include "core/reports/LongJson.h"

namespace countersign::reports {
namespace {

constexpr auto formatName = "countersign-full";
constexpr int formatVersion = 1;
constexpr auto linesKey = "payments";
constexpr size_t eventFields = 11;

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
    ledger::Verdict last;
    for (const Json &json : listAt(line, "events")) {
        CS_LET(event, verifiedEvent(json));
        CS_LET(body, ledger::bodyOf(event));
        if (const ledger::Verdict *verdict = ledger::verdictIn(body))
            last = *verdict;
    }
    if (textAt(line, "status") != nameOf(last.status) || textAt(line, "reason") != last.reason) {
        return fail(
            ErrorCode::Mismatch,
            Tr::tr("Payment %1 in the export does not have the status and reason that its events add up to.")
                .arg(numberAt(line, "id")));
    }
    return {};
}

QList<const Json::object_t::value_type *> fieldsByKey(const Json &object)
{
    QList<const Json::object_t::value_type *> fields;
    for (const auto &field : object.get_ref<const Json::object_t &>())
        fields << &field;
    std::ranges::sort(fields, {}, [](const auto *field) { return std::string_view(field->first); });
    return fields;
}

void addTo(ledger::Seal &seal, const Json &value)
{
    if (value.is_string()) {
        seal << QByteArrayView("s") << QByteArrayView(value.get_ref<const std::string &>());
    } else if (value.is_array()) {
        seal << QByteArrayView("a") << qint64(value.size());
        for (const Json &element : value)
            addTo(seal, element);
    } else if (value.is_object()) {
        seal << QByteArrayView("o") << qint64(value.size());
        for (const auto *field : fieldsByKey(value))
            addTo(seal << QByteArrayView(field->first), field->second);
    } else {
        seal << QByteArrayView("v") << QByteArrayView(value.dump());
    }
}

Json eventList(const QList<ChainedEvent> &events)
{
    Json list = Json::array();
    for (const ChainedEvent &chained : events)
        list.push_back(toJson(chained));
    return list;
}

Json notesAmong(const QList<ChainedEvent> &events)
{
    Json notes = Json::array();
    for (const ChainedEvent &chained : events) {
        if (const Event &event = chained.event; event.kind == ledger::event::note)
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
            {"failure", log.draft.failure.text()},
            {"validated", log.validated},
            {"reconciled", log.reconciled}};
}

} // namespace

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

ExportSeal::ExportSeal(const Json &frame, qint64 lineCount) : m_rest(fieldsByKey(frame))
{
    m_seal << QByteArrayView("o") << qint64(frame.size());
    while (!m_rest.isEmpty()) {
        const auto &[key, value] = *m_rest.takeFirst();
        m_seal << QByteArrayView(key);
        if (key == linesKey && value.is_array()) {
            m_seal << QByteArrayView("a") << lineCount;
            return;
        }
        addTo(m_seal, value);
    }
}

void ExportSeal::addLine(const Json &line)
{
    addTo(m_seal, line);
}

QString ExportSeal::finish()
{
    for (const auto *field : std::as_const(m_rest))
        addTo(m_seal << QByteArrayView(field->first), field->second);
    return m_seal.finish();
}

Json fullExportFrame(const AuditLog &log, const QList<ChainedEvent> &events,
                     const QMap<int, Policy> &policies)
{
    const BatchSummary &summary = log.batch.summary;
    Json frame = Json::object();
    frame["format"] = formatName;
    frame["version"] = formatVersion;
    frame["source"] = {{"name", summary.name}, {"format", summary.format}, {"sha256", summary.sourceSha256}};
    frame["brought_by"] = summary.broughtBy;
    frame["review"] = log.fourEyes ? "four eyes" : "single reviewer";
    frame["log"] = logDetails(log);
    frame["policy"] = countersign::toJson(policies.value(events.first().event.policyVersion));
    for (const auto [version, policy] : policies.asKeyValueRange())
        frame["policy_versions"][std::to_string(version)] = countersign::toJson(policy);
    frame["events"] = eventList(events);
    frame.update(reports::toJson(Batch{summary, {}, log.batch.unreadable}));
    return frame;
}

Json fullExportLine(const PaymentRecord &record, const QList<ChainedEvent> &events, const LogDraft &draft)
{
    Json line = reports::toJson(record);
    if (draft.commentary.contains(record.id))
        line["commentary"] = draft.commentary.value(record.id);
    if (Json notes = notesAmong(events); !notes.empty())
        line["notes"] = std::move(notes);
    line["events"] = eventList(events);
    return line;
}

QByteArray fullExportStart(const Json &frame)
{
    Json others = frame;
    others.erase("format");
    others.erase(linesKey);
    const QByteArray text = toBytes(others, 1);
    return text.first(text.lastIndexOf('\n')).sliced(1) + ",\n \"" + linesKey + "\": [";
}

QByteArray fullExportText(const Json &line, bool isFirst)
{
    return QByteArray((isFirst ? "\n" : ",\n") + toBytes(line, 1)).replace('\n', "\n  ");
}

QByteArray fullExportEnd(const ChainedEvent &head)
{
    return "\n ]," + toBytes({{"head", head.event.hash}, {"head_event", toJson(head)}}, 1).sliced(1) + '\n';
}

Result<Event> verifyFullExport(QIODevice &file)
{
    qint64 lineCount = 0;
    Result<void> lines;
    LongJson read = readLongJson(file, linesKey, [&](const Json &line) {
        ++lineCount;
        lines = lines.and_then([&] { return verifyLine(line); });
    });
    Json &frame = read.frame;
    if (textAt(frame, "format") != QLatin1StringView(formatName))
        return fail(ErrorCode::Unreadable, Tr::tr("The file is not a whole export in the format “full”."));
    if (numberAt(frame, "version") > formatVersion)
        return fail(ErrorCode::Unreadable, Tr::tr("The export is from a newer version of Countersign."));
    // The parser keeps only the last of two equal keys, while an auditor's viewer may show the first.
    if (read.repeatsAKey)
        return fail(ErrorCode::Mismatch, Tr::tr("The export was altered: it gives one field twice."));

    for (const Json &event : listAt(frame, "events"))
        CS_TRY(verifiedEvent(event));
    CS_TRY(lines);
    CS_LET(head, verifiedEvent(member(frame, "head_event")));
    if (textAt(frame, "head") != head.hash)
        return fail(ErrorCode::Mismatch, Tr::tr("The export's head is not the hash of its last event."));

    frame.erase("head_event");
    frame.erase("head");
    ExportSeal seal(frame, lineCount);
    readLongJson(file, linesKey, [&](const Json &line) { seal.addLine(line); });
    if (read.isTooDeep || seal.finish() != textAt(ledger::payloadOf(head), "sha256"))
        return fail(ErrorCode::Mismatch,
                    Tr::tr("The export's content was altered since event %1 sealed it.").arg(head.id));
    return head;
}

bool looksLikeFullExport(QIODevice &file)
{
    constexpr qint64 step = 1 << 20;
    constexpr qint64 overlap = 32;
    bool hasName = false;
    bool hasHead = false;
    const bool isObject = file.seek(0) && file.peek(overlap).contains('{');
    for (qint64 start = 0; isObject && start < file.size() && file.seek(start); start += step) {
        const QByteArray part = file.read(step + overlap);
        hasName |= part.contains("\"countersign-full\"");
        hasHead |= part.contains("\"head_event\"");
    }
    return hasName && hasHead;
}

} // namespace countersign::reports
