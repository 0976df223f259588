#include "core/base/Files.h"
#include "core/base/Json.h"
#include "tests/core/llm/Verdict.h"
#include "tests/support/SharedData.h"

#include <QRandomGenerator>

using namespace countersign;
using namespace countersign::llm;
using namespace countersign::test;

namespace {

constexpr int rounds = 500;

tl::expected<Json, Rejection> readVerdict(const QString &reply)
{
    static const Form form = verdictQuestion().form;
    return form.read(reply);
}

QString oneOf(QRandomGenerator &random, const QStringList &choices)
{
    return choices[random.bounded(choices.size())];
}

/// Made of all that could derail a scanner.
QString awkwardText(QRandomGenerator &random)
{
    static const QStringList pieces =
        u"{|}|[|]|\"|\\|,|:|```|```json|<think>|</think>|//|/*|*/|,}| |é|📦|\"verdict\":"_s.split(u'|')
        << u"\n"_s;
    QString text;
    for (int count = random.bounded(10); count > 0; --count)
        text += oneOf(random, pieces);
    return text;
}

Json awkwardVerdict(QRandomGenerator &random)
{
    return {{"vendor", awkwardText(random)},
            {"amount", random.bounded(100000)},
            {"memo", awkwardText(random)},
            {"verdict", "escalate"}};
}

QString written(QRandomGenerator &random, const Json &value)
{
    return QString::fromUtf8(toBytes(value, random.bounded(-1, 3)));
}

QString before(QRandomGenerator &random)
{
    const QString draft = toText(verdict());
    return oneOf(random, {{}, u"<think>%1 or {\"x</think>"_s.arg(draft), draft + "\n</think>\n"_L1}) +
           oneOf(random, {{}, u"Here is {it} [1], a 5\" pipe:\n"_s, u"```json\n"_s, u"<answer>"_s});
}

} // namespace

class TestExtractor : public QObject
{
    Q_OBJECT

private slots:
    void labelledReplies()
    {
        SKIP_WITHOUT_SHARED_DATA();
        const QByteArrayList lines =
            readFile(sharedDataPath(u"replies.jsonl"_s), 1 << 20)->trimmed().split('\n');
        QStringList wrong;
        for (const QByteArray &line : lines) {
            const Json sample = Json::parse(line.toStdString());
            const auto value = readVerdict(sample["reply"]);
            if (sample["expect"] == "accept" ? !value || !sameValue(*value, sample["value"])
                                             : value.has_value())
                wrong += sample["id"].get<QString>();
        }
        QCOMPARE_GE(lines.size(), 60);
        QCOMPARE(wrong, QStringList());
    }

    void replies_data()
    {
        QTest::addColumn<QString>("reply");
        QTest::addColumn<QString>("error");
        const auto row = [](const char *name, const QString &shape, const char *error = "") {
            QTest::newRow(name) << QString(shape).replace(u'@', toText(verdict()))
                                << QString::fromUtf8(error);
        };
        row("after a quoted tool result", uR"(It said {"is_duplicate": false}, so: @)"_s);
        row("a brace in quotes", u"I start with \"{\" as asked. @"_s);
        row("a link and a list", u"See [notes](x) and [1, 2]. @"_s);
        row("a broken draft in reasoning", u"Try {\"vendor\": oops\n</think>\n@"_s);
        row("repeated in another order",
            uR"(@ {"verdict":"APPROVE","memo":"Toner","amount":80.5,"vendor":"Orbit Ltd"})"_s);
        row("a key twice, agreeing",
            uR"({"vendor":"Orbit Ltd","amount":80.5,"memo":"Toner","memo":"Toner","verdict":"approve"})"_s);
        row("corrected in part", uR"(@ Sorry: {"verdict": "escalate"})"_s, "several");
        row("corrected in single quotes", u"@ Sorry: {'verdict': 'escalate'}"_s, "malformed");
        row("inside an unquoted wrapper", u"{draft: @}"_s, "malformed");
        row("inside an array", u"[@]"_s, "Must be of type");
        row("only in reasoning", u"<think>@</think>"_s, "empty");
        row("a second one begun", u"@ {"_s, "stops before its end");
        row("too deep", u"{\"memo\":"_s + u"["_s.repeated(100000), "nested");
        row("endless comments", u"{//"_s.repeated(1000000), "stops before its end");
        row("endless values", u"{}"_s.repeated(1000000), "several");
        row("prose", u"I would approve it."_s, "no JSON");
    }

