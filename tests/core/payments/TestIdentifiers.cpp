#include "core/base/Text.h"
#include "core/payments/BankAccount.h"
#include "core/payments/VatId.h"
#include "tests/support/SharedData.h"

#include <QProcess>
#include <QRandomGenerator>
#include <QTest>

using namespace countersign;

class TestIdentifiers : public QObject
{
    Q_OBJECT

private slots:
    void anIbanHasItsCountrysLayout()
    {
        const auto faultOf = [](const char *account) {
            return BankAccount(QString::fromLatin1(account)).fault().text();
        };
        QCOMPARE(faultOf("IBAN gb82 west 1234 5698 7654 32"), QString());
        // The check digits of these two are right.
        QCOMPARE(faultOf("DE5137040044053201300"), u"An IBAN of DE has 22 characters, and this one has 21"_s);
        QCOMPARE(faultOf("NL5312340417164300"), u"Character 5 does not fit the layout of an IBAN of NL"_s);
        QCOMPARE(faultOf("DE88370400440532013000"), u"The check digits of the IBAN are wrong"_s);
    }

    void anAccountIsItsNumberWithItsBank()
    {
        const auto keyOf = [](const char *account) {
            return BankAccount(QString::fromLatin1(account)).key();
        };
        QCOMPARE(keyOf("MERLSGSGXXX/7730041928"), keyOf("merlsgsg/773-004-1928"));
        QVERIFY(keyOf("MERLSGSG/7730041928") != keyOf("ISTMPAPA/7730041928"));
        QVERIFY(keyOf("pay@tessin.example") != keyOf("pa.y@tessin.example"));
        QCOMPARE(BankAccount(u"GB82WEST12345698765432"_s).domesticKey(),
                 BankAccount(u"12-34-56/98765432"_s).domesticKey());
    }

    /// python-stdnum also knows which ranges are issued, so it may refuse what we pass, and never the
    /// reverse.
    void vatIdsAgreeWithPythonStdnum()
    {
        SKIP_ON_WINDOWS("It needs Python.");
        constexpr int triesPerLayout = 1500;
        const QStringList layouts =
            u"ATU######## BE0######### CHE#########MWST DE######### DK######## EE######### EL######### "
            u"ES########? ESB######## "
            "ESX#######? FI######## FR########### GB######### HR########### HU######## IE#######? "
            "IT########### LU######## MT######## "
            "NL#########B01 NO#########MVA PL########## PT######### RO######## SE##########01 SI########"_s
                .split(u' ');
        QRandomGenerator dice(17);
        QStringList ids;
        for (int count = 0; count < layouts.size() * triesPerLayout; ++count) {
            for (QChar &c : ids.emplace_back(layouts[count / triesPerLayout]))
                c = c == u'#'   ? QChar(u'0' + dice.bounded(10))
                    : c == u'?' ? QChar(u'A' + dice.bounded(23))
                                : c;
        }
        QProcess oracle;
        oracle.start(
            u"/usr/bin/python3"_s,
            {u"-c"_s,
             u"import sys; from stdnum import vatin; print(''.join(str(+vatin.is_valid(n)) for n in sys.stdin.read().split()))"_s});
        oracle.write(ids.join(u' ').toLatin1());
        oracle.closeWriteChannel();
        QVERIFY(oracle.waitForFinished(120'000));
        const QByteArray answers = oracle.readAllStandardOutput().trimmed();
        QCOMPARE(answers.size(), ids.size());
        QHash<QString, int> passed;
        for (qsizetype place = 0; place < ids.size(); ++place) {
            QVERIFY2(isPossibleVatId(ids[place]) || answers[place] == '0', qPrintable(ids[place]));
            passed[layouts[place / triesPerLayout]] += isPossibleVatId(ids[place]) ? 1 : 0;
        }
        // One check digit lets about a tenth through.
        for (const auto &[layout, count] : passed.asKeyValueRange())
            QVERIFY2(count > 0 && count < triesPerLayout / 7, qPrintable(layout));
    }
};

QTEST_GUILESS_MAIN(TestIdentifiers)
#include "TestIdentifiers.moc"
