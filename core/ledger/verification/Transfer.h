#pragma once

#include "core/ledger/Ledger.h"
#include "core/ledger/sql/FileCopy.h"

#include <stop_token>

/// A whole ledger from one kind of database to the other. The copy is verified before it is kept.
namespace countersign::ledger {

/// Fills the empty ledger at the URL, as its owner, and returns the chain's head. The file then takes no
/// more events, so that no payment can be released from both. Call it in a write transaction of `file`.
Result<Event> moveToServer(Ledger &file, const QString &url, const std::stop_token &stop);

/// The ledger as an SQLite file, verified, and ready to take that name. Call it in a read transaction.
Result<FileCopy> verifiedCopyOf(Ledger &ledger, const QString &destination, const std::stop_token &stop);

/// The server that the file has moved to, if it has. Format 3 kept no address, so the text may be empty.
Result<std::optional<QString>> destinationOf(Database &file);

} // namespace countersign::ledger
