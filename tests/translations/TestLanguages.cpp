#include "core/base/Recorded.h"
#include "core/payments/Wording.h"
#include "core/review/Reviewing.h"
#include "core/review/advice/Workflow.h"
#include "core/review/outputs/Exporting.h"
#include "tests/support/llm/ScriptedModel.h"
#include "tests/support/ui/Office.h"
#include "ui/theme/Language.h"

#include <QApplication>
#include <QComboBox>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QTranslator>

using namespace countersign;
using namespace countersign::test;

namespace {

/// German's locale, and a language that puts each of our texts in ⟦brackets⟧. So a test sees what went
/// through a translator, whatever the real translations say.
class Bracketed : public QTranslator
{
public:
    Bracketed()
    {
        ui::installLanguage(u"de"_s);
        QCoreApplication::installTranslator(this);
    }
    ~Bracketed() override { ui::installLanguage({}); }

    bool isEmpty() const override { return false; }
    QString translate(const char *context, const char *source, const char * /*disambiguation*/,
                      int /*count*/) const override
    {
        return QByteArrayView(context).startsWith("countersign::") ? u"⟦%1⟧"_s.arg(QString::fromUtf8(source))
                                                                   : QString();
    }
};

QString everyValueIn(const QString &workspace)
{
    QString values;
    {
        QSqlDatabase database = QSqlDatabase::addDatabase(u"QSQLITE"_s, u"inspection"_s);
        database.setDatabaseName(workspace);
        database.open();
        for (const QString &table : database.tables()) {
            for (QSqlQuery rows("SELECT * FROM "_L1 + table, database); rows.next();) {
                for (int column = 0; column < rows.record().count(); ++column)
                    values += rows.value(column).toString() + u'\n';
            }
        }
    }
    QSqlDatabase::removeDatabase(u"inspection"_s);
    return values;
}

review::Input inputOf(const QString &name, const QByteArray &bytes)
{
    return {.source = {name, bytes}, .date = {2025, 4, 18}};
}

/// Many findings, unreadable rows of each reader, and a model that fails.
QString recordOfAHardDay(bool translated)
{
    const ScriptedModel server([](const Heard &) { return refusesRequest(u"Incorrect API key"_s, 401); });
    Office office;
    const auto language = translated ? std::make_unique<Bracketed>() : nullptr;
    review::Workspace &workspace = office.elsewhere();
    QList<review::Input> inputs{
        inputOf(u"rows.csv"_s,
                "date,vendor,amount,currency,memo\n2025-04-19,Oak,12000,USD,Urgent\n2025-02-30,Elm,5,USD,\n"
                "2025-04-18,,5,USD,\n2025-04-18,Ash,five,USD,\n2025-04-18,Fir,5,XXY,\n2025-04-18,Yew,1.2345,"
                "USD,\n"
                "2025-04-18,Box,5,USD,a,b,c\n2025-04-18,Bay,7.50,USD,Tea\n2025-04-18,Bay,7.50,USD,Tea\n"),
        inputOf(u"lines.txt"_s,
                "pay Orbit Ltd $80 for toner\npay $5 or $6 to Kite\nTransaction: $12. Memo: none.\n"),
        inputOf(u"lines.jsonl"_s,
                "{\"vendor\":\"Gale\",\"amount\":3}\n{\"vendor\":\"Hale\",\"amount\":4}\n{broken\n[1]\n")};
    for (const QString &name : {u"run.ach"_s, u"run.pain001.xml"_s, u"run.xlsx"_s})
        inputs << review::Input{
            office.outcomeOf(review::loadFile(projectPath("tests/fixtures/intake/"_L1 + name)))};
    for (const review::Input &input : std::as_const(inputs))
        office.outcomeOf(review::reviewBatch(workspace, {input}));

    review::Workflow workflow(workspace, server.settings());
    const BatchId advised = office
                                .outcomeOf(review::reviewBatch(
                                    workspace, {inputOf(u"one.txt"_s, "pay Nook Ltd $9 for ink\n"), true}))
                                .summary.id;
    office.outcomeOf(workflow.assess(advised));
    const BatchId decided =
        office.outcomeOf(review::reviewBatch(workspace, {inputOf(u"two.txt"_s, "pay Pike Ltd $8 for ink\n")}))
            .summary.id;
    office.outcomeOf(workflow.summarise(decided));
    QString exports;
    for (const auto format : {review::ExportFormat::Summary, review::ExportFormat::Csv})
        exports +=
            QString::fromUtf8(office.outcomeOf(review::exportBatch(workspace, decided, format, {})).bytes);
    return everyValueIn(workspace.location()) + exports;
}

} // namespace

