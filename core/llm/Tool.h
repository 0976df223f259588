#pragma once

#include "core/base/JsonFwd.h"
#include "core/llm/schema/Schema.h"

#include <qcorotask.h>

#include <functional>

namespace countersign::llm {

struct Tool {
    QString name;
    /// Its "description" is the tool's, and states the output.
    Schema parameters;
    /// Gets only arguments that fit `parameters`. Returns toolSuccess() or toolError().
    std::function<QCoro::Task<Json>(Json arguments)> run;
};

Json toolSuccess(const Json &data);
Json toolError(const QString &code, const QString &message);

/// Runs the tool of this name. An unknown name or unfit arguments give an error that the model can act on.
QCoro::Task<Json> runTool(const QList<Tool> &tools, QString name, QString arguments);

} // namespace countersign::llm
