#pragma once

#include <QDateTime>

#include <optional>

namespace countersign {

/// Who looks after a held payment, and what it waits for. None of it decides anything.
struct CaseWork {
    struct Waiting {
        QString reason;
        /// Its last day. Null if it waits until someone takes it up again.
        QDate until;
        QString by;

        bool operator==(const Waiting &) const = default;
    };

    QDateTime heldSince;
    QString assignedTo;
    /// Empty once it has come back.
    std::optional<Waiting> waiting;

    /// In calendar days.
    qint64 ageOn(QDate day) const { return std::max<qint64>(0, heldSince.toLocalTime().date().daysTo(day)); }
    bool operator==(const CaseWork &) const = default;
};

} // namespace countersign
