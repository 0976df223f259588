#pragma once

#include <QByteArray>
#include <QString>

namespace countersign::llm {

/// One request to a model and what came of it, for the record. It never holds the key.
struct Exchange {
    /// As in Model::label().
    QString model;
    QString promptVersion;
    QByteArray request;
    /// The body as it came, also of an error reply.
    QByteArray reply;
    /// Why there was no reply to read, or empty.
    QString failure;
    qint64 inputTokens = 0;
    qint64 outputTokens = 0;
};

} // namespace countersign::llm