class TestLanguages : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { const Office keepsSettingsApart; }
    void cleanup() { ui::installLanguage({}); }

    void theLedgerIsTheSameInAnyLanguage()
    {
        const QString english = recordOfAHardDay(false);
        for (const auto *part :
             {u"There is no such day.", u"not valid JSON", u"did not accept the API key", u"is a Saturday"})
            QVERIFY2(english.contains(QStringView(part)), qPrintable(QStringView(part).toString()));
        const QStringList translated = recordOfAHardDay(true).split(u'\n');
        QCOMPARE(translated.filter(u"⟦"_s), QStringList());
        QCOMPARE(translated.filter(u"$"_s).filter(u" is above "_s),
                 english.split(u'\n').filter(u"$"_s).filter(u" is above "_s));
    }

    void recordedSentencesAreTranslatedWhenShown_data()
    {
        QTest::addColumn<QString>("recorded");
        QTest::addColumn<QString>("shown");
        QTest::newRow("figures") << u"Duplicate payment to Oak for $1,500.00 on 2025-04-15"_s
                                 << u"⟦Duplicate payment to Oak for 1.500,00\u00a0$ on 15.04.2025⟧"_s;
        QTest::newRow("a name with the sentence's words")
            << u"Duplicate payment to Aid for All on Call %2 for CHF 5.00 on 2025-04-15"_s
            << u"⟦Duplicate payment to Aid for All on Call %2 for 5,00\u00a0CHF on 15.04.2025⟧"_s;
        QTest::newRow("a sentence in a sentence")
            << u"May repeat the payment to Oak, Inc for €5.00 on 2025-04-15, with the same invoice date"_s
            << u"⟦May repeat the payment to Oak, Inc for 5,00\u00a0€ on 15.04.2025, ⟦with the same invoice date⟧⟧"_s;
        QTest::newRow("several")
            << u"Oak has never been paid to this account; the payment of 2025-01-02 went to "
               "another; Passed all checks"_s
            << u"⟦Oak has never been paid to this account; the payment of 02.01.2025 went to "
               "another⟧; ⟦Passed all checks⟧"_s;
        QTest::newRow("a quote stays")
            << u"The memo “2025-04-15” asks for secrecy"_s << u"⟦The memo “2025-04-15” asks for secrecy⟧"_s;
        QTest::newRow("other text") << u"Paid; see 2025-04-15"_s << u"Paid; see 2025-04-15"_s;
        const QString endless = "Duplicate payment to "_L1 + u"a for b on "_s.repeated(3000);
        QTest::newRow("endless") << endless << QString();
    }

    void recordedSentencesAreTranslatedWhenShown()
    {
        QFETCH(QString, recorded);
        QFETCH(QString, shown);
        QCOMPARE(Recorded::translated(recorded), recorded);
        const Bracketed language;
        if (shown.isEmpty())
            QCOMPARE(Recorded::translated(recorded).remove(u'⟦').remove(u'⟧'), recorded);
        else
            QCOMPARE(Recorded::translated(recorded), shown);
    }

    void aLanguageBringsItsLocaleAndQtsOwnWords_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("figures");
        QTest::addColumn<QString>("cancel");
        QTest::newRow("en") << u"en"_s << u"2025-04-03 12,345.50 USD"_s << u"Cancel"_s;
        QTest::newRow("de") << u"de"_s << u"03.04.2025 12.345,50 USD"_s << u"Abbrechen"_s;
        QTest::newRow("fr") << u"fr"_s << u"03/04/2025 12 345,50 USD"_s << u"Annuler"_s;
        QTest::newRow("es") << u"es"_s << u"03/04/2025 12.345,50 USD"_s << u"Cancelar"_s;
        QTest::newRow("unknown") << u"xx"_s << u"2025-04-03 12,345.50 USD"_s << u"Cancel"_s;
    }

    void aLanguageBringsItsLocaleAndQtsOwnWords()
    {
        QFETCH(QString, code);
        ui::installLanguage(code);
        QTEST((textOf(QDate(2025, 4, 3)) + u' ' + textOf(Money{1'234'550})).simplified(), "figures");
        QTEST(QCoreApplication::translate("QPlatformTheme", "Cancel"), "cancel");
        QCOMPARE(QCoreApplication::translate("QHttp", "Connection refused"), u"Connection refused");
        QCOMPARE(QCoreApplication::translate("none", "%n pear(s)", nullptr, 1), u"1 pear");
        QCOMPARE(QFile::exists(u":/translations/countersign_%1.qm"_s.arg(code)),
                 code != u"en" && code != u"xx");
    }

    void theWindowShowsTheRecordInTheOfficersLanguage()
    {
        Office office;
        office.reviewWorkedExample();
        const Bracketed language;
        office.reopen();
        office.waitFor(u"⟦Just under the limit⟧"_s);
        office.waitFor(u"⟦9.999,00 $ is just under the limit of 10.000,00 $⟧"_s);
        office.waitFor(u"⟦Vendors were not screened"_s);
        office.press(Qt::CTRL | Qt::Key_2);
        office.selectRow("entries", u"Staples"_s);
        QCOMPARE(office.cells("entries", u"⟦Status⟧"_s).first(), u"⟦Rejected⟧");
        QCOMPARE(office.cells("entries", u"⟦Reason⟧"_s).at(1), u"⟦Passed all checks⟧");
        QCOMPARE(office.cells("entries", u"⟦Date⟧"_s).first(), u"18.04.2025");
    }

    void theChoiceIsKeptAndMarked()
    {
        const Office office;
        office.press(Qt::CTRL | Qt::Key_Comma);
        office.openTab(u"Appearance"_s);
        office.waitFor(u"model-translated"_s);
        office.choose("language", u"Deutsch"_s);
        QCOMPARE(ui::chosenLanguage(), u"de");
        office.choose("language", u"As the system"_s);
        QCOMPARE(ui::chosenLanguage(), QString());
    }
};

QTEST_MAIN(TestLanguages)
#include "TestLanguages.moc"
