#include "core/review/advice/Assessments.h"

#include "core/base/Json.h"
#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/checks/ModelReadings.h"
#include "core/checks/Verdicts.h"
#include "core/ledger/cache/Directory.h"
#include "core/ledger/cache/Index.h"
#include "core/ledger/projections/Changes.h"
#include "core/ledger/records/Batches.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/ledger/records/PolicyVersions.h"
#include "core/review/rules/Rules.h"
#include "core/review/sources/Sources.h"
#include "core/review/workspace/Exchanges.h"
#include "core/review/workspace/Guards.h"

namespace countersign::review {
namespace {

Result<void> storeAssessments(ledger::Ledger &ledger, BatchId batch, const QList<Assessment> &assessments)
{
    QMap<PaymentId, Assessment> byPayment;
    for (const Assessment &assessment : assessments)
        byPayment.insert(assessment.payment, assessment);
    CS_LET(lines, ledger::paymentsWithIds(ledger, byPayment.keys()));
    ledger::Changes changes(ledger);
    for (PaymentRecord &line : lines) {
        if (line.batch != batch || line.withdrawn)
            continue;
        Assessment assessment = byPayment[line.id];
        if (line.status == Status::Rejected)
            assessment.advice.concern.reset();
        const bool objects =
            assessment.advice.concern && !line.isLocked() && !line.has(FindingKind::ModelConcern);
        const bool waited =
            line.status == Status::Held && !line.isLocked() && line.has(FindingKind::ModelUnavailable);
        if (objects) {
            checks::holdFor(line, {{.kind = FindingKind::ModelConcern,
                                    .message = Message::tr("The finance agent objects: %1", "agent_objects")
                                                   .arg(assessment.advice.explanation),
                                    .score = scoreOf(assessment.severity),
                                    .related = assessment.restsOn,
                                    .lasting = true}});
        }
        if (objects || waited)
            checks::dropModelUnavailable(line);
        if (line.status != Status::Held) {
            assessment.advice.recommended.reset();
            assessment.advice.reasonToRecommend.clear();
        }
        changes.add(line, ledger::Advised{assessment.advice});
        if (objects || waited)
            changes.verdict(line, Message::tr("the finance agent assessed it", "agent_assessed"));
    }
    return changes.store();
}

Result<void> storeReadings(ledger::Ledger &ledger, BatchId batchId, const QList<Payment> &readings)
{

    CS_LET(batch, ledger::loadBatch(ledger, batchId));
    CS_LET(rules, loadRules(ledger));
    CS_LET(index, ledger::loadKnownPayments(ledger));
    for (const Payment &reading : readings) {
        const auto row = std::ranges::find(batch.unreadable, reading.line, &UnreadableRow::line);
        if (batch.summary.withdrawn || row == batch.unreadable.end() || !row->column.isEmpty())
            continue;
        CS_LET(id, ledger.database().nextId(u"payments"_s));
        auto added = ledger::NewLines::of(
            {{.id = id, .batch = batchId, .payment = reading, .sourceText = row->value}});
        PaymentRecord &line = added.records.first();
        index.add(added.index.first(), {.isUndated = true});
        index.setStanding(id, matching::Standing::Held);
        CS_LET(results, checks::run({.lines = {&line, 1}}, index, rules));
        QList<Finding> findings =
            results.findings.front() + checks::findingsOfReading(reading, row->value, readings);
        if (statusFor(findings) != Status::Rejected)
            findings << checks::modelUnavailable();
        line.lacks = results.lacks.front();
        checks::applyFindings(line, findings);
        CS_TRY(ledger::insertModelReadLine(ledger, added));
    }
    return {};
}

Result<void> storeExplanations(ledger::Ledger &ledger, BatchId batch, const QList<UnreadableRow> &rows)
{
    Json payload;
    for (const UnreadableRow &row : rows)
        payload["lines"].push_back({{"line", row.line}, {"advice", row.advice}});
    if (!rows.isEmpty())
        CS_TRY(ledger.append(ledger::event::linesExplained, batch, payload));
    return {};
}

Result<bool> wasBroughtForModel(ledger::Ledger &ledger, BatchId batch)
{
    CS_LET(event, ledger::batchEvent(ledger, batch));
    return numberAt(ledger::payloadOf(event), "with_model") != 0;
}

Result<QList<PaymentRecord>> linesToAssess(ledger::Ledger &ledger, BatchId batchId, Unassessed which)
{
    CS_LET(batch, standingBatch(ledger, batchId));
    CS_LET(withModel, wasBroughtForModel(ledger, batchId));
    // A rejected line is worth a label, but not a request of its own each time the batch is resumed.
    const bool withRejected = which == Unassessed::All ||
                              (withModel && (batch.summary.awaitingModel > 0 ||
                                             batch.summary.rejected.count == batch.summary.readable.count));
    batch.payments.removeIf([&](const PaymentRecord &line) {
        const bool isUnassessed = line.advice == Advice() && !line.isLocked();
        if (line.status == Status::Rejected)
            return !withRejected || !isUnassessed || !line.officer.isEmpty();
        if (line.has(FindingKind::ModelUnavailable))
            return line.status != Status::Held && !isUnassessed;
        return which != Unassessed::All || !isUnassessed;
    });
    return batch.payments;
}

} // namespace

Future<ReadingWork> readingWork(Workspace &workspace, BatchId batchId, Unassessed which)
{
    return workspace.read<ReadingWork>([=](Session &session) -> Result<ReadingWork> {
        CS_LET(event, ledger::batchEvent(session.ledger, batchId));
        CS_LET(source, ledger::sourceOf(session.ledger, event));
        CS_LET(withModel, wasBroughtForModel(session.ledger, batchId));
        CS_LET(batch, standingBatch(session.ledger, batchId));
        const intake::ReadOptions options = optionsOf(source, intake::Purpose::Batch);
        ReadingWork work{.date = options.date, .currency = options.currency};
        if ((withModel || which == Unassessed::All) && source.details.format == "text"_L1)
            std::ranges::copy_if(batch.unreadable, std::back_inserter(work.lines), &QString::isEmpty,
                                 &UnreadableRow::column);
        return work;
    });
}

Future<AssessmentWork> assessmentWork(Workspace &workspace, BatchId batchId, Unassessed which)
{
    return workspace.readAtLength<AssessmentWork>([=](Session &session) -> Result<AssessmentWork> {
        CS_LET(lines, linesToAssess(session.ledger, batchId, which));
        CS_LET(policy, ledger::currentPolicy(session.ledger));
        CS_LET(rows, sourceRowsOf(session.ledger, lines));
        for (intake::SourceRow &row : rows)
            row.removeIf([](const intake::SourceCell &cell) {
                return cell.isRead && cell.header != intake::wholeLine;
            });
        // The dossiers are made on this connection too, from the register as it stands now.
        CS_LET(directory, ledger::loadDirectory(session.ledger));
        AssessmentWork work{.rows = rows, .guidance = policy.guidance};
        QHash<VendorId, qsizetype> places;
        for (const PaymentRecord &line : std::as_const(lines)) {
            const VendorId vendor = directory->idOf(payeeOf(line.payment));
            if (!places.contains(vendor)) {
                places.insert(vendor, work.linesByVendor.size());
                work.linesByVendor.emplace_back();
            }
            work.linesByVendor[places[vendor]] << line;
        }
        return work;
    });
}

Future<void> recordAgentResults(Workspace &workspace, BatchId batch, const AgentResults &results)
{
    return workspace.write<void>([batch, results](Session &session) -> Result<void> {
        CS_TRY(passGate(session.ledger, access::RecordAdvice()));
        CS_TRY(storeExchanges(session.ledger, batch, results.exchanges));
        CS_TRY(storeAssessments(session.ledger, batch, results.assessments));
        CS_TRY(storeExplanations(session.ledger, batch, results.explained));
        return results.readings.isEmpty() ? Result<void>()
                                          : storeReadings(session.ledger, batch, results.readings);
    });
}

bool standAlike(const QList<PaymentRecord> &now, const QList<PaymentRecord> &seen)
{
    const auto standing = [](const PaymentRecord &line) {
        return std::tie(line.id, line.status, line.reason);
    };
    return std::ranges::equal(now, seen, {}, standing, standing);
}

Future<void> recordLogDraft(Workspace &workspace, const Batch &basis, const LogDraft &draft,
                            const QList<Exchange> &exchanges)
{
    return workspace.write<void>([basis, draft, exchanges](Session &session) -> Result<void> {
        const BatchId batch = basis.summary.id;
        CS_TRY(passGate(session.ledger, access::RecordAdvice()));
        CS_TRY(storeExchanges(session.ledger, batch, exchanges));
        CS_LET(lines, ledger::paymentsOfBatch(session.ledger, batch));
        if (!standAlike(lines, basis.payments))
            return {};
        Json commentary = Json::array();
        for (const PaymentRecord &line : std::as_const(lines)) {
            if (draft.commentary.contains(line.id))
                commentary.push_back({{"payment", line.id}, {"text", draft.commentary.value(line.id)}});
        }
        Json payload{{"author", nameOf(draft.author)},
                     {"model", draft.model},

                     {"commentary", commentary}};
        putMessage(payload, "failure", draft.failure);
        CS_TRY(session.ledger.append(ledger::event::logDrafted, batch, payload));
        return {};
    });
}

} // namespace countersign::review
