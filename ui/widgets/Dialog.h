#pragma once

#include "ui/widgets/Await.h"
#include "ui/widgets/Banners.h"

#include <QDialog>

namespace countersign::ui {

/// A heading, a body, inline errors and a row of buttons. Show it with open(); it deletes itself on closing.
class Dialog : public QDialog
{
    Q_OBJECT

public:
    Dialog(const QString &title, QWidget *parent);

    void add(const LayoutItem &item);
    void addText(const QString &text);
    /// The buttons added after this stay off until there is a reason.
    void addReasonField();
    QString reason() const;

    /// At the left of the buttons.
    void addToFooter(QWidget *widget);
    /// Return presses none of these. With the first, "Close" becomes "Cancel".
    QPushButton *addButton(const QString &text, const Action &action);
    /// Ctrl+Return presses this one.
    QPushButton *addPrimaryButton(const QString &text, const Action &action);

    /// Sets the size in lines of text, as far as the parent window has room.
    void resizeTo(int width, int height);
    Banners &banners() { return *m_banners; }

    /// Keeps its buttons off while the work runs. `done` gets the value; a failure is shown, and what was
    /// typed is kept.
    template <typename T, typename Done>
    void stayFor(const QFuture<Result<T>> &work, Done done)
    {
        setBusy(true);
        await(this, work, [this, done = std::move(done)](const Result<T> &result) {
            setBusy(false);
            m_banners->deliver(result, done);
        });
    }

    /// As stayFor(), and closes if the work succeeds.
    template <typename T, typename Done>
    void closeAfter(const QFuture<Result<T>> &work, Done done)
    {
        stayFor(work, [this, done = std::move(done)](const auto &...value) {
            accept();
            done(value...);
        });
    }

    void reject() override;

protected:
    bool focusNextPrevChild(bool next) override;
    void showEvent(QShowEvent *event) override;

private:
    void setBusy(bool busy);

    QBoxLayout *m_body;
    Banners *m_banners;
    QPushButton *m_close;
    QWidget *m_buttons;
    QLineEdit *m_reason = nullptr;
};

/// The dialog for a step that is recorded with a reason. `start` is given the reason, and returns the work.
template <typename Start, typename Done>
void askReason(QWidget *parent, const QString &title, const QString &text, const QString &verb, Start start,
               Done done)
{
    auto *dialog = new Dialog(title, parent);
    dialog->addText(text);
    dialog->addReasonField();
    dialog->addPrimaryButton(verb, [=] { dialog->closeAfter(start(dialog->reason()), done); });
    dialog->open();
}

} // namespace countersign::ui
