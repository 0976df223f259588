#pragma once

#include "ui/context/ScreenContext.h"

namespace countersign::ui {

/// Says who else has the case open, and tells them the same. It takes no room while nobody has.
class ColleagueNote : public QWidget
{
    Q_OBJECT

public:
    explicit ColleagueNote(ScreenContext &context);

    void setCase(const QList<PaymentRecord> &payments);

private:
    void showColleagues();

    ScreenContext &m_context;
    QLabel *m_text;
    QList<PaymentId> m_payments;
};

} // namespace countersign::ui
