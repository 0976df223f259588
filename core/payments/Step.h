#pragma once

#include "core/payments/Batch.h"

namespace countersign {

/// One event in a payment's trail, in words.
struct Step {
    QDateTime time;
    QString actor;
    /// Such as "Approved: checked with the vendor".
    QString text;
    /// The officer's own words, if the step is a note.
    QString note;
    EventId event = 0;
    QString kind;

    bool operator==(const Step &) const = default;
};

} // namespace countersign
