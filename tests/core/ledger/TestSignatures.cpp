#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/Keyring.h"
#include "core/base/Sha256.h"
#include "core/ledger/Ledger.h"
#include "core/ledger/events/Seal.h"
#include "core/review/outputs/Exporting.h"
#include "core/review/outputs/Releasing.h"
#include "core/review/people/SigningKeys.h"
#include "core/review/proposals/Proposals.h"
#include "core/review/record/Backups.h"
#include "core/review/record/Breaches.h"
#include "core/review/record/SignedFiles.h"
#include "core/review/runs/Notes.h"
#include "tests/support/company/Company.h"

using namespace countersign;
using namespace countersign::test;

namespace {

/// "first" has a key, and has approved payment 1. Payment 2 is held, and 3 has passed.
struct Signing : Company {
    Signing()
    {
        must(review::enrolKey(workspace(), key));
        review({u"2026-06-01,Fen,12000,F-1,,Servers"_s, u"2026-06-01,Oak,30000,K-1,,Roof"_s,
                u"2026-06-01,Elm,40,E-1"_s});
        must(decide(1, Status::Approved));
        must(review::addNote(workspace(), {1}, u"Rang them"_s));
    }

    Result<review::Release> release()
    {
        return review::releaseBatch(workspace(), {1, path(u"out.csv"_s)}).result();
    }
    Result<review::Verification> verify(const QString &name)
    {
        return review::verifyFile(workspace(), path(name)).result();
    }
    QList<EnrolledKey> keys() { return must(review::listPeople(workspace())).keys; }

    /// Writes the chain anew, as one can who has the file and knows how its hashes are made.
    void rebuild(const std::function<void(QList<Event> &)> &edit, bool withHashes = true)
    {
        leave();
        ledger::Ledger file(location(), {});
        must(file.database().open());
        QStringList triggers;
        must(file.database().forEach(u"SELECT name FROM sqlite_master WHERE type = 'trigger'"_s, {},
                                     [&](ledger::Row row) { triggers << row.text(); }));
        for (const QString &name : std::as_const(triggers))
            must(file.database().run("DROP TRIGGER "_L1 + name));
        QList<Event> events = must(file.eventsWhere(u"id > 0"_s));
        edit(events);
        must(file.database().run(u"PRAGMA foreign_keys = OFF"_s));
        must(file.database().run(u"DELETE FROM events"_s));
        ledger::Rows rows;
        Event last;
        for (Event &one : events) {
            one.id = last.id + 1;
            one.hash = withHashes ? ledger::hashOf(one, last.hash) : one.hash;
            rows << one.id << one.time << one.actor << one.kind << one.batch << one.payment
                 << one.policyVersion << one.payload << one.attachment << one.hash;
            last = one;
        }
        must(file.database().insert(u"events", ledger::eventColumns(), rows));
        seat(u"first"_s);
    }

    void forge(const Event &event)
    {
        rebuild([&](QList<Event> &events) {
            events << event;
            std::tie(events.last().time, events.last().actor) = std::pair(events.first().time, u"first"_s);
        });
    }

    /// What OpenSSH says.
    bool passesSshKeygen(const QString &name, const QString &signer = u"first"_s)
    {
        must(review::saveSigners(workspace(), path(u"signers"_s)));
        QProcess tool;
        tool.setStandardInputFile(path(name));
        tool.start(u"ssh-keygen"_s, {u"-Y"_s, u"verify"_s, u"-f"_s, path(u"signers"_s), u"-I"_s, signer,
                                     u"-n"_s, u"countersign"_s, u"-s"_s, signaturePathOf(path(name))});
        if (!tool.waitForFinished())
            qFatal("ssh-keygen: %s", qPrintable(tool.errorString()));
        return tool.exitCode() == 0;
    }

