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

void addPublishedLists()
{
    QTest::newRow("EU XML")
        << "<export generationDate='2026-03-02T10:00:00+01:00'><sanctionEntity><nameAlias "
           "wholeName='Zorvath'/><nameAlias firstName='Quil' lastName='Mex'/><nameAlias wholeName='Z' "
           "strong='false'/></sanctionEntity></export>"
        << "Zorvath|Quil Mex";
    QTest::newRow("EU CSV with stray quotes")
        << "fileGenerationDate;Entity_LogicalId;Entity_Remark;NameAlias_WholeName\n02/03/2026;1;\"Big\" "
           "firm;Zorvath\n02/03/2026;1;\"a;\nb\";Quilmex\n02/03/2026;1;;\n"
        << "Zorvath|Quilmex";
    QTest::newRow("EU CSV cut off")
        << "fileGenerationDate;Entity_LogicalId;NameAlias_WholeName\n02/03/2026;1;Zorvath\n02/03"
        << "refused";
    QTest::newRow("UK XML")
        << "<Designations><Designation><Names><Name><Name6>QUILMEX</Name6><NameType>Alias</NameType></"
           "Name><Name><Name1>Oleg</Name1><Name6>ZORVATH</Name6><NameType>Primary "
           "name</NameType></Name></Names></Designation></Designations>"
        << "Oleg ZORVATH|QUILMEX";
    QTest::newRow("UK CSV")
        << "Report Date: 02-Mar-2026\nUnique ID,Name 6,Name 1,Name type,Alias strength\nX1,Z,,Alias,Low "
           "quality a.k.a\nX1,ZORVATH,Oleg,Primary Name,\nX1,ZORVATH,Oleg,Primary Name,\n"
        << "Oleg ZORVATH";
    QTest::newRow("OFAC XML") << "<sdnList><sdnEntry><firstName>Oleg</firstName><lastName>ZORVATH</"
                                 "lastName><akaList><aka><category>weak</category><lastName>Z</"
                                 "lastName></aka></akaList></sdnEntry></sdnList>"
                              << "ZORVATH, Oleg";
    QTest::newRow("OFAC XML with entries missing")
        << "<sdnList><publshInformation><Record_Count>2</Record_Count></"
           "publshInformation><sdnEntry><lastName>ZORVATH</lastName></sdnEntry></sdnList>"
        << "refused";
    QTest::newRow("OFAC advanced XML")
        << "<Sanctions><DistinctParties><DistinctParty FixedRef='7'><Profile ID='7'><Identity><Alias "
           "LowQuality='true'><DocumentedName><DocumentedNamePart><NamePartValue>Z</NamePartValue></"
           "DocumentedNamePart></DocumentedName></Alias><Alias "
           "Primary='true'><DocumentedName><DocumentedNamePart><NamePartValue>ZORVATH</NamePartValue></"
           "DocumentedNamePart></DocumentedName></Alias></Identity></Profile></DistinctParty></"
           "DistinctParties></Sanctions>"
        << "ZORVATH";
    QTest::newRow("OFAC addresses") << "7,25,\"4 Quarry Road\",\"Amberly\",\"Examplia\",-0- \r\n"
                                    << "refused";
    QTest::newRow("OpenSanctions")
        << "id,schema,name,aliases,countries\nNK-1,Company,Zorvath,Quilmex;Oxo Marine,ru\n"
        << "Zorvath|Quilmex|Oxo Marine";
}

