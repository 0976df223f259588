#include "core/agents/facts/Citations.h"
#include "core/agents/facts/FactCheck.h"
#include "core/base/Json.h"
#include "core/base/Text.h"

#include <QTest>

using namespace countersign;

namespace {

QList<PaymentRecord> lines()
{
    const auto line = [](PaymentId id, const QString &vendor, qint64 cents, Status status,
                         const QString &memo) {
        return PaymentRecord{
            .id = id,
            .batch = 1,
            .payment = {.date = QDate(2025, 4, 18), .vendor = vendor, .amount = {cents}, .memo = memo},
            .status = status};
    };
    return {line(4, u"Alder"_s, 500'00, Status::Rejected, u"Payment 2 of 12"_s),
            line(5, u"Birch"_s, 40'10, Status::Approved, u"Order 7731"_s),
            line(6, u"Birch"_s, 9'999'20, Status::Held, u"Urgent"_s)};
}

/// Takes JSON with apostrophes for quotes.
agents::FactCheck check(QByteArray answer, const agents::Facts &facts = {lines()})
{
    return agents::checkFacts(Json::parse(answer.replace('\'', '"').toStdString()), facts);
}

} // namespace

class TestFactCheck : public QObject
{
    Q_OBJECT

private slots:
    /// Each row is true with the first value in place of %1, and false with the second.
    void tellsTrueFromFalse_data()
    {
        QTest::addColumn<QString>("answer");
        QTest::addColumn<QString>("truth");
        QTest::addColumn<QString>("lie");
        QTest::addColumn<PaymentId>("subject");
        const auto row = [](const char *answer, const char *truth, const char *lie, PaymentId subject = 0) {
            QTest::addRow("%s %s", answer, lie)
                << QString::fromUtf8(answer) << QString::fromUtf8(truth) << QString::fromUtf8(lie) << subject;
        };
        row("{'total_transactions': %1}", "3", "4");
        row("{'numberOfRejectedPayments': %1}", "1", "0");
        row("{'counts': {'held': %1}}", "1", "2");
        row("{'batch_id': %1}", "1", "2");
        row("{'total_amount': %1}", "10539.3", "10539.31");
        row("{'currency': 'USD', 'batch_total': '%1'}", "$10,539.30", "10,539.30 EUR");
        row("{'approved_total_cents': %1}", "4010", "40");
        row("{'totals': {'USD': '%1'}}", "10539.30", "10539.00");
        row("{'rejected': {'count': 1, 'amount': %1}}", "500", "40.1");
        row("{'vendors': ['Alder', '%1']}", "Birch", "Birch Ltd");
        row("{'by_vendor': {'Birch': %1}}", "10039.3", "500");
        row("{'top_vendors': [{'name': 'Birch', 'count': 2, 'amount': %1}]}", "10039.3", "40.1");
        row("{'by_status': [{'status': 'held', 'count': %1}]}", "1", "3");
        row("{'flagged': [{'supplier': 'Birch', 'amount': %1}]}", "40.1", "500");
        row("{'flagged': [{'supplier': 'Birch', 'amount': 40.1, 'outcome': '%1'}]}", "APPROVE", "held");
        row("{'flagged': [{'payee': 'Alder', 'amount': 500, 'status': '%1'}]}", "Declined", "cleared");
        row("{'flagged': [{'payment_id': 5, 'approved': %1}]}", "true", "false");
        row("{'flagged': [{'payment_id': %1, 'vendor': 'Alder'}]}", "4", "5");
        row("{'flagged': [{'payment_id': 4, 'date': '%1'}]}", "2025-04-18", "2025-04-17");
        row("{'flagged': [{'payment_id': 4, 'details': {'vendor': '%1'}}]}", "Alder", "Birch");
        row("{'flagged': [{'vendor': 'Alder', 'amount': {'value': %1, 'currency': 'USD'}}]}", "500", "40.1");
        row("{'largest': {'vendor': 'Birch', 'memo': '%1'}}", "Urgent", "Routine");
        row("{'rejected_payments': [%1]}", "{'vendor': 'Alder'}", "{'vendor': 'Birch'}");
        row("{'rejected_payments': [%1]}", "{'vendor': 'Alder'}", "");
        row("{'held': [{'payment_id': 6, 'total': %1}]}", "9999.2", "999.2");
        row("[{'amount': 500}, {'amount': 40.1}, {'amount': %1}]", "9999.2", "40.1");
        row("{'items': [{'vendor': 'Alder'}, {'vendor': 'Birch'}%1]}", ", {'vendor': 'Birch'}", "");
        row("{'vendor': '%1'}", "Birch", "Alder", 6);
        row("{'amount': %1}", "9999.2", "40.1", 6);
        row("{'payment_id': %1}", "6", "5", 6);
        row("{'payment': {'amount': 9999.2, 'status': '%1'}}", "held", "approved", 6);
        row("{'earlier_payments': [{'amount': %1}]}", "40.1", "41", 6);
        row("{'original': {'payment_id': 4, 'amount': %1}}", "500", "9999.2", 6);
    }

    void tellsTrueFromFalse()
    {
        QFETCH(QString, answer);
        QFETCH(QString, truth);
        QFETCH(QString, lie);
        QFETCH(PaymentId, subject);
        const agents::FactCheck honest = check(answer.arg(truth).toUtf8(), {lines(), subject});
        QVERIFY2(honest.differences.isEmpty(), qPrintable(honest.differences.join(u' ')));
        QVERIFY(!honest.fields.checked.isEmpty());
        QVERIFY(!check(answer.arg(lie).toUtf8(), {lines(), subject}).differences.isEmpty());
    }

    void leavesAloneWhatItCannotKnow_data()
    {
        QTest::addColumn<QByteArray>("answer");
        QTest::addColumn<PaymentId>("subject");
        for (const char *answer :
             {"{'amount_at_risk': 7}", "{'status': 'complete'}", "{'date': '2030-01-01'}", "{'id': 77}",
              "{'high_risk': {'count': 9}}", "{'categories': [{'kind': 'travel', 'total': 9}]}",
              "{'approved_by': 'ana'}", "{'items': ['All is well']}", "{'batch_name': 'April'}"})
            QTest::newRow(answer) << QByteArray(answer) << PaymentId(0);
        for (const char *answer :
             {"{'verdict': 'reject'}", "{'limit': {'amount': 10000}}", "{'payment_count': 9}"})
            QTest::newRow(answer) << QByteArray(answer) << PaymentId(6);
    }

    void leavesAloneWhatItCannotKnow()
    {
        QFETCH(QByteArray, answer);
        QFETCH(PaymentId, subject);
        const agents::FactCheck result = check(answer, {lines(), subject});
        QCOMPARE(result.differences, QStringList());
        QCOMPARE(result.fields.checked, QStringList());
        QVERIFY(!result.fields.unchecked.isEmpty());
    }

    void namesFieldsAndDifferences()
    {
        const agents::FactCheck result =
            check("{'note': 'See payment 9', 'odd': [{'vendor': 'Alder', 'amount': 50, 'why': 'Twice'}]}");
        QCOMPARE(result.differences, {uR"($.odd[0].amount is 50, but the ledger has "500.00".)"_s});
        QCOMPARE(result.fields.checked.join(u' '), u"odd[].vendor odd[].amount");
        QCOMPARE(result.fields.unchecked.join(u' '), u"note odd[].why odd");
        QCOMPARE(result.cited, {9});
    }

    void addsNoCurrenciesTogether()
    {
        agents::Facts facts{lines()};
        facts.payments.first().payment.amount.currency = *Currency::fromCode(u"EUR");
        QCOMPARE(check("{'total_amount': 10539.3}", facts).fields.unchecked, {u"total_amount"_s});
        QCOMPARE(check("{'total_eur': 500, 'totals': [{'currency': 'USD', 'amount': 10039.3}]}", facts)
                     .differences,
                 QStringList());
        QCOMPARE(check("{'total_usd': 10539.3}", facts).differences.size(), 1);
        QCOMPARE(check("{'total_transactions': 4}", facts).differences.size(), 1);
    }

    void findsCitations_data()
    {
        QTest::addColumn<QString>("prose");
        QTest::addColumn<QList<PaymentId>>("cited");
        const auto row = [](const char *prose, const QList<PaymentId> &cited) {
            QTest::newRow(prose) << QString::fromUtf8(prose) << cited;
        };
        row("It repeats payment 12.", {12});
        row("Payment #3, Payment ID: 4 and payment_id 5", {3, 4, 5});
        row("Payments 3, #4 and 15 are alike", {3, 4, 15});
        row("Like #41 (transaction 8)", {41, 8});
        row("A payment 3 days later, a payment 10 times as large", {});
        row("The payment 500.00, the payment 9,999 and the payment 80 EUR", {});
        row("The payment 2025-04-18 has invoice #1042", {});
        row("Its memo says payment 2 of 12, and #7731", {});
        row("Cleared in ticket #4411", {});
        row("Dublette von Zahlung Nr. 999, wie die Zahlungen 7 und 8", {999, 7, 8});
        row("Le paiement n° 12, repetido en el pago 13", {12, 13});
        row("Eine Zahlung 14 Tage später", {});
    }

    void findsCitations()
    {
        QFETCH(QString, prose);
        const PaymentRecord decided{.reason = u"Cleared in ticket #4411"_s, .officer = u"ana"_s};
        QTEST(agents::citationsIn(prose, lines() << decided), "cited");
    }
};

QTEST_GUILESS_MAIN(TestFactCheck)
#include "TestFactCheck.moc"
