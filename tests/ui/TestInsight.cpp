#include "tests/support/llm/ScriptedModel.h"
#include "tests/support/ui/Office.h"
#include "ui/ask/AnswerBars.h"
#include "ui/overview/BarChart.h"

#include <QPlainTextEdit>

using namespace countersign;
using namespace countersign::test;

namespace {

const QKeyCombination overviewKeys = Qt::CTRL | Qt::Key_8;
const QKeyCombination askKeys = Qt::CTRL | Qt::Key_9;

/// Answers every question with the question itself, as the query.
Move echoesQuery(const Heard &heard)
{
    return {.text = u"```sql\n%1\n```"_s.arg(heard.said.first().section(u'\n', 0, 0))};
}

void expectSlice(const Office &office, const QStringList &vendors)
{
    office.waitUntil(vendors.join(u' '), [&] { return office.cells("slice", u"Vendor"_s) == vendors; });
    office.press(Qt::Key_Escape);
    office.waitForNoDialog();
}

QString tileText(const Office &office, const char *name)
{
    return office.find<QPushButton>(name)->accessibleName().replace(QChar::Nbsp, u' ');
}

void ask(const Office &office, const QString &question)
{
    office.fill("question", question);
    office.press(Qt::Key_Return);
}

} // namespace

class TestInsight : public QObject
{
    Q_OBJECT

private slots:
    void emptyPagesSayWhatTheyNeed()
    {
        const Office office;
        office.waitFor(u"Try the sample"_s);
        office.press(overviewKeys);
        office.waitFor(u"Once you have reviewed a file"_s);
        office.press(askKeys);
        office.waitFor(u"Asking needs a model"_s);
        QVERIFY(!office.sees(u"Get the answer"_s));
    }

    void everyFigureLeadsToItsPayments()
    {
        const Office office;
        office.reviewWorkedExample();
        office.press(overviewKeys);
        QCOMPARE(tileText(office, "checked"), u"Checked · 4 payments · 26,499.00 USD"_s);
        QCOMPARE(tileText(office, "stillHeld"), u"Still held · 1 payment · 9,999.00 USD"_s);

        office.find<QPushButton>("stopped")->setFocus();
        office.press(Qt::Key_Return);
        expectSlice(office, {u"Globex"_s, u"Staples"_s});
        office.selectRow("vendors", u"Initech"_s);
        expectSlice(office, {u"Initech"_s});
        office.selectRow("checks", u"Duplicate"_s);
        expectSlice(office, {u"Globex"_s, u"Staples"_s});

        auto *chart = office.find<ui::BarChart>("verdicts");
        chart->setFocus();
        office.press(Qt::Key_Home);
        office.waitFor(u"1 approved, 1 held, 2 rejected"_s);
        office.press(Qt::Key_Return);
        expectSlice(office, {u"Initech"_s, u"Globex"_s, u"Unicorn LLC"_s, u"Staples"_s});
        const QRect bar = chart->slotOf(0);
        QTest::mouseClick(chart, Qt::LeftButton, {}, {bar.center().x(), bar.bottom() - bar.height() * 3 / 8});
        expectSlice(office, {u"Initech"_s});
    }

    void followsPeriodCurrencyAndDecisions()
    {
        const Office office;
        QByteArray run = "date,vendor,amount,currency\n2025-03-31,Elm,50.50,EUR\n";
        for (int line = 0; line < 10; ++line)
            run += "2025-04-01,Vendor " + QByteArray(3, char('a' + line)) + ',' +
                   QByteArray::number(11001 + line * 1017) + ",USD\n";
        office.review(office.write(u"run.csv"_s, run));
        office.waitFor(u"10 held"_s);
        office.find<QAbstractItemView>("queue")->setFocus();
        office.press(Qt::CTRL | Qt::Key_A);
        office.decide(Qt::Key_A, u"All under contract"_s);
        office.press(overviewKeys);
        QTRY_COMPARE(office.cells("checks", u"Agreement"_s), QStringList(u"0%, noisy"_s));
        QCOMPARE(office.cells("vendors", u"Vendor"_s).size(), 10);

        office.choose("currency", u"EUR"_s);
        QCOMPARE(office.cells("vendors", u"Vendor"_s), {u"Elm"_s});
        office.choose("period", u"Last quarter"_s);
        office.waitFor(u"No reviewed payment falls"_s);
        office.choose("by", u"By date of payment"_s);
        QTRY_COMPARE(tileText(office, "checked"), u"Checked · 1 payment · 50.50 EUR"_s);
        office.waitFor(u"No check has stopped a payment"_s);
        office.choose("period", u"Last year"_s);
        office.click(u"Show all time"_s);
        QTRY_VERIFY(tileText(office, "checked").contains("11 payments"_L1));
    }

