#pragma once

#include "core/base/JsonFwd.h"

namespace countersign::llm {

class Schema;

/// Undoes three habits of models that change no meaning: an enum value in other capitals, an object
/// or array written as a string, and null for an optional property (which strict modes force).
/// A value that is valid as it stands is returned as it is.
Json tidied(const Json &value, const Schema &schema);

/// The names of the properties that the schema's top level describes.
QStringList propertyNames(const Schema &schema);

/// Whether the schema's top level names this JSON type, directly or in an alternative.
bool wantsType(const Schema &schema, const char *type);

} // namespace countersign::llm