    void replies()
    {
        QFETCH(QString, reply);
        QFETCH(QString, error);
        const auto value = readVerdict(reply);
        const QString found = value ? QString() : value.error().errors.join(u' ');
        QVERIFY2(error.isEmpty() ? value && sameValue(*value, verdict()) : found.contains(error),
                 qPrintable(found));
    }

    void otherTopLevels()
    {
        const auto read = [](const QByteArray &schema, const QString &reply) {
            return toText(jsonForm({}, *Schema::fromText(schema)).read(reply).value_or("rejected"));
        };
        QCOMPARE(read(R"({"type":"array"})", u"Here: [1, 2,] done"_s), u"[1,2]"_s);
        QCOMPARE(read(R"({"type":"integer"})", u"```json\n42\n```"_s), u"42"_s);
        const Json quoted = "a " + verdict().dump();
        QCOMPARE(read(R"({"type":"string"})", toText(quoted)), toText(quoted));
    }

    void anyValueSurvivesAnyWrapping()
    {
        QRandomGenerator random(1);
        for (int round = 0; round < rounds; ++round) {
            const Json value = awkwardVerdict(random);
            const QString text = random.bounded(4) == 0 ? toText(toText(value)) : written(random, value);
            const QString reply = before(random) + text + oneOf(random, {{}, u"\n```\nDone :-}"_s, text});
            const auto found = readVerdict(reply);
            QVERIFY2(found && *found == value, qPrintable(reply));
        }
    }

    void nothingCutOffIsTaken()
    {
        QRandomGenerator random(2);
        for (int round = 0; round < rounds; ++round) {
            const QString whole = written(random, awkwardVerdict(random));
            const QString earlier = oneOf(random, {{}, toText(verdict())});
            const QString reply =
                before(random) + earlier + whole.left(random.bounded(qsizetype(1), whole.size()));
            QVERIFY2(!readVerdict(reply), qPrintable(reply));
        }
    }

    void twoAnswersThatDifferAreNeverTaken()
    {
        QRandomGenerator random(3);
        for (int round = 0; round < rounds; ++round) {
            const QString reply = before(random) + written(random, awkwardVerdict(random)) +
                                  oneOf(random, {{}, u"\n```\nOr:\n```json\n"_s}) +
                                  written(random, verdict());
            QVERIFY2(!readVerdict(reply), qPrintable(reply));
        }
    }

    void noiseGivesAnErrorToActOn()
    {
        QRandomGenerator random(4);
        for (int round = 0; round < rounds; ++round) {
            const QString reply = awkwardText(random) + awkwardText(random);
            const auto value = readVerdict(reply);
            QVERIFY2(!value && !value.error().errors.value(0).isEmpty(), qPrintable(reply));
        }
    }

    void codeBlocks_data()
    {
        QTest::addColumn<QString>("reply");
        QTest::addColumn<QString>("code");
        QTest::newRow("among prose") << u"Try:\r\n```SQL\r\nSELECT 1\r\n```\r\nDone."_s << u"SELECT 1"_s;
        QTest::newRow("beside another language") << u"```json\n{}\n```\n```sql\nA\nB\n```"_s << u"A\nB"_s;
        QTest::newRow("unnamed and alone") << u"```\nA\n```"_s << u"A"_s;
        QTest::newRow("after a draft") << u"<think>\n```sql\nA\n```\n</think>```sql\nB\n```"_s << u"B"_s;
        QTest::newRow("a fence inside") << u"````sql\n```\nA\n````"_s << u"```\nA"_s;
        QTest::newRow("two that differ") << u"```sql\nA\n```\n```sql\nB\n```"_s << QString();
        QTest::newRow("unclosed") << u"```sql\nDELETE FROM a"_s << QString();
        QTest::newRow("wrong language") << u"```python\nA\n```"_s << QString();
        QTest::newRow("empty") << u"```sql\n\n```"_s << QString();
    }

    void codeBlocks()
    {
        QFETCH(QString, reply);
        QFETCH(QString, code);
        const auto found = extractCode(reply, u"sql"_s);
        QCOMPARE(found.has_value(), !code.isEmpty());
        QCOMPARE(found.value_or(QString()), code);
    }
};

QTEST_GUILESS_MAIN(TestExtractor)
#include "TestExtractor.moc"
