#pragma once

#include "core/base/Message.h"

#include <QFlags>

namespace countersign {

/// What a check cannot run without. The ledger keeps these values.
enum class Lack { SanctionsList = 1, History = 2, Account = 4, Invoice = 8 };
using Lacks = QFlags<Lack>;

/// The checks that could not run, as scripts see them, such as "sanctions".
QStringList namesOfChecksNotRun(Lacks lacks);

/// "Not checked: sanctions (no list)", or nothing.
Message sentenceOfChecksNotRun(Lacks lacks);

} // namespace countersign
