#pragma once

#include "ui/investigation/Investigator.h"

namespace countersign::ui {

/// The part of a payment's view that starts an investigation, follows it, and shows the reports kept.
class InvestigationPanel : public QWidget
{
    Q_OBJECT

public:
    InvestigationPanel(Investigator &investigator, PaymentRecord record);

    PaymentId payment() const { return m_record.id; }

private:
    QWidget *makeButtons();
    QWidget *progressOf(const Investigator::Run &run);
    void askTheTeam();
    void follow();
    void showKept(const QList<Investigation> &kept);
    void scrollIntoSight();

    Investigator &m_investigator;
    PaymentRecord m_record;
    Latest m_loading;
    QWidget *m_buttons;
    QBoxLayout *m_layout;
    // These are made only when needed, since most cases are never investigated.
    QWidget *m_state = nullptr;
    QWidget *m_reports = nullptr;
    /// Something has happened since the panel was made, so the officer is waiting to see it.
    bool m_awaited = false;
};

} // namespace countersign::ui
