#include "core/agents/finance/Opinions.h"

#include "core/agents/Chunks.h"
#include "core/agents/facts/Grounds.h"
#include "core/agents/facts/Statements.h"
#include "core/agents/finance/Roll.h"
#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/payments/Policy.h"

namespace countersign::agents {
namespace {

constexpr qsizetype mostCellsShown = 12;
constexpr qsizetype longestCellShown = 200;
constexpr qsizetype mostGrounds = 8;

Json lineAsShown(const PaymentRecord &line, const Assignment &assignment, const AssessmentWork &work,
                 const Redactor &redactor)
{
    Json json = redactor.payment(line);
    for (const Finding &finding : line.findings) {
        // That a line was rejected as a duplicate is the tool's to tell.
        if (finding.kind != FindingKind::ModelUnavailable &&
            (line.status != Status::Rejected || !isAboutDuplicates(finding.kind)))
            json["findings"].push_back(redactor.text(finding.message.text()));
        if (finding.kind != FindingKind::ModelUnavailable && finding.outcome != Outcome::Note &&
            line.status == Status::Held)
            json["held"] = true;
    }
    if (assignment.detail == Detail::None)
        return json;
    for (const Dossier &dossier : assignment.dossiers) {
        if (dossier.lines.contains(line.id)) {
            addAccountState(json, line.payment.account, dossier.vendor);
            addRemarks(json, line.id, dossier.remarks, redactor);
        }
    }
    // With its header before it, a cell that holds an account is known for one.
    for (const intake::SourceCell &cell : work.rows.value(line.id).mid(0, mostCellsShown))
        json["source"].push_back(cell.isRead
                                     ? redactor.text(cell.text)
                                     : redactor.text(cell.header + ": "_L1 + cell.text, longestCellShown));
    return json;
}

/// What is the same in every request comes first, so that a provider can cache it.
Json inputOf(const Assignment &assignment, const AssessmentWork &work, const Redactor &redactor)
{
    Json input;
    if (!work.guidance.isEmpty())
        input["company_rules"] =
            redactor.text(work.guidance, assignment.detail == Detail::None ? 2 * Redactor::usualLength
                                                                           : Policy::longestGuidance);
    for (const Dossier &dossier : assignment.detail == Detail::None ? QList<Dossier>() : assignment.dossiers)
        input["vendors"].push_back(toJson(dossier, redactor, assignment.detail));
    for (const PaymentRecord &line : assignment.lines)
        input["payments"].push_back(lineAsShown(line, assignment, work, redactor));
    return input;
}

QCoro::Task<Json> overheard(QCoro::Task<Json> call, Grounds &grounds)
{
    const Json output = co_await call;
    grounds.learn(output);
    co_return output;
}

Assessment assessmentOf(const Json &entry, PaymentId id, const Assignment &assignment, const Grounds &grounds)
{
    QList<PaymentId> restsOn;
    for (const Json &cited : member(entry, "rests_on"))
        restsOn << wholeNumberIn(cited).value_or(0);
    QList<PaymentId> about = QList{id} + restsOn;
    QList<PaymentRecord> quotable = assignment.lines;
    for (const Dossier &dossier : assignment.dossiers) {
        if (dossier.lines.contains(id)) {
            about += dossier.lines + idsOf(dossier.payments);
            quotable += dossier.payments;
        }
    }
    const Json &recommendation = member(entry, "recommendation");
    const Grounds::Vetted explanation = grounds.vet(wordsAt(entry, "explanation"), about, quotable);
    const Grounds::Vetted reason = grounds.vet(wordsAt(recommendation, "reason"), about, quotable);
    Assessment assessment{id,
                          {grounds.vet(wordsAt(entry, "label"), about, quotable).text, explanation.text,
                           std::nullopt, recommendedNamed(textAt(recommendation, "verdict")), reason.text}};
    if (entry["verdict"] == "approve")
        return assessment;
    assessment.advice.concern = concernNamed(textAt(entry, "kind")).value_or(Concern::Other);
    assessment.severity = severityNamed(textAt(entry, "severity")).value_or(Severity::Medium);
    for (const PaymentId cited : restsOn + explanation.cited + reason.cited) {
        if (cited != id && grounds.knows(cited) && !assessment.restsOn.contains(cited) &&
            assessment.restsOn.size() < mostGrounds)
            assessment.restsOn << cited;
    }
    return assessment;
}

} // namespace

QCoro::Task<llm::Expected<void>> assessLines(llm::Engine &engine, Assignment assignment,
                                             const AssessmentWork &work, const Lookups &lookups,
                                             Redactor &redactor, AgentResults &results)
{
    const Roll roll("assessments", "payment_id", idsOf(assignment.lines));
    // If the last answer only leaves lines out, the others need not wait for the model again.
    Json usable;
    const llm::Check check = [&](const Json &value) {
        const QStringList invented = roll.invented(value);
        usable = invented.isEmpty() ? value : Json();
        return invented + roll.missing(value);
    };
    for (const Dossier &dossier : std::as_const(assignment.dossiers))
        learnAccounts(redactor, dossier);
    const Json input = inputOf(assignment, work, redactor);
    Grounds grounds;
    grounds.learn(input);
    const Exchange about{.agent = u"finance"_s, .payments = idsOf(assignment.lines)};
    llm::Question question = agentQuestion(engine, u"finance"_s, input, check, about, results.exchanges);
    question.isDivisible = assignment.lines.size() > 1;
    if (assignment.detail != Detail::None)
        question.tools = paymentTools(assignment.lines, lookups, redactor);
    for (llm::Tool &tool : question.tools)
        tool.run = [run = tool.run, &grounds](const Json &arguments) {
            return overheard(run(arguments), grounds);
        };
    roll.narrow(question.form, engine);

    const llm::Expected<llm::Answer> answer = co_await engine.ask(question);
    if (answer || (!usable.is_null() && !answer.error().isAboutContent() &&
                   answer.error().validationErrors == roll.missing(usable))) {
        for (const Json &entry : usable["assessments"])
            results.assessments << assessmentOf(entry, roll.idOf(entry), assignment, grounds);
    }
    if (!answer)
        co_return tl::unexpected(answer.error());
    co_return llm::Expected<void>();
}

} // namespace countersign::agents
