#include "core/review/policy/Policies.h"
#include "tests/support/ui/Office.h"
#include "ui/widgets/Banners.h"
#include "ui/widgets/Wording.h"

#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QHeaderView>
#include <QScrollBar>
#include <QSplitter>
#include <QTabBar>
#include <QTableView>
#include <QTranslator>

using namespace countersign;
using namespace countersign::test;

namespace {

/// Makes every text 35% longer, as German does. Each keeps its beginning, by which the tests find it.
class Longer : public QTranslator
{
public:
    bool isEmpty() const override { return false; }
    QString translate(const char *context, const char *source, const char * /*disambiguation*/,
                      int /*count*/) const override
    {
        const QString text = QString::fromUtf8(source).replace("(s)"_L1, "s"_L1);
        return QByteArrayView(context).startsWith("countersign")
                   ? text + u" und"_s.repeated(int(text.size())).left(text.size() * 35 / 100)
                   : QString();
    }
};

using Look = std::function<void(QWidget *front)>;

void lookAtEachTab(const Office &office, const Look &look)
{
    office.waitUntilAtRest();
    look(office.front());
    for (QTabBar *tabs : office.front()->findChildren<QTabBar *>()) {
        for (int tab = 1; tabs->isVisible() && tab < tabs->count(); ++tab) {
            tabs->setCurrentIndex(tab);
            office.waitUntilAtRest();
            look(office.front());
        }
    }
}

/// Shows every page and tab, and the dialogs of a day's work.
void tour(Office &office, const Look &look)
{
    const auto lookAtDialog = [&](QKeyCombination key) {
        const QWidget *window = office.front();
        office.press(key);
        office.waitUntil(u"a dialog"_s, [&] { return office.front() != window; });
        lookAtEachTab(office, look);
        office.press(Qt::Key_Escape);
        office.waitForNoDialog();
    };
    lookAtEachTab(office, look);
    QFile::copy(projectPath(u"tests/ui/screenshots/history.csv"_s), office.path(u"paid.csv"_s));
    office.importHistory(office.path(u"paid.csv"_s));
    office.drop(projectPath(u"tests/ui/screenshots/april-run.csv"_s));
    office.waitFor(u" USD"_s);
    lookAtEachTab(office, look);
    office.confirmReading();
    office.find<QWidget>("vendorSentence");
    office.waitForNoDialog();
    office.type(u"r1\n"_s);
    office.waitFor(u"Undo rejection"_s);
    office.type(u"f\na"_s);
    lookAtEachTab(office, look);
    office.press(Qt::Key_Escape);
    office.press(Qt::Key_F);
    for (const QKeyCombination key : std::initializer_list<QKeyCombination>{
             Qt::Key_N, Qt::Key_E, Qt::Key_F1, Qt::CTRL | Qt::Key_N, Qt::CTRL | Qt::Key_Comma})
        lookAtDialog(key);
    for (const Qt::Key page :
         {Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_5, Qt::Key_6, Qt::Key_7, Qt::Key_8, Qt::Key_9}) {
        office.press(Qt::CTRL | page);
        lookAtEachTab(office, look);
    }
}

QString describe(const QWidget *widget)
{
    return u"%1 “%2%3” in %4"_s.arg(QLatin1StringView(widget->metaObject()->className()),
                                    widget->objectName(), widget->property("text").toString(),
                                    widget->window()->windowTitle());
}

bool isAControl(const QWidget *widget)
{
    const bool isAPart = qobject_cast<const QComboBox *>(widget->parent()) ||
                         widget->objectName().startsWith("qt_"_L1) ||
                         widget->inherits("QLineEditIconButton") || qobject_cast<const QHeaderView *>(widget);
    return !isAPart && !widget->focusProxy() &&
           ((widget->focusPolicy() & Qt::TabFocus) != 0 || qobject_cast<const QAbstractButton *>(widget));
}

bool isCutOff(const QWidget *widget)
{
    const auto *label = qobject_cast<const QLabel *>(widget);
    const bool isOneLine = label ? !label->wordWrap() : qobject_cast<const QPushButton *>(widget) != nullptr;
    // These shorten their text themselves.
    if (!isOneLine || widget->sizePolicy().horizontalPolicy() == QSizePolicy::Ignored)
        return false;
    for (const QWidget *outer = widget->parentWidget(); outer; outer = outer->parentWidget()) {
        if (widget->mapTo(outer, widget->rect().topRight()).x() >= outer->width())
            return true;
        if (outer->isWindow())
            break;
    }
    return widget->width() < widget->sizeHint().width();
}

} // namespace

class TestFinish : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { QLocale::setDefault(QLocale::system()); }

    void everyControlHasAName()
    {
        Office office;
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

    void longerTextsFitASmallScreen()
    {
        Office office;
        Longer longer;
        QCoreApplication::installTranslator(&longer);
        office.reopen();
        QStringList faults;
        tour(office, [&](QWidget *front) {
            if (front->width() > 1280 || front->height() > 720)
                faults << describe(front) + " is too large"_L1;
            for (const QWidget *widget : front->findChildren<QWidget *>()) {
                if (widget->isVisible() && isCutOff(widget))
                    faults << describe(widget);
            }
        });
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }

    void theCheckForRoomCanFail()
    {
        QWidget window;
        auto *label = new QLabel(u"Zahlungsverlauf importieren"_s, &window);
        label->adjustSize();
        QVERIFY(!isCutOff(label));
        label->resize(label->width() - 10, label->height());
        QVERIFY(isCutOff(label));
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
};

QTEST_MAIN(TestFinish)
#include "TestFinish.moc"
