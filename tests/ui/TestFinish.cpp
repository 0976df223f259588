#include "core/review/policy/Policies.h"
#include "tests/support/ui/Tour.h"
#include "ui/context/Page.h"
#include "ui/widgets/Banners.h"
#include "ui/widgets/Wording.h"

#include <QAccessible>
#include <QComboBox>
#include <QHeaderView>
#include <QPointer>
#include <QRadioButton>
#include <QSplitter>
#include <QTabBar>
#include <QTableView>

using namespace countersign;
using namespace countersign::test;

namespace {

bool isAControl(const QWidget *widget)
{
    const bool isAPart = qobject_cast<const QComboBox *>(widget->parent()) ||
                         widget->objectName().startsWith("qt_"_L1) ||
                         widget->inherits("QLineEditIconButton") || qobject_cast<const QHeaderView *>(widget);
    return !isAPart && !widget->focusProxy() &&
           ((widget->focusPolicy() & Qt::TabFocus) != 0 || qobject_cast<const QAbstractButton *>(widget));
}

QString nameOfScreen(const QWidget *front)
{
    QString name = front->windowTitle();
    for (const ui::Page *page : front->findChildren<ui::Page *>()) {
        if (page->isVisible())
            name = QString::fromLatin1(page->metaObject()->className());
    }
    for (const QTabBar *tabs : front->findChildren<QTabBar *>()) {
        if (tabs->isVisible())
            name += u", "_s + tabs->tabText(tabs->currentIndex());
    }
    return name;
}

struct RoundOfTabs {
    QSet<const QWidget *> reached;
    /// Each move to a control that lies wholly above the one before, and not to its right.
    QStringList movesBack;
};

/// Presses Tab until it comes round, and puts the focus back.
RoundOfTabs tabRound(const Office &office, const QWidget *front)
{
    const auto areaOf = [front](const QWidget *widget) {
        return QRect(widget->mapTo(front, QPoint()), widget->size());
    };
    const QPointer<QWidget> start = front->focusWidget();
    RoundOfTabs tabs;
    office.press(Qt::Key_Tab);
    for (const QWidget *from = front->focusWidget(); from && !tabs.reached.contains(from);
         from = front->focusWidget()) {
        tabs.reached << from;
        office.press(Qt::Key_Tab);
        const QWidget *to = front->focusWidget();
        if (to && areaOf(to).bottom() < areaOf(from).top() && areaOf(to).left() <= areaOf(from).center().x())
            tabs.movesBack << u"%1: from %2 to %3"_s.arg(nameOfScreen(front), describe(from), describe(to));
    }
    if (start)
        start->setFocus();
    return tabs;
}

} // namespace

