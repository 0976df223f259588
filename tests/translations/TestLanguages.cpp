#include "core/base/Json.h"
#include "core/base/Message.h"
#include "core/ledger/sql/Database.h"
#include "core/ledger/sql/Tables.h"
#include "core/payments/Wording.h"
#include "core/review/Reviewing.h"
#include "core/review/advice/Workflow.h"
#include "core/review/outputs/Exporting.h"
#include "tests/support/llm/ScriptedModel.h"
#include "tests/support/ui/Office.h"
#include "ui/theme/Language.h"

#include <QApplication>
#include <QComboBox>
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
    ledger::Database database(workspace);
    if (!database.open())
        return {};
    QString values;
    for (const ledger::table::Table &table : ledger::table::all) {
        const qint64 width =
            database.number(u"SELECT count(*) FROM pragma_table_info(?)"_s, {table.name.toString()}).value();
        std::ignore = database.forEach(u"SELECT * FROM %1"_s.arg(table.name), {}, [&](ledger::Row row) {
            for (const QVariant &value : row.values(width))
                values += value.toString() + u'\n';
        });
    }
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
             {u"There is no such day.", u"not valid JSON", u"wants an API key", u"is a Saturday"})
            QVERIFY2(english.contains(QStringView(part)), qPrintable(QStringView(part).toString()));
        const QStringList translated = recordOfAHardDay(true).split(u'\n');
        QCOMPARE(translated.filter(u"⟦"_s), QStringList());
        QCOMPARE(translated.filter(u"$"_s).filter(u" is above "_s),
                 english.split(u'\n').filter(u"$"_s).filter(u" is above "_s));
    }

    void storedMessagesAreWordedWhenShown()
    {
        const auto shown = [](const Message &message) {
            Json payload;
            putMessage(payload, "why", message);
            return messageAt(payload, "why").translated();
        };
        const Message repeat =
            Message::tr("May repeat the payment to %1 for %2 on %3: %4", "may_repeat")
                .arg(u"Aid for All on %2"_s, Money{150'000}, QDate(2025, 4, 15),
                     Message::tr("the invoice date is the same", "pair_same_invoice_date"));
        const Message reworded = Message::tr("An earlier wording of %1", "new_vendor").arg(u"2025-04-15"_s);
        const Message unknown = Message::list({reworded, Message::tr("Of a later version", "no_such_id")});
        QCOMPARE(
            shown(repeat),
            u"May repeat the payment to Aid for All on %2 for $1,500.00 on 2025-04-15: the invoice date is the same"_s);

        const Bracketed language;
        QCOMPARE(
            shown(repeat),
            u"⟦May repeat the payment to Aid for All on %2 for 1.500,00\u00a0$ on 15.04.2025: ⟦the invoice date is the same⟧⟧"_s);
        QCOMPARE(shown(Message::list({reworded, Message::verbatim(u"Passed all checks"_s)})),
                 u"⟦2025-04-15 has never been paid before⟧; Passed all checks"_s);
        QCOMPARE(shown(unknown), unknown.text());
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
        office.waitFor(u"⟦Not checked: ⟦sanctions"_s);
        office.press(Qt::CTRL | Qt::Key_2);
        office.selectRow("entries", u"Staples"_s);
        QCOMPARE(office.cells("entries", u"⟦Status⟧"_s).first(), u"⟦Rejected⟧");
        QVERIFY(office.cells("entries", u"⟦Reason⟧"_s)
                    .at(1)
                    .startsWith(u"⟦Nothing found. ⟦Not checked: ⟦sanctions"));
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
