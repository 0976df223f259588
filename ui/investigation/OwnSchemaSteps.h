#pragma once

#include "ui/agents/Agents.h"

/// Where the window takes a JSON Schema of the user's.
namespace countersign::ui {

/// Asks for a file, and reads it. `chosen` also hears why a schema cannot be used.
void chooseSchema(QWidget *owner, const std::function<void(const Result<review::OwnSchema> &)> &chosen);

/// Asks for the schema and the destination, and has the summary agent write the batch.
void exportInOwnSchema(ScreenContext &context, Agents &agents, const BatchSummary &batch, QAction *settings);

/// Says `text`, and offers the settings.
Notice noticeOfNoModel(const QString &text, QAction *settings);

/// With the first few things that were wrong with the model's last answer.
Notice noticeOfFailure(const Error &error);

} // namespace countersign::ui
