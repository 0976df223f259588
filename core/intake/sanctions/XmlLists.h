#pragma once

#include "core/intake/sanctions/ListedNames.h"

namespace countersign::intake {

/// The XML of the UN, the EU, the UK, and OFAC in its plain and its advanced layout. Aliases that a list
/// marks as weak are left out.
Result<ListedNames> readXmlList(const QByteArray &bytes, const QString &fileName);

} // namespace countersign::intake
