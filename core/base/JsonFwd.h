#pragma once

#include <QByteArray>
#include <QString>

#include <nlohmann/json_fwd.hpp>

namespace countersign {

/// Keeps its keys in the order they were added. Headers include this file; Json.h is slow to compile.
using Json = nlohmann::ordered_json;

/// UTF-8 text, on one line unless an indent is given.
QByteArray toBytes(const Json &json, int indent = -1);

/// The string under `key`, or an empty one if `object` has no such string.
QString textAt(const Json &object, const char *key);

/// The whole number under `key`, or zero.
qint64 numberAt(const Json &object, const char *key);

/// Equality in which the order of keys does not count.
bool sameValue(const Json &left, const Json &right);

/// The member under `key`, or null if `object` is no object or has none.
const Json &member(const Json &object, const char *key);

/// The first element, or null if `array` is no array or is empty.
const Json &firstOf(const Json &array);

/// The value on one line.
QString toText(const Json &json);

} // namespace countersign
