#pragma once

#include "core/base/Text.h"
#include "tests/support/SharedData.h"

#include <QAbstractItemView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include <functional>

namespace countersign::test {

/// Works a window as a person does: by what is in sight in the front window, with real keys and clicks.
/// Each step waits for what it needs. If that never comes it throws, with all the text that is in sight.
class Officer
{
public:
    /// The dialog on top, or else the window.
    QWidget *front() const;

    template <typename Widget>
    Widget *find(const char *name) const
    {
        return static_cast<Widget *>(findWidget(Widget::staticMetaObject, QLatin1StringView(name)));
    }

    /// Whether a label or button has this text now.
    bool sees(const QString &text) const;
    void waitFor(const QString &text) const;
    void waitUntil(const QString &what, const std::function<bool()> &condition) const;
    void waitForNoDialog() const;

    /// Keys go to the widget that has the focus.
    void press(QKeyCombination key) const;
    void type(const QString &text) const;
    /// Replaces the text of a line edit, spin box or editable combo box.
    void fill(const char *name, const QString &text) const;
    /// The enabled button whose text starts like this.
    void click(const QString &text) const;
    void choose(const char *comboBox, const QString &item) const;
    void chooseFromMenu(const QString &button, const QString &item) const;
    void openTab(const QString &text) const;
    /// Types into the file dialog that is opening.
    void chooseFile(const QString &path) const;
    /// Answers a dialog that asks for a reason.
    void giveReason(const QString &reason) const;
    void drop(const QString &path) const;

    /// Clicks the first row that has this text in a cell.
    void selectRow(const char *view, const QString &text) const;
    /// The text of one column, or for a list its top rows.
    QStringList cells(const char *view, const QString &heading = {}) const;

protected:
    [[noreturn]] void giveUp(const QString &why) const;
    void setWindow(QWidget *window) { m_window = window; }

private:
    QWidget *findWidget(const QMetaObject &type, const QString &name) const;
    QWidget *focused() const;
    QStringList textInSight() const;
    QAbstractButton *findButton(const QString &text) const;

    QWidget *m_window = nullptr;
};

} // namespace countersign::test
