#include "core/documents/xml/InvoiceXml.h"

#include "core/base/Codes.h"
#include "core/base/Text.h"
#include "core/documents/xml/Syntaxes.h"
#include "core/intake/common/Decoding.h"

#include <QRegularExpression>

#include <openssl/cms.h>

namespace countersign::documents {

namespace {

constexpr QStringView rootsOfInvoices =
    u"Invoice CreditNote CrossIndustryInvoice CrossIndustryDocument FatturaElettronica";
constexpr qsizetype mostInvoicesInFile = 1000;

/// Other bytes come back as they are.
QByteArray withoutSignedWrapper(const QByteArray &bytes)
{
    const QByteArray binary = bytes.startsWith("MI") ? QByteArray::fromBase64(bytes) : bytes;
    const auto *start = reinterpret_cast<const unsigned char *>(binary.constData());
    const std::unique_ptr<CMS_ContentInfo, void (*)(CMS_ContentInfo *)> wrapper(
        binary.startsWith('0') ? d2i_CMS_ContentInfo(nullptr, &start, long(binary.size())) : nullptr,
        CMS_ContentInfo_free);
    ASN1_OCTET_STRING **content = wrapper ? CMS_get0_content(wrapper.get()) : nullptr;
    if (content == nullptr || *content == nullptr)
        return bytes;
    return {reinterpret_cast<const char *>(ASN1_STRING_get0_data(*content)), ASN1_STRING_length(*content)};
}

/// Qt's reader knows few encodings, and allows nothing before the declaration.
Result<QByteArray> asUtf8WithoutDeclaration(const QByteArray &bytes)
{
    constexpr qsizetype longestDeclaration = 200;
    static const QRegularExpression declaration(
        uR"(^\s*<\?xml[^>]*?(?:encoding\s*=\s*["']([\w.:-]+)["'][^>]*)?>)"_s);
    const QRegularExpressionMatch match =
        declaration.match(QString::fromLatin1(bytes.left(longestDeclaration)));
    const QByteArray body = bytes.sliced(match.capturedLength());
    if (match.captured(1).isEmpty() || match.captured(1).startsWith("utf"_L1, Qt::CaseInsensitive))
        return body;
    return intake::decode(body, match.captured(1)).map([](const intake::DecodedText &text) {
        return text.utf8;
    });
}

/// Peppol's envelope has the invoice one level down.
bool moveToInvoice(intake::XmlStream &xml)
{
    if (!xml.nextChild(0))
        return false;
    for (const bool isEnvelope = xml.isAt(u"StandardBusinessDocument");
         !isAmong(xml.reader().name(), rootsOfInvoices);) {
        if (!isEnvelope || !xml.nextChild(1))
            return false;
    }
    return true;
}

} // namespace

bool isInvoiceXml(const QByteArray &bytes)
{
    constexpr qsizetype tellingBytes = 32'000;
    intake::XmlStream xml(
        asUtf8WithoutDeclaration(withoutSignedWrapper(bytes).left(tellingBytes)).value_or(QByteArray()), {});
    return moveToInvoice(xml);
}

Result<QList<Invoice>> invoicesInXml(const QByteArray &bytes, const std::stop_token &stop)
{
    CS_LET(utf8, asUtf8WithoutDeclaration(withoutSignedWrapper(bytes)));
    if (const QByteArray start = utf8.trimmed().left(4); !start.contains('<'))
        return fail(ErrorCode::Unreadable, Tr::tr("The file is neither XML, nor a PDF, nor a picture."));
    intake::XmlStream xml(utf8, stop);
    xml.passOverLongTexts();
    const XmlElement root = moveToInvoice(xml) ? xml.takeElement() : XmlElement();
    CS_TRY(xml.outcome());
    const auto has = [&](QStringView child) { return !root.at(child).name.isEmpty(); };
    // An early ZUGFeRD has the root of UBL, so the children tell them apart.
    const QList<Invoice> invoices = has(u"ExchangedDocument") || has(u"HeaderExchangedDocument")
                                        ? QList{invoiceInCii(root)}
                                    : has(u"AccountingSupplierParty") ? QList{invoiceInUbl(root)}
                                                                      : invoicesInFatturaPa(root);
    if (invoices.isEmpty())
        return fail(ErrorCode::Unreadable, Tr::tr("The XML is no invoice in UBL, CII or FatturaPA."));
    if (invoices.size() > mostInvoicesInFile)
        return fail(ErrorCode::LimitExceeded,
                    Tr::tr("A file may have at most %L1 invoices.").arg(mostInvoicesInFile));
    if (std::ranges::any_of(invoices, [](const Invoice &one) {
            return one.number.isEmpty() || !one.payable() || !one.currency;
        }))
        return fail(ErrorCode::Unreadable,
                    Tr::tr("The invoice lacks its number, its currency or an exact sum."));
    return invoices;
}

} // namespace countersign::documents
