#include "ui/widgets/Fitting.h"

#include "ui/theme/Preferences.h"

#include <QHeaderView>
#include <QHelpEvent>
#include <QPainter>
#include <QTableView>
#include <QToolTip>

namespace countersign::ui {
namespace {

class BesideOrBelow : public QWidget
{
public:
    BesideOrBelow(QBoxLayout *items, int leastWidth) : m_items(items), m_leastWidth(leastWidth)
    {
        setLayout(items);
    }

protected:
    void resizeEvent(QResizeEvent * /*event*/) override
    {
        m_items->setDirection(width() < m_leastWidth ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    }

private:
    QBoxLayout *m_items;
    int m_leastWidth;
};

class LesserColumn : public QObject
{
public:
    LesserColumn(QTableView *table, int column, int leastWidth)
        : QObject(table),
          m_table(table),
          m_column(column),
          m_leastWidth(leastWidth)
    {
    }

    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() == QEvent::Resize)
            m_table->setColumnHidden(m_column, m_table->width() < m_leastWidth);
        return false;
    }

private:
    QTableView *m_table;
    int m_column;
    int m_leastWidth;
};

class ListAndDetail : public QSplitter
{
public:
    ListAndDetail(QString key, int listWidth) : m_key(std::move(key)), m_listWidth(listWidth)
    {
        connect(this, &QSplitter::splitterMoved, this, [this](int width) { setPreference(m_key, width); });
    }

protected:
    void resizeEvent(QResizeEvent *event) override
    {
        QSplitter::resizeEvent(event);
        constexpr int detailInLines = 28;
        const QVariant chosen = preference(m_key);
        const int list =
            chosen.isValid() ? chosen.toInt() : qBound(em(), width() - detailInLines * em(), m_listWidth);
        setSizes({list, qMax(1, width() - handleWidth() - list)});
    }

private:
    QString m_key;
    int m_listWidth;
};

} // namespace

ShortLabel::ShortLabel(const QString &text, Type type, Qt::TextElideMode where) : m_where(where)
{
    setTextFormat(Qt::PlainText);
    setFont(fontOf(type));
    setText(text);
    setMinimumWidth(em());
}

bool ShortLabel::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip || width() >= sizeHint().width())
        return QLabel::event(event);
    QToolTip::showText(static_cast<QHelpEvent *>(event)->globalPos(), plainToolTip(text()), this);
    return true;
}

void ShortLabel::paintEvent(QPaintEvent * /*event*/)
{
    const bool fits = width() >= sizeHint().width();
    QPainter(this).drawText(contentsRect(), int(alignment()),
                            fits ? text()
                                 : fontMetrics().elidedText(text(), m_where, contentsRect().width()));
}

QWidget *besideOrBelow(std::initializer_list<LayoutItem> items, int leastWidth, int gap)
{
    return new BesideOrBelow(row(items, gap), leastWidth);
}

void keepWithinWidth(QTableView *table, int lesserColumn, int leastWidth)
{
    table->horizontalHeader()->setStretchLastSection(false);
    table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    table->installEventFilter(new LesserColumn(table, lesserColumn, leastWidth));
}

QSplitter *splitter(const char *name, QWidget *list, QWidget *detail, int listWidth)
{
    QSplitter *made = named(new ListAndDetail("splitters/"_L1 + QLatin1StringView(name), listWidth), name);
    made->setHandleWidth(1);
    made->setChildrenCollapsible(false);
    made->addWidget(list);
    made->addWidget(detail);
    made->setStretchFactor(1, 1);
    made->setSizes({listWidth, 1});
    return made;
}

} // namespace countersign::ui
