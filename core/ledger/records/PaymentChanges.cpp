#include "core/ledger/records/PaymentChanges.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/ledger/cache/Tallies.h"
#include "core/ledger/projections/PaymentRows.h"
#include "core/ledger/sql/BulkInsert.h"

#include <QMap>

#include <future>

namespace countersign::ledger {
namespace {

Json statusPayload(const PaymentRecord &record)
{
    Json payload = Json::object();
    payload["status"] = nameOf(record.status);
    payload["reason"] = record.reason;
    payload["officer"] = record.officer;
    payload["findings"] = toJson(record.findings);
    return payload;
}

Event eventAbout(const PaymentRecord &record, QString kind, QString payload)
{
    return {
        .kind = std::move(kind), .batch = record.batch, .payment = record.id, .payload = std::move(payload)};
}

BulkInsert findingsInsert(Ledger &ledger)
{
    return {ledger.database(), u"findings"_s, "event_id, position, payment_id, "_L1 + findingColumns()};
}

Result<void> addFindings(BulkInsert &insert, const PaymentRecord &record)
{
    int position = 0;
    for (const Finding &finding : record.findings) {
        CS_TRY(insert.add({record.verdict, ++position, record.id, nameOf(finding.kind),
                           nameOf(finding.outcome), finding.message, finding.score, idList(finding.related),
                           finding.differing.join(u','), int(finding.routine), int(finding.lasting)}));
    }
    return {};
}

QList<Event> firstVerdicts(const QList<PaymentRecord> &records, const ChainEnd &end)
{
    const QString kind = event::verdict;
    const auto payloadOf = [](const PaymentRecord &record) { return toText(statusPayload(record)); };
    // Most lines of a batch pass with nothing found, and share one payload.
    QString cleanPayload;
    QList<Event> events;
    events.reserve(records.size());
    for (const PaymentRecord &record : records) {
        const bool isClean = record.findings.isEmpty() && record.officer.isEmpty();
        if (isClean && cleanPayload.isEmpty())
            cleanPayload = payloadOf(record);
        events << eventAbout(record, kind, isClean ? cleanPayload : payloadOf(record));
    }
    end.sign(events);
    return events;
}

Result<void> insertFindings(Ledger &ledger, const QList<PaymentRecord> &records)
{
    BulkInsert findings = findingsInsert(ledger);
    for (const PaymentRecord &record : records)
        CS_TRY(addFindings(findings, record));
    return findings.finish();
}

} // namespace

void PaymentChanges::verdict(const PaymentRecord &record, const QString &why)
{
    Json payload = statusPayload(record);
    if (!why.isEmpty())
        payload["why"] = why;
    note(event::verdict, record, payload);
}

void PaymentChanges::decision(const PaymentRecord &record, bool overruled, const QString &message)
{
    Json payload = statusPayload(record);
    if (!message.isEmpty())
        payload["message"] = message;
    note(overruled ? event::overruling : event::decision, record, payload);
}

void PaymentChanges::advice(const PaymentRecord &record)
{
    note(event::advice, record, {{"label", record.advice.label}, {"advice", record.advice.explanation}});
}

void PaymentChanges::paid(const PaymentRecord &record, const QString &why)
{
    note(event::paid, record, {{"paid_in", record.paid}, {"why", why}});
}

void PaymentChanges::released(const PaymentRecord &record)
{
    note(event::released, record, {{"release_no", record.release}});
}

void PaymentChanges::returned(const PaymentRecord &record, const QString &why)
{
    note(event::returned, record, {{"returned", 1}, {"why", why}});
}

void PaymentChanges::note(event::Kind kind, const PaymentRecord &record, const Json &payload)
{
    m_events << eventAbout(record, kind, toText(payload));
    m_records << record;
}

Result<void> PaymentChanges::store()
{
    QList<Event> events = std::exchange(m_events, {});
    QList<PaymentRecord> records = std::exchange(m_records, {});
    CS_TRY(m_ledger.append(events));

    BulkInsert findings = findingsInsert(m_ledger);
    BulkInsert decisions(m_ledger.database(), u"decisions"_s,
                         u"event_id, payment_id, status, reason, officer, overruled"_s);
    QMap<PaymentId, PaymentRecord> latest;
    for (qsizetype i = 0; i < events.size(); ++i) {
        const Event &event = events[i];
        PaymentRecord &record = records[i];
        if (event.kind == event::verdict) {
            record.verdict = event.id;
            CS_TRY(addFindings(findings, record));
        } else if (latest.contains(record.id)) {
            record.verdict = latest[record.id].verdict;
        }
        if (event.kind == event::decision || event.kind == event::overruling) {
            CS_TRY(decisions.add({event.id, record.id, nameOf(record.status), record.reason, event.actor,
                                  int(event.kind == event::overruling)}));
        }
        latest[record.id] = record;
    }
    CS_TRY(findings.finish());
    CS_TRY(decisions.finish());
    return retally(m_ledger.database(), latest.keys(),
                   [&] { return updatePayments(m_ledger, latest.values()); });
}

Result<void> insertWithVerdicts(Ledger &ledger, QList<PaymentRecord> &records,
                                const QList<matching::IndexBlock> &index)
{
    CS_LET(end, ledger.chainEnd());
    EventId id = end.last.id;
    for (PaymentRecord &record : records)
        record.verdict = ++id;
    // The database keeps one core busy, so the events are made on another.
    auto making = std::async(std::launch::async, firstVerdicts, records, end);
    CS_TRY(insertPayments(ledger, std::as_const(records), index, 0));
    CS_TRY(ledger.appendSigned(making.get()));
    return insertFindings(ledger, records);
}

QString findingColumns()
{
    return u"kind, outcome, message, score, related, differing, routine, lasting"_s;
}

std::optional<Finding> findingFrom(Row &row)
{
    const std::optional<FindingKind> kind = findingKindNamed(row.text());
    const std::optional<Outcome> outcome = outcomeNamed(row.text());
    if (!kind || !outcome)
        return std::nullopt;
    Finding finding{*kind, *outcome, row.text(), int(row.number())};
    for (const QString &id : row.text().split(u',', Qt::SkipEmptyParts))
        finding.related << id.toLongLong();
    finding.differing = row.text().split(u',', Qt::SkipEmptyParts);
    finding.routine = row.number() != 0;
    finding.lasting = row.number() != 0;
    return finding;
}

} // namespace countersign::ledger
