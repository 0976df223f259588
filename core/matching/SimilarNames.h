#pragma once

#include <QString>

namespace countersign::matching {

/// Whether the names look like two spellings of one vendor, or a statement's text holds the other name.
bool areSimilarNames(const QString &one, const QString &other);

} // namespace countersign::matching
