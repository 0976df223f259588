#include "ui/settings/TuningFields.h"

#include "ui/widgets/Parts.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QSpinBox>

namespace countersign::ui {
namespace {

/// The spin box's lowest value stands for "not set".
constexpr double noTemperature = -0.01;

LayoutItem titled(const QString &title, QWidget *field)
{
    QLabel *heading = caption(title);
    heading->setBuddy(field);
    return {column({heading, field}, space::xs), 1};
}

} // namespace

TuningFields::TuningFields(const settings::ModelSettings &saved)
    : m_temperature(named(new QDoubleSpinBox, "temperature")),
      m_timeout(named(new QDoubleSpinBox, "timeout")),
      m_parallel(named(new QSpinBox, "parallel")),
      m_retries(named(new QSpinBox, "retries")),
      m_outputTokens(named(new QSpinBox, "outputTokens")),
      m_effort(named(new QComboBox, "effort")),
      m_enforcement(named(new QComboBox, "structured"))
{
    using settings::ModelSettings;
    constexpr int tokensPerStep = 1024;
    m_temperature->setRange(noTemperature, 2);
    m_temperature->setSingleStep(-noTemperature);
    m_temperature->setSpecialValueText(tr("Model’s own"));
    m_temperature->setValue(saved.tuning.temperature.value_or(noTemperature));
    m_timeout->setDecimals(1);
    m_timeout->setRange(0.1, ModelSettings::maxTimeoutSeconds);
    m_timeout->setValue(saved.timeoutSeconds);
    m_parallel->setRange(0, ModelSettings::maxParallelRequests);
    m_parallel->setSpecialValueText(tr("Automatic"));
    m_parallel->setValue(saved.parallelRequests);
    m_retries->setRange(0, ModelSettings::maxRetries);
    m_retries->setValue(saved.retries);
    m_outputTokens->setRange(0, ModelSettings::mostOutputTokens);
    m_outputTokens->setSingleStep(tokensPerStep);
    m_outputTokens->setSpecialValueText(tr("Automatic"));
    m_outputTokens->setValue(saved.tuning.maxOutputTokens);
    // Both in the order of their enumerations.
    m_effort->addItems({tr("Model’s own"), tr("No reasoning"), tr("Low"), tr("Medium"), tr("High")});
    m_effort->setCurrentIndex(saved.tuning.effort ? int(*saved.tuning.effort) + 1 : 0);
    m_enforcement->addItems({tr("Provider’s schema"), tr("JSON mode"), tr("Prompt alone")});
    m_enforcement->setCurrentIndex(int(saved.tuning.enforcement));
    setLayout(column(
        {row({titled(tr("Temperature"), m_temperature), titled(tr("Reasoning effort"), m_effort),
              titled(tr("Output tokens"), m_outputTokens), titled(tr("Form of answers"), m_enforcement)},
             space::l),
         row({titled(tr("Timeout in seconds"), m_timeout), titled(tr("Requests at once"), m_parallel),
              titled(tr("Retries"), m_retries), Stretch()},
             space::l)}));
}

void TuningFields::applyTo(settings::ModelSettings &settings) const
{
    settings.tuning = {m_temperature->value() < 0 ? std::nullopt : std::optional(m_temperature->value()),
                       m_effort->currentIndex() == 0
                           ? std::nullopt
                           : std::optional(llm::Effort(m_effort->currentIndex() - 1)),
                       m_outputTokens->value(), llm::Enforcement(m_enforcement->currentIndex())};
    settings.retries = m_retries->value();
    settings.timeoutSeconds = m_timeout->value();
    settings.parallelRequests = m_parallel->value();
}

} // namespace countersign::ui
