#pragma once

#include <QString>

namespace countersign {

/// The text as it is stored and sealed: without byte-order marks, non-characters and broken surrogates.
QString storable(const QString &text);

} // namespace countersign
