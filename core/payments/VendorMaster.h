#pragma once

#include "core/payments/Batch.h"
#include "core/payments/Payee.h"

/// The ERP's list of vendors, and how it has changed from one import to the next.
namespace countersign {

/// One vendor as a master file gives it.
struct MasterEntry {
    QString number;
    QString name;
    QString vatId;
    /// Its code, or as written if that names no country.
    QString country;
    QString phone;
    QString email;
    /// What the ERP says where it bars payments, such as "X". Empty where it does not.
    QString paymentBlock;
    QList<BankAccount> accounts;

    Payee payee() const { return {name, number}; }
    bool operator==(const MasterEntry &) const = default;
};

/// A text of an entry. A file's header, --column and JSON all call it `name`.
struct MasterField {
    QLatin1StringView name;
    QString MasterEntry::*text;
};

inline constexpr std::array masterFields{
    MasterField{QLatin1StringView("number"), &MasterEntry::number},
    MasterField{QLatin1StringView("name"), &MasterEntry::name},
    MasterField{QLatin1StringView("vat_id"), &MasterEntry::vatId},
    MasterField{QLatin1StringView("country"), &MasterEntry::country},
    MasterField{QLatin1StringView("phone"), &MasterEntry::phone},
    MasterField{QLatin1StringView("email"), &MasterEntry::email},
    MasterField{QLatin1StringView("payment_block"), &MasterEntry::paymentBlock}};

/// One import of a master.
struct MasterImport {
    EventId event = 0;
    QDate day;
    QString fileName;
    QString importedBy;
    /// Payments with a lower id were stored before it.
    PaymentId nextPayment = 0;
};

struct MasterChange {
    Payee vendor;
    /// One of masterFields, or "account".
    QString field;
    QString from;
    QString to;

    /// It could send money, or a call-back, to someone else.
    bool isNews() const;
};

/// A vendor as the imports so far have given it.
struct MasterVendor {
    /// Each import is given by its place among them.
    struct Edition {
        int import = 0;
        MasterEntry entry;
        PayeeKeys keys;
    };

    /// Oldest first. An import that changed nothing of it adds none.
    std::vector<Edition> editions;

    const MasterEntry &now() const { return editions.back().entry; }
};

class VendorMaster
{
public:
    const QList<MasterImport> &imports() const { return m_imports; }
    const std::vector<MasterVendor> &vendors() const { return m_vendors; }

    /// The vendor with the entry's number or, where one of the two has none, the only one with its name.
    const MasterVendor *find(const PayeeKeys &entry) const;
    void add(const MasterImport &import, const QList<MasterEntry> &entries);

private:
    QList<MasterImport> m_imports;
    std::vector<MasterVendor> m_vendors;
    QHash<quint64, size_t> m_byNumber;
    /// Empty for a name that several have.
    QHash<quint64, std::optional<size_t>> m_byName;
};

/// Other spellings of one account or one phone number are no change.
QList<MasterChange> changesBetween(const MasterEntry &before, const MasterEntry &after);

/// Whether they ring the same phone, with or without the country's code.
bool isSamePhone(const QString &one, const QString &other);

/// The form in which the ledger keeps entries: a line for each.
QByteArray packEntries(const QList<MasterEntry> &entries);
QList<MasterEntry> unpackEntries(const QByteArray &bytes);

} // namespace countersign
