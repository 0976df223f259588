#pragma once

#include "core/payments/Payment.h"

namespace countersign {

/// What a statement says of an entry, beyond the Payment that it is read as.
struct StatementEntry {
    /// By the bank's own code.
    enum class Kind {
        Transfer,
        Fee,
        Collected, ///< A direct debit, a card payment, cash or a sweep, which no run orders.
        Return,
    };
    enum class Naming {
        Payee, ///< The vendor is the name that the transfer was made out to.
        Label, ///< It is a name that the bank chose.
        None,  ///< The entry's text, or "Unknown", stands for it.
    };

    Kind kind = Kind::Transfer;
    Naming naming = Naming::Label;
    /// The same in each report that has this booking.
    QString bankReference;
    /// The message or the group of transfers that it says it books.
    QString message;
    QString group;
    /// What was ordered, where a charge or an exchange made the entry another amount.
    std::optional<Money> instructed;
    /// The booking that it is one part of.
    std::optional<Money> whole;
    /// Those that its text or its parts name, where it has no account of its own.
    QList<BankAccount> mentionedAccounts;
    /// Of a return: the bank's code, and whom the transfer was meant for.
    QString reason;
    QString intendedPayee;
    BankAccount intendedAccount;
};

/// The days on which a statement shows all that moved on an account.
struct Coverage {
    /// Empty if the file does not say.
    BankAccount account;
    Currency currency;
    QDate from;
    QDate to;

    void include(QDate day)
    {
        if (!day.isValid())
            return;
        from = from.isValid() ? std::min(from, day) : day;
        to = std::max(to, day);
    }
};

/// Transfers that a run orders together, and that a bank may book or answer as one.
struct TransferGroup {
    QString message;
    QString id;
    BankAccount payer;
    /// The place of its first payment in the file. It runs up to the next group.
    qsizetype first = 0;
};

} // namespace countersign
