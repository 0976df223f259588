#pragma once

#include "core/base/Result.h"

#include <QDate>
#include <QLineEdit>

namespace countersign::ui {

/// A date that may be left out.
class DayField : public QLineEdit
{
public:
    DayField(const QString &title, QDate day = {});

    /// Null if it is empty.
    Result<QDate> day() const;
};

} // namespace countersign::ui
