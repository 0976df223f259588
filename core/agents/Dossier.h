#pragma once

#include "core/agents/Redactor.h"
#include "core/payments/Invoice.h"
#include "core/payments/Remark.h"
#include "core/payments/Vendor.h"

namespace countersign::agents {

/// What a vendor is usually paid, in one currency. Held and rejected payments do not count.
struct UsualSums {
    qsizetype payments = 0;
    QDate first;
    Money smallest;
    Money median;
    Money largest;
};

/// What a colleague would know of one vendor, as far as it bears on some of its lines.
struct Dossier {
    QList<PaymentId> lines;
    Vendor vendor;
    QList<UsualSums> usual;
    /// Its other payments that are worth a look, the most telling first.
    QList<PaymentRecord> payments;
    /// On those, and on the lines.
    QList<Remark> remarks;
    /// Of the lines.
    QMap<PaymentId, QList<Invoice>> invoices;
};

/// How much of a dossier a request has room for.
enum class Detail { Full, Brief, None };

/// Has the redactor know every account in it.
void learnAccounts(Redactor &redactor, const Dossier &dossier);
Json toJson(const Dossier &dossier, const Redactor &redactor, Detail detail = Detail::Full);
/// The same with the register's side: its other names, and its accounts.
Json registerEntryOf(const Dossier &dossier, const Redactor &redactor);

/// Adds what officers have said of the payment with this id.
void addRemarks(Json &payment, PaymentId id, const QList<Remark> &remarks, const Redactor &redactor);
/// Adds how far the account of a line is trusted.
void addAccountState(Json &payment, const BankAccount &account, const Vendor &vendor);
/// "paid", "returned", "withdrawn" or its status.
QString fateOf(const PaymentRecord &record);

} // namespace countersign::agents
