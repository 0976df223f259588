#pragma once

#include "core/base/Result.h"
#include "core/payments/Overview.h"

#include <QWidget>

#include <QFuture>
#include <functional>

class QComboBox;
class QDateEdit;

namespace countersign::ui {

/// One of the usual periods or any two dates, which of a payment's dates counts, and which company's
/// payments.
class PeriodChoice : public QWidget
{
    Q_OBJECT

public:
    /// In the order of the list.
    enum class Usual {
        AllTime,
        ThisMonth,
        LastMonth,
        LastThirtyDays,
        ThisQuarter,
        LastQuarter,
        ThisYear,
        LastYear,
        Other
    };

    /// The window may stay open past midnight, so the time is asked for whenever it is needed.
    PeriodChoice(std::function<QDateTime()> now, Usual first);

    Period period() const;
    void chooseAllTime();
    /// For a use in which only one date can count.
    void fixDate(DateOf by);
    /// The choice shows once there are several.
    void offerEntities(const QFuture<Result<QStringList>> &entities);

signals:
    void changed();

private:
    QDate today() const { return m_now().toLocalTime().date(); }
    Period days() const;

    std::function<QDateTime()> m_now;
    QComboBox *m_by;
    QComboBox *m_usual;
    QComboBox *m_entity;
    QDateEdit *m_from;
    QDateEdit *m_to;
};

/// In the locale's way. Empty for all time.
QString periodInWords(const Period &period);

} // namespace countersign::ui
