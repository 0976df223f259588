#pragma once

#include "core/base/Result.h"
#include "core/payments/SanctionsList.h"

namespace countersign::intake {

/// One party, as a list's reader finds it.
struct ListEntry {
    QString id;
    /// The main one first. Empty ones and repeats do no harm.
    QStringList names;
    QStringList programmes;
    QString type;
    QStringList countries;
    /// Of all that the list says of it.
    quint64 digest = 0;

    /// Counts a text into the digest, wherever in the entry it stands.
    void note(QStringView text);
};

struct ListedNames {
    static constexpr qsizetype most = 200'000;

    /// The same for each edition of one list.
    QString title;
    QDate date;
    QList<ListedName> names;

    /// `list` starts its listing. Fails past a limit.
    Result<void> add(const QString &list, ListEntry entry);
};

/// OFAC's lists have one layout, and only their file names (cons_prim.csv) tell them apart.
QString ofacTitleOf(const QString &fileName);

/// As the EU, the UK and the UN write it: ISO 8601, or with the day first. Null for anything else.
QDate listDateIn(const QString &text);

} // namespace countersign::intake
