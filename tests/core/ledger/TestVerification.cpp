#include "core/base/Json.h"
#include "core/ledger/Ledger.h"
#include "core/ledger/events/Seal.h"
#include "core/review/outputs/Exporting.h"
#include "core/review/record/Backups.h"
#include "core/review/record/Integrity.h"
#include "tests/support/company/Company.h"

using namespace countersign;
using namespace countersign::test;

namespace {

// For the first row of every table, a statement that removes it, and for each column one that changes it.
constexpr QStringView fileAttacks = uR"(
    WITH t AS (SELECT name, ' WHERE rowid = (SELECT min(rowid) FROM ' || name || ')' AS top
               FROM sqlite_master WHERE type = 'table' AND name NOT IN ('migrations', 'cache'))
    SELECT 'DELETE FROM ' || name || top FROM t UNION ALL
    SELECT 'UPDATE ' || t.name || ' SET ' || c.name || ' = ' || c.name
           || iif(c.type LIKE '%INT%', ' + 100', ' || ''x''') || top
    FROM t, pragma_table_info(t.name) c)";
constexpr QStringView serverAttacks = uR"(
    WITH t AS (SELECT tablename AS name, ' WHERE ctid = (SELECT min(ctid) FROM ' || tablename || ')' AS top
               FROM pg_tables WHERE schemaname = 'countersign' AND tablename <> 'migrations')
    SELECT 'DELETE FROM ' || name || top FROM t UNION ALL
    SELECT 'UPDATE ' || name || ' SET ' || column_name || ' = ' || column_name
           || CASE WHEN data_type LIKE '%int%' THEN ' + 100' ELSE ' || ''x''' END || top
    FROM t JOIN information_schema.columns ON table_name = name AND table_schema = 'countersign')";

QStringList textsOf(ledger::Database &database, const QString &sql)
{
    QStringList texts;
    must(database.forEach(sql, {}, [&](ledger::Row row) { texts << row.text(); }));
    return texts;
}

/// A workspace with a row in every table, and what someone with a copy of it and an SQL shell can do.
class Scene
{
public:
    Scene()
    {
        m_company.load({u"2026-05-04,Fen,310,F-771"_s, u"2026-05-04,Oak,12,K-5"_s});
        m_company.setPolicy({u"amount_limit=9000"_s});
        m_company.review({u"2026-05-06,Fen,310,F-771"_s, u"2026-05-06,Oak,9500,K-80"_s, u"2026-02-30,Oak,5"_s,
                          u"2026-05-06,Oak,7"_s});
        must(m_company.decide(4, Status::Approved));
        exported = must(review::exportBatch(m_company.workspace(), 1, review::ExportFormat::Full, {})).bytes;
    }

    using Attack = std::function<Result<void>(ledger::Database &)>;

    /// What verify says of a copy after the attack. Empty if it passes.
    QString faultAfter(const Attack &attack, const std::optional<QByteArray> &against = {})
    {
        const QString copy = testsOnServer() ? unguardedDatabase() : copyOfFile();
        {
            ledger::Database database(copy);
            must(database.open());
            if (!testsOnServer()) {
                for (const auto *pragma :
                     {u"foreign_keys = OFF", u"ignore_check_constraints = ON", u"synchronous = OFF"})
                    must(database.run(u"PRAGMA %1"_s.arg(pragma)));
                for (const QString &trigger :
                     textsOf(database, u"SELECT name FROM sqlite_master WHERE type = 'trigger'"_s))
                    must(database.run("DROP TRIGGER "_L1 + trigger));
            }
            must(attack(database));
        }
        review::Workspace workspace({copy});
        const Result<review::Verification> verified =
            review::verifyWorkspace(workspace,
                                    against ? std::optional(must(verifyExportBytes(*against))) : std::nullopt)
                .result();
        return verified ? QString() : verified.error().message;
    }

    QString faultAfter(const QString &sql, const std::optional<QByteArray> &against = {})
    {
        return faultAfter([&](ledger::Database &database) { return database.run(sql); }, against);
    }

    QStringList texts(const QString &sql)
    {
        ledger::Database database(m_company.location());
        must(database.open());
        return textsOf(database, sql);
    }

    QByteArray exported;

private:
    QString copyOfFile()
    {
        QFile::remove(m_company.path(u"copy"_s));
        must(review::backUp(m_company.workspace(), m_company.path(u"copy"_s)));
        return m_company.path(u"copy"_s);
    }

    QString unguardedDatabase()
    {
        m_company.leave();
        const QString copy =
            withFullRights(PostgresServer::shared().newDatabase(m_company.location().section(u'/', -1)));
        ledger::Database database(copy);
        must(database.open());
        for (const QString &sql : textsOf(
                 database,
                 u"SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) "
                 "FROM pg_constraint WHERE contype = 'c' AND connamespace = 'countersign'::regnamespace"_s))
            must(database.run(sql));
        return copy;
    }

    Company m_company;
};

Result<void> rebuildChainUnderAnotherName(ledger::Database &database)
{
    QList<Event> events;
    CS_TRY(database.forEach(u"SELECT %1 FROM events ORDER BY id"_s.arg(ledger::eventColumns()), {},
                            [&](ledger::Row row) { events << ledger::eventFrom(row); }));
    events.first().actor = u"someone else"_s;
    QString hash;
    for (const Event &event : std::as_const(events)) {
        hash = ledger::hashOf(event, hash);
        CS_TRY(database.run(u"UPDATE events SET actor = ?, hash = ? WHERE id = ?"_s,
                            {event.actor, hash, event.id}));
    }
    return {};
}

} // namespace

