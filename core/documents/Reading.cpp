#include "core/documents/Reading.h"

#include "core/base/Text.h"
#include "core/documents/PaymentCodes.h"
#include "core/documents/page/PrintedInvoice.h"
#include "core/documents/xml/InvoiceXml.h"

namespace countersign::documents {

namespace {

/// A scan may have a stamp or a page number as text.
constexpr qsizetype fewestWordsOfText = 15;

/// The first three and the last, which have the heading and the totals. Drawing and OCR are slow.
QList<Page *> tellingPages(QList<Page> &pages)
{
    constexpr qsizetype fromStart = 3;
    QList<Page *> telling;
    for (qsizetype place = 0; place < pages.size(); ++place) {
        if (place < fromStart || place == pages.size() - 1)
            telling << &pages[place];
    }
    return telling;
}

Result<void> recogniseScans(QList<Page> &pages, Reader &reader, bool despiteText = false)
{
    for (Page *page : tellingPages(pages)) {
        if (page->isScan || (page->words.size() >= fewestWordsOfText && !despiteText))
            continue;
        CS_LET(scan, reader.recognise(page->index));
        if (despiteText || scan.words.size() > page->words.size() + fewestWordsOfText)
            *page = scan;
    }
    return {};
}

Result<QList<Invoice>> embeddedInvoices(const Reader::Opened &opened, const std::stop_token &stop)
{
    QList<Invoice> invoices;
    for (const QByteArray &file : opened.embeddedFiles) {
        CS_LET(found, isInvoiceXml(file) ? invoicesInXml(file, stop) : QList<Invoice>());
        invoices += found;
    }
    return invoices;
}

/// Several codes are instalments of one invoice, or a choice between those and the whole.
Result<std::optional<Invoice>> invoiceInCodes(QList<Page> &pages, Reader &reader)
{
    QList<Invoice> found;
    for (const Page *page : tellingPages(pages)) {
        CS_LET(codes, reader.codesOn(page->index));
        for (const QString &code : std::as_const(codes)) {
            if (const std::optional<Invoice> invoice = invoiceInCode(code))
                found << *invoice;
        }
    }
    if (found.isEmpty())
        return std::nullopt;
    Invoice invoice = found.takeFirst();
    for (const Invoice &other : std::as_const(found)) {
        if (other.due != invoice.due || other.paymentReference != invoice.paymentReference)
            invoice.due.reset();
        if (!invoice.accounts.contains(other.accounts.first()))
            invoice.accounts += other.accounts;
    }
    return invoice;
}

Result<Invoice> invoiceOnPages(QList<Page> &pages, Reader &reader)
{
    CS_LET(coded, invoiceInCodes(pages, reader));
    CS_TRY(recogniseScans(pages, reader));
    if (coded) {
        completeFromPage(*coded, Layout(pages));
        return *coded;
    }
    Result<Invoice> printed = invoiceOn(Layout(pages));
    if (printed || printed.error().code == ErrorCode::Refused)
        return printed;
    // Some fonts give nonsense as their text.
    CS_TRY(recogniseScans(pages, reader, true));
    return invoiceOn(Layout(pages));
}

} // namespace

bool isPdfOrPicture(const QByteArray &bytes)
{
    return protocol::isPdf(bytes) || bytes.startsWith("\x89PNG") || bytes.startsWith("\xFF\xD8\xFF") ||
           bytes.startsWith(QByteArrayView("II*\0", 4)) || bytes.startsWith(QByteArrayView("MM\0*", 4));
}

bool isDocument(const QByteArray &bytes)
{
    return isPdfOrPicture(bytes) || isInvoiceXml(bytes);
}

Result<Reading> read(const QByteArray &bytes, Reader &reader)
{
    if (isInvoiceXml(bytes) || !isPdfOrPicture(bytes))
        return invoicesInXml(bytes, reader.stopToken()).map([](const QList<Invoice> &invoices) {
            return Reading{invoices};
        });
    CS_LET(opened, reader.open(bytes));
    CS_LET(embedded, embeddedInvoices(opened, reader.stopToken()));
    Reading reading{embedded};
    if (embedded.isEmpty()) {
        CS_LET(invoice, invoiceOnPages(opened.pages, reader));
        reading.invoices << invoice;
        reading.skipsCodes = reader.lacksDecoder();
        reading.text = invoice.isFromPage() ? Layout(opened.pages).text() : QString();
    } else {
        if (opened.pages.value(0).words.size() < fewestWordsOfText)
            CS_TRY(recogniseScans(opened.pages, reader));
        const Layout layout(opened.pages);
        for (Invoice &invoice : reading.invoices)
            holdAgainstPage(invoice, layout);
    }
    std::ranges::copy_if(opened.pages, std::back_inserter(reading.scans), &Page::isScan);
    return reading;
}

} // namespace countersign::documents
