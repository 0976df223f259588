#include "core/base/Files.h"
#include "core/checks/sanctions/Screen.h"
#include "core/intake/sanctions/ListReader.h"
#include "core/review/policy/PolicyExceptions.h"
#include "core/review/policy/Sanctions.h"
#include "tests/support/company/Company.h"

using namespace countersign;
using namespace countersign::test;

namespace {

QString namesIn(const QString &file)
{
    const Result<intake::ListedNames> list =
        intake::readSanctionsList(intake::Source::fromText(u"list"_s, file));
    if (!list)
        return u"refused"_s;
    QStringList names;
    for (const ListedName &listed : list->names)
        names << listed.name;
    return names.join(u'|');
}

} // namespace

class TestSanctions : public QObject
{
    Q_OBJECT

private slots:
    void matches_data()
    {
        QTest::addColumn<QString>("vendor");
        QTest::addColumn<bool>("hit");
        QTest::newRow("as listed") << "Zorvath Maritime Corp" << true;
        QTest::newRow("word order") << "Maritime Zorvath" << true;
        QTest::newRow("another legal form") << "The Zorvath Maritime S.A." << true;
        QTest::newRow("accents") << "Zörvath Marítime" << true;
        QTest::newRow("accents spelt out") << "Zoervaeth Maritime" << true;
        QTest::newRow("a typo") << "Zorvaht Maritime Corp" << true;
        QTest::newRow("a typo in the legal form") << "Quilmex Limitd" << true;
        QTest::newRow("a space missing") << "MaritimeZorvath" << true;
        QTest::newRow("a word more") << "Zorvath Maritime Logistics" << true;
        QTest::newRow("care of an agent") << "Zorvath Maritime c/o Reed Travel Services" << true;
        QTest::newRow("one word, care of an agent") << "Quilmex c/o Reed Travel" << true;
        QTest::newRow("a typo, care of an agent") << "Zorvaht Maritime c/o Reed Travel" << true;
        QTest::newRow("a branch") << "Zorvath Maritime - Dover Branch" << true;
        QTest::newRow("words of trade as a part") << "Reed Hall - General Trading" << false;
        QTest::newRow("a legal form alone") << "Corp" << false;
        QTest::newRow("one shared word") << "Baltic Maritime Corp" << false;
        QTest::newRow("only words of trade") << "First General Trading" << false;
        QTest::newRow("a short name one letter off") << "Oxa Ltd" << false;
    }

    void matches()
    {
        QFETCH(QString, vendor);
        const checks::SanctionsScreen screen({{u"ZORVATH MARITIME CORP."_s},
                                              {u"QUILMEX LTD"_s},
                                              {u"General Trading Co"_s},
                                              {u"OXO"_s},
                                              {u"Corp."_s}});
        QTEST(screen.check(vendor).has_value(), "hit");
    }

    void reads_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("names");
        QTest::newRow("OFAC entries")
            << "7,\"ZORVATH, LTD.\",-0- ,\"X\",-0- ,-0- ,-0- ,-0- ,-0- ,-0- ,-0- ,-0- \r\n\x1a"
            << "ZORVATH, LTD.";
        QTest::newRow("OFAC aliases") << "7,1,\"aka\",\"QUILMEX\",-0- \r\n"
                                      << "QUILMEX";
        QTest::newRow("UN") << "<CONSOLIDATED_LIST><ENTITIES><ENTITY><FIRST_NAME>ZORVATH</"
                               "FIRST_NAME><ENTITY_ALIAS><QUALITY>a.k.a.</QUALITY>"
                               "<ALIAS_NAME>QUILMEX</ALIAS_NAME></ENTITY_ALIAS><ENTITY_ALIAS><QUALITY>Low</"
                               "QUALITY><ALIAS_NAME>Z</ALIAS_NAME>"
                               "</ENTITY_ALIAS></ENTITY></ENTITIES></CONSOLIDATED_LIST>"
                            << "ZORVATH|QUILMEX";
        QTest::newRow("a title, semicolons and empty rows")
            << "Blocked\n\nNo;NAME;Why\n1;Zorvath, Ltd;Fraud\n\n2;Quilmex;\n"
            << "Zorvath, Ltd|Quilmex";
        QTest::newRow("bare names") << "Zorvath Maritime\nQuilmex, Inc.\n"
                                    << "Zorvath Maritime|Quilmex";
        QTest::newRow("a comma in a bare name") << "Zorvath\nQuil, Mex & Partners\n"
                                                << "Zorvath|Quil|Quil, Mex & Partners";
        QTest::newRow("a name in two columns") << "First Name,Last Name\nQuil,Zorvath\n"
                                               << "Quil Zorvath";
        QTest::newRow("cut off") << "<CONSOLIDATED_LIST><ENTITIES><ENTITY><FIRST_NAME>ZORVATH</FIRST_NAME>"
                                 << "refused";
        QTest::newRow("other XML") << "<html/>"
                                   << "refused";
        QTest::newRow("a payment run") << "date,vendor,amount\n2026-06-01,Fen Tools,5.00\n"
                                       << "refused";
        QTest::newRow("names with a date") << "date,vendor,no\n2026-06-01,Quilmex,5\n"
                                           << "Quilmex";
        QTest::newRow("no names") << "name\n"
                                  << "refused";
    }

    void reads()
    {
        QFETCH(QString, file);
        QTEST(namesIn(file), "names");
    }

    void aNewEditionReplacesTheOld()
    {
        Company company;
        must(review::importSanctions(company.workspace(), {{u"blocked.csv"_s, "name\nZorvath Maritime\n"}}));
        const Batch before = company.review({u"2026-06-01,Zorvath Maritime,5"_s, u"2026-06-01,Quilmex,6"_s});
        QCOMPARE(statusesOf(before), u"held approved"_s);
        QCOMPARE(
            errorOf(
                review::expectFinding(company.workspace(), {1, FindingKind::Sanctions, u"Fine"_s}).result()),
            ErrorCode::Refused);

        must(review::importSanctions(company.workspace(), {{u"blocked.csv"_s, "name\nQuilmex\n"}}));
        QCOMPARE(errorOf(review::importSanctions(company.workspace(),
                                                 {{u"a/b.csv"_s, "Fen Tools"}, {u"b/b.csv"_s, "Oak Joinery"}})
                             .result()),
                 ErrorCode::Refused);
        QCOMPARE(must(review::listSanctions(company.workspace())).size(), 1);
        QCOMPARE(statusesOf(must(review::recheckBatch(company.workspace(), 1))), u"approved held"_s);
        QCOMPARE(company.fault(), QString());
    }

    void readsThePublishedLists()
    {
        SKIP_WITHOUT_SHARED_DATA();
        QStringList titles;
        for (const auto *name : {u"sdn.csv", u"alt.csv", u"UN_consolidated.xml"}) {
            const auto list = intake::loadSource(sharedDataPath(u"sanctions/%1"_s.arg(name)))
                                  .and_then(intake::readSanctionsList);
            VERIFY_OK(list);
            QVERIFY(list->names.size() > 1000);
            titles << list->title;
        }
        QCOMPARE(titles.join(u'|'), u"OFAC SDN|OFAC SDN aliases|UN consolidated list"_s);
    }
};

QTEST_GUILESS_MAIN(TestSanctions)
#include "TestSanctions.moc"
