#pragma once

#include "core/base/Json.h"

#include <QIODevice>

#include <functional>

namespace countersign::reports {

// NOLINTNEXTLINE(bugprone-exception-escape): the JSON library allocates while it frees a document
struct LongJson {
    /// The document, with its long list left empty. It is no object if the text is not one.
    Json frame;
    bool repeatsAKey = false;
    /// What is nested deeper than any export is left out.
    bool isTooDeep = false;
};

/// Reads a JSON object from the start of the file. Each element of the list under `key` goes to `visit`, and
/// is not kept.
LongJson readLongJson(QIODevice &file, const char *key, const std::function<void(const Json &)> &visit);

} // namespace countersign::reports
