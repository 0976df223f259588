#include "ui/review/ReasonField.h"

#include "ui/widgets/Parts.h"

#include <QKeyEvent>

namespace countersign::ui {

ReasonField::ReasonField()
{
    named(this, "reason");
    setPlaceholderText(tr("Reason, for the record and its auditors"));
    setAccessibleName(tr("Reason"));
    connect(this, &QLineEdit::textChanged, this, [this] { m_recalled = 0; });
    // Any change of the text moves the cursor too.
    connect(this, &QLineEdit::cursorPositionChanged, this, [this] { m_digit.clear(); });
}

void ReasonField::putAway()
{
    m_earlier.removeAll(text());
    m_earlier.prepend(text());
    clear();
}

void ReasonField::keyPressEvent(QKeyEvent *event)
{
    if (isReadOnly())
        return QLineEdit::keyPressEvent(event);
    const int key = event->key();
    if (key == Qt::Key_Up || key == Qt::Key_Down)
        return recall(key == Qt::Key_Up ? -1 : 1);
    const QString typed = event->text();
    if (const int number = typed.toInt(); text().isEmpty() && number >= 1 && number <= m_saved.size()) {
        setText(m_saved[number - 1]);
        m_recalled = number;
        m_digit = typed;
        return;
    }
    // The digit turns out to begin a reason of the officer's own, such as "2nd reminder".
    if (!m_digit.isEmpty() && (key == Qt::Key_Backspace || (!typed.isEmpty() && typed.front().isPrint())))
        setText(std::exchange(m_digit, {}));
    if (key == Qt::Key_End || key == Qt::Key_Right)
        m_digit.clear();
    QLineEdit::keyPressEvent(event);
}

void ReasonField::recall(int step)
{
    const qsizetype wanted = m_recalled + step;
    if (wanted < -m_earlier.size() || wanted > m_saved.size())
        return;
    setText(wanted > 0 ? m_saved[wanted - 1] : wanted < 0 ? m_earlier[-wanted - 1] : QString());
    m_recalled = wanted;
}

} // namespace countersign::ui
