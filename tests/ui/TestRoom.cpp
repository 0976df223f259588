#include "tests/support/ui/Tour.h"
#include "ui/overview/BarChart.h"
#include "ui/theme/Language.h"
#include "ui/widgets/Dialog.h"
#include "ui/widgets/Fitting.h"

#include <QDir>
#include <QHeaderView>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTableView>
#include <QTextDocumentFragment>

using namespace countersign;
using namespace countersign::test;

namespace {

constexpr QSize smallestScreen(1024, 640);

bool holdsText(const QWidget *widget)
{
    return qobject_cast<const QLabel *>(widget) || qobject_cast<const QPushButton *>(widget);
}

/// In pixels.
int longestWordOf(const QLabel &label)
{
    const QString text = label.textFormat() == Qt::RichText
                             ? QTextDocumentFragment::fromHtml(label.text()).toPlainText()
                             : label.text();
    int longest = 0;
    for (const QString &word : text.split(QRegularExpression(u"[ \n-]"_s)))
        longest = qMax(longest, label.fontMetrics().horizontalAdvance(word));
    return longest;
}

bool isCutOff(const QWidget *widget)
{
    const auto *label = qobject_cast<const QLabel *>(widget);
    const bool wraps = label && label->wordWrap();
    const bool shortensItself = qobject_cast<const ui::ShortLabel *>(widget) ||
                                (!label && widget->sizePolicy().horizontalPolicy() == QSizePolicy::Ignored);
    if (!holdsText(widget) || shortensItself)
        return false;
    for (const QWidget *inner = widget; !inner->isWindow(); inner = inner->parentWidget()) {
        if (widget->mapTo(inner->parentWidget(), widget->rect().topRight()).x() >=
            inner->parentWidget()->width())
            return true;
    }
    if (wraps)
        return !label->text().isEmpty() && (label->height() < label->heightForWidth(label->width()) ||
                                            label->width() < longestWordOf(*label));
    return widget->width() < widget->sizeHint().width();
}

bool overlapsANeighbour(const QWidget *widget)
{
    return holdsText(widget) &&
           std::ranges::any_of(widget->parentWidget()->findChildren<QWidget *>(Qt::FindDirectChildrenOnly),
                               [&](const QWidget *other) {
                                   return other != widget && other->isVisible() && holdsText(other) &&
                                          other->geometry().intersects(widget->geometry());
                               });
}

QStringList clippedHeadings(const QHeaderView &headings)
{
    QStringList clipped;
    for (int column = 0; column < headings.count(); ++column) {
        if (!headings.isSectionHidden(column) &&
            headings.sectionSize(column) < headings.sectionSizeHint(column))
            clipped << headings.model()->headerData(column, Qt::Horizontal).toString();
    }
    return clipped;
}

QStringList spoiltLabels(const ui::BarPlot &plot, QRect room)
{
    QStringList spoilt;
    QList<QRect> taken;
    for (const auto &[text, box] : plot.labels) {
        if (!room.contains(box) ||
            std::ranges::any_of(taken, [ink = box](QRect other) { return other.intersects(ink); }))
            spoilt << text;
        taken << box;
    }
    return spoilt;
}

/// Only wide tables may, and not the lists beside a vendor or an invoice.
bool scrollsSideways(const QWidget *widget)
{
    const auto *table = qobject_cast<const QTableView *>(widget);
    return table && (table->objectName() == "vendors"_L1 || table->objectName() == "invoices"_L1) &&
           table->horizontalScrollBar()->isVisible();
}

QStringList faultsOf(const QWidget *front)
{
    QStringList faults;
    if (front->size().expandedTo(smallestScreen) != smallestScreen)
        faults << u"%1 needs %2 × %3"_s.arg(describe(front)).arg(front->width()).arg(front->height());
    for (const QWidget *widget : front->findChildren<QWidget *>()) {
        if (!widget->isVisible() || widget->window() != front)
            continue;
        if (isCutOff(widget))
            faults << describe(widget) + " is cut off"_L1;
        if (overlapsANeighbour(widget))
            faults << describe(widget) + " overlaps"_L1;
        if (scrollsSideways(widget))
            faults << describe(widget) + " scrolls sideways"_L1;
        if (const auto *headings = qobject_cast<const QHeaderView *>(widget))
            faults += clippedHeadings(*headings);
        if (const auto *chart = qobject_cast<const ui::BarChart *>(widget))
            faults += spoiltLabels(chart->plot(), chart->rect());
    }
    return faults;
}

} // namespace

