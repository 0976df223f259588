#include "ui/widgets/Dialog.h"

#include "ui/widgets/TabOrder.h"

#include <QShortcut>

namespace countersign::ui {

Dialog::Dialog(const QString &title, QWidget *parent)
    : QDialog(parent->window()),
      m_body(column({paragraph(title, Type::Title)}, space::m)),
      m_banners(new Banners),
      m_close(button(tr("Close"), this, [this] { reject(); })),
      m_buttons(widgetOf(row({Stretch(), m_close})))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    setMinimumWidth(30 * em());
    setLayout(padded(column({{m_body, 1}, m_banners, m_buttons}, space::l), space::xl, space::l));
}

void Dialog::add(const LayoutItem &item)
{
    item.addTo(*m_body);
}

void Dialog::addText(const QString &text)
{
    add(paragraph(text));
}

void Dialog::addReasonField()
{
    m_reason = named(new QLineEdit, "reason");
    m_reason->setPlaceholderText(tr("Reason, for the record"));
    m_reason->setAccessibleName(tr("Reason"));
    add(m_reason);
    m_reason->setFocus();
}

QString Dialog::reason() const
{
    return m_reason->text().trimmed();
}

void Dialog::addToFooter(QWidget *widget)
{
    static_cast<QBoxLayout *>(m_buttons->layout())->insertWidget(0, widget);
}

QPushButton *Dialog::addButton(const QString &text, const Action &action)
{
    QPushButton *added = button(text, this, action);
    m_buttons->layout()->addWidget(added);
    m_close->setText(tr("Cancel"));
    if (m_reason) {
        added->setEnabled(false);
        connect(m_reason, &QLineEdit::textChanged, added,
                [this, added] { added->setEnabled(!reason().isEmpty()); });
    }
    return added;
}

QPushButton *Dialog::addPrimaryButton(const QString &text, const Action &action)
{
    QPushButton *added = withRole(addButton(text, action), "primary");
    auto *shortcut = new QShortcut(this);
    shortcut->setKeys({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
    shortcut->setAutoRepeat(false);
    connect(shortcut, &QShortcut::activated, added, &QPushButton::click);
    added->setToolTip(shortcut->key().toString(QKeySequence::NativeText));
    return added;
}

void Dialog::resizeTo(int width, int height)
{
    resize((QSize(width, height) * em()).boundedTo(parentWidget()->size() - QSize(space::xl, space::xl) * 2));
}

void Dialog::reject()
{
    // Closing would not stop the work, only hide how it went.
    if (m_buttons->isEnabled())
        QDialog::reject();
}

void Dialog::showEvent(QShowEvent *event)
{
    // Left to itself, Qt stops at two thirds of the screen, and cuts off what needs more.
    if (!testAttribute(Qt::WA_Resized))
        resize(width(), std::max(height(), std::min(heightForWidth(width()), parentWidget()->height())));
    QDialog::showEvent(event);
}

bool Dialog::focusNextPrevChild(bool next)
{
    return moveFocusInLayoutOrder(this, next) || QDialog::focusNextPrevChild(next);
}

void Dialog::setBusy(bool busy)
{
    m_buttons->setEnabled(!busy);
    if (busy)
        m_banners->dismiss();
}

} // namespace countersign::ui
