#pragma once

#include <QString>

#include <optional>

namespace countersign {

/// The bank's last word on a reviewed payment.
enum class BankState {
    Unheard,
    Pending,
    Accepted,
    Booked,
    BookedInSum,  ///< As part of one entry for its release, which shows no account.
    Contradicted, ///< Money left, but not as it was approved. It has an alarm.
    Rejected,
    Returned,
    Disputed, ///< It was turned down, but a later file shows it as paid. It is not free to be paid again.
};

/// The stable spelling that the ledger and scripts see. Empty for Unheard.
QString nameOf(BankState state);
std::optional<BankState> bankStateNamed(QStringView name);
QString titleOf(BankState state);

/// What has become of a released payment.
enum class ReleaseFate { Open, Booked, CameBack, Contradicted };

struct BankWord {
    BankState state = BankState::Unheard;
    /// The import of the statement or report that said so.
    qint64 import = 0;

    bool isBooked() const { return state == BankState::Booked || state == BankState::BookedInSum; }
    bool hasFailed() const { return state == BankState::Rejected || state == BankState::Returned; }
    /// No statement shows it yet, and the bank has not turned it down.
    bool isAwaited() const { return state <= BankState::Accepted; }
    /// `isReturned` is what the record says, perhaps on an officer's word alone.
    ReleaseFate fate(bool isReturned) const;
    bool operator==(const BankWord &) const = default;
};

} // namespace countersign
