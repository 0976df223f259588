#pragma once

#include "core/base/Json.h"
#include "core/llm/providers/Provider.h"

namespace countersign::llm {

struct WireSchema {
    Json json;
    /// Whether it keeps the rules of a strict mode: an object at the top, every part typed, every
    /// object closed. A schema with free-form parts cannot.
    bool strict = true;
};

/// The part of a schema that this provider accepts. The rest is enforced by local validation.
WireSchema wireSchema(const Json &schema, Provider provider);

} // namespace countersign::llm
