#include "tests/support/company/BankFiles.h"

#include "core/base/Text.h"

#include <QRegularExpression>

namespace countersign::test {

namespace {

QString wrapped(const QString &path, const QString &content)
{
    QString xml = content;
    const QStringList names = path.split(u'/');
    for (auto name = names.rbegin(); !content.isEmpty() && name != names.rend(); ++name)
        xml = u"<%1>%2</%1>"_s.arg(*name, xml);
    return xml;
}

QString payeeIn(const Transfer &transfer)
{
    return wrapped(u"Cdtr/Nm"_s, transfer.name) + wrapped(u"CdtrAcct/Id/IBAN"_s, transfer.account);
}

QString amountIn(const Transfer &entry)
{
    return uR"(<Amt Ccy="EUR">%1</Amt><CdtDbtInd>%2</CdtDbtInd>)"_s.arg(
        QString(entry.amount).remove(u'-'), entry.amount.startsWith(u'-') ? u"CRDT" : u"DBIT");
}

QString detailsOfEntry(const Transfer &entry)
{
    return wrapped(u"Refs/EndToEndId"_s, entry.id) + wrapped(u"RltdPties"_s, payeeIn(entry)) +
           wrapped(u"RmtInf/Strd/RfrdDocInf/Nb"_s, entry.invoice) + entry.inDetails;
}

QString bookingOf(const Transfer &entry, const QString &details)
{
    return wrapped(u"Ntry"_s, amountIn(entry) + "<Sts>BOOK</Sts>"_L1 + wrapped(u"BookgDt/Dt"_s, entry.day) +
                                  wrapped(u"AcctSvcrRef"_s, entry.booking) + entry.inEntry +
                                  wrapped(u"NtryDtls"_s, details)) +
           u'\n';
}

review::Input documentOf(const QString &name, const QString &message, const QString &content)
{
    return {{name, wrapped("Document/"_L1 + message, content).toUtf8()}};
}

} // namespace

QList<Transfer> usualTransfers()
{
    return {{u"T-101"_s, u"Fenwick Paper"_s, u"310.40"_s, u"DE12500105170648489890"_s, u"FP-7711"_s},
            {u"T-102"_s, u"Oakhurst Tools"_s, u"1245.15"_s, u"DE65120300001012345671"_s, u"OT-2093"_s},
            {u"T-103"_s, u"Elmdale Freight"_s, u"87.25"_s, u"DE31200411330774411200"_s, u"EF-5520"_s}};
}

review::Input pain001(const QList<Transfer> &transfers, const QString &ultimateCreditor)
{
    QMap<QString, QString> byDay;
    for (const Transfer &one : transfers)
        byDay[one.day] +=
            wrapped(u"CdtTrfTxInf"_s,
                    wrapped(u"PmtId/EndToEndId"_s, one.id.isEmpty() ? u"NOTPROVIDED"_s : one.id) +
                        uR"(<Amt><InstdAmt Ccy="EUR">%1</InstdAmt></Amt>)"_s.arg(one.amount) + payeeIn(one) +
                        wrapped(u"UltmtCdtr/Nm"_s, ultimateCreditor) +
                        wrapped(u"RmtInf/Strd/RfrdDocInf/Nb"_s, one.invoice)) +
            u'\n';
    QString content = wrapped(u"GrpHdr/MsgId"_s, u"ERP-1"_s);
    for (const auto &[day, lines] : byDay.asKeyValueRange())
        content += wrapped(u"PmtInf"_s, wrapped(u"PmtInfId"_s, day) + wrapped(u"ReqdExctnDt/Dt"_s, day) +
                                            wrapped(u"DbtrAcct/Id/IBAN"_s, payersAccount) + lines);
    return documentOf(u"run.xml"_s, u"CstmrCdtTrfInitn"_s, content);
}

review::Input camt(const Statement &statement)
{
    QString content = wrapped(u"FrToDt"_s, wrapped(u"FrDtTm"_s, u"2026-06-01T00:00:00"_s) +
                                               wrapped(u"ToDtTm"_s, statement.until + "T23:00:00"_L1)) +
                      wrapped(u"Acct"_s, wrapped(u"Id/IBAN"_s, statement.account) + "<Ccy>EUR</Ccy>"_L1);
    QString parts;
    for (const Transfer &entry : statement.entries) {
        if (statement.sumOfParts.isEmpty())
            content += bookingOf(entry, wrapped(u"TxDtls"_s, detailsOfEntry(entry)));
        else
            parts += wrapped(u"TxDtls"_s, amountIn(entry) + detailsOfEntry(entry));
    }
    if (statement.sumOfParts.isEmpty())
        return documentOf(u"statement.xml"_s, u"BkToCstmrStmt/Stmt"_s, content);
    return documentOf(u"notification.xml"_s, u"BkToCstmrDbtCdtNtfctn/Ntfctn"_s,
                      content + bookingOf({.amount = statement.sumOfParts}, parts));
}

review::Input pain002(const QString &message, const QString &inFile, const QString &groups)
{
    return documentOf(u"report.xml"_s, u"CstmrPmtStsRpt"_s,
                      wrapped(u"OrgnlGrpInfAndSts"_s, wrapped(u"OrgnlMsgId"_s, message) + inFile) + groups);
}

QString statusElement(const QString &element, const QString &status, const QString &reason)
{
    return wrapped(element, status) + wrapped(u"StsRsnInf/Rsn/Cd"_s, reason);
}

QStringList textsIn(const QByteArray &xml, const QString &element)
{
    QStringList texts;
    const QString text = QString::fromUtf8(xml);
    for (const QRegularExpressionMatch &match :
         QRegularExpression(u"<%1>([^<]*)"_s.arg(element)).globalMatch(text))
        texts << match.captured(1);
    return texts;
}

} // namespace countersign::test
