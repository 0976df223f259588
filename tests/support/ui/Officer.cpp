#include "tests/support/ui/Officer.h"

#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QMenu>
#include <QMimeData>
#include <QTabBar>

#include <stdexcept>

namespace countersign::test {
namespace {

constexpr int patienceMs = 20'000;

template <typename Widget, typename Test>
Widget *inSight(const QWidget *window, Test test)
{
    for (Widget *widget : window->findChildren<Widget *>()) {
        if (widget->isVisible() && widget->window() == window && test(widget))
            return widget;
    }
    return nullptr;
}

QModelIndex rowWith(const QAbstractItemModel &model, const QString &text, const QModelIndex &parent = {})
{
    for (int row = 0; row < model.rowCount(parent); ++row) {
        for (int column = 0; column < model.columnCount(parent); ++column) {
            if (const QModelIndex cell = model.index(row, column, parent); cell.data().toString() == text)
                return cell;
        }
        if (const QModelIndex below = rowWith(model, text, model.index(row, 0, parent)); below.isValid())
            return below;
    }
    return {};
}

} // namespace

QWidget *Officer::front() const
{
    return QApplication::activeModalWidget() ? QApplication::activeModalWidget() : m_window;
}

QStringList Officer::textInSight() const
{
    QStringList texts;
    inSight<QWidget>(front(), [&](const QWidget *widget) {
        if (qobject_cast<const QLabel *>(widget) || qobject_cast<const QAbstractButton *>(widget))
            texts << widget->property("text").toString().replace(QChar::Nbsp, u' ');
        else
            texts << widget->accessibleName();
        return false;
    });
    texts.removeAll(QString());
    return texts;
}

bool Officer::sees(const QString &text) const
{
    return !textInSight().filter(text).isEmpty();
}

void Officer::waitUntil(const QString &what, const std::function<bool()> &condition) const
{
    if (!QTest::qWaitFor(condition, patienceMs))
        giveUp("Waited in vain for "_L1 + what);
}

void Officer::giveUp(const QString &why) const
{
    qWarning().noquote() << why << "\nIn sight:" << textInSight().join(" | "_L1);
    throw std::runtime_error(why.toStdString());
}

void Officer::waitFor(const QString &text) const
{
    waitUntil(text, [&] { return sees(text); });
}

void Officer::waitForNoDialog() const
{
    waitUntil(u"the dialog to close"_s, [this] { return front() == m_window; });
}

QWidget *Officer::findWidget(const QMetaObject &type, const QString &name) const
{
    QWidget *found = nullptr;
    waitUntil(name, [&] {
        found = inSight<QWidget>(
            front(), [&](QWidget *widget) { return widget->objectName() == name && type.cast(widget); });
        return found != nullptr;
    });
    return found;
}

QWidget *Officer::focused() const
{
    // Without a window manager, nothing else gives a window the keys.
    waitUntil(u"the keyboard"_s, [this] {
        if (!front()->isActiveWindow())
            front()->activateWindow();
        return QApplication::activeWindow() == front();
    });
    return QApplication::focusWidget() ? QApplication::focusWidget() : front();
}

void Officer::press(QKeyCombination key) const
{
    QTest::keyClick(focused(), key.key(), key.keyboardModifiers());
}

void Officer::type(const QString &text) const
{
    for (const QChar character : text) {
        if (character == u'\n')
            press(Qt::Key_Return);
        else
            QTest::keyClick(focused(), character.toLatin1());
    }
}

void Officer::fill(const char *name, const QString &text) const
{
    find<QWidget>(name)->setFocus();
    press(Qt::CTRL | Qt::Key_A);
    if (text.isEmpty())
        press(Qt::Key_Delete);
    type(text);
}

QAbstractButton *Officer::findButton(const QString &text) const
{
    QAbstractButton *found = nullptr;
    waitUntil(u"the button "_s + text, [&] {
        found = inSight<QAbstractButton>(front(), [&](const QAbstractButton *button) {
            // One that has just been added has no room until the layouts above it have grown.
            return button->isEnabled() && button->height() > 1 && button->text().trimmed().startsWith(text);
        });
        return found != nullptr;
    });
    return found;
}

void Officer::click(const QString &text) const
{
    QAbstractButton *button = findButton(text);
    // Near the left edge, where a radio button is sensitive too.
    QTest::mouseClick(button, Qt::LeftButton, {}, {button->height() / 2, button->height() / 2});
}

void Officer::choose(const char *comboBox, const QString &item) const
{
    auto *box = find<QComboBox>(comboBox);
    waitUntil(item, [&] { return box->findText(item, Qt::MatchStartsWith) >= 0; });
    box->showPopup();
    box->view()->setCurrentIndex(box->model()->index(box->findText(item, Qt::MatchStartsWith), 0));
    QTest::keyClick(box->view(), Qt::Key_Return);
}

void Officer::chooseFromMenu(const QString &button, const QString &item) const
{
    click(button);
    auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
    if (!menu)
        giveUp(button + " opens no menu"_L1);
    const QList<QAction *> actions = menu->actions();
    const auto action =
        std::ranges::find_if(actions, [&](const QAction *a) { return a->text().startsWith(item); });
    waitUntil(item, [&] { return action != actions.end() && (*action)->isEnabled(); });
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*action).center());
}

void Officer::openTab(const QString &text) const
{
    waitUntil(u"the tab "_s + text, [&] {
        return inSight<QTabBar>(front(), [&](QTabBar *bar) {
                   for (int tab = 0; tab < bar->count(); ++tab) {
                       if (bar->isTabVisible(tab) && bar->tabText(tab).startsWith(text))
                           QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
                   }
                   return bar->tabText(bar->currentIndex()).startsWith(text);
               }) != nullptr;
    });
}

void Officer::chooseFile(const QString &path) const
{
    auto *name = find<QLineEdit>("fileNameEdit");
    const QPointer<QWidget> dialog = front();
    // Until the dialog has the keys, Return is the window's shortcut.
    focused();
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
    waitUntil(u"the file dialog to close"_s, [&] { return front() != dialog; });
}

void Officer::giveReason(const QString &reason) const
{
    waitUntil(u"a dialog"_s, [this] { return front() != m_window; });
    fill("reason", reason);
    const QPointer<QWidget> dialog = front();
    press(Qt::CTRL | Qt::Key_Return);
    waitUntil(u"the dialog to close"_s, [&] { return front() != dialog; });
}

void Officer::drop(const QString &path) const
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    const QPoint middle = m_window->rect().center();
    QDragEnterEvent enter(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent letGo(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(m_window, &enter);
    QApplication::sendEvent(m_window, &letGo);
}

void Officer::selectRow(const char *view, const QString &text) const
{
    auto *rows = find<QAbstractItemView>(view);
    waitUntil(u"the row "_s + text, [&] { return rowWith(*rows->model(), text).isValid(); });
    const QModelIndex cell = rowWith(*rows->model(), text);
    rows->scrollTo(cell);
    rows->setFocus();
    QTest::mouseClick(rows->viewport(), Qt::LeftButton, {}, rows->visualRect(cell).center());
}

QStringList Officer::cells(const char *view, const QString &heading) const
{
    const QAbstractItemModel &model = *find<QAbstractItemView>(view)->model();
    int column = 0;
    const auto isWanted = [&] {
        return heading.isEmpty() || model.headerData(column, Qt::Horizontal) == heading;
    };
    while (!isWanted() && column < model.columnCount({}))
        ++column;
    QStringList texts;
    for (int row = 0; row < model.rowCount(); ++row)
        texts << model.index(row, column).data().toString();
    return texts;
}

} // namespace countersign::test
