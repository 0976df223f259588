#pragma once

#include "core/base/Json.h"
#include "tests/support/llm/HttpServer.h"

#include <QStringList>

namespace countersign::test {

/// A request as a model sees it, whichever API it came through.
struct Heard {
    QString model;
    QString instructions;
    /// What the user said, from the first message to the last.
    QStringList said;
    /// The tools that may be called now.
    QStringList tools;
    /// The output of every tool call so far.
    QList<Json> results;
    /// The schema that the server was asked to enforce, or null.
    Json schema;
    bool jsonMode = false;
    /// The start of the answer, if the client wrote it.
    QString prefill;
    /// The request as it came.
    Json body;
};

struct Call {
    QString name;
    Json arguments;
};

/// What a scripted model does next.
struct Move {
    enum class Finish { Normal, CutOff, Refusal, Unknown };

    QString text;
    QList<Call> calls;
    Finish finish = Finish::Normal;
    int delayMs = 0;
    /// Sent in place of a model's reply.
    std::optional<HttpAnswer> raw;
};

/// Runs on the server's thread.
using Script = std::function<Move(const Heard &)>;

inline Move says(const Json &value)
{
    return {.text = QString::fromStdString(value.dump())};
}

/// An HTTP error in OpenAI's envelope.
inline Move refusesRequest(const QString &message, int status = 400)
{
    Json body;
    body["error"]["message"] = message;
    return {.raw = HttpAnswer{status, toBytes(body)}};
}

/// Makes these moves in turn, and then repeats the last.
inline Script inTurn(const QList<Move> &moves)
{
    return [moves, next = qsizetype(0)](const Heard &) mutable {
        return moves[std::min(next++, moves.size() - 1)];
    };
}

} // namespace countersign::test
