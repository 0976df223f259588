#pragma once

#include <QString>

namespace countersign::ui {

/// JSON as indented plain text, in its own order, with strings unescaped and any JSON inside them unfolded.
/// Other text comes back as it is.
QString outlineOf(const QString &text);

} // namespace countersign::ui
