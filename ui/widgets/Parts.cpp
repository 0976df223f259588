#include "ui/widgets/Parts.h"

#include "ui/theme/Icons.h"

#include <QFormLayout>
#include <QMenu>
#include <QPainter>
#include <QScrollArea>
#include <QTimer>

namespace countersign::ui {
namespace {

constexpr std::chrono::milliseconds typingPause{60};

class IconView : public QWidget
{
public:
    explicit IconView(QIcon icon) : m_icon(std::move(icon)) {}

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        m_icon.paint(&painter, rect());
    }

private:
    QIcon m_icon;
};

QBoxLayout *box(QBoxLayout::Direction direction, std::initializer_list<LayoutItem> items, int gap)
{
    auto *layout = new QBoxLayout(direction);
    layout->setContentsMargins({});
    layout->setSpacing(gap);
    for (const LayoutItem &item : items)
        item.addTo(*layout);
    return layout;
}

/// Layouts ask a wrapping label for its height at many widths, and QLabel sets the text anew for each, which
/// would be most of the time that a case takes to appear. Most paragraphs fit on one line anyway.
class Paragraph : public QLabel
{
public:
    int heightForWidth(int width) const override
    {
        if (m_measured != std::pair(text(), font())) {
            m_measured = {text(), font()};
            m_heights.clear();
            const bool isOneRun =
                textFormat() == Qt::PlainText && text().size() < 400 && !text().contains(u'\n');
            m_lineWidth = isOneRun ? fontMetrics().horizontalAdvance(text()) + em() : INT_MAX;
        }
        const int usedWidth = qMin(width, m_lineWidth);
        if (!m_heights.contains(usedWidth))
            m_heights[usedWidth] = QLabel::heightForWidth(usedWidth);
        return m_heights[usedWidth];
    }

    QSize minimumSizeHint() const override { return {em(), fontMetrics().height()}; }

    /// An estimate, since layouts go by heightForWidth().
    QSize sizeHint() const override
    {
        const int length = fontMetrics().averageCharWidth() * int(text().size() + 1);
        const int widest = 28 * em();
        return {qMin(length, widest), fontMetrics().height() * (1 + length / widest)};
    }

private:
    mutable std::pair<QString, QFont> m_measured;
    mutable int m_lineWidth = INT_MAX;
    mutable QHash<int, int> m_heights;
};

QLabel *filledIn(QLabel *made, const QString &text, Type type)
{
    made->setTextFormat(Qt::PlainText);
    made->setFont(fontOf(type));
    made->setText(text);
    return made;
}

} // namespace

QLabel *label(const QString &text, Type type)
{
    return filledIn(new QLabel, text, type);
}

QLabel *caption(const QString &text)
{
    return withRole(label(text, Type::Caption), "muted");
}

QLabel *paragraph(const QString &text, Type type)
{
    QLabel *made = filledIn(new Paragraph, text, type);
    made->setWordWrap(true);
    made->setTextInteractionFlags(Qt::TextSelectableByMouse);
    made->setFocusPolicy(Qt::NoFocus);
    made->setMinimumWidth(em());
    return made;
}

QLabel *mutedParagraph(const QString &text)
{
    return withRole(paragraph(text), "muted");
}

QWidget *iconView(const QIcon &icon, int side)
{
    auto *view = new IconView(icon);
    view->setFixedSize(side, side);
    return view;
}

QPushButton *button(const QString &text, QObject *owner, const Action &action)
{
    auto *made = new QPushButton(text);
    made->setAutoDefault(false);
    // A click leaves the keys with the list that had them.
    made->setFocusPolicy(Qt::TabFocus);
    if (action)
        QObject::connect(made, &QPushButton::clicked, owner, action);
    return made;
}

QPushButton *primaryButton(const QString &text, QObject *owner, const Action &action)
{
    return withRole(button(text, owner, action), "primary");
}

QPushButton *linkButton(const QString &text, QObject *owner, const Action &action)
{
    QPushButton *made = withRole(button(text, owner, action), "link");
    made->setCursor(Qt::PointingHandCursor);
    return made;
}

QPushButton *withMenu(QPushButton *button, QMenu *menu)
{
    // As a page's first child, a menu makes setFocusProxy() of Qt 6.4 cut that page out of the order of tabs.
    menu->setParent(button, menu->windowFlags());
    QObject::connect(button, &QPushButton::clicked, menu, [button, menu] {
        const QWidget *window = button->window();
        const bool fitsBelow =
            button->mapTo(window, button->rect().bottomLeft()).y() + menu->sizeHint().height() <
            window->height();
        menu->popup(
            button->mapToGlobal(QPoint(0, fitsBelow ? button->height() : -menu->sizeHint().height())));
    });
    return button;
}

QPushButton *withIcon(QPushButton *button, const QIcon &icon)
{
    button->setIcon(icon);
    button->setText(u' ' + button->text());
    return button;
}

QLineEdit *searchField(const QString &placeholder, QObject *owner, const Action &search)
{
    auto *field = new QLineEdit;
    field->setPlaceholderText(placeholder);
    field->setAccessibleName(placeholder);
    field->addAction(icon(u"search"_s), QLineEdit::LeadingPosition);
    auto *pause = new QTimer(field);
    pause->setSingleShot(true);
    pause->setInterval(typingPause);
    QObject::connect(field, &QLineEdit::textChanged, pause, qOverload<>(&QTimer::start));
    QObject::connect(pause, &QTimer::timeout, owner, search);
    return field;
}

QFrame *frame(const char *role, QLayout *layout)
{
    auto *made = withRole(new QFrame, role);
    made->setLayout(layout);
    return made;
}

QFrame *tintedFrame(Tone tone, QLayout *layout)
{
    // In the order of Tone.
    return frame(std::array{"neutral", "info", "good", "warning", "bad"}[size_t(tone)], layout);
}

QFrame *hairline()
{
    auto *line = withRole(new QFrame, "hairline");
    line->setFixedHeight(1);
    return line;
}

QWidget *scrolling(QWidget *content)
{
    auto *area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(content);
    return area;
}

void LayoutItem::addTo(QBoxLayout &layout) const
{
    if (m_widget)
        layout.addWidget(m_widget, m_stretch);
    else if (m_layout)
        layout.addLayout(m_layout, m_stretch);
    else
        layout.addStretch(m_stretch);
}

QBoxLayout *row(std::initializer_list<LayoutItem> items, int gap)
{
    return box(QBoxLayout::LeftToRight, items, gap);
}

QBoxLayout *column(std::initializer_list<LayoutItem> items, int gap)
{
    return box(QBoxLayout::TopToBottom, items, gap);
}

QBoxLayout *padded(QBoxLayout *layout, int sides, int ends)
{
    layout->setContentsMargins(sides, ends, sides, ends);
    return layout;
}

QFormLayout *form()
{
    auto *layout = new QFormLayout;
    layout->setContentsMargins({});
    layout->setHorizontalSpacing(space::l);
    layout->setVerticalSpacing(space::s);
    layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return layout;
}

QWidget *widgetOf(QLayout *layout)
{
    auto *widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QString withoutMnemonics(QString text)
{
    return text.replace(u'&', "&&"_L1);
}

QString plainToolTip(const QString &text)
{
    return text.isEmpty() ? text : u"<p style='white-space:pre-wrap'>%1</p>"_s.arg(text.toHtmlEscaped());
}

int em()
{
    return QFontMetrics(fontOf(Type::Body)).height();
}

} // namespace countersign::ui
