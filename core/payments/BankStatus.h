#pragma once

#include "core/payments/Payment.h"

namespace countersign {

/// What a bank answered about a file, a group of transfers or one transfer.
struct BankStatus {
    enum class Kind {
        Accepted,
        Pending,
        Rejected,
        Changed, ///< It was paid, and the bank gives other details for next time.
    };
    enum class Level { File, Group, Transfer };

    int line = 0;
    Level level = Level::Transfer;
    /// The original's message id, group id, end-to-end id or trace number. Empty if the bank gives none.
    QString id;
    Kind kind = Kind::Pending;
    /// The bank's code, such as "AC01".
    QString reason;
    /// The bank's own words, or the corrected details.
    QString text;
    /// What it says of the original, as far as it does.
    QString message;
    QString group;
    std::optional<Money> amount;
    BankAccount account;
    /// Whether the payee's name fits the account: "RCVC", "RVMC", "RVNM" or "RVNA".
    QString nameCheck;
    /// The money comes back, where otherwise it never left.
    bool isReturn = false;
    /// The money has left, where otherwise the bank has only accepted the order.
    bool isSettled = false;
};

/// The stable spellings that scripts see.
QString nameOf(BankStatus::Kind kind);
QString nameOf(BankStatus::Level level);
QString titleOf(BankStatus::Kind kind);

} // namespace countersign
