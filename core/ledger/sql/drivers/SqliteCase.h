#pragma once

struct sqlite3;

namespace countersign::ledger {

/// Has lower() and upper() know every alphabet, as they do on a server. SQLite's own know only A to Z.
void useUnicodeCase(sqlite3 *connection);

} // namespace countersign::ledger
