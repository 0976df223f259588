#pragma once

#include "core/base/JsonFwd.h"

#include <QStringList>

#include <tl/expected.hpp>

#include <functional>

namespace countersign::llm {

class Schema;

/// Why a reply was not taken.
struct Rejection {
    /// In words that a model can act on.
    QStringList errors;
    /// The reply made no attempt at the form, so that it is worth asking for it to be restated.
    bool prose = false;
};

/// Finds the value in a reply. The engine validates whatever it returns.
using Extractor = std::function<tl::expected<Json, Rejection>(const QString &reply, const Schema &schema)>;

/// The default Extractor. It sets aside reasoning blocks, fences, prose, comments and trailing commas,
/// and never guesses: a reply that is cut off, or that holds two different answers, is rejected.
tl::expected<Json, Rejection> extractJson(const QString &reply, const Schema &schema);

/// The reply less the reasoning block that it may begin with.
tl::expected<QString, Rejection> withoutReasoning(const QString &reply);

/// The content of the reply's one fenced code block in `language`. Blocks in other languages do not
/// count, and one with no language does only if it stands alone.
tl::expected<QString, Rejection> extractCode(const QString &reply, const QString &language);

} // namespace countersign::llm
