#pragma once

#include "core/intake/common/Preview.h"
#include "core/intake/sanctions/ListedNames.h"

namespace countersign::intake {

/// Tells the kind of list by its content. Fails for a file from which no names can be taken.
Result<ListedNames> readSanctionsList(const Source &source);

} // namespace countersign::intake
