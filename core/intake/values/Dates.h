#pragma once

#include "core/intake/values/Answers.h"
#include "core/payments/Payment.h"

#include <array>

namespace countersign::intake {

/// Something in the shape of a date. It may name no real day, like 30 February.
struct WrittenDate {
    enum class Form {
        Certain, ///< A month's name, or a four-digit year first, says which number is which.
        Numeric, ///< "04/03/2026" or "04/03/26"
        Serial,  ///< A spreadsheet's count of days.
    };

    Form form = Form::Certain;
    /// Year, month and day if certain, and as written otherwise.
    std::array<int, 3> parts{};
    QChar separator;

    /// Null if there is no such day. Some workbooks count serial days from 1904.
    QDate in(DateOrder order, bool from1904 = false) const;
};

/// Takes text in its plain form. A time of day after the date is ignored.
std::optional<WrittenDate> parseDate(QStringView text);

QDate fromSerial(qint64 days, bool from1904);

} // namespace countersign::intake
