#pragma once

#include "core/ledger/Ledger.h"

#include <stop_token>

/// A whole ledger from one kind of database to the other. The copy is verified before it is kept.
namespace countersign::ledger {

/// Fills the empty ledger at the URL, as its owner, and returns the chain's head. The file then takes no
/// more events, so that no payment can be released from both. Call it in a write transaction of `file`.
Result<Event> moveToServer(Ledger &file, const QString &url, const std::stop_token &stop);

/// Writes the ledger as an SQLite workspace. Call it in a read transaction of `server`.
Result<void> copyToFile(Ledger &server, const QString &path);

} // namespace countersign::ledger
