#include "core/agents/finance/FinanceAgent.h"

#include "core/agents/finance/Opinions.h"
#include "core/agents/finance/Readings.h"
#include "core/base/Json.h"
#include "core/base/Text.h"

#include <qcorofuture.h>

namespace countersign::agents {
namespace {

/// A model that is up but never gets it right is not asked about all of a large batch.
constexpr int maxFailuresInARow = 10;
constexpr int mostLinesRefusedInARow = 50;

/// A vendor's lines stay together where they fit, so that its dossier is sent once.
QList<QList<PaymentRecord>> chunksByVendor(const QList<QList<PaymentRecord>> &vendors, qsizetype size)
{
    QList<QList<PaymentRecord>> chunks;
    for (const QList<PaymentRecord> &lines : vendors) {
        for (const QList<PaymentRecord> &part : chunksOf(lines, size)) {
            if (chunks.isEmpty() || chunks.last().size() + part.size() > size)
                chunks.emplace_back();
            chunks.last() += part;
        }
    }
    return chunks;
}

} // namespace

FinanceAgent::FinanceAgent(llm::Engine &engine, Redactor redactor, Lookups lookups, Store store)
    : m_engine(engine),
      m_redactor(std::move(redactor)),
      m_lookups(std::move(lookups)),
      m_store(std::move(store)),
      m_mostAtOnce(linesPerChunk(engine))
{
}

QCoro::Task<Result<void>> FinanceAgent::read(ReadingWork work)
{
    m_reading = std::move(work);
    return workThrough(chunksOf(m_reading.lines, m_mostAtOnce),
                       [](qsizetype /*done*/, qsizetype /*total*/) {});
}

QCoro::Task<Result<void>> FinanceAgent::assess(AssessmentWork work, Progress progress)
{
    m_assessing = std::move(work);
    return workThrough(chunksByVendor(m_assessing.linesByVendor, m_mostAtOnce), std::move(progress));
}

QCoro::Task<llm::Expected<void>> FinanceAgent::ask(QList<UnreadableRow> lines, Detail /*detail*/,
                                                   AgentResults &results)
{
    return readLines(m_engine, std::move(lines), m_reading, m_redactor, results);
}

QCoro::Task<llm::Expected<void>> FinanceAgent::ask(QList<PaymentRecord> lines, Detail detail,
                                                   AgentResults &results)
{
    std::ranges::sort(lines, {}, &PaymentRecord::id);
    const Result<QList<Dossier>> dossiers = co_await m_lookups.dossiersOn(lines);
    if (!dossiers) {
        m_ledgerFailure = dossiers.error();
        co_return tl::unexpected(llm::Failure::cancellation());
    }
    const Assignment assignment{lines, *dossiers, detail};
    const llm::Expected<void> outcome =
        co_await assessLines(m_engine, assignment, m_assessing, m_lookups, m_redactor, results);
    m_shortened += outcome && detail != Detail::Full ? 1 : 0;
    co_return outcome;
}

template <typename Line>
QCoro::Task<Result<void>> FinanceAgent::workThrough(QList<QList<Line>> chunks, Progress progress)
{
    const ChunkRun run{.count = chunks.size(),
                       .parallel = m_engine.parallelQuestions(),
                       .work = [&](qsizetype index) { return takeChunk(chunks[index]); },
                       .givenUp = [this] { return hasGivenUp(); },
                       .progress = std::move(progress)};
    co_await runChunks(run);
    if (m_ledgerFailure)
        co_return fail(*m_ledgerFailure);
    co_return Result<void>();
}

template <typename Line>
QCoro::Task<> FinanceAgent::takeChunk(QList<Line> lines)
{
    co_await askInParts(std::move(lines));
}

template <typename Line>
QCoro::Task<bool> FinanceAgent::askInParts(QList<Line> lines)
{
    using Kind = llm::Failure::Kind;
    std::optional<Kind> trouble;
    if (lines.size() <= m_mostAtOnce) {
        AgentResults results;
        llm::Expected<void> outcome = co_await ask(lines, Detail::Full, results);
        const auto isOfContent = [&] { return !outcome && outcome.error().isAboutContent(); };
        // What is too long, or is filtered, may be in the dossier alone.
        for (Detail detail = Detail::Full; std::same_as<Line, PaymentRecord> && lines.size() == 1 &&
                                           isOfContent() && detail != Detail::None;) {
            detail = detail == Detail::Full ? Detail::Brief : Detail::None;
            outcome = co_await ask(lines, detail, results);
        }
        if (isOfContent() && lines.size() > 1)
            trouble = outcome.error().kind;
        else
            noteOutcome(outcome, results);
        if (!results.exchanges.isEmpty()) {
            const Result<void> stored = co_await m_store(results);
            m_ledgerFailure = stored ? m_ledgerFailure : stored.error();
        }
        if (!trouble)
            co_return outcome.has_value();
    }
    const qsizetype half = (lines.size() + 1) / 2;
    bool halvesFit = true;
    for (const QList<Line> &part : chunksOf(lines, half)) {
        if (hasGivenUp())
            co_return false;
        const bool fits = co_await askInParts(part);
        halvesFit = halvesFit && fits;
    }
    // Only then was it the number of lines, and not one of them.
    if (halvesFit && trouble && trouble != Kind::Refused)
        m_mostAtOnce = std::min(m_mostAtOnce, half);
    co_return false;
}

void FinanceAgent::noteOutcome(const llm::Expected<void> &outcome, const AgentResults &results)
{
    if (outcome || !results.assessments.isEmpty())
        m_failuresInARow = m_linesRefusedInARow = 0;
    else
        ++(outcome.error().isAboutContent() ? m_linesRefusedInARow : m_failuresInARow);
    if (outcome)
        return;
    if (m_modelFailure.isEmpty())
        m_modelFailure = outcome.error().message.translated();
    if (m_failuresInARow >= maxFailuresInARow || m_linesRefusedInARow >= mostLinesRefusedInARow)
        m_engine.giveUp(outcome.error());
}

TokenEstimate tokensToAssess(qint64 lines)
{
    // Round figures for vendors with a past; see docs/agents.md. The tool's turn sends everything a second
    // time.
    constexpr qint64 inputOfRun = 2500;
    constexpr qint64 inputOfLine = 700;
    constexpr qint64 outputOfLine = 70;
    return {inputOfRun + lines * inputOfLine, lines * outputOfLine};
}

} // namespace countersign::agents
