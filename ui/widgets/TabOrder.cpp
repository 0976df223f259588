#include "ui/widgets/TabOrder.h"

#include <QLayout>
#include <QScrollArea>
#include <QVariant>

#include <algorithm>
#include <tuple>

namespace countersign::ui {
namespace {

constexpr auto tabsToProperty = "tabsTo";

void addLaidOut(const QLayout *layout, QWidgetList &widgets)
{
    for (int place = 0; layout && layout->itemAt(place); ++place) {
        QLayoutItem *item = layout->itemAt(place);
        if (item->widget())
            widgets << item->widget();
        else
            addLaidOut(item->layout(), widgets);
    }
}

/// Splitters and tab widgets have no layout, so their children go by position.
QWidgetList childrenInTabOrder(const QWidget *parent)
{
    QWidgetList laidOut;
    addLaidOut(parent->layout(), laidOut);
    QWidgetList children = parent->findChildren<QWidget *>(Qt::FindDirectChildrenOnly);
    std::ranges::stable_sort(children, {}, [&](QWidget *child) {
        return std::make_tuple(laidOut.indexOf(child), child->y(), child->x());
    });
    for (QWidget *first : std::as_const(laidOut)) {
        if (auto *second = first->property(tabsToProperty).value<QWidget *>();
            second && children.removeOne(second))
            children.insert(children.indexOf(first) + 1, second);
    }
    return children;
}

void addTabStops(const QWidget *parent, QWidgetList &stops)
{
    for (QWidget *child : childrenInTabOrder(parent)) {
        if (child->isWindow() || !child->isVisible() || !child->isEnabled())
            continue;
        if ((child->focusPolicy() & Qt::TabFocus) != 0 && !child->focusProxy())
            stops << child;
        addTabStops(child, stops);
    }
}

} // namespace

bool moveFocusInLayoutOrder(QWidget *window, bool isForward)
{
    // Qt also moves the focus on when its widget is hidden or disabled.
    QWidget *focused = window->focusWidget();
    if (!focused || !focused->isVisible() || !focused->isEnabled())
        return false;
    QWidgetList stops;
    addTabStops(window, stops);
    const qsizetype place = stops.indexOf(focused);
    if (place < 0)
        return false;
    QWidget *next = stops.at((place + (isForward ? 1 : stops.size() - 1)) % stops.size());
    next->setFocus(isForward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    for (QWidget *outer = next->parentWidget(); outer && outer != window; outer = outer->parentWidget()) {
        if (auto *area = qobject_cast<QScrollArea *>(outer))
            area->ensureWidgetVisible(next);
    }
    return true;
}

void tabStraightTo(QWidget *first, QWidget *second)
{
    first->setProperty(tabsToProperty, QVariant::fromValue(second));
}

} // namespace countersign::ui
