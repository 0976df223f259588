#pragma once

#include "core/settings/ModelSettings.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QSpinBox;

namespace countersign::ui {

/// How models are asked, whichever they are.
class TuningFields : public QWidget
{
    Q_OBJECT

public:
    explicit TuningFields(const settings::ModelSettings &saved);

    void applyTo(settings::ModelSettings &settings) const;

private:
    QDoubleSpinBox *m_temperature;
    QDoubleSpinBox *m_timeout;
    QSpinBox *m_parallel;
    QSpinBox *m_retries;
    QSpinBox *m_outputTokens;
    QComboBox *m_effort;
    QComboBox *m_enforcement;
};

} // namespace countersign::ui
