#include "tests/support/company/InvoiceFiles.h"

#include "core/base/Files.h"
#include "core/base/Text.h"

#include <QDir>

namespace countersign::test {

namespace {

QByteArray streamOf(const QByteArray &content)
{
    return "<</Length " + QByteArray::number(content.size()) + ">>stream\n" + content + "\nendstream";
}

QByteArrayList contentsOf(const QStringList &rows)
{
    constexpr int top = 790;
    QByteArrayList pages{{}};
    int y = top;
    for (const QString &row : rows) {
        if (row == u"\f") {
            pages.emplace_back();
            y = top;
            continue;
        }
        for (int x = 50; const QString &cell : row.split(u'|')) {
            const QByteArray text = QString(cell).replace(u'€', QChar(0x80)).toLatin1().toHex();
            pages.last() += "BT /F 10 Tf " + QByteArray::number(x) + ' ' + QByteArray::number(y) + " Td <" +
                            text + "> Tj ET\n";
            x += 130;
        }
        y -= 16;
    }
    return pages;
}

} // namespace

QByteArray ubl(const Bill &bill)
{
    return uR"(<?xml version="1.0" encoding="UTF-8"?>
<Invoice xmlns="urn:oasis:names:specification:ubl:schema:xsd:Invoice-2"><ID>%1</ID><IssueDate>%2</IssueDate>
<InvoiceTypeCode>%3</InvoiceTypeCode><DocumentCurrencyCode>EUR</DocumentCurrencyCode>
<AccountingSupplierParty><Party><PartyName><Name>%4</Name></PartyName></Party></AccountingSupplierParty>
<PaymentMeans><PaymentMeansCode>%5</PaymentMeansCode><PaymentID>%6</PaymentID><PayeeFinancialAccount><ID>%7</ID></PayeeFinancialAccount></PaymentMeans>
<LegalMonetaryTotal><TaxInclusiveAmount>%8</TaxInclusiveAmount><PayableAmount>%9</PayableAmount></LegalMonetaryTotal>
<InvoiceLine><InvoicedQuantity>40</InvoicedQuantity><Item><Name>Copy paper, A4</Name></Item></InvoiceLine>%10</Invoice>)"_s
        .arg(bill.number, bill.day, bill.type, bill.seller, bill.means, bill.reference, bill.account,
             bill.total.isEmpty() ? bill.due : bill.total, bill.due, bill.more)
        .toUtf8();
}

QStringList rowsOf(const Bill &bill)
{
    return {bill.seller + u", Mill Lane 4, 28195 Bremen"_s,
            {},
            u"INVOICE"_s,
            u"Invoice number|"_s + bill.number,
            u"Invoice date|"_s + bill.day,
            {},
            u"Description|Quantity|Delivered"_s,
            u"Copy paper, A4|40 boxes|in full"_s,
            {},
            u"||Total due|EUR "_s + bill.due,
            {},
            u"Please pay within thirty days to IBAN "_s + bill.account};
}

QByteArray pdf(const QStringList &rows, const QByteArray &embedded)
{
    const QByteArray names =
        embedded.isEmpty()
            ? ""
            : "/Names<</EmbeddedFiles<</Names[(i.xml)<</Type/Filespec/F(i.xml)/EF<</F 3 0 R>>>>]>>>>";
    QByteArrayList objects{"<</Type/Catalog/Pages 2 0 R" + names + ">>", {}, streamOf(embedded)};
    QByteArrayList kids;
    for (const QByteArray &content : contentsOf(rows)) {
        objects << streamOf(content);
        objects << "<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents " +
                       QByteArray::number(objects.size()) +
                       " 0 "
                       "R/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/"
                       "WinAnsiEncoding>>>>>>>>";
        kids << QByteArray::number(objects.size()) + " 0 R";
    }
    objects[1] = "<</Type/Pages/Count " + QByteArray::number(kids.size()) + "/Kids[" + kids.join(' ') + "]>>";
    const QByteArray size = QByteArray::number(objects.size() + 1);
    QByteArray file = "%PDF-1.4\n";
    QByteArray table = "xref\n0 " + size + "\n0000000000 65535 f \n";
    for (int number = 1; const QByteArray &object : std::as_const(objects)) {
        table += QByteArray::number(file.size()).rightJustified(10, '0') + " 00000 n \n";
        file += QByteArray::number(number++) + " 0 obj\n" + object + "\nendobj\n";
    }
    return file + table + "trailer<</Root 1 0 R/Size " + size + ">>\nstartxref\n" +
           QByteArray::number(file.size()) + "\n%%EOF\n";
}

QString folderWith(const QString &path, const QList<QByteArray> &files)
{
    QDir().mkpath(path);
    for (int number = 1; const QByteArray &bytes : files) {
        if (!writeFile(u"%1/invoice-%2.%3"_s.arg(path, QString::number(number++),
                                                 bytes.startsWith("%PDF") ? u"pdf" : u"xml"),
                       bytes))
            qFatal("Cannot write into %s", qPrintable(path));
    }
    return path;
}

} // namespace countersign::test
