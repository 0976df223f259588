#pragma once

#include "core/review/policy/Policies.h"
#include "ui/widgets/Banners.h"
#include "ui/widgets/Jobs.h"
#include "ui/widgets/Table.h"

class QComboBox;
class QPlainTextEdit;

namespace countersign::ui {

class Pane;

/// The policy's figures, as a draft. Its owner saves the changes.
class PolicyPage : public QWidget
{
    Q_OBJECT

public:
    PolicyPage(review::Workspace &workspace, Banners &banners, Jobs &jobs);

    /// Fails, naming the field, if a value is not valid.
    Result<QList<PolicySetting>> changes() const;
    bool turnsFourEyesOn() const;

private:
    QLayout *fields();
    QWidget *editorFor(const QString &key, QWidget *onceEdited);
    void load();
    void showState(const review::PolicyState &state);
    void showProposal(const review::PolicyState &state);
    Result<Policy> draft() const;
    void askForLimit();
    /// All of the changes, or that of one setting.
    void tryOnPastBatches(const QString &onlyKey = {});

    review::Workspace &m_workspace;
    Banners &m_banners;
    Jobs &m_jobs;
    Banners *m_proposal;
    QComboBox *m_callBack;
    QPlainTextEdit *m_guidance;
    QMap<QString, QLineEdit *> m_fields;
    Table<PolicySetting> *m_ownLimits;
    Pane *m_pane = nullptr;
    std::optional<Policy> m_inForce;
};

} // namespace countersign::ui
