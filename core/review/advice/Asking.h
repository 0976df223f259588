#pragma once

#include "core/payments/LedgerAnswer.h"
#include "core/review/workspace/Workspace.h"
#include "core/settings/ModelSettings.h"

namespace countersign::review {

constexpr int longestQuestion = 500;

/// Fails, with what is needed, if the question or the settings would make askLedger() fail at once.
Result<void> requireAskable(const settings::ModelSettings &settings, const QString &question);

/// Answers a question in words with rows from the ledger's views. It changes and records nothing.
/// Call it on the main thread, and see settings/Disclosure.h for what to tell the user first.
Future<LedgerAnswer> askLedger(Workspace &workspace, const settings::ModelSettings &settings,
                               const QString &question, std::stop_token stop = {});

enum class RowsFormat { Csv, Xlsx };

Future<void> exportAnswer(Workspace &workspace, const AnswerTable &table, RowsFormat format,
                          const QString &path);

} // namespace countersign::review