    void anAnswerHasItsQueryChartAndExport()
    {
        const ScriptedModel server(echoesQuery);
        const Office office({.model = server.settings()});
        office.importHistory(office.write(u"paid.csv"_s, "date,vendor,amount\n2025-04-01,=Alder,1200.10\n"
                                                         "2025-04-02,<b>Birch</b>,0.20\n"));
        office.press(askKeys);
        const QString sql = u"SELECT payment_id, vendor, amount_minor FROM ledger_payments ORDER BY 1"_s;
        ask(office, sql);
        QCOMPARE(office.cells("answer", u"amount"_s), (QStringList{u"1,200.10"_s, u"0.20"_s}));
        QCOMPARE(office.find<QPlainTextEdit>("query")->toPlainText(), sql);
        office.find<ui::BarChart>("chart")->setFocus();
        office.press(Qt::Key_Down);
        office.waitFor(u"<b>Birch</b>: 0.20"_s);

        office.chooseFromMenu(u"Export rows"_s, u"CSV…"_s);
        office.chooseFile(office.path(u"rows.csv"_s));
        office.waitFor(u"Wrote"_s);
        QVERIFY(office.read(u"rows.csv"_s).replace('"', "").contains("1,'=Alder,1200.10,USD"));

        office.selectRow("answer", u"=Alder"_s);
        office.press(Qt::Key_Return);
        office.waitFor(u"1,200.10"_s);
        QVERIFY(office.front()->inherits("QDialog"));
    }

    void aFailedOrCancelledQuestionLeavesNoRows()
    {
        const ScriptedModel server(echoesQuery);
        const Office office({.model = server.settings()});
        office.waitFor(u"Try the sample"_s);
        office.press(askKeys);
        ask(office, u"SELECT 1 AS one"_s);
        office.waitFor(u"1 row"_s);
        ask(office, u"SELECT account FROM payments"_s);
        office.waitFor(u"no such table: payments"_s);
        QVERIFY(!office.sees(u"1 row"_s));

        ask(office, u"WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT count(*) FROM n"_s);
        office.click(u"Cancel"_s);
        office.waitFor(u"For example"_s);
    }

    void asksBeforeAQuestionLeaves()
    {
        const ScriptedModel server(echoesQuery);
        settings::ModelSettings passedOn = server.settings();
        passedOn.financeModel = u"large:cloud"_s;
        const Office office({.model = passedOn});
        office.waitFor(u"Try the sample"_s);
        office.press(askKeys);
        office.click(u"Top ten vendors"_s);
        office.waitFor(u"goes to ollama.com"_s);
        office.click(u"Use the rules only"_s);
        office.waitFor(u"Nothing was asked"_s);
        QVERIFY(server.heard().isEmpty());
    }

    void aLyingBarIsDrawnWhereItIsClicked()
    {
        ui::BarChart chart(u"Vendors"_s);
        const ui::Bars bars =
            ui::barsFor({{u"a"_s, u"b"_s}, {{u"Long"_s, 100LL}, {u"Short"_s, 1LL}}}).value();
        chart.setBars(bars);
        chart.resize(600, 300);
        chart.show();
        QTRY_COMPARE(chart.grab().toImage().pixelColor(chart.slotOf(0).center()), ui::colours().accent);
        QVERIFY(chart.grab().toImage().pixelColor(chart.slotOf(1).center()) != ui::colours().accent);
    }

    void aChartNeedsNamesAndOneScale()
    {
        const Money dollar{100, Currency()};
        const Money yen{100, *Currency::fromCode(u"JPY")};
        const auto barsFor = [](const QList<AnswerRow> &rows) {
            return ui::barsFor({{u"a"_s, u"b"_s}, rows});
        };
        QCOMPARE(barsFor({{u"2025-03"_s, dollar}, {u"2025-04"_s, dollar}}).value().orientation, Qt::Vertical);
        QCOMPARE(barsFor({{u"Elm"_s, 2LL}, {u"Fir"_s, 3LL}}).value().orientation, Qt::Horizontal);
        QVERIFY(!barsFor({{u"Elm"_s, dollar}, {u"Fir"_s, yen}}));
        QVERIFY(!barsFor({{u"Elm"_s, dollar}}));
        QVERIFY(!barsFor({{u"Elm"_s, u"held"_s}, {u"Fir"_s, u"held"_s}}));
    }
};

QTEST_MAIN(TestInsight)
#include "TestInsight.moc"
