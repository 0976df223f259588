#include "core/base/Files.h"
#include "core/base/Sha256.h"
#include "core/payments/Wording.h"
#include "core/review/invoices/Documents.h"
#include "core/review/pack/Packing.h"
#include "core/review/people/SigningKeys.h"
#include "core/review/policy/PolicyExceptions.h"
#include "core/review/record/SignedFiles.h"
#include "core/review/recovery/Recovery.h"
#include "core/review/runs/Notes.h"
#include "core/review/vendors/CallBacks.h"
#include "core/review/vendors/Masters.h"
#include "tests/support/company/PayingCompany.h"

#include <QDir>
#include <QRegularExpression>

using namespace countersign;
using namespace countersign::test;

namespace {

using Row = QHash<QString, QString>;

const Period june{QDate(2026, 6, 1), QDate(2026, 6, 30)};

intake::Source master(const QString &account)
{
    return intake::Source::fromText(
        u"master.csv"_s, u"number,name,phone,iban\nV1,Larch Ltd,+44 20 7946 0100,%1\n"_s.arg(account));
}

/// A month in which a little of everything happens, and a line of the next.
struct BusyMonth : PayingCompany {
    BusyMonth()
    {
        must(review::enrolKey(workspace(), SigningKey::generate()));
        must(review::importMaster(workspace(), master(u"GB82WEST12345698765432"_s)));
        releaseUsualRun();
        QList<Transfer> booked = usualTransfers().first(2);
        booked.last().account = strangersAccount;
        hear(booked);
        QStringList rows{u"2026-06-10,Fen,12000,F-1,,Servers"_s,
                         u"2026-06-10,Oak,30000,K-1,,Roof"_s,
                         u"2026-06-10,Yew,20000,Y-1,,=1+1"_s,
                         u"2026-06-11,Ash,14000,A-1,,Trees"_s,
                         u"2026-07-01,Elm,40,E-1"_s,
                         u"2026-06-12,Fir,900,J-1,,Logs,,JPY"_s,
                         u"2026-06-12,Bad,x"_s};
        const QList<PaymentId> ids = idsOf(review(rows).payments);
        must(review::addNote(workspace(), {ids[0]}, u"Saw both \"delivery notes\""_s));
        must(writeFile(path(u"order.txt"_s), "The order"));
        must(review::attachFile(workspace(), ids[0], path(u"order.txt"_s)));
        must(decide(ids[0], Status::Approved));
        must(review::expectFinding(workspace(), {ids[0], FindingKind::OverLimit, u"Yearly"_s}));
        must(decide(ids[1], Status::Rejected));
        must(decide(ids[1], Status::Approved, true));
        must(review::decide(workspace(),
                            {.payments = {ids[2]}, .reason = u"Forged"_s, .cause = Cause::Fraud}));
        rows.removeAt(2);
        review(rows, 2);
        must(review::importMaster(workspace(), master(u"DE44500105175407324931"_s)));
        must(review::confirmAccount(workspace(), {{u"Larch Ltd"_s, u"V1"_s},
                                                  BankAccount(u"DE44500105175407324931"_s),
                                                  u"+44 20 7946 0100"_s,
                                                  {},
                                                  u"Their clerk"_s,
                                                  {.reason = u"Rang"_s}}));
        setPolicy({u"amount_limit=9000"_s});
        load({u"2026-06-03,Pine,310,P-771"_s, u"2026-06-20,Pine,310,P-771"_s});
        const PaymentId twice = must(review::scanHistory(workspace())).duplicates.first().duplicate.id;
        must(review::followRecovery(workspace(), {twice, RecoveryCase::Recovered, u"Refunded"_s, u"300"_s}));
        must(setMember(u"ada"_s, TeamRole::Approver, 15'000));
    }

    Result<review::PackMade> pack(const QString &name = u"pack"_s, int sample = 100,
                                  const QString &seed = u"7"_s)
    {
        return review::makePack(workspace(), {june, path(name), sample, seed}).result();
    }

    /// With a reader of its own, as an auditor's would be.
    QList<Row> table(const QString &name) const
    {
        static const QRegularExpression field(uR"re((?:"((?:[^"]|"")*)"|([^,\r]*))(,|\r\n))re"_s);
        const QString text =
            QString::fromUtf8(must(readFile(path(u"pack/tables/%1.csv"_s.arg(name)), 1 << 20)).mid(3));
        QList<QStringList> lines(1);
        for (const QRegularExpressionMatch &match : field.globalMatch(text)) {
            lines.last() << match.captured(1).replace(u"\"\""_s, u"\""_s) + match.captured(2);
            if (match.captured(3) != u",")
                lines.emplace_back();
        }
        QList<Row> rows;
        for (const QStringList &line : lines.sliced(1, lines.size() - 2)) {
            Row &row = rows.emplace_back();
            for (qsizetype column = 0; column < line.size(); ++column)
                row[lines.first().at(column)] = line[column];
        }
        return rows;
    }
};

Money amountIn(const Row &row, const QString &column)
{
    return *Money::fromDecimal(row[column], *Currency::fromCode(row[u"currency"_s]));
}

/// Each figure by its name, from the pack's tables alone.
QMap<QString, Tally> derivedFigures(const BusyMonth &month)
{
    QMap<QString, Tally> figures;
    for (const Row &row : month.table(u"payments"_s)) {
        const QString money = row[u"money"_s];
        for (const QString &name : {u"reviewed"_s, row[u"review"_s], money})
            figures[name].add(amountIn(row, u"amount"_s));
        if (money == u"stopped")
            figures["stopped_"_L1 + row[u"cause"_s]].add(amountIn(row, u"amount"_s));
    }
    for (const Row &row : month.table(u"alarms"_s)) {
        if (row[u"state"_s] == u"open")
            figures[u"open_alarms"_s].add(amountIn(row, u"amount"_s));
    }
    for (const Row &row : month.table(u"recoveries"_s))
        figures[u"recovered"_s].add(amountIn(row, u"recovered"_s));
    for (const Row &row : month.table(u"sources"_s))
        figures[u"unreadable_rows"_s].count += row[u"unreadable_rows"_s].toInt();
    figures[u"vendor_changes"_s].count = int(month.table(u"vendor-changes"_s).size());
    figures[u"exceptions"_s].count = int(month.table(u"exceptions"_s).size());
    QSet<QString> versions;
    for (const Row &row : month.table(u"policy"_s)) {
        if (!row[u"changed_utc"_s].isEmpty())
            versions << row[u"version"_s];
    }
    figures[u"policy_changes"_s].count = int(versions.size());
    return figures;
}

QString firstPageOf(const QString &pdf)
{
    QProcess tool;
    tool.start(u"pdftotext"_s, {u"-layout"_s, u"-l"_s, u"1"_s, pdf, u"-"_s});
    tool.waitForFinished();
    return QString::fromUtf8(tool.readAllStandardOutput());
}

} // namespace

class TestAuditPack : public QObject
{
    Q_OBJECT

private slots:
    void everyFigureOnTheFirstPageFollowsFromTheTables()
    {
        BusyMonth month;
        must(month.pack());
        const QMap<QString, Tally> derived = derivedFigures(month);
        QCOMPARE(
            derived.keys().join(u' '),
            u"approved awaited booked contradicted exceptions held not_released open_alarms overruled passed "
            u"policy_changes "
            "recovered rejected reviewed stopped stopped_fraud undecided unreadable_rows vendor_changes");
        QStringList names;
        QMap<QString, Tally> stated;
        for (const Row &row : month.table(u"summary"_s)) {
            Tally &tally = stated[names.emplace_back(row[u"figure"_s])];
            row[u"amount"_s].isEmpty() ? void(tally.count = row[u"count"_s].toInt())
                                       : tally.add(amountIn(row, u"amount"_s), row[u"count"_s].toInt());
        }
        names.removeDuplicates();
        QStringList expected;
        for (const QString &name : std::as_const(names)) {
            const Tally tally = derived.value(name);
            QVERIFY2(stated[name] == tally, qPrintable(name));
            if (tally.count > 0 || !name.startsWith(u"stopped_"))
                expected << u"%1 %2"_s.arg(tally.count).arg(textOf(tally.totals)).simplified();
        }

        SKIP_ON_WINDOWS("The rest needs pdftotext.");
        const QString page = firstPageOf(month.path(u"pack/audit-pack.pdf"_s));
        static const QRegularExpression figure(uR"(^ *\S.*?  +(\d+(  +[\d,.]+ [A-Z]{3}.*)?)$)"_s,
                                               QRegularExpression::MultilineOption);
        QStringList printed;
        for (const QRegularExpressionMatch &match : figure.globalMatch(page))
            printed << match.captured(1).simplified();
        QCOMPARE(printed, expected);
        QCOMPARE(month.table(u"policy"_s).last()[u"value"_s], u"9000.00");
        QVERIFY2(page.contains(u"was 10,000.00 USD") && page.contains(u"approver, up to"), qPrintable(page));
    }

    void thePopulationReconcilesFromTheFilesToTheBank()
    {
        BusyMonth month;
        QCOMPARE(must(month.pack()).batches, (QList<BatchId>{1, 2, 3}));
        Tally inFiles;
        QStringList counts;
        for (const Row &row : month.table(u"sources"_s)) {
            qint64 rest = amountIn(row, u"in_file_amount"_s).minorUnits;
            for (const QString &part : {u"outside"_s, u"replaced_or_withdrawn"_s, u"in_pack"_s}) {
                rest -= amountIn(row, part + "_amount"_L1).minorUnits;
                counts << row[part];
            }
            QCOMPARE(rest, 0);
            inFiles.add(amountIn(row, u"in_pack_amount"_s), row[u"in_pack"_s].toInt());
        }
        QCOMPARE(counts.join(QString()), u"003"
                                         "010"
                                         "131"
                                         "001"
                                         "103");
        QVERIFY(inFiles == derivedFigures(month)[u"reviewed"_s]);
        const Row release = month.table(u"releases"_s).first();
        QCOMPARE(release[u"in_pack_amount"_s], release[u"in_file_amount"_s]);
    }

    void itHasTheOfficersWordsAndTheSamplesDocuments()
    {
        BusyMonth month;
        const review::PackMade made = must(month.pack());
        QCOMPARE(month.table(u"notes"_s).first()[u"note"_s], u"Saw both \"delivery notes\"");
        QCOMPARE(month.table(u"decisions"_s).size(), 4);
        QCOMPARE(month.table(u"vendor-changes"_s).last()[u"call_back_event"_s],
                 month.table(u"call-backs"_s).first()[u"event"_s]);
        QCOMPARE(must(readFile(month.path("pack/"_L1 + made.files.filter(u"order.txt").value(0)), 99)),
                 "The order");
        const QList<Row> sample = month.table(u"sample"_s);
        QCOMPARE(std::ranges::count(sample, u"'=1+1"_s, [](const Row &row) { return row[u"memo"_s]; }), 1);
    }

    void whatWasTakenBackOrPaidElsewhereIsNotLost()
    {
        BusyMonth month;
        const Batch run = month.review({u"2026-06-15,Rowan,25000,R-1,,Crane"_s});
        must(month.decide(run.payments.first().id, Status::Approved));
        must(review::withdrawBatch(month.workspace(), run.summary.id, u"Wrong file"_s));
        month.release(csv({u"2026-06-15,Hazel,500,H-1207,,,GB82WEST12345698765432"_s}));
        month.load({"2026-06-16,Hazel,500,H-1207,,,"_L1 + strangersAccount});
        must(month.pack());
        QCOMPARE(std::ranges::count(month.table(u"decisions"_s), u"Rowan"_s,
                                    [](const Row &row) { return row[u"vendor"_s]; }),
                 1);
        QCOMPARE(month.table(u"payments"_s).last()[u"money"_s], u"contradicted");
    }

    void whatACorrectionCarriesOverShowsOnce()
    {
        BusyMonth month;
        QStringList rows{u"2026-06-15,Rowan,25000,R-1,,Crane"_s};
        const Batch run = month.review(rows);
        must(review::decide(month.workspace(), {idsOf(run.payments), Status::Approved, u"Saw the crane"_s}));
        must(review::releaseBatch(month.workspace(), {run.summary.id, month.path(u"crane.csv"_s)}));
        month.advanceClock(1);
        rows << u"2026-06-15,Hazel,500,H-1207"_s;
        month.review(rows, run.summary.id);
        must(month.pack());

        QStringList steps;
        for (const Row &row : month.table(u"sample-trails"_s))
            steps << row[u"text"_s];
        QCOMPARE(steps.count(u"Approved: Saw the crane"_s), 1);
        QCOMPARE(steps.count(u"Released in file 2"_s), 1);
    }

    void anyoneCanDrawTheSampleAgain()
    {
        BusyMonth month;
        const QList<PaymentId> sample = must(month.pack(u"pack"_s, 3, u"auditor"_s)).sample;
        QMap<QString, PaymentId> byLot;
        for (const Row &row : month.table(u"payments"_s))
            byLot.insert(Sha256::of("auditor:" + row[u"payment"_s].toLatin1()),
                         row[u"payment"_s].toLongLong());
        QList<PaymentId> drawn = byLot.values().first(3);
        std::ranges::sort(drawn);
        QCOMPARE(sample, drawn);
    }

    void aChangedPackDoesNotVerify()
    {
        BusyMonth month;
        must(month.pack());
        QCOMPARE(errorOf(month.pack()), ErrorCode::Refused);
        const auto verify = [&] {
            return review::verifyFile(month.workspace(), QDir().relativeFilePath(month.path(u"pack"_s)))
                .result();
        };
        QCOMPARE(must(verify()).signers, {u"first"_s});
        for (const QString &name : {u"tables/notes.csv"_s, u"SHA256SUMS"_s, u"SHA256SUMS.sig"_s}) {
            const QString file = month.path("pack/"_L1 + name);
            const QByteArray bytes = must(readFile(file, 1 << 20));
            QVERIFY(QFile::remove(file) && !verify());
            must(writeFile(file, "x" + bytes));
            QVERIFY(!verify());
            must(writeFile(file, bytes));
        }
        must(writeFile(month.path(u"pack/sample/.extra"_s), "x"));
        QCOMPARE(errorOf(verify()), ErrorCode::Mismatch);
    }

    void aRecordThatDoesNotVerifyGivesNoPack()
    {
        SKIP_ON_SERVER();
        BusyMonth month;
        VERIFY_OK(
            runSql(month.location(), u"UPDATE payments SET reason = 'Fine' WHERE status = 'rejected'"_s));
        QCOMPARE(errorOf(month.pack()), ErrorCode::Mismatch);
        QCOMPARE(QDir(month.path({})).entryList({u"pack*"_s}), QStringList());
    }
};

QTEST_MAIN(TestAuditPack)
#include "TestAuditPack.moc"
