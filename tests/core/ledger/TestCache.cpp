#include "core/ledger/cache/Cache.h"
#include "core/ledger/cache/Index.h"
#include "core/matching/IndexBuilder.h"
#include "tests/support/company/Company.h"

using namespace countersign;
using namespace countersign::test;

namespace {

const QString paid = u"2026-05-04,Fen,310,F-771"_s;

} // namespace

class TestCache : public QObject
{
    Q_OBJECT

private slots:
    void aDamagedCacheIsBuiltAgain_data()
    {
        QTest::addColumn<QString>("sql");
        QTest::newRow("none") << "DROP TABLE cache";
        QTest::newRow("a block less") << "DELETE FROM cache WHERE key = 1";
        QTest::newRow("other bytes") << "UPDATE cache SET content = zeroblob(length(content))";
        QTest::newRow("another's block") << "UPDATE cache SET (checksum, content) = (SELECT checksum, "
                                            "content FROM cache WHERE name = 'index' AND key = 2)";
        QTest::newRow("a block more")
            << "INSERT INTO cache SELECT name, 9, checksum, content FROM cache WHERE key = 2";
    }

    void aDamagedCacheIsBuiltAgain()
    {
        SKIP_ON_SERVER();
        QFETCH(QString, sql);
        Company company;
        company.review({paid});
        company.review({u"2026-05-04,Oak,12,K-5"_s});
        must(runSql(company.location(), sql));
        company.seat(u"first"_s);
        QCOMPARE(company.fault(), QString());
        QCOMPARE(must(review::listBatches(company.workspace())).last().approved.totals.toProse(),
                 u"$310.00"_s);
        QCOMPARE(statusesOf(company.review({u"2026-05-20,Fen,310,F-771"_s})), u"rejected"_s);
    }

    void aForgedBlockIsFound()
    {
        Company company;
        company.load({paid});
        must(company.workspace().write<void>([](review::Session &session) -> Result<void> {
            CS_LET(imports, session.ledger.eventsOfKind(ledger::event::historyImported));
            CS_LET(body, ledger::bodyOf(imports.first()));
            const PaymentRecord other{.id = 1, .payment = {.date = QDate(2026, 5, 4), .vendor = u"Oak"_s}};
            return ledger::keepIndex(session.ledger, std::get<ledger::HistoryImported>(body).rows,
                                     matching::indexOf({&other, 1}));
        }));
        QVERIFY(company.fault().contains(u"cached index"));
    }

    void itIsNeverBuiltFromAlteredRows()
    {
        SKIP_ON_SERVER();
        Company company;
        company.load({paid});
        must(runSql(company.location(), u"DELETE FROM cache"_s));
        must(runSql(company.location(), u"DROP TRIGGER payments_stay_as_read"_s));
        must(runSql(company.location(), u"UPDATE payments SET reference = 'F-1'"_s));
        QCOMPARE(errorOf(review::reviewBatch(company.workspace(), {csv({paid})}).result()),
                 ErrorCode::Mismatch);
    }

    void talliesFollowEachChange()
    {
        Company company;
        const auto held = [&] { return must(review::listBatches(company.workspace())).last().held.count; };
        company.review({u"2026-06-01,Fen,12000"_s});
        company.review({paid});
        QCOMPARE(held(), 1);
        must(company.decide(1, Status::Approved));
        QCOMPARE(held(), 0);
        QCOMPARE(company.fault(), QString());
    }
};

QTEST_GUILESS_MAIN(TestCache)
#include "TestCache.moc"
