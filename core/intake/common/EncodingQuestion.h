#pragma once

#include "core/intake/common/Decoding.h"
#include "core/intake/common/Preview.h"

namespace countersign::intake {

/// For names that were read in the likeliest encoding. Empty unless ICU is unsure of it, and they would be
/// spelt otherwise in another likely one. `likely` is empty where nothing was guessed.
std::optional<Question> encodingQuestion(const QStringList &allNames, const QList<LikelyEncoding> &likely,
                                         const Answers &answers = {});
std::optional<Question> encodingQuestion(const Reading &reading, const QList<LikelyEncoding> &likely,
                                         const Answers &answers);

} // namespace countersign::intake
