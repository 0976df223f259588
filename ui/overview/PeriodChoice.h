#pragma once

#include "core/payments/Overview.h"

#include <QWidget>

#include <functional>

class QComboBox;
class QDateEdit;

namespace countersign::ui {

/// One of the usual periods, or any two dates.
class PeriodChoice : public QWidget
{
    Q_OBJECT

public:
    /// The window may stay open past midnight, so the day is asked for each time.
    explicit PeriodChoice(std::function<QDate()> today);

    Period period() const;
    void chooseAllTime();

signals:
    void changed();

private:
    std::function<QDate()> m_today;
    QComboBox *m_usual;
    QDateEdit *m_from;
    QDateEdit *m_to;
};

/// In the locale's way. Empty for all time.
QString periodInWords(const Period &period);

} // namespace countersign::ui
