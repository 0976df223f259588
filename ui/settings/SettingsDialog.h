#pragma once

#include "core/payments/Policy.h"
#include "core/settings/ModelSettings.h"
#include "ui/context/ScreenContext.h"
#include "ui/widgets/Dialog.h"

class QTabWidget;

namespace countersign::ui {

class Agents;
class Appearance;
class ModelPage;
class PolicyPage;

/// Save checks the model settings and the policy first, so that a mistake in one saves neither.
class SettingsDialog : public Dialog
{
    Q_OBJECT

public:
    enum Tab { ModelTab, PolicyTab, SanctionsTab };

    SettingsDialog(ScreenContext &context, Agents &agents, Appearance &appearance, Tab first);

private:
    void addPage(QWidget *page, const QString &title);
    void check();
    void warnOfFourEyes(const Action &confirmed);
    void save(const QList<PolicySetting> &changes);

    ScreenContext &m_context;
    Agents &m_agents;
    Jobs *m_jobs;
    QTabWidget *m_tabs;
    ModelPage *m_model;
    PolicyPage *m_policy;
};

} // namespace countersign::ui
