#include "core/base/Text.h"
#include "core/llm/providers/WireSchema.h"
#include "core/llm/schema/JsonReader.h"
#include "core/llm/schema/Schema.h"
#include "core/llm/schema/Tidy.h"
#include "tests/support/SharedData.h"

using namespace countersign;
using namespace countersign::llm;

class TestSchema : public QObject
{
    Q_OBJECT

private slots:
    void validation_data()
    {
        QTest::addColumn<QByteArray>("schema");
        QTest::addColumn<QByteArray>("value");
        QTest::addColumn<QString>("errors");
        const auto row = [](const char *name, const QByteArray &schema, const QByteArray &value,
                            const char *errors = "") {
            QTest::newRow(name) << schema << value << QString::fromUtf8(errors);
        };
        row("type, with its path", R"({"properties":{"a":{"items":{"type":"number"}}}})", R"({"a":[1,"2"]})",
            R"($.a[1]: Must be of type "number", not "2".)");
        row("enum", R"({"enum":["a","b"]})", R"("c")", R"($: Must be one of ["a","b"], not "c".)");
        row("const", R"({"const":3})", "4", "$: Must be 3, not 4.");
        row("missing", R"({"required":["a"]})", "{}", "$: Missing required property 'a'.");
        row("extra", R"({"additionalProperties":false})", R"({"its":1})",
            "$: Remove the property 'its', which the schema does not have.");
        row("a whole float is an integer", R"({"type":"integer"})", "2.0");
        row("a fraction is not", R"({"type":"integer"})", "2.5", R"($: Must be of type "integer", not 2.5.)");
        row("cents", R"({"items":{"multipleOf":0.01}})", "[19.99,100,1234567.10,0.07,0]");
        row("half a cent", R"({"multipleOf":0.01})", "19.995", "$: Must be a multiple of 0.01, not 19.995.");
        row("no such day", R"({"format":"date"})", R"("2023-02-29")",
            "$: Must be a valid date, such as 2025-04-18.");
        row("a format ignores others", R"({"items":{"format":"date-time"}})",
            R"([null,[1],"2025-04-18T09:30:00Z"])");
        row("a long string", R"({"pattern":"^[a-z]+$"})", "\"" + "a"_ba.repeated(200000) + "\"");
        row("a pattern that explodes", R"({"pattern":"^(a+)+$"})", "\"" + "a"_ba.repeated(60) + "!\"",
            "$: Must match the regular expression ^(a+)+$");
        row("beside a reference", R"({"$defs":{"n":{"type":"string"}},"$ref":"#/$defs/n","enum":["a"]})",
            R"("b")", R"($: Must be one of ["a"], not "b".)");
        row("recursion", R"({"type":"object","properties":{"next":{"$ref":"#"}}})", R"({"next":{"next":1}})",
            R"($.next.next: Must be of type "object", not 1.)");
        row("below a keyword of one's own", R"({"items":{"$ref":"#/mine/n"},"mine":{"n":{"type":"null"}}})",
            "[1]", R"($[0]: Must be of type "null", not 1.)");
        row("prefixItems", R"({"prefixItems":[{"type":"null"}]})", "[1,2]",
            R"($[0]: Must be of type "null", not 1.)");
        row("dependentRequired", R"({"dependentRequired":{"a":["b"]}})", R"({"a":1})",
            "$: Missing dependency 'b'.");
        row("properties named as keywords", R"({"properties":{"type":{"const":1},"id":{"const":2}}})",
            R"({"type":1,"id":3})", "$.id: Must be 2, not 3.");
    }

    void validation()
    {
        QFETCH(QByteArray, schema);
        QFETCH(QByteArray, value);
        QFETCH(QString, errors);
        const Result<Schema> compiled = Schema::fromText(schema);
        VERIFY_OK(compiled);
        QCOMPARE(compiled->validate(*readJson(value)).join(u' '), errors);
    }

    void unusable_data()
    {
        QTest::addColumn<QByteArray>("schema");
        QTest::addColumn<QString>("cause");
        QTest::newRow("not JSON") << "{"_ba << u"stops before"_s;
        QTest::newRow("not an object") << "[]"_ba << u"not a JSON object"_s;
        QTest::newRow("remote") << R"({"$ref":"other.json"})"_ba << u"points at nothing"_s;
        QTest::newRow("dangling") << R"({"$ref":"#/$defs/a"})"_ba << u"points at nothing"_s;
        QTest::newRow("itself") << R"({"allOf":[{"$ref":"#"}]})"_ba << u"loop"_s;
        QTest::newRow("a ring") << R"({"$defs":{"a":{"$ref":"#/$defs/b"},"b":{"$ref":"#/$defs/a"}}})"_ba
                                << u"loop"_s;
        QTest::newRow("unknown type") << R"({"type":"money"})"_ba << u"not a JSON type"_s;
        QTest::newRow("bad pattern") << R"({"pattern":"+"})"_ba << u"malformed"_s;
        QTest::newRow("bad keyword") << R"({"multipleOf":"x"})"_ba << u"wrong type"_s;
        QTest::newRow("not enforceable") << R"({"unevaluatedProperties":false})"_ba << u"not supported"_s;
    }

    void unusable()
    {
        QFETCH(QByteArray, schema);
        QFETCH(QString, cause);
        const Result<Schema> compiled = Schema::fromText(schema);
        QVERIFY(!compiled);
        QVERIFY2(compiled.error().message.contains(cause), qPrintable(compiled.error().message));
    }

    void tidyingChangesNoMeaning()
    {
        const Schema schema = *Schema::fromText(
            R"({"required":["must"],"$defs":{"e":{"enum":["low","high"]}},)"
            R"("properties":{"risk":{"$ref":"#/$defs/e"},"list":{"type":"array"},"text":{"type":"string"},)"
            R"("optional":{"type":"string"},"must":{"type":"string"}}})");
        const Json value =
            *readJson(R"({"risk":"HIGH","list":"[1]","text":"[1]","optional":null,"must":null})"_ba);
        QCOMPARE(toText(tidied(value, schema)), uR"({"risk":"high","list":[1],"text":"[1]","must":null})"_s);
    }

    void eachProviderGetsOnlyItsKeywords()
    {
        const Json schema = *readJson(
            R"({"type":"object","title":"T","required":["z"],"properties":{)"
            R"("z":{"type":"integer","minimum":1},"a":{"type":"string","pattern":"x","maxLength":3}}})"_ba);
        const auto properties = [&](Provider provider) {
            return toText(wireSchema(schema, provider).json["properties"]);
        };
        QCOMPARE(properties(Provider::OpenAi),
                 uR"({"z":{"type":"integer","minimum":1},"a":{"type":["string","null"]}})"_s);
        QCOMPARE(properties(Provider::Anthropic), uR"({"z":{"type":"integer"},"a":{"type":"string"}})"_s);
        QCOMPARE(properties(Provider::LlamaCpp),
                 uR"({"z":{"type":"integer"},"a":{"type":"string","maxLength":3}})"_s);
        QVERIFY(wireSchema(schema, Provider::OpenAi).strict);
    }

    void freeFormPartsAreNotClosed()
    {
        const Json schema = *readJson(R"({"type":"object","additionalProperties":{"type":"number"}})"_ba);
        const WireSchema wire = wireSchema(schema, Provider::OpenAi);
        QVERIFY(!wire.strict);
        QCOMPARE(toText(wire.json["additionalProperties"]), uR"({"type":"number"})"_s);
    }
};

QTEST_GUILESS_MAIN(TestSchema)
#include "TestSchema.moc"
