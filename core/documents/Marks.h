#pragma once

#include "core/documents/reader/Protocol.h"

namespace countersign::documents {

/// Where the page shows `wanted`, however that is spaced or punctuated. In fractions of the page's sides.
QList<QRectF> placesOf(const QString &wanted, const Page &page);

} // namespace countersign::documents
