#include "ui/context/Page.h"

#include <QShowEvent>

namespace countersign::ui {

Page::Page(ScreenContext &context) : m_context(context), m_bannerPlace(column({}))
{
    connect(&context, &ScreenContext::changed, this, [this] {
        if (isVisible())
            reload();
    });
}

QList<QPushButton *> Page::offeredButtons() const
{
    QMultiHash<QString, QPushButton *> byText;
    QList<QPushButton *> buttons = findChildren<QPushButton *>();
    buttons.removeIf([](const QPushButton *one) {
        return !one->isEnabled() || !one->isVisible() || one->text().trimmed().isEmpty();
    });
    for (QPushButton *one : std::as_const(buttons))
        byText.insert(one->text(), one);
    buttons.removeIf([&](const QPushButton *one) { return byText.count(one->text()) > 1; });
    return buttons;
}

QWidget *Page::header(QBoxLayout *content)
{
    QFrame *strip = frame("header", padded(content, space::xl, 0));
    strip->setFixedHeight(em() * 7 / 2);
    return strip;
}

void Page::showEvent(QShowEvent *event)
{
    if (event->spontaneous())
        return;
    Banners &banners = m_context.banners();
    m_bannerPlace->addWidget(&banners);
    banners.showIfNeeded();
    reload();
}

} // namespace countersign::ui
