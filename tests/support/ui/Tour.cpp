#include "tests/support/ui/Tour.h"
#include "core/review/SampleCompany.h"

#include <QTabBar>

namespace countersign::test {
namespace {

void lookAtEachTab(const Office &office, const Look &look)
{
    office.waitUntilAtRest();
    look(office.front());
    const QList<QTabBar *> found = office.front()->findChildren<QTabBar *>();
    for (const QPointer<QTabBar> &tabs : QList<QPointer<QTabBar>>(found.begin(), found.end())) {
        for (int tab = 1; tabs && tabs->isVisible() && tab < tabs->count(); ++tab) {
            if (!tabs->isTabVisible(tab))
                continue;
            tabs->setCurrentIndex(tab);
            office.waitUntilAtRest();
            look(office.front());
        }
    }
}

} // namespace

void lookAtDialog(const Office &office, const std::function<void()> &open, const Look &look)
{
    const QWidget *window = office.front();
    open();
    office.waitUntil(u"a dialog"_s, [&] { return office.front() != window; });
    lookAtEachTab(office, look);
    office.press(Qt::Key_Escape);
    office.waitForNoDialog();
}

void tour(Office &office, const Look &look)
{
    lookAtEachTab(office, look);
    office.outcomeOf(review::loadSampleCompany(office.elsewhere(), office.path(u"company"_s)));
    office.drop(projectPath(u"tests/support/ui/april-run.csv"_s));
    office.waitUntil(u"the reading"_s, [&] { return office.find<QPushButton>("confirm")->isEnabled(); });
    lookAtEachTab(office, look);
    office.confirmReading();
    office.find<QWidget>("vendorSentence");
    office.waitForNoDialog();
    for (
        const QString &vendor :
        u"Corvell Freight GmbH,Alderney Paper GmbH,Brandvold Timber GmbH,Vostrava Maritime Holding,Pellam Glass GmbH,Solace Advisory"_s
            .split(u',')) {
        office.selectRow("queue", vendor);
        lookAtEachTab(office, look);
    }
    office.type(u"r1\n"_s);
    office.waitUntilAtRest();
    office.type(u"f\na"_s);
    lookAtEachTab(office, look);
    office.press(Qt::Key_Escape);
    office.press(Qt::Key_F);
    for (const QKeyCombination key : std::initializer_list<QKeyCombination>{
             Qt::Key_N, Qt::Key_E, Qt::Key_G, Qt::Key_P, Qt::Key_F1, Qt::CTRL | Qt::Key_K,
             Qt::CTRL | Qt::Key_N, Qt::CTRL | Qt::Key_Comma})
        lookAtDialog(
            office, [&] { office.press(key); }, look);
    office.press(Qt::CTRL | Qt::Key_2);
    lookAtDialog(
        office, [&] { office.click(QCoreApplication::translate("countersign::ui::RunsPage", "Release…")); },
        look);
    for (const Qt::Key page : {Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_5, Qt::Key_6, Qt::Key_7, Qt::Key_8,
                               Qt::Key_9, Qt::Key_0}) {
        office.press(Qt::CTRL | page);
        lookAtEachTab(office, look);
    }
}

QString describe(const QWidget *widget)
{
    return u"%1 “%2%3” in %4"_s.arg(
        QLatin1StringView(widget->metaObject()->className()), widget->objectName(),
        widget->property("text").isValid() ? widget->property("text").toString() : widget->accessibleName(),
        widget->window()->windowTitle());
}

} // namespace countersign::test
