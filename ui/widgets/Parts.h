#pragma once

#include "core/base/Text.h"
#include "ui/theme/Theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include <functional>

class QFormLayout;
class QMenu;

/// The small widgets that every screen is made of, ready styled. A label from here never takes text for HTML.
namespace countersign::ui {

using Action = std::function<void()>;

/// Gives a widget one of the roles in window.qss.
template <typename Widget>
Widget *withRole(Widget *widget, const char *role)
{
    widget->setProperty("role", QLatin1StringView(role));
    return widget;
}

/// Names a widget, for tests and for remembering its size.
template <typename Widget>
Widget *named(Widget *widget, const char *name)
{
    widget->setObjectName(QLatin1StringView(name));
    return widget;
}

QLabel *label(const QString &text = {}, Type type = Type::Body);
QLabel *caption(const QString &text = {});
/// Wraps, can be selected, and never makes its window wider.
QLabel *paragraph(const QString &text = {}, Type type = Type::Body);
QLabel *mutedParagraph(const QString &text = {});
QWidget *iconView(const QIcon &icon, int side);

QPushButton *button(const QString &text, QObject *owner, const Action &action);
QPushButton *primaryButton(const QString &text, QObject *owner, const Action &action);
QPushButton *linkButton(const QString &text, QObject *owner, const Action &action);

/// Makes the button own and open the menu. QPushButton::setMenu() would run a nested event loop.
QPushButton *withMenu(QPushButton *button, QMenu *menu);
/// Gives the button an icon, with a gap before its text.
QPushButton *withIcon(QPushButton *button, const QIcon &icon);

/// Calls `search` once typing pauses.
QLineEdit *searchField(const QString &placeholder, QObject *owner, const Action &search);

QFrame *frame(const char *role, QLayout *layout);
QFrame *tintedFrame(Tone tone, QLayout *layout);
QFrame *hairline();
/// Scrolls up and down only.
QWidget *scrolling(QWidget *content);

/// Stands for free space among the items of row() and column().
struct Stretch {
};

class LayoutItem
{
public:
    LayoutItem(QWidget *widget, int stretch = 0) : m_widget(widget), m_stretch(stretch) {}
    LayoutItem(QLayout *layout, int stretch = 0) : m_layout(layout), m_stretch(stretch) {}
    LayoutItem(Stretch /*space*/) : m_stretch(1) {}

    void addTo(QBoxLayout &layout) const;

private:
    QWidget *m_widget = nullptr;
    QLayout *m_layout = nullptr;
    int m_stretch = 0;
};

QBoxLayout *row(std::initializer_list<LayoutItem> items, int gap = space::s);
QBoxLayout *column(std::initializer_list<LayoutItem> items, int gap = space::s);
QBoxLayout *padded(QBoxLayout *layout, int sides, int ends);
QFormLayout *form();
QWidget *widgetOf(QLayout *layout);

/// Keeps "&" in a button, tab or menu from becoming a shortcut.
QString withoutMnemonics(QString text);
/// Keeps a tooltip from being taken for HTML.
QString plainToolTip(const QString &text);

/// The height of a line of body text. Sizes are multiples of it, so that they follow the font.
int em();

} // namespace countersign::ui
