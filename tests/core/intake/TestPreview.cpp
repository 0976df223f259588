#include "core/base/Json.h"
#include "tests/support/intake/Outcomes.h"

using namespace countersign;
using namespace countersign::intake;
using namespace countersign::test;

namespace {

const QByteArray header = "Mark,Who,Date,Amount\n";

/// Options that remember these answers for `header`.
ReadOptions remembering(const char *answers)
{
    ReadOptions options = readOptions();
    options.remembered.insert(preview({{}, header + "x,A,2025-04-18,5"}, options)->signature,
                              {{readOptions(answers).answers}});
    return options;
}

} // namespace

class TestPreview : public QObject
{
    Q_OBJECT

private slots:
    void showsHowTheFileIsRead()
    {
        const Result<Preview> shown = preview({{}, intakeFixture("run.csv")}, readOptions());
        VERIFY_OK(shown);
        QCOMPARE(shown->encoding, u"UTF-8"_s);
        QCOMPARE(shown->dateOrder, DateOrder::DayFirst);
        QCOMPARE(shown->decimalMark, u',');
        QCOMPARE(shown->outgoing, Sign::Positive);
        QCOMPARE(shown->columns.size(), 6);
        QCOMPARE(shown->columns[3].field, std::nullopt);
        QCOMPARE(shown->columns[4].field, Field::Amount);
        QCOMPARE(shown->columns[4].header, u"Brutto"_s);
        QCOMPARE(shown->columns[4].samples.first(), u"1.500,50 €"_s);
        QCOMPARE(shown->reading->totals.toProse(), u"€1,545.25"_s);
    }

    void eachChoiceLeadsToTheNextQuestion()
    {
        const Source source{{}, "Who,Date,Amount\nAcme,04/03/2026,-4.000"};
        ReadOptions options = readOptions();
        QStringList asked;
        for (auto shown = preview(source, options); shown->question; shown = preview(source, options)) {
            QVERIFY(!shown->reading);
            QVERIFY(read(source, options).error().message.contains(shown->question->option()));
            asked << shown->question->option() + u' ' + shown->question->choices.first().argument;
            options.answers = shown->question->choices.first().answers;
        }
        QCOMPARE(asked.join(u' '), u"--column vendor=1 --decimal . --date-order dmy --outgoing negative"_s);
        QCOMPARE(outcomeOf(source.bytes, options), u"2026-03-04 Acme 4.00"_s);
        QCOMPARE(read(source, options)->answers, options.answers);
    }

    void undatedInputNeedsADate()
    {
        for (const char *bytes : {"vendor,amount\nA,5", "pay Acme $5"}) {
            QVERIFY(read({{}, bytes}, readOptions())->undated);
            QCOMPARE(outcomeOf(bytes, {.purpose = Purpose::History}), u"?--date"_s);
        }
    }

    void rememberedAnswersSettleWhatIsOpen()
    {
        const ReadOptions options =
            remembering(R"({"date_order": "mdy", "decimal": ",", "outgoing": "negative",
                                                    "encoding": "windows-1251", "columns": {"vendor": "2"}})");
        const QByteArray bytes = header + "x,\xC1\xE5\xF2\xE0,04/03/2026,-4.000";
        QCOMPARE(outcomeOf(bytes, options), u"2026-04-03 Бета 4000.00; warning; warning; warning"_s);
        ReadOptions again = readOptions();
        again.answers = read({{}, bytes}, options)->answers;
        QCOMPARE(outcomeOf(bytes, again), u"2026-04-03 Бета 4000.00"_s);
        QCOMPARE(outcomeOf("Other" + bytes, options), u"?--column"_s);
    }

    void contentOverrulesWhatIsRemembered()
    {
        const ReadOptions options =
            remembering(R"({"date_order": "mdy", "decimal": ",", "outgoing": "negative",
                                                    "encoding": "windows-1251", "columns": {"vendor": "2", "amount": "1"}})");
        QCOMPARE(outcomeOf("\xEF\xBB\xBF" + header + "x,Müller,25/03/2026,4.50", options),
                 u"2026-03-25 Müller 4.50"_s);
    }

    void whatContentProvedIsNotRemembered()
    {
        QCOMPARE(read({{}, intakeFixture("run.csv")}, readOptions())->answers, Answers());
    }

    void answersSurviveJson()
    {
        const Answers answers{DateOrder::YearFirst, u',',     Sign::Negative,
                              u"UTF-8"_s,           u"Run"_s, {{Field::InvoiceDate, u"3"_s}}};
        QCOMPARE(answersFromJson(toJson(answers)), answers);
        QCOMPARE(answersFromJson(Json::parse(R"({"decimal": 7, "columns": {"what": "1", "date": 2}})")),
                 Answers());
        QCOMPARE(answersFromJson(Json()), Answers());
    }
};

QTEST_GUILESS_MAIN(TestPreview)
#include "TestPreview.moc"