class TestFinish : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { QLocale::setDefault(QLocale::system()); }

    void everyControlHasAName()
    {
        Office office(onTheDayOfTheTour);
        QStringList nameless;
        int controls = 0;
        tour(office, [&](QWidget *front) {
            for (QWidget *widget : front->findChildren<QWidget *>()) {
                if (!widget->isVisible() || !isAControl(widget))
                    continue;
                ++controls;
                if (QAccessible::queryAccessibleInterface(widget)
                        ->text(QAccessible::Name)
                        .trimmed()
                        .isEmpty())
                    nameless << describe(widget);
            }
        });
        nameless.removeDuplicates();
        QVERIFY2(nameless.isEmpty(), qPrintable(nameless.join(u'\n')));
        QVERIFY(controls > 100);
    }

    void remembersItsLayout()
    {
        Office office;
        office.reviewWorkedExample();
        QSplitterHandle *handle = office.find<QSplitter>("review")->handle(1);
        const auto drag = [](QWidget *widget, QPoint from) {
            QTest::mouseMove(widget, from);
            QTest::mousePress(widget, Qt::LeftButton, {}, from);
            QTest::mouseMove(widget, from + QPoint(40, 0));
            QTest::mouseRelease(widget, Qt::LeftButton, {}, from + QPoint(40, 0));
        };
        office.waitUntilAtRest(); // The list has only just appeared.
        const int firstWidth = office.find<QWidget>("queue")->width();
        drag(handle, handle->rect().center());
        const int draggedWidth = office.find<QWidget>("queue")->width();
        QCOMPARE_GT(draggedWidth, firstWidth + 30);
        office.press(Qt::CTRL | Qt::Key_7);
        QHeaderView *headings = office.find<QTableView>("payments")->horizontalHeader();
        const int firstColumn = headings->sectionSize(0);
        drag(headings->viewport(), {firstColumn - 1, 5});

        office.reopen();
        QTRY_COMPARE(office.find<QTableView>("payments")->columnWidth(0), firstColumn + 40);
        office.press(Qt::CTRL | Qt::Key_1);
        QTRY_COMPARE(office.find<QWidget>("queue")->width(), draggedWidth);
    }

    void readsTypedNumbers_data()
    {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("decimal");
        QTest::newRow("English") << "en_US"
                                 << " 1,234.50"
                                 << "1234.50";
        QTest::newRow("German") << "de_DE"
                                << "-1.234,5"
                                << "-1234.5";
        QTest::newRow("German thousands") << "de_DE"
                                          << "10.000"
                                          << "10000";
        QTest::newRow("a point is no German separator here") << "de_DE"
                                                             << "12.50"
                                                             << "";
        QTest::newRow("nor here") << "de_DE"
                                  << "0.500"
                                  << "";
        QTest::newRow("French") << "fr_FR"
                                << "1 234,50"
                                << "1234.50";
        QTest::newRow("Indian") << "en_IN"
                                << "12,34,567.5"
                                << "1234567.5";
        QTest::newRow("two marks") << "de_DE"
                                   << "1,2,3"
                                   << "";
        QTest::newRow("a word") << "en_US"
                                << "off"
                                << "";
    }

    void readsTypedNumbers()
    {
        QFETCH(const QString, locale);
        QFETCH(const QString, typed);
        QTEST(ui::decimalFrom(typed, QLocale(locale)), "decimal");
    }

    void readsTheDatesThatItWrites()
    {
        const QDate date(2025, 4, 3);
        for (const QString &name : u"C en_US fr_FR es_ES ja_JP de_DE"_s.split(u' ')) {
            QLocale::setDefault(QLocale(name));
            QCOMPARE(ui::dateFrom(textOf(date)), date);
            QCOMPARE(ui::dateFrom(u"2025-04-03"_s), date);
        }
        QCOMPARE(ui::dateFrom(u"3.4.2025"_s), date);
        QVERIFY(ui::dateFrom(u"3.4.25"_s).isNull());
    }

    void speaksTheLocaleBothWays()
    {
        Office office;
        office.reviewWorkedExample();
        QLocale::setDefault(QLocale(u"de_DE"_s));
        office.reopen();
        office.waitFor(u"Initech · 9.999,00 USD"_s);
        office.waitFor(u"18.04.2025"_s);
        office.press(Qt::CTRL | Qt::Key_7);
        office.fill("search", u"1.500,00"_s);
        QTRY_COMPARE(office.cells("payments", u"Date"_s), QStringList(u"16.04.2025"_s));
        office.click(u"Settings"_s);
        office.openTab(u"Policy"_s);
        office.fill("amount_limit", u"12.500,5"_s);
        office.press(Qt::CTRL | Qt::Key_Return);
        office.waitForNoDialog();
        QCOMPARE(office.outcomeOf(review::showPolicy(office.elsewhere())).policy.limitFor({}, {}).toDecimal(),
                 u"12500.50");
    }

    void namesNoCommandLineOption()
    {
        ui::Banners banners;
        banners.report({ErrorCode::AlreadyDecided, u"To change that, overrule it (--overrule)."_s});
        QCOMPARE(banners.findChild<QLabel *>()->text(), u"To change that, overrule it.");
    }

    void tabReachesEveryControlInOrder()
    {
        Office office(onTheDayOfTheTour);
        QStringList unreached;
        QStringList outOfOrder;
        tour(office, [&](QWidget *front) {
            const RoundOfTabs tabs = tabRound(office, front);
            // One is the way from the last control to the first.
            if (tabs.movesBack.size() > 1)
                outOfOrder += tabs.movesBack;
            for (QWidget *widget : front->findChildren<QWidget *>()) {
                // A digit picks a saved reason, a tab bar and radio buttons have the arrows, and "Assign…
                // (G)" names its key.
                const bool hasAKey = widget->property("role") == "choice"_L1 ||
                                     qobject_cast<QTabBar *>(widget->parent()) ||
                                     qobject_cast<QRadioButton *>(widget) ||
                                     widget->property("text").toString().contains(u"  (");
                if (!widget->isVisible() || !widget->isEnabled() || !isAControl(widget) || hasAKey)
                    continue;
                if (!tabs.reached.contains(widget) ||
                    !QAccessible::queryAccessibleInterface(widget)->state().focusable)
                    unreached << describe(widget);
            }
        });
        unreached.removeDuplicates();
        QVERIFY2(unreached.isEmpty(), qPrintable(unreached.join(u'\n')));
        outOfOrder.removeDuplicates();
        QVERIFY2(outOfOrder.isEmpty(), qPrintable(outOfOrder.join(u'\n')));
    }
};

QTEST_MAIN(TestFinish)
#include "TestFinish.moc"
