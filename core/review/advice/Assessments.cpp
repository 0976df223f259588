#include "core/review/advice/Assessments.h"

#include "core/base/Json.h"
#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/checks/Verdicts.h"
#include "core/ledger/cache/Index.h"
#include "core/ledger/projections/Changes.h"
#include "core/ledger/records/Batches.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/review/advice/Exchanges.h"
#include "core/review/rules/Rules.h"
#include "core/review/sources/Sources.h"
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
        const Assessment &assessment = byPayment[line.id];
        changes.add(line, ledger::Advised{assessment.advice});
        if (line.status != Status::Held || !line.has(FindingKind::ModelUnavailable))
            continue;
        if (!assessment.agrees) {
            line.findings.append({.kind = FindingKind::ModelConcern,
                                  .message = Message::tr("The finance agent objects: %1", "agent_objects")
                                                 .arg(assessment.advice.explanation),
                                  .score = 42,
                                  .lasting = true});
        }
        checks::dropModelUnavailable(line);
        changes.verdict(line, Message::tr("the finance agent assessed it", "agent_assessed"));
    }
    return changes.store();
}

Result<void> storeReadings(ledger::Ledger &ledger, BatchId batchId, const QList<LineReading> &readings)
{
    CS_LET(batch, ledger::loadBatch(ledger, batchId));
    CS_LET(rules, loadRules(ledger));
    CS_LET(index, ledger::loadKnownPayments(ledger));
    ledger::Changes changes(ledger);
    for (const LineReading &reading : readings) {
        const auto row = std::ranges::find(batch.unreadable, reading.payment.line, &UnreadableRow::line);
        if (batch.summary.withdrawn || row == batch.unreadable.end() || !row->column.isEmpty())
            continue;
        CS_LET(id, ledger.database().nextId(u"payments"_s));
        auto added = ledger::NewLines::of(
            {{.id = id, .batch = batchId, .payment = reading.payment, .sourceText = row->value}});
        PaymentRecord &line = added.records.first();
        batch.unreadable.erase(row);
        index.add(added.index.first(),
                  {.isUndated = true, .assumedCurrencies = {line.payment.amount.currency}});
        index.setStanding(id, matching::Standing::Held);
        CS_LET(results, checks::run({.lines = {&line, 1}}, index, rules));
        const Finding readByModel{
            .kind = FindingKind::ModelRead,
            .message =
                Message::tr("Only the finance agent could read this line, so compare it with its source text",
                            "read_by_agent"),
            .score = 48,
            .lasting = true};
        line.lacks = results.lacks.front();
        checks::applyFindings(line, results.findings.front() + QList{readByModel});
        CS_TRY(ledger::insertModelReadLine(ledger, added));
        changes.add(line, ledger::Advised{reading.advice});
    }
    return changes.store();
}

} // namespace

Future<AssessmentWork> assessmentWork(Workspace &workspace, BatchId batchId)
{
    return workspace.read<AssessmentWork>([batchId](Session &session) -> Result<AssessmentWork> {
        CS_LET(batch, standingBatch(session.ledger, batchId));
        CS_LET(event, ledger::batchEvent(session.ledger, batchId));
        CS_LET(source, ledger::sourceOf(session.ledger, event));
        const intake::ReadOptions options = optionsOf(source, intake::Purpose::Batch);
        AssessmentWork work{.date = options.date, .currency = options.currency};
        const bool withModel = numberAt(ledger::payloadOf(event), "with_model") != 0;
        if (withModel && source.details.format == "text"_L1)
            std::ranges::copy_if(batch.unreadable, std::back_inserter(work.unreadLines), &QString::isEmpty,
                                 &UnreadableRow::column);

        const auto waits = [](const PaymentRecord &line) {
            return line.status == Status::Held && line.has(FindingKind::ModelUnavailable);
        };
        // A rejected line is worth a label, but not a request of its own each time the batch is resumed.
        const bool nothingElse = std::ranges::all_of(
            batch.payments, [](const PaymentRecord &line) { return line.status == Status::Rejected; });
        const bool withRejected = withModel && (batch.summary.awaitingModel > 0 || nothingElse);
        std::ranges::copy_if(batch.payments, std::back_inserter(work.payments),
                             [&](const PaymentRecord &line) {
                                 return waits(line) || (withRejected && line.status == Status::Rejected &&
                                                        line.officer.isEmpty() && line.advice == Advice());
                             });
        return work;
    });
}

Future<void> recordAgentResults(Workspace &workspace, BatchId batch, const AgentResults &results)
{
    return workspace.write<void>([batch, results](Session &session) -> Result<void> {
        CS_TRY(passGate(session.ledger, access::RecordAdvice()));
        CS_TRY(storeExchanges(session.ledger, batch, results.exchanges));
        CS_TRY(storeAssessments(session.ledger, batch, results.assessments));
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
