#pragma once

#include "core/intake/common/Table.h"

namespace countersign::intake {

/// What a cell says of the way that its row's money went.
struct DirectionWord {
    enum class Strength {
        Hint, ///< "Payment", "Refund": it counts only in a column that is known to give directions.
        Word, ///< "Received", "Deposit": alone, it may be said of an invoice or a down payment.
        Mark, ///< "Credit", "H", "+"
    };

    bool isIncoming = false;
    Strength strength = Strength::Mark;
};

std::optional<DirectionWord> directionIn(const Cell &cell);

} // namespace countersign::intake
