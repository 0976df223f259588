#pragma once

#include <QDate>
#include <QStringList>

namespace countersign {

/// Which of a payment's two dates places it in a period.
enum class DateOf {
    Payment,
    Verdict, ///< In local time.
};

/// As the command line and exports spell them, in the same order.
inline const QStringList dateNames{QStringLiteral("paid"), QStringLiteral("decided")};

/// Both ends are included. A null date leaves that end open.
struct Period {
    QDate from;
    QDate to;
    DateOf by = DateOf::Payment;
    /// Only the payments of this company, unless it is empty.
    QString entity;

    bool isAllTime() const { return from.isNull() && to.isNull(); }
    bool hasDay(QDate day) const { return day >= from && (to.isNull() || day <= to); }
    bool hasEntity(const QString &name) const
    {
        return entity.isEmpty() || name.compare(entity, Qt::CaseInsensitive) == 0;
    }
    bool operator==(const Period &) const = default;
};

} // namespace countersign