class TestRoom : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { ui::installLanguage(u"en"_s); }

    void everyScreenFits_data()
    {
        QTest::addColumn<QString>("language");
        for (const ui::Language &language : ui::languages())
            QTest::newRow(qPrintable(language.code)) << language.code;
    }

    void everyScreenFits()
    {
        QFETCH(const QString, language);
        Office office(onTheDayOfTheTour);
        ui::installLanguage(language);
        office.reopen();
        office.front()->resize(smallestScreen);
        QStringList faults;
        int screens = 0;
        tour(office, [&](QWidget *front) {
            ++screens;
            faults += faultsOf(front);
            // To see what it complains of, name a folder for the pictures.
            if (const QString folder = qEnvironmentVariable("COUNTERSIGN_PICTURES"); !folder.isEmpty())
                front->grab().save(
                    QDir(folder).filePath(u"%1-%2.png"_s.arg(language).arg(screens, 2, 10, QChar(u'0'))));
        });
        faults.removeDuplicates();
        for (const QString &fault : std::as_const(faults))
            qWarning("%s", qPrintable(fault));
        QCOMPARE(faults.size(), 0);
        QCOMPARE_GT(screens, 30);
    }

    void aCrowdedAxisDropsLabels()
    {
        ui::Bars days{.parts = {{u"Paid"_s}}};
        for (QDate day(2026, 5, 1); day.month() == 5; day = day.addDays(1))
            days.bars.append({.label = day.toString(Qt::ISODate), .lengths = {day.day() * 1e6}});
        ui::BarChart chart(u"Days"_s);
        chart.show();
        for (const Qt::Orientation orientation : {Qt::Vertical, Qt::Horizontal}) {
            days.orientation = orientation;
            chart.setBars(days);
            for (const int width : {1000, 600, 380}) {
                chart.resize(width, 640);
                QCOMPARE(spoiltLabels(chart.plot(), chart.rect()), QStringList());
                QCOMPARE_GT(chart.plot().labels.size(), 4);
            }
        }
    }

    void aJobDoesNotPushTheWindowOffTheScreen()
    {
        const Office office(onTheDayOfTheTour);
        const QSize withinFrame = smallestScreen - QSize(0, 30);
        office.front()->resize(withinFrame);
        office.click(u"Explore a company"_s);
        office.waitFor(u"19 held"_s);
        QCOMPARE(office.front()->size(), withinFrame);
    }

    void aTallDialogShowsAllOfItsText()
    {
        const Office office;
        office.front()->resize(smallestScreen.width(), office.front()->screen()->size().height());
        auto *dialog = new ui::Dialog(u"Release?"_s, office.front());
        while (dialog->heightForWidth(dialog->minimumWidth()) < dialog->screen()->size().height() * 3 / 4)
            dialog->addText(u"One more warning"_s);
        dialog->show();
        QCOMPARE_GE(dialog->height(), dialog->heightForWidth(dialog->width()));
    }

    void theChecksCanFail()
    {
        QWidget window;
        auto *line = new QLabel(u"Zahlungsverlauf importieren"_s, &window);
        auto *wrapped = new QLabel(line->text(), &window);
        wrapped->setWordWrap(true);
        wrapped->setGeometry(0, 100, 300, 80);
        window.resize(400, 200);
        window.show();
        QCOMPARE(faultsOf(&window), QStringList());
        line->resize(line->width() - 10, line->height());
        wrapped->resize(40, 80);
        QCOMPARE(faultsOf(&window).filter(u"cut off"_s).size(), 2);
        wrapped->move(0, 0);
        QCOMPARE(faultsOf(&window).filter(u"overlaps"_s).size(), 2);

        ui::BarPlot plot;
        plot.labels = {
            {u"May"_s, {0, 0, 30, 10}}, {u"June"_s, {20, 0, 30, 10}}, {u"July"_s, {90, 0, 30, 10}}};
        QCOMPARE(spoiltLabels(plot, {0, 0, 100, 10}), (QStringList{u"June"_s, u"July"_s}));
    }
};

QTEST_MAIN(TestRoom)
#include "TestRoom.moc"
