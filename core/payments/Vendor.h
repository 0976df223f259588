#pragma once

#include "core/payments/VendorRecords.h"

/// A vendor as the register shows it.
namespace countersign {

/// The same for all names and numbers of one vendor. It holds only within one resolver, and is never stored.
using VendorId = quint64;

enum class AccountState {
    Known, ///< In history, in the first master, or in an approved payment.
    Unconfirmed,
    Confirmed, ///< By a call-back.
    Blocked,
};

/// The stable spelling that scripts see.
QString nameOf(AccountState state);

struct VendorAccount {
    BankAccount account;
    AccountState state = AccountState::Unconfirmed;
    /// False once the master has dropped it, and if only rejected lines have named it.
    bool isInUse = true;
    /// Payments that went there, or were approved to.
    int payments = 0;
    QDate lastPaid;
    /// Where it first appeared, what became of it, and who else uses it. Only where one vendor is shown.
    QList<Message> story;
    /// The bank's last answer on whether the payee's name fits it: a BankStatus::nameCheck, and its words.
    QString nameCheck;
    Message nameCheckInWords;
};

struct PhoneOnFile {
    QString phone;
    QDate since;
};

struct Vendor {
    /// Its present name and number, by which the use cases take it.
    Payee payee;
    /// Every name, the present one first.
    QStringList names;
    /// Without its accounts. Empty unless a master has it.
    MasterEntry contact;
    /// The trusted ones first, and then the last paid.
    QList<VendorAccount> accounts;
    std::optional<Signed> block;
    /// It only gathers payments under a name that several vendors have.
    bool mayBeAnother = false;
    int payments = 0;
    QDate lastPaid;
};

/// What the scan of the register has against some vendors.
struct RegisterFinding {
    enum Kind { Sanctions, StaffAccount, SharedAccount, DuplicateVendor, InvalidAccount, InvalidVatId };

    Kind kind = Sanctions;
    QList<Payee> vendors;
    Message message;
};

/// Such as "duplicate_vendor", and a few translated words.
QString nameOf(RegisterFinding::Kind kind);
QString titleOf(RegisterFinding::Kind kind);

/// "Acme Ltd (V-101)"
QString textOf(const Payee &payee);

} // namespace countersign
