#pragma once

#include "core/intake/common/Preview.h"

namespace countersign::intake {

/// Reads one line of free text. The date is null unless the line gives one. Fails with a sentence that says
/// why, wherever another reading is possible.
tl::expected<Payment, QString> readSentence(const QString &line, const ReadOptions &options);

/// The amount of a line such as "Total: $26,499".
std::optional<Money> statedTotal(const QString &line, const ReadOptions &options);

/// Whether the line has a number with a currency beside it.
bool mentionsMoney(const QString &line);

} // namespace countersign::intake
