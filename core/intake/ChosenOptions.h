#pragma once

#include "core/intake/common/Preview.h"

/// A bank reads a file without our options, so what they change is either refused or shown to a colleague.
namespace countersign::intake {

/// By ordinal, the payments whose rows name another payee, amount or account when the file is read with only
/// those options that it cannot be read without. Each value is that other reading.
QMap<int, Payment> readOtherwiseIn(const Source &source, const ReadOptions &options, const Reading &reading);

/// One for each of those payments, and one for the file if its options make any difference. `usual` is the
/// currency that nobody need choose.
QList<Doubt> doubtsOfOptions(const Source &source, const ReadOptions &options, const Reading &reading,
                             Currency usual);

} // namespace countersign::intake
