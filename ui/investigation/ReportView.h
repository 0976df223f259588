#pragma once

#include "core/payments/Investigation.h"
#include "ui/context/ScreenContext.h"

namespace countersign::ui {

/// One report of the team, marked as advice, with a link to each payment that it cites.
class ReportView : public QFrame
{
    Q_OBJECT

public:
    ReportView(ScreenContext &context, Investigation investigation);

private:
    void addOurReport(QBoxLayout *content) const;
    QLayout *citations();
    QLayout *footer();
    void showContributions();
    void save();

    ScreenContext &m_context;
    Investigation m_investigation;
};

} // namespace countersign::ui
