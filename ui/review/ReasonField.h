#pragma once

#include <QLineEdit>

namespace countersign::ui {

/// Where the reason is typed or picked. While it is empty a digit picks a saved reason. Down goes through
/// the saved reasons, and Up through those given before.
class ReasonField : public QLineEdit
{
    Q_OBJECT

public:
    ReasonField();

    void setSaved(const QStringList &reasons) { m_saved = reasons; }
    /// Empties the field, and keeps its text for Up.
    void putAway();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void recall(int step);

    QStringList m_saved;
    /// Latest first.
    QStringList m_earlier;
    /// Above zero in m_saved, and below it in m_earlier.
    qsizetype m_recalled = 0;
    /// The last key, if it picked a reason.
    QString m_digit;
};

} // namespace countersign::ui