review::ListImport load(Company &company, const QByteArray &list)
{
    return must(review::importSanctions(company.workspace(), {{u"blocked.csv"_s, list}}));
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
        QTest::newRow("amid other words") << "Payco FBO Zorvath Maritime RE-1002" << true;
        QTest::newRow("with a title and an initial") << "Mr Yakov P. Zhukovsky Senior" << true;
        QTest::newRow("a branch") << "Zorvath Maritime - Dover Branch" << true;
        QTest::newRow("a legal form spelt out") << "Dravmash JSC" << true;
        QTest::newRow("only a legal form in common") << "Joint Stock Company Fenwold" << false;
        QTest::newRow("everyday abbreviations") << "TARKHEL INTL MFG CO" << true;
        QTest::newRow("an abbreviation that no table has") << "ORVEXA RECONSTR PTNRS" << true;
        QTest::newRow("only abbreviations in common") << "FENWOLD INTL MFG CO" << false;
        QTest::newRow("two initials") << "Y. P. Tarasenko" << true;
        QTest::newRow("two initials after the surname") << "Tarasenko Y.P." << true;
        QTest::newRow("other initials") << "Y. B. Tarasenko" << false;
        QTest::newRow("one initial") << "Y. Tarasenko" << false;
        QTest::newRow("the first word shortened") << "Gebr. Wolzow" << true;
        QTest::newRow("cut at 16") << "TARKHEL INTERNAT" << true;
        QTest::newRow("cut at 22, forenames first") << "YAKOV PETROVICH SENIOR" << true;
        QTest::newRow("a short name was not cut") << "TARKHEL INTE" << false;
        QTest::newRow("cut within words of trade") << "INTERNATIONAL TRAD" << false;
        QTest::newRow("in Cyrillic letters") << "Тарасенко Яков Петрович" << true;
        QTest::newRow("listed in Cyrillic letters") << "Velmora Trans" << true;
        QTest::newRow("letters that look Latin") << "Zоrvаth Маritimе" << true;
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
                                              {u"Gebrüder Wolzow GmbH"_s},
                                              {u"Corp."_s},
                                              {u"Joint Stock Company Dravmash"_s},
                                              {u"Tarkhel International Manufacturing Company"_s},
                                              {u"Orvexa Reconstruction Partners"_s},
                                              {u"ZHUKOVSKY, Yakov Petrovich Senior"_s},
                                              {u"TARASENKO, Yakov Petrovich"_s},
                                              {u"Велмора Транс"_s},
                                              {u"International Trading and Mining House"_s}});
        QTEST(!screen.hitsOf(Payee{vendor}).isEmpty(), "hit");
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
        addPublishedLists();
        QTest::newRow("codes and dates") << "id,listed_on,country\nEXA-0101,2026-01-12,RU\n"
                                         << "refused";
        QTest::newRow("codes alone") << "EXA-0101\nEXA-0102\n"
                                     << "refused";
        QTest::newRow("a server's excuse") << "503 Service Unavailable\n"
                                           << "refused";
        QTest::newRow("a server's excuse in JSON") << "{\"message\": \"Forbidden\"}"
                                                   << "refused";
        QTest::newRow("no names") << "name\n"
                                  << "refused";
    }

    void reads()
    {
        QFETCH(QString, file);
        QTEST(namesIn(file), "names");
    }

    void aNewEditionReplacesTheOldAndScreensWhatHasNotLeft()
    {
        Company company;
        load(company, "name\nZorvath Maritime\nOxo Marine\n");
        const Batch before = company.review({u"2026-06-01,Zorvath Maritime,5"_s, u"2026-06-01,Quilmex,6"_s});
        QCOMPARE(statusesOf(before), u"held approved"_s);
        QCOMPARE(
            errorOf(
                review::expectFinding(company.workspace(), {1, FindingKind::Sanctions, u"Fine"_s}).result()),
            ErrorCode::Refused);

        const review::ListImport later = load(company, "name\nQuilmex\nOxo Marine\n");
        QCOMPARE(later.newlyHeld, 1);
        QCOMPARE(later.hits.value(0).vendors, {Payee{u"Quilmex"_s}});
        QCOMPARE(statusesOf(company.show(1)), u"held held"_s);
        QCOMPARE(must(review::listSanctions(company.workspace())).size(), 1);
        QCOMPARE(statusesOf(must(review::recheckBatch(company.workspace(), 1))), u"approved held"_s);
        QCOMPARE(company.fault(), QString());
    }

    void anotherListOfTheSameNameIsKeptBesideIt()
    {
        Company company;
        load(company, "name\nZorvath Maritime\nOxo Marine\n");
        QCOMPARE(load(company, "name\nQuilmex\nFen Tools\n").lists.first().title, u"blocked.csv (2)"_s);
        QCOMPARE(load(company, "name\nQuilmex\nOak Joinery\n").lists.first().title, u"blocked.csv (2)"_s);
        const QStringList run{u"2026-06-01,Zorvath Maritime,5"_s, u"2026-06-01,Quilmex,6"_s,
                              u"2026-06-01,Fen Tools,7"_s};
        QCOMPARE(statusesOf(company.review(run)), u"held held approved"_s);
        QVERIFY(!must(review::removeSanctionsList(company.workspace(), u"blocked.csv"_s, u"Old"_s)));
        QCOMPARE(statusesOf(must(review::recheckBatch(company.workspace(), 1))), u"approved held approved"_s);
    }

    void aListHasItsDateAndAHitItsEntry()
    {
        Company company;
        const auto edition = [](const char *day) -> QByteArray {
            return "<export generationDate='" + QByteArray(day) +
                   "'><sanctionEntity euReferenceNumber='EU.7'><regulation programme='EXA'/>"
                   "<subjectType code='enterprise'/><nameAlias wholeName='Zorvath Maritime'/><nameAlias "
                   "wholeName='Quilmex'/>"
                   "<address countryDescription='Examplia'/></sanctionEntity></export>";
        };
        QCOMPARE(load(company, edition("2026-04-02")).lists.first().date, QDate(2026, 4, 2));
        QCOMPARE(errorOf(review::importSanctions(company.workspace(), {{u"eu.xml"_s, edition("2026-03-02")}})
                             .result()),
                 ErrorCode::Refused);
        const Batch batch = company.review({u"2026-06-01,Quilmex,5"_s});
        QCOMPARE(batch.payments.first().reason,
                 u"Quilmex matches the listed name “Quilmex” (EU consolidated list, entry EU.7; an alias of "
                 "Zorvath Maritime; programme: EXA; type: enterprise; country: Examplia)"_s);
        QCOMPARE(batch.summary.notices.last().text(),
                 u"The list “EU consolidated list” is as of 2026-04-02. Load a new edition."_s);
    }

    void aClearedHitLastsUntilItsEntryChanges()
    {
        Company company;
        load(company, "name,born\nMarek Dolvanik,1951\nOxo Marine,\n");
        company.setPolicy({u"four_eyes_above=5000"_s});
        company.review({u"2026-06-01,Marek Dolvanic,5,A1"_s});
        QVERIFY(must(review::clearHits(company.workspace(), 1, u"Our joiner"_s)));
        QVERIFY(must(review::removeSanctionsList(company.workspace(), u"blocked.csv"_s, u"Tired of it"_s)));
        QCOMPARE(statusesOf(company.review({u"2026-06-02,Marek Dolvanic,66,B7777"_s})), u"held"_s);
        company.seat(u"ben"_s);
        QVERIFY(!must(review::clearHits(company.workspace(), 1, u"I know him too"_s)));
        QCOMPARE(company.payment(1).status, Status::Held);

        load(company, "name,born\nQuilmex,\nOxo Marine,\nMarek Dolvanik,1951\n");
        QCOMPARE(statusesOf(company.review(
                     {u"2026-06-03,Marek Dolvanic,777,C3"_s, u"2026-06-03,Marek Dolvanik,8,D44"_s})),
                 u"approved held"_s);
        QCOMPARE(load(company, "name,born\nQuilmex,\nOxo Marine,\nMarek Dolvanik,1988\n").newlyHeld, 1);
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
