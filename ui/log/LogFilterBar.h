#pragma once

#include "core/payments/PeriodLog.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace countersign::ui {

/// The search and the lists that narrow a log.
class LogFilterBar : public QWidget
{
    Q_OBJECT

public:
    LogFilterBar();

    LogFilter filter() const;
    void setFilter(const LogFilter &filter);

signals:
    void changed();

private:
    QLineEdit *m_search;
    QComboBox *m_status;
    QComboBox *m_cause;
    QComboBox *m_finding;
};

} // namespace countersign::ui
