#pragma once

#include "ui/desk/Desk.h"

namespace countersign::ui {

/// Says who else has the case open, and tells them the same. It takes no room while nobody has.
class ColleagueNote : public QWidget
{
    Q_OBJECT

public:
    explicit ColleagueNote(Desk &desk);

    void setCase(const QList<PaymentRecord> &payments);

private:
    void showColleagues();

    Desk &m_desk;
    QLabel *m_text;
    QList<PaymentId> m_payments;
};

} // namespace countersign::ui
