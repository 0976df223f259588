#include "ui/context/Page.h"

#include <QShowEvent>

namespace countersign::ui {

namespace {

constexpr auto headerName = "pageHeader";

} // namespace

Page::Page(ScreenContext &context) : m_context(context), m_bannerPlace(column({}))
{
    connect(&context, &ScreenContext::changed, this, [this] {
        if (isVisible())
            reload();
    });
}

QList<QPushButton *> Page::headerButtons() const
{
    return findChild<QWidget *>(QLatin1StringView(headerName))->findChildren<QPushButton *>();
}

QWidget *Page::header(QBoxLayout *content)
{
    QFrame *strip = named(frame("header", padded(content, space::xl, 0)), headerName);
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
