#include "core/base/Text.h"
#include "ui/payment/Comparison.h"
#include "ui/theme/Appearance.h"
#include "ui/widgets/Painting.h"

#include <QTest>
#include <QTextDocument>

#include <cmath>

using namespace countersign;
using namespace countersign::ui;

namespace {

/// As WCAG 2 defines it.
double contrast(const QColor &a, const QColor &b)
{
    const auto linear = [](double c) {
        return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
    };
    const auto luminance = [&](const QColor &c) {
        return 0.2126 * linear(c.redF()) + 0.7152 * linear(c.greenF()) + 0.0722 * linear(c.blueF()) + 0.05;
    };
    return qMax(luminance(a), luminance(b)) / qMin(luminance(a), luminance(b));
}

} // namespace

class TestLook : public QObject
{
    Q_OBJECT

private slots:
    void textIsLegible_data();
    void textIsLegible();
    void digitsAreEquallyWide();
    void marksOnlyWhatDiffers_data();
    void marksOnlyWhatDiffers();

private:
    Appearance m_appearance;
};

void TestLook::textIsLegible_data()
{
    QTest::addColumn<bool>("dark");
    QTest::newRow("light") << false;
    QTest::newRow("dark") << true;
}

void TestLook::textIsLegible()
{
    QFETCH(bool, dark);
    applyTheme(dark);
    const Colours &c = colours();
    QList<Ink> inks{c.of(Tone::Neutral), c.info, c.good, c.warning, c.bad, {c.onAccent, c.accent}};
    for (const QColor &ground :
         {c.page, c.sidebar, c.card, c.info.fill, c.good.fill, c.warning.fill, c.bad.fill})
        inks << Ink{c.text, ground} << Ink{c.muted, ground} << Ink{c.accent, ground};
    for (const Ink &ink : std::as_const(inks))
        QVERIFY2(contrast(ink.text, ink.fill) >= 4.5,
                 qPrintable(ink.text.name() + " on "_L1 + ink.fill.name()));
}

void TestLook::digitsAreEquallyWide()
{
    QCOMPARE(widthOfFigures(u"1,111.11"_s, Type::Body), widthOfFigures(u"4,080.96"_s, Type::Body));
}

void TestLook::marksOnlyWhatDiffers_data()
{
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("other");
    QTest::addColumn<QString>("marked");
    QTest::newRow("transposed") << u"INV-1243"_s << u"INV-1234"_s << u"43"_s;
    QTest::newRow("padded") << u"00771"_s << u"771"_s << u"00"_s;
    QTest::newRow("a repeated digit") << u"1000"_s << u"100"_s << u"0"_s;
    QTest::newRow("at both ends") << u"A-10525"_s << u"A10525X"_s << u"-"_s;
    QTest::newRow("markup") << u"<b>A&B"_s << u"A&B"_s << u"&lt;b&gt;"_s;
    QTest::newRow("a character in two halves") << u"𠮷田"_s << u"𠮟田"_s << u"𠮷"_s;
}

void TestLook::marksOnlyWhatDiffers()
{
    QFETCH(QString, text);
    QFETCH(QString, other);
    const QString html = withDifferenceMarked(text, other);
    QTEST(html.section(u"<b "_s, 1).section(u'>', 1).section(u"</b>"_s, 0, 0), "marked");
    QTextDocument shown;
    shown.setHtml(html);
    QCOMPARE(shown.toPlainText(), text);
}

QTEST_MAIN(TestLook)
#include "TestLook.moc"
