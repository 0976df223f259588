#pragma once

#include "core/checks/sanctions/NameIndex.h"
#include "core/payments/Finding.h"
#include "core/payments/SanctionsList.h"

namespace countersign::checks {

/// The lists in force, less what officers have cleared.
class SanctionsScreen
{
public:
    struct Hit {
        Finding finding;
        /// What clearing it would record.
        ClearedHit clearing;
    };

    SanctionsScreen() = default;
    explicit SanctionsScreen(QList<ListedName> names, const QList<ClearedHit> &cleared = {});

    bool isEmpty() const { return m_names.isEmpty(); }
    /// One for each of a few entries that the party may be, the closest first.
    QList<Hit> hitsOf(const Payee &party) const;
    /// Of its payee, of the other names that its vendor is known by, and of its other parties.
    QList<Hit> hitsOf(const Payment &payment, const QStringList &knownNames) const;

private:
    /// OFAC has its aliases in a file of their own, which says no more of their entries.
    ListedName inFull(int name) const;
    bool isCleared(const ClearedHit &hit) const;

    QList<ListedName> m_names;
    NameIndex m_index;
    /// By listing.
    QHash<QString, int> m_ofacEntries;
    QMultiHash<QString, Payee> m_cleared;
};

} // namespace countersign::checks
