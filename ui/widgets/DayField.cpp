#include "ui/widgets/DayField.h"

#include "core/base/Text.h"
#include "core/payments/Wording.h"
#include "ui/widgets/Notation.h"

namespace countersign::ui {

DayField::DayField(const QString &title, QDate day)
    : QLineEdit(day.isValid() ? countersign::textOf(day) : QString())
{
    setAccessibleName(title);
    setPlaceholderText(Tr::tr("No end"));
}

Result<QDate> DayField::day() const
{
    const QString typed = text().trimmed();
    if (!typed.isEmpty() && dateFrom(typed).isNull())
        return fail(ErrorCode::Usage,
                    Tr::tr("Write a date like %1.").arg(countersign::textOf(QDate::currentDate())));
    return dateFrom(typed);
}

} // namespace countersign::ui
