#pragma once

#include "core/payments/StaffAccounts.h"
#include "core/payments/VendorMaster.h"

/// What officers have put on record about vendors. With the payments, it makes the register.
namespace countersign {

/// Who did something to the register, when and why.
struct Signed {
    EventId event = 0;
    QDate day;
    QString officer;
    QString reason;
};

/// On a vendor, or on an account under any name.
struct Block {
    Payee vendor;
    BankAccount account;
    Signed by;
};

struct Merger {
    Payee vendor;
    Payee into;
    Signed by;
};

/// An officer rang the vendor, who read out this account.
struct CallBack {
    Payee vendor;
    BankAccount account;
    QString phone;
    /// Where the number came from, if it was not on file.
    QString phoneSource;
    QString spokeTo;
    Signed by;
};

struct VendorRecords {
    VendorMaster master;
    QList<Merger> mergers;
    /// Those in force.
    QList<Block> blocks;
    QList<CallBack> callBacks;
    StaffAccounts staff;
};

} // namespace countersign
