#include "core/base/Json.h"
#include "core/review/browsing/EventWording.h"
#include "core/review/browsing/VendorTimeline.h"
#include "core/review/outputs/Exporting.h"
#include "core/review/record/Integrity.h"
#include "core/review/runs/Notes.h"
#include "tests/support/company/Company.h"

#include <QRandomGenerator>

using namespace countersign;
using namespace countersign::test;

namespace {

QList<PaymentId> found(Company &company, const review::PaymentQuery &query)
{
    return idsOf(must(review::searchPayments(company.workspace(), query)));
}

} // namespace

class TestBrowsing : public QObject
{
    Q_OBJECT

private slots:
    void anEventWithoutWordsOfItsOwnHasItsTitle()
    {
        QCOMPARE(review::describeEvent({.kind = u"from_a_later_version"_s, .payment = 1, .payload = u"{}"_s}),
                 u"from_a_later_version");
        QCOMPARE(review::titleOfEvent(u"decision"_s), u"Decision");
    }

    void searches_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QList<PaymentId>>("ids");
        using Ids = QList<PaymentId>;
        QTest::newRow("nothing") << u" "_s << Ids{4, 3, 2, 1};
        QTest::newRow("accents in mixed case") << u"mÜLLer"_s << Ids{1};
        QTest::newRow("a reference") << u"k-20"_s << Ids{2};
        QTest::newRow("a wildcard is a character") << u"%"_s << Ids{2};
        QTest::newRow("never across two fields") << u"205100"_s << Ids{};
        QTest::newRow("an amount in any currency") << u"1,500"_s << Ids{4, 3};
        QTest::newRow("an amount with cents") << u"90.5"_s << Ids{2};
    }

    void searches()
    {
        QFETCH(const QString, text);
        Company company;
        company.load({u"2026-01-05,Müller,10,M1"_s, u"2026-01-06,Oak,90.50,K-205,,100% recycled"_s,
                      u"2026-01-07,Sato,1500,S1,,,,JPY"_s});
        company.review({u"2026-06-01,Fen,1500,F1"_s});
        QTEST(found(company, {text}), "ids");
    }

    void aSearchFollowsTheRecord()
    {
        Company company;
        company.load({u"2026-01-05,Oak,10,K1"_s});
        QCOMPARE(found(company, {u"oak"_s}), QList<PaymentId>{1});
        company.review({u"2026-06-01,Oak,20,K2"_s});
        company.review({u"2026-06-01,Oak,35,K77"_s});
        company.load({u"2026-06-01,Oak,20,K2"_s});
        QCOMPARE(found(company, {u"oak"_s}), (QList<PaymentId>{3, 2, 1}));
        must(review::withdrawBatch(company.workspace(), 2, u"Wrong file"_s));
        must(review::undoImport(company.workspace(), 1, u"Wrong file"_s));
        QCOMPARE(found(company, {u"oak"_s}), QList<PaymentId>{2});
    }

    void pagesOfALongSearchAreWhatAPlainScanFinds()
    {
        QRandomGenerator random(7);
        QStringList rows;
        QList<PaymentId> expected;
        for (int id = 1; id <= 17'000; ++id) {
            const QString text = u"V%1,%2,R%3,,M%4"_s.arg(random.bounded(900))
                                     .arg(id)
                                     .arg(random.bounded(9000))
                                     .arg(random.bounded(9000));
            rows << u"2026-01-05,"_s + text;
            if (text.section(u',', 0, 0).contains(u"77") || text.section(u',', 2).contains(u"77") || id == 77)
                expected.prepend(id);
        }
        Company company;
        company.load(rows);
        QList<PaymentId> all;
        while (true) {
            const QList<PaymentId> page = found(company, {u"77"_s, all.isEmpty() ? 0 : all.last(), 300});
            if (page.isEmpty())
                break;
            all += page;
        }
        QCOMPARE(all, expected);
    }

    void aTimelineHasEverySpellingInOrderOfDate()
    {
        Company company;
        company.load({u"2026-03-05,Oak Ltd,30,K3"_s, u"2026-01-05,OAK LIMITED,10,K1"_s,
                      u"2026-02-05,Fen,10,F1"_s, u"2026-02-06,Oak,10,K2,,,,EUR"_s,
                      u"2026-02-07,REDACTED,10"_s});
        const PaymentRecord line = company.review({u"2026-06-01,Oak,45,K9"_s}).payments.first();
        QCOMPARE(idsOf(must(review::vendorTimeline(company.workspace(), line)).payments),
                 (QList<PaymentId>{2, 1, 6}));
        QCOMPARE(must(review::vendorTimeline(company.workspace(), company.payment(5))).count, 0);
    }

    void aLongTimelineStaysAroundItsPayment()
    {
        QStringList rows;
        for (int day = 0; day < 300; ++day)
            rows << u"%1,Oak,10,K%2"_s.arg(isoDate(QDate(2025, 1, 1).addDays(day))).arg(day);
        Company company;
        company.load(rows);
        for (const auto &[id, first] : {std::pair(1, 1), std::pair(150, 90), std::pair(300, 181)}) {
            const review::VendorTimeline timeline =
                must(review::vendorTimeline(company.workspace(), company.payment(id)));
            QCOMPARE(timeline.count, 300);
            QCOMPARE(timeline.payments.size(), review::VendorTimeline::mostShown);
            QCOMPARE(timeline.payments.first().id, first);
        }
    }

    void aNoteIsRecordedAndChangesNothing()
    {
        Company company;
        company.review({u"2026-06-01,Fen,12000,F-771"_s});
        QCOMPARE(errorOf(review::addNote(company.workspace(), {1}, u" "_s).result()), ErrorCode::Usage);
        QCOMPARE(errorOf(review::addNote(company.workspace(), {1, 9}, u"Lost"_s).result()),
                 ErrorCode::NotFound);
        QCOMPARE(errorOf(review::addNote(company.workspace(), {1}, QString(10'001, u'x')).result()),
                 ErrorCode::LimitExceeded);
        const QString text = u"Rang them: \"status\":\"approved\"\nsays %1"_s;
        must(review::addNote(company.workspace(), {1}, text));
        const QList<Step> trail = must(review::paymentTrail(company.workspace(), 1));
        QCOMPARE(trail.size(), 2);
        QCOMPARE(trail.last().note, text);
        QCOMPARE(statusesOf(company.show(1)), u"held"_s);
        QCOMPARE(company.fault(), QString());

        const QByteArray full =
            must(review::exportBatch(company.workspace(), 1, review::ExportFormat::Full, {})).bytes;
        QCOMPARE(textAt(Json::parse(full.toStdString())["payments"][0]["notes"][0], "text"), text);
        VERIFY_OK(verifyExportBytes(full));
        QCOMPARE(errorOf(verifyExportBytes(QByteArray(full).replace("Rang", "Sang"))), ErrorCode::Mismatch);
    }

    void anUndoTakesBackOnlyItsOwnDecision()
    {
        Company company;
        company.seat(u"ana"_s);
        company.review({u"2026-06-01,Fen,12000,F-771"_s});
        VERIFY_OK(company.decide(1, Status::Approved));
        company.seat(u"ben"_s);
        VERIFY_OK(company.decide(1, Status::Rejected, true));
        const review::Decision undo{
            .payments = {1}, .status = Status::Held, .reason = u"Undone"_s, .overrule = true, .isUndo = true};
        company.seat(u"ana"_s);
        QCOMPARE(errorOf(review::decide(company.workspace(), undo).result()), ErrorCode::AlreadyDecided);
        company.seat(u"ben"_s);
        const PaymentRecord undone = must(review::decide(company.workspace(), undo)).first();
        QCOMPARE(undone.status, Status::Held);
        QCOMPARE(undone.reason, "The decision was taken back; "_L1 + reasonFor(undone.findings).text());
    }
};

QTEST_GUILESS_MAIN(TestBrowsing)
#include "TestBrowsing.moc"