class TestVerification : public QObject
{
    Q_OBJECT

private slots:
    void anUntouchedCopyVerifies()
    {
        Scene scene;
        QCOMPARE(scene.faultAfter(u"SELECT 1"_s, scene.exported), QString());
    }

    void anEditOfAnyColumnOrARemovalIsFound()
    {
        Scene scene;
        const QStringList attacks =
            scene.texts(testsOnServer() ? serverAttacks.toString() : fileAttacks.toString());
        QCOMPARE_GT(attacks.size(), 80);
        for (const QString &sql : attacks)
            QVERIFY2(!scene.faultAfter(sql).isEmpty(), qPrintable(sql));
    }

    void theFirstFaultIsNamed_data()
    {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<QString>("fault");
        QTest::newRow("status") << "UPDATE payments SET status = 'approved' WHERE id = 3"
                                << "Payment 3 does not have the status";
        QTest::newRow("removal") << "DELETE FROM events WHERE id = 4"
                                 << "Event 4 is missing";
        QTest::newRow("reordering")
            << "WITH old AS MATERIALIZED (SELECT * FROM events) UPDATE events SET (payment_id, payload, "
               "hash) = "
               "(SELECT payment_id, payload, hash FROM old WHERE old.id = 9 - events.id) WHERE id IN (4, 5)"
            << "Event 4 was altered or moved";
        QTest::newRow("a decision cut off") << "DELETE FROM events WHERE id >= 7"
                                            << "of the table decisions";
        QTest::newRow("a payment slipped in")
            << "INSERT INTO payments SELECT 99, batch_id, import_id, line, ordinal, date, vendor, "
               "amount_minor, currency, "
               "reference, invoice_date, memo, account, source_text, same_as, status, reason, officer, "
               "verdict_id, label, "
               "advice, paid_in, release_no, returned, vendor_number, entity, transfer_id, row_hash, listed, "
               "lacks, concern, recommended, reason_to_recommend, at_bank, bank_import "
               "FROM payments WHERE id = 5"
            << "payments has 6 rows";
    }

    void theFirstFaultIsNamed()
    {
        QFETCH(QString, sql);
        QFETCH(QString, fault);
        const QString found = Scene().faultAfter(sql);
        QVERIFY2(found.contains(fault), qPrintable(found));
    }

    void onlyAnExportShowsUpARebuiltOrShortenedChain()
    {
        Scene scene;
        QCOMPARE(scene.faultAfter(rebuildChainUnderAnotherName), QString());
        QVERIFY(scene.faultAfter(rebuildChainUnderAnotherName, scene.exported).contains(u"rebuilt"));
        const QString dropLast = u"DELETE FROM events WHERE id = (SELECT max(id) FROM events)"_s;
        QCOMPARE(scene.faultAfter(dropLast), QString());
        QVERIFY(scene.faultAfter(dropLast, scene.exported).contains(u"cut short"));
    }

    void whatThisBuildDoesNotKnowIsNewerAndNotAltered()
    {
        Scene scene;
        const auto adding = [](const QString &kind, const QString &payload) {
            return [=](ledger::Database &database) -> Result<void> {
                Event last;
                CS_TRY(database.forEach(u"SELECT %1 FROM events ORDER BY id"_s.arg(ledger::eventColumns()),
                                        {}, [&](ledger::Row row) { last = ledger::eventFrom(row); }));
                QList<Event> events{{.kind = kind, .batch = 1, .payment = 3, .payload = payload}};
                return database.insert(u"events", ledger::eventColumns(),
                                       ledger::ChainEnd{last, last.actor, last.time}.link(events).rows);
            };
        };
        QVERIFY(scene.faultAfter(adding(u"call_back"_s, u"{}"_s)).contains(u"newer version"));
        QVERIFY(scene.faultAfter(adding(u"note"_s, uR"({"version":2})"_s)).contains(u"newer version"));
        // A note changes no payment, whatever it says.
        QCOMPARE(scene.faultAfter(adding(u"note"_s, uR"({"status":"approved"})"_s)), QString());
    }

    void anEditOfAnyValueInAnExportIsFound()
    {
        const Json original = Json::parse(Scene().exported.toStdString());
        VERIFY_OK(verifyExportBytes(QByteArray::fromStdString(nlohmann::json(original).dump(4))));
        const Json values = original.flatten();
        QVERIFY(values.size() > 150);
        for (const auto &[place, value] : values.items()) {
            Json edited = original;
            edited[Json::json_pointer(place)] =
                value.is_number() ? Json(value.get<qint64>() + 1) : Json(value.dump());
            QVERIFY2(!verifyExportBytes(toBytes(edited)), place.c_str());
        }
        const QByteArray twice = toBytes(original).replace(R"("vendor":)", R"("vendor":"Another","vendor":)");
        QCOMPARE(errorOf(verifyExportBytes(twice)), ErrorCode::Mismatch);
        QCOMPARE(errorOf(verifyExportBytes("[1, 2]")), ErrorCode::Unreadable);
    }
};

QTEST_GUILESS_MAIN(TestVerification)
#include "TestVerification.moc"