    void sign(const QString &name, const QByteArray &bytes, const SigningKey &with,
              SignedAs use = SignedAs::File)
    {
        must(writeFile(path(name), bytes));
        must(writeFile(signaturePathOf(path(name)), with.sign(Sha256::of(bytes), use)));
    }

    SigningKey key = SigningKey::generate();
};

void rewordNote(QList<Event> &events)
{
    for (Event &event : events)
        event.payload.replace(u"Rang them"_s, u"Saw them"_s);
}

} // namespace

class TestSignatures : public QObject
{
    Q_OBJECT

private slots:
    void openSshAcceptsEveryFileThatLeaves()
    {
        SKIP_ON_WINDOWS("It needs ssh-keygen.");
        Signing company;
        must(company.release());
        must(review::exportBatch(company.workspace(), 1, review::ExportFormat::Full,
                                 company.path(u"full.json"_s)));
        must(review::exportBatch(company.workspace(), 1, review::ExportFormat::Xlsx,
                                 company.path(u"report.xlsx"_s)));
        for (const QString &name : {u"out.csv"_s, u"full.json"_s, u"report.xlsx"_s}) {
            QVERIFY(company.passesSshKeygen(name) && !company.passesSshKeygen(name, u"second"_s));
            QCOMPARE(must(company.verify(name)).signers, {u"first"_s});
            must(writeFile(company.path(name), must(readFile(company.path(name), 1 << 20)) + ' '));
            QVERIFY(!company.passesSshKeygen(name));
            QCOMPARE(errorOf(company.verify(name)), ErrorCode::Mismatch);
        }
        QCOMPARE(company.fault(), u"");
    }

    void noChangeToASignaturePasses()
    {
        const SigningKey key = SigningKey::generate();
        const QString sha256 = Sha256::of("bytes");
        const QByteArrayList lines = key.sign(sha256, SignedAs::File).trimmed().split('\n');
        const QByteArray blob = QByteArray::fromBase64(lines.mid(1, lines.size() - 2).join());
        const auto signerOfBlob = [&](const QByteArray &bytes) {
            return signerOf(lines.first() + bytes.toBase64() + lines.last(), sha256, SignedAs::File);
        };
        QCOMPARE(signerOfBlob(blob), key.publicKey());
        for (qsizetype place = 0; place < blob.size(); ++place) {
            QByteArray changed = blob;
            changed[place] = char(changed[place] ^ 1);
            QVERIFY(!signerOfBlob(changed) && !signerOfBlob(blob.first(place)));
        }
    }

    void aFileNeedsAnEnrolledKeyAndItsOwnKindOfSignature()
    {
        Signing company;
        company.sign(u"a.csv"_s, "pay", SigningKey::generate());
        QVERIFY(company.verify(u"a.csv"_s).error().message.contains(u"never enrolled"));
        company.sign(u"a.csv"_s, "pay", company.key, SignedAs::Events);
        QCOMPARE(errorOf(company.verify(u"a.csv"_s)), ErrorCode::Mismatch);

        Company forger;
        forger.review({u"2026-06-01,Elm,4000"_s});
        must(review::exportBatch(forger.workspace(), 1, review::ExportFormat::Full,
                                 company.path(u"full.json"_s)));
        QCOMPARE(errorOf(company.verify(u"full.json"_s)), ErrorCode::Mismatch);
        QVERIFY(!review::verifyFileAlone(company.path(u"full.json"_s), company.keys()));
        QVERIFY(must(review::verifyFileAlone(company.path(u"full.json"_s), {}))
                    .warnings.first()
                    .contains(u"signer was not checked"));
    }

