#pragma once

#include "core/intake/common/Preview.h"

namespace countersign::intake {

/// Reads a file, or standard input for "-", within the size limit.
Result<Source> loadSource(const QString &path);

/// Chooses the format by content, and reads as far as the first open question.
Result<Preview> preview(const Source &source, const ReadOptions &options, std::stop_token stop = {});

/// Refuses a file of which no row can be read, unless it is free text that the finance agent may still read.
Result<void> requireReadableRows(const Reading &reading, const ReadOptions &options);

/// The reading of preview(), if it has such rows. A question becomes ErrorCode::Ambiguous, with the option
/// that settles it.
Result<Reading> read(const Source &source, const ReadOptions &options, std::stop_token stop = {});

} // namespace countersign::intake
