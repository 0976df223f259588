#include "ui/settings/SettingsDialog.h"

#include "core/base/Background.h"
#include "core/settings/Keys.h"
#include "ui/agents/Agents.h"
#include "ui/agents/KeyDialog.h"
#include "ui/settings/ListPages.h"
#include "ui/settings/ModelPage.h"
#include "ui/settings/PolicyPage.h"

#include <QTabWidget>

namespace countersign::ui {

SettingsDialog::SettingsDialog(ScreenContext &context, Agents &agents, Appearance &appearance, Tab first)
    : Dialog(tr("Settings"), context.window()),
      m_context(context),
      m_agents(agents),
      m_jobs(new Jobs),
      m_tabs(new QTabWidget),
      m_model(new ModelPage(agents.settings(), banners(), *m_jobs)),
      m_policy(new PolicyPage(context.workspace(), banners(), *m_jobs))
{
    addPage(m_model, tr("Model"));
    addPage(m_policy, tr("Policy"));
    addPage(sanctionsPage(context.workspace(), banners(), *m_jobs), tr("Sanctions lists"));
    addPage(exceptionsPage(context.workspace()), tr("Exceptions"));
    addPage(appearancePage(appearance), tr("Appearance"));
    m_tabs->setCurrentIndex(first);
    add({column({{m_tabs, 1}, m_jobs}, 0), 1});
    addPrimaryButton(tr("Save"), [this] { check(); });
    resizeTo(50, 42);
}

void SettingsDialog::addPage(QWidget *page, const QString &title)
{
    QBoxLayout *margins = column({page});
    margins->setContentsMargins(0, space::l, space::xs, 0);
    m_tabs->addTab(scrolling(widgetOf(margins)), title);
}

void SettingsDialog::check()
{
    const auto refuse = [this](Tab tab, const Error &error) {
        m_tabs->setCurrentIndex(tab);
        banners().report(error);
    };
    if (const Result<void> valid = settings::validate(m_model->settings()); !valid)
        return refuse(ModelTab, valid.error());
    const Result<QList<PolicySetting>> changes = m_policy->changes();
    if (!changes)
        return refuse(PolicyTab, changes.error());
    if (m_policy->turnsFourEyesOn())
        warnOfFourEyes([this, changes] { save(*changes); });
    else
        save(*changes);
}

void SettingsDialog::warnOfFourEyes(const Action &confirmed)
{
    auto *dialog = new Dialog(tr("Turn four eyes on?"), this);
    dialog->addText(
        tr("Payments above this amount will need the approval of someone other than whoever brought the "
           "batch. So will overruled rejections, changed accounts and sanctions matches."));
    dialog->addText(
        tr("You cannot undo this alone: loosening the policy will also take a second person, signed in "
           "to another account of this computer. You are %1.")
            .arg(m_context.workspace().actor()));
    dialog->addButton(tr("Turn four eyes on"), [dialog, confirmed] {
        dialog->accept();
        confirmed();
    });
    dialog->open();
}

void SettingsDialog::save(const QList<PolicySetting> &changes)
{
    const settings::ModelSettings model = m_model->settings();
    stayFor(inBackground(&settings::saveModelSettings, model), [this, model, changes] {
        m_agents.setSettings(model);
        storeKeys(m_context, m_model->newKeys());
        if (changes.isEmpty())
            return accept();
        closeAfter(
            review::changePolicy(m_context.workspace(), changes), [this](const review::PolicyState &state) {
                m_context.banners().post(
                    state.proposed
                        ? noticeOfProposing(*state.proposed)
                        : Notice{Tone::Good, tr("The policy is saved as version %1.").arg(state.version)});
            });
    });
}

} // namespace countersign::ui
