#pragma once

#include "ui/widgets/Parts.h"

class QGridLayout;

namespace countersign::ui {

/// The saved reasons, each behind its digit.
class ReasonChoices : public QWidget
{
    Q_OBJECT

public:
    ReasonChoices();

    void setReasons(const QStringList &reasons);

signals:
    void picked(const QString &reason);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void fitTexts();

    QGridLayout *m_grid;
    QStringList m_reasons;
    QList<QPushButton *> m_buttons;
};

} // namespace countersign::ui
