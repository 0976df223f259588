#pragma once

#include "core/review/reconciliation/ReleaseProgress.h"
#include "ui/context/ScreenContext.h"
#include "ui/widgets/Listing.h"

namespace countersign::ui {

/// Each release with how far it has got, and the selected one's steps and lines.
class ReleaseList : public QWidget
{
    Q_OBJECT

public:
    explicit ReleaseList(ScreenContext &context);

    void reload();

private:
    void showSelected();

    ScreenContext &m_context;
    Listing<review::ReleaseProgress> *m_listing;
    QBoxLayout *m_stepsPlace;
    QWidget *m_steps = nullptr;
    Table<PaymentRecord> *m_lines;
    Latest m_loading;
};

} // namespace countersign::ui
