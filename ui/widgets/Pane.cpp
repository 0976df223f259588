#include "ui/widgets/Pane.h"

#include "ui/theme/Icons.h"

namespace countersign::ui {

Pane::Pane(QWidget *content, QWidget *parent) : QStackedWidget(parent)
{
    addWidget(content);
    showLoading();
}

void Pane::showContent()
{
    setCurrentIndex(0);
}

void Pane::showLoading()
{
    showState(new QWidget, tr("Loading…"), {});
}

void Pane::showEmpty(const QIcon &icon, const QString &sentence, const Offer &offer)
{
    showState(iconView(icon, em() * 5 / 2), sentence, offer);
}

void Pane::showFailure(const Error &error, const Action &retry)
{
    showState(iconView(icon(iconNameOf(Tone::Bad), Tone::Bad), em() * 5 / 2),
              tr("This could not be loaded. %1").arg(error.message), {tr("Retry"), retry});
}

void Pane::showState(QWidget *picture, const QString &sentence, const Offer &offer)
{
    QLabel *words = paragraph(sentence);
    words->setAlignment(Qt::AlignCenter);
    QBoxLayout *layout = column({Stretch(), row({Stretch(), picture, Stretch()}), words}, space::l);
    if (offer.action)
        layout->addWidget(primaryButton(offer.text, this, offer.action), 0, Qt::AlignHCenter);
    layout->addStretch(1);

    QWidget *earlier = std::exchange(m_state, widgetOf(padded(layout, space::xl, space::xl)));
    addWidget(m_state);
    setCurrentWidget(m_state);
    if (earlier) {
        removeWidget(earlier);
        earlier->deleteLater();
    }
}

} // namespace countersign::ui
