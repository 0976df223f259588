#pragma once

#include "core/llm/Engine.h"
#include "core/payments/Batch.h"
#include "core/payments/Exchange.h"

/// What the agents share: work is cut into chunks, and several are under way at once.
namespace countersign::agents {

/// Reports how many of all the chunks are finished.
using Progress = std::function<void(qsizetype done, qsizetype total)>;

/// A local model has a small context and writes slowly, so it gets fewer lines at a time.
bool isLocal(const llm::Engine &engine);
qsizetype linesPerChunk(const llm::Engine &engine);

template <typename T>
QList<QList<T>> chunksOf(const QList<T> &items, qsizetype size)
{
    QList<QList<T>> chunks;
    for (qsizetype start = 0; start < items.size(); start += size)
        chunks += items.mid(start, size);
    return chunks;
}

struct ChunkRun {
    qsizetype count = 0;
    int parallel = 1;
    std::function<QCoro::Task<>(qsizetype index)> work;
    /// Once true, no further chunk is started.
    std::function<bool()> givenUp;
    Progress progress;
};

/// Finishes when no chunk is under way any more.
QCoro::Task<> runChunks(const ChunkRun &run);

/// A question made of the prompt and the schema of this name in resources. `input` is sent as JSON, so that
/// nobody's text can pass for instructions. Its exchanges are added to `exchanges`, which must outlive it.
llm::Question agentQuestion(const llm::Engine &engine, const QString &name, const Json &input,
                            const llm::Check &check, const Exchange &about, QList<Exchange> &exchanges);

/// The same with a form of the caller's own.
llm::Question agentQuestion(const llm::Engine &engine, const QString &promptName, const Json &input,
                            const llm::Form &form, const Exchange &about, QList<Exchange> &exchanges);

/// Has a local server cap every text and list of the form that has no cap of its own.
void keepBrief(llm::Form &form, const llm::Engine &engine, int longestText, int longestList);

/// Has the server enforce that the form's array `list` has `count` entries, and that their texts are brief.
/// Without that a small model may write on until it is cut off.
void narrowList(llm::Form &form, const char *list, qsizetype count);

/// A model's own words, as they are stored: on one line and of a bounded length.
QString wordsAt(const Json &object, const char *key);

} // namespace countersign::agents