    void withoutTheKeyNothingIsWritten()
    {
        Signing company;
        keyring::forget(company.key.publicKey());
        QVERIFY(company.decide(2, Status::Approved).error().message.contains(u"needs your signing key"));
        QVERIFY(!company.release() && !QFile::exists(company.path(u"out.csv"_s)));
        QCOMPARE(statusesOf(company.show(1)), u"approved held approved");

        const QString file = company.path(u"key"_s);
        must(company.key.save(file));
        QCOMPARE(errorOf(SigningKey::generate().save(file)), ErrorCode::Refused);
        qputenv(keyring::variable, file.toUtf8());
        const Result<PaymentRecord> decided = company.decide(2, Status::Approved);
        qunsetenv(keyring::variable);
        VERIFY_OK(decided);
        SKIP_ON_WINDOWS("Qt does not read the access lists back.");
        QCOMPARE(QFile::permissions(file) & 0x0077, 0);
    }

    void aRebuiltChainIsFound()
    {
        SKIP_ON_SERVER();
        Signing untouched;
        untouched.rebuild([](QList<Event> & /*events*/) {});
        QCOMPARE(untouched.fault(), u"");
        const auto dropSignature = [](QList<Event> &events) { events.removeLast(); };
        for (const auto edit : {+rewordNote, +dropSignature}) {
            Signing company;
            company.rebuild(edit);
            QVERIFY2(company.fault().contains(u"but not their signature"), qPrintable(company.fault()));
            QCOMPARE(errorOf(company.release()), ErrorCode::Mismatch);
        }
        Signing lazy;
        lazy.rebuild(rewordNote, false);
        QCOMPARE(errorOf(lazy.release()), ErrorCode::Mismatch);
    }

    void aChainWithoutItsKeysIsFoundByTheListKeptElsewhere()
    {
        Signing company;
        const QList<EnrolledKey> kept = keysInAllowedSigners(allowedSignersOf(company.keys()));
        VERIFY_OK(review::requireSameKeys(company.workspace(), kept).result());
        Company rebuilt;
        QCOMPARE(errorOf(review::requireSameKeys(rebuilt.workspace(), kept).result()), ErrorCode::Mismatch);
        must(review::enrolKey(company.workspace(), SigningKey::generate()));
        QCOMPARE(errorOf(review::requireSameKeys(company.workspace(), kept).result()), ErrorCode::Mismatch);
    }

    void whoeverWasImpersonatedPutsItRightWithTheirKey()
    {
        SKIP_ON_SERVER();
        Signing company;
        company.forge(
            {.kind = u"note"_s, .batch = 1, .payment = 2, .payload = uR"({"text":"Fine by me"})"_s});
        // A later step of their own does not sign it by the way.
        must(review::addNote(company.workspace(), {1}, u"More"_s));
        const EventId breach = must(review::firstBreach(company.workspace()));
        company.seat(u"second"_s);
        must(review::enrolKey(company.workspace(), SigningKey::generate()));
        QCOMPARE(errorOf(review::acknowledgeBreach(company.workspace(), breach, u"Seen"_s).result()),
                 ErrorCode::Refused);
        company.seat(u"first"_s);
        must(review::acknowledgeBreach(company.workspace(), breach, u"Not mine"_s));
        VERIFY_OK(company.release());
    }

    void aForgedKeyAcknowledgesNothing()
    {
        SKIP_ON_SERVER();
        Signing company;
        const SigningKey forged = SigningKey::generate();
        keyring::add(forged);
        company.forge({.kind = u"key_enrolled"_s, .payload = toText({{"public_key", forged.publicKey()}})});
        must(company.decide(2, Status::Approved));
        QCOMPARE(errorOf(review::acknowledgeBreach(company.workspace(),
                                                   must(review::firstBreach(company.workspace())), u"Seen"_s)
                             .result()),
                 ErrorCode::Refused);
        QCOMPARE(errorOf(company.release()), ErrorCode::Mismatch);
    }

