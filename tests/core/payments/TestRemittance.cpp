#include "core/base/Text.h"
#include "core/payments/Remittance.h"
#include "tests/support/SharedData.h"

using namespace countersign;

class TestRemittance : public QObject
{
    Q_OBJECT

private slots:
    void freeTextGivesItsInvoiceNumbers_data()
    {
        QTest::addColumn<QString>("reference");
        const auto row = [](const char *text, const char *reference) {
            QTest::newRow(text) << QString::fromUtf8(reference);
        };
        row("AP-2026/508", "AP-2026/508");
        row("770412", "770412");
        row("2026-33", "2026-33");
        row("Invoice no. 17", "17");
        row("Invoices 123 and 321, 88A", "123, 321, 88A");
        row("Rg.Nr.4471 vom 03.02.2026 Kd-Nr. 55012", "4471");
        row("Rechnung 4471 EUR 1.250,00", "4471");
        row("Facture n° F2026-014 du 3/2/2026", "F2026-014");
        row("MB-5038 toner", "MB-5038");
        row("Invoice 4471, pump XR-200", "4471");
        row("OR-1208 less credit note CN-77", "OR-1208");
        row("RMR*IV*71**5.00\\RMR*IV*72**6.00\\", "71, 72");
        row("Fatture 5601 e 5602", "5601, 5602");
        row("Rechnung 5561 vom 01.09.2026 700,00, 5562 vom 02.09.2026 534,50", "5561, 5562");
        row("Inv 5531/5532", "5531, 5532");
        row("Invoices 5541-5543", "5541, 5542, 5543");
        row("Invoice 2026/0142", "2026/0142");
        row("Chairs RE-4471", "RE-4471");
        row("Toner TN2420", "");
        row("O365 licences", "");
        row("Invoice 250.00", "");
        row("Customer no K-20417", "");
        row("PO-450018 chairs", "");
        row("Rent hall 204", "");
        row("Rent 03/2026", "");
        row("Fee Q1-2026", "");
        row("2026-03-01", "");
        row("DE89370400440532013000", "");
    }

    void freeTextGivesItsInvoiceNumbers()
    {
        QFETCH(QString, reference);
        QCOMPARE(referenceIn(QString::fromUtf8(QTest::currentDataTag())), reference);
    }

    void aTransferIdMayCallItselfAnInvoice()
    {
        QCOMPARE(invoiceNumberOf({.transferId = u"INV-8807"_s}), u"INV-8807"_s);
        QCOMPARE(invoiceNumberOf({.transferId = u"E2E-8807"_s}), QString());
        QCOMPARE(invoiceNumberOf({.reference = u"F-1"_s, .transferId = u"INV-8807"_s}), u"F-1"_s);
    }

    void aPaymentSettlesItsItems()
    {
        const Money amount{500};
        const auto items = [&](const QString &reference, const QString &memo) {
            return itemsOf({.amount = amount, .reference = reference, .memo = memo});
        };
        QVERIFY((items(u"F-1"_s, u"Invoice 2"_s) == QList<Item>{{u"F-1"_s, amount}}));
        QVERIFY((items(u"F-1; F-2"_s, {}) == QList<Item>{{u"F-1"_s}, {u"F-2"_s}}));
        QVERIFY((items(u"Smith, J 12"_s, {}) == QList<Item>{{u"Smith, J 12"_s, amount}}));
        QVERIFY((items(u"N/A"_s, u"Invoice 2"_s) == QList<Item>{{u"2"_s, amount}}));
        QVERIFY(items({}, u"Pump XR-200"_s).isEmpty());
    }
};

QTEST_GUILESS_MAIN(TestRemittance)
#include "TestRemittance.moc"
