#include "ui/review/ReasonChoices.h"

#include <QGridLayout>

namespace countersign::ui {

ReasonChoices::ReasonChoices() : m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    m_grid->setSpacing(space::xs);
    m_grid->setColumnStretch(0, 1);
    m_grid->setColumnStretch(1, 1);
}

void ReasonChoices::setReasons(const QStringList &reasons)
{
    if (std::exchange(m_reasons, reasons) == reasons)
        return;
    for (int place = int(m_buttons.size()); place < reasons.size(); ++place) {
        QPushButton *choice =
            withRole(button({}, this, [this, place] { emit picked(m_reasons.at(place)); }), "choice");
        choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        choice->setFont(fontOf(Type::Caption));
        choice->setFocusPolicy(Qt::NoFocus);
        m_grid->addWidget(choice, place / 2, place % 2);
        m_buttons << choice;
    }
    for (int place = 0; place < m_buttons.size(); ++place) {
        m_buttons[place]->setVisible(place < reasons.size());
        m_buttons[place]->setToolTip(plainToolTip(reasons.value(place)));
        m_buttons[place]->setAccessibleName(reasons.value(place));
    }
    fitTexts();
}

void ReasonChoices::resizeEvent(QResizeEvent * /*event*/)
{
    fitTexts();
}

void ReasonChoices::fitTexts()
{
    const QFontMetrics metrics(fontOf(Type::Caption));
    for (int place = 0; place < m_reasons.size(); ++place) {
        const QString text = QString::number(place + 1) + "   "_L1 + m_reasons.at(place);
        m_buttons[place]->setText(
            withoutMnemonics(metrics.elidedText(text, Qt::ElideRight, width() / 2 - space::xl)));
    }
}

} // namespace countersign::ui