    void aKeyNamesItsSuccessorAndItsFilesStayValid()
    {
        Signing company;
        must(company.release());
        must(review::enrolKey(company.workspace(), SigningKey::generate()));
        keyring::forget(company.key.publicKey());
        must(company.decide(2, Status::Rejected));
        VERIFY_OK(company.verify(u"out.csv"_s));
        must(review::retireKey(company.workspace(), u"first"_s, u"Leaving"_s, false));
        must(review::addNote(company.workspace(), {1}, u"Unsigned"_s));
        QCOMPARE(must(review::verifyWorkspace(company.workspace())).warnings, QStringList());
        SKIP_ON_WINDOWS("The rest needs ssh-keygen.");
        QVERIFY(company.passesSshKeygen(u"out.csv"_s));
    }

    void aLostKeyIsSaidForGoodAndSignsNothingNew()
    {
        Signing company;
        must(company.release());
        company.setPolicy({u"four_eyes_above=5000"_s});
        keyring::forget(company.key.publicKey());
        QCOMPARE(errorOf(review::retireKey(company.workspace(), u"first"_s, u"Stolen"_s, true).result()),
                 ErrorCode::Refused);
        company.seat(u"second"_s);
        must(review::retireKey(company.workspace(), u"first"_s, u"Stolen"_s, true));
        company.seat(u"first"_s);
        QVERIFY(company.decide(2, Status::Rejected).error().message.contains(u"Make a new one"));
        QCOMPARE(errorOf(review::enrolKey(company.workspace(), company.key).result()), ErrorCode::Refused);
        must(review::enrolKey(company.workspace(), SigningKey::generate()));
        must(company.decide(2, Status::Rejected));
        QVERIFY(must(review::verifyWorkspace(company.workspace())).warnings.first().contains(u"as lost"));

        VERIFY_OK(company.verify(u"out.csv"_s));
        company.sign(u"thief.csv"_s, "pay", company.key);
        QCOMPARE(errorOf(company.verify(u"thief.csv"_s)), ErrorCode::Mismatch);
        SKIP_ON_WINDOWS("The rest needs ssh-keygen.");
        QVERIFY(!company.passesSshKeygen(u"thief.csv"_s));
    }

    void underFourEyesOnePersonTakesNoColleaguesName()
    {
        Signing company;
        for (const QString &name : {u"ada"_s, u"ben"_s})
            must(company.setMember(name, TeamRole::Approver));
        company.setPolicy({u"four_eyes_above=50000"_s});
        company.seat(u"ada"_s);
        const Proposed proposed = must(review::retireKey(company.workspace(), u"first"_s, u"Lost"_s, true));
        QVERIFY(proposed && !company.keys().first().retirement);
        company.seat(u"ben"_s);
        must(review::acceptProposal(company.workspace(), proposed->id, u"Asked them"_s));
        QVERIFY(company.keys().first().isLost());
        QCOMPARE(must(company.release()).warnings.filter(u"ben has lately retired a key").size(), 1);
    }

    void aPreparerRetiresTheOnlyApproversLostKey()
    {
        Signing company;
        must(company.setMember(u"pia"_s, TeamRole::Preparer));
        company.setPolicy({u"four_eyes_above=5000"_s});
        company.seat(u"pia"_s);
        QVERIFY(!must(review::retireKey(company.workspace(), u"first"_s, u"Lost"_s, true)));
        QCOMPARE(company.fault(), u"");
    }

    void aSignedBackupRestores()
    {
        SKIP_ON_SERVER();
        Signing company;
        must(review::backUp(company.workspace(), company.path(u"backup"_s)));
        must(company.release());
        company.leave();
        const review::Restoration done =
            must(review::restoreBackup(company.path(u"backup"_s), {company.location(), u"first"_s}));
        company.seat(u"first"_s);
        QCOMPARE(must(review::verifyWorkspace(company.workspace())).head, done.record.head);
    }

    void aNameIsNoPatternForOpenSsh() { QCOMPARE(principalOf(u"* a,b\n\"c"_s), u"__a_b__c"); }
};

QTEST_GUILESS_MAIN(TestSignatures)
#include "TestSignatures.moc"
