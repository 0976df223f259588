#include "core/review/invoices/Documents.h"

#include "core/base/Background.h"
#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/documents/Marks.h"
#include "core/documents/Reading.h"
#include "core/documents/xml/InvoiceXml.h"
#include "core/ledger/records/Documents.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/review/invoices/Importing.h"
#include "core/review/invoices/Invoices.h"
#include "core/review/workspace/Guards.h"

#include <QDir>
#include <QRegularExpression>

namespace countersign::review {

namespace {

/// The name came from a stranger, and may be a path, a hidden file's, or one that Windows takes for a device.
QString freePathFor(const Document &document, const QByteArray &bytes, const QDir &folder)
{
    constexpr qsizetype longestPart = 60;
    static const QRegularExpression unsafe(uR"([/\\:*?"<>|\p{C}]|^[.-]|^$|[. ]$)"
                                           uR"(|^(?=(?i:con|prn|aux|nul|(?:com|lpt)[0-9¹²³]) *(?:\.|$)))"_s);
    const QFileInfo name(QString(document.name).replace(unsafe, u"_"_s));
    const QString ending = name.suffix().isEmpty() ? QString() : u'.' + name.suffix().left(longestPart / 4);
    for (int number = 1;; ++number) {
        const QString path = folder.filePath(name.completeBaseName().left(longestPart) +
                                             (number > 1 ? u" (%1)"_s.arg(number) : QString()) + ending);
        if (const QFileInfo there(path);
            !there.isSymLink() &&
            (!there.exists() || (there.isFile() && readFile(path, bytes.size()) == bytes)))
            return path;
    }
}

struct StoredDocument {
    QByteArray bytes;
    QByteArray scan;
};

Result<DocumentPreview> drawPage(const StoredDocument &stored, const PreviewRequest &request)
{
    documents::Reader reader;
    CS_LET(opened, reader.open(stored.bytes));
    for (const documents::Page &scan : documents::protocol::pagesFrom(QCborValue::fromCbor(stored.scan)))
        std::ranges::replace_if(
            opened.pages, [&](const documents::Page &page) { return page.index == scan.index; }, scan);
    DocumentPreview preview{.page =
                                std::clamp(request.page.value_or(0), 0, std::max(0, opened.pageCount - 1)),
                            .pageCount = opened.pageCount};
    qsizetype mostFound = 0;
    for (const documents::Page &page : std::as_const(opened.pages)) {
        QList<QRectF> marks;
        qsizetype found = 0;
        for (const QString &wanted : request.lookFor) {
            const QList<QRectF> places = documents::placesOf(wanted, page);
            found += places.isEmpty() ? 0 : 1;
            marks += places;
        }
        if (request.page ? page.index == preview.page : found > mostFound)
            std::tie(preview.page, preview.marks, mostFound) = std::tuple(page.index, marks, found);
    }
    CS_LET(picture, reader.draw(preview.page));
    preview.picture = picture;
    return preview;
}

Result<DocumentPreview> previewOf(const StoredDocument &stored, const PreviewRequest &request)
{
    if (!documents::isInvoiceXml(stored.bytes))
        return documents::isPdfOrPicture(stored.bytes) ? drawPage(stored, request) : DocumentPreview();
    CS_LET(invoices, documents::invoicesInXml(stored.bytes, {}));
    return DocumentPreview{.invoice = invoices.value(request.of.invoice ? request.of.invoice->place : 0)};
}

} // namespace

Result<QList<QList<PaymentDocument>>> documentsOfLines(ledger::Ledger &ledger,
                                                       const QList<PaymentRecord> &lines)
{
    CS_LET(invoices, invoicesOf(ledger, lines));
    QList<QList<PaymentDocument>> lists;
    for (const PaymentRecord &record : lines) {
        QList<PaymentDocument> &list = lists.emplace_back();
        for (const KeptInvoice &kept : invoices.value(record.id))
            list.append({kept.document, kept});
        CS_LET(attached, ledger::attachmentsOf(ledger, record));
        for (const Document &document : std::as_const(attached))
            list.append({document});
    }
    return lists;
}

Future<QList<QList<PaymentDocument>>> documentsOf(Workspace &workspace, const QList<PaymentId> &payments)
{
    return workspace.readAtLength<QList<QList<PaymentDocument>>>([payments](Session &session) {
        return ledger::paymentsWithIds(session.ledger, payments)
            .and_then(
                [&](const QList<PaymentRecord> &lines) { return documentsOfLines(session.ledger, lines); });
    });
}

Future<Document> attachFile(Workspace &workspace, PaymentId payment, const QString &path)
{
    return workspace.prepareAndWrite<Document>([payment,
                                                path](Session &) -> Result<Workspace::Work<Document>> {
        CS_LET(bytes, readDocumentFile(path));
        return [payment, bytes, document = documentOf(path, bytes)](Session &session) -> Result<Document> {
            CS_TRY(passGate(session.ledger, access::AttachFile()));
            CS_LET(record, ledger::paymentWithId(session.ledger, payment));
            CS_LET(earlier, ledger::attachmentsOf(session.ledger, record));
            if (earlier.contains(document))
                return document;
            CS_TRY(session.ledger.attach(bytes, document.sha256));
            QList<Event> events{ledger::eventThatAttaches(document, record)};
            CS_TRY(session.ledger.append(events));
            return document;
        };
    });
}

Result<QStringList> writeDocuments(ledger::Ledger &ledger, const QList<Document> &documents,
                                   const QString &folder)
{
    if (!QDir().mkpath(folder))
        return cannotWrite(folder, Tr::tr("it is no folder, and cannot be made one"));
    QStringList paths;
    for (const Document &document : documents) {
        CS_LET(bytes, ledger.attachment(document.sha256));
        CS_TRY(writeFile(paths.emplace_back(freePathFor(document, bytes, folder)), bytes));
    }
    return paths;
}

Future<QStringList> saveDocuments(Workspace &workspace, const QList<Document> &documents,
                                  const QString &folder)
{
    return workspace.readAtLength<QStringList>(
        [=](Session &session) { return writeDocuments(session.ledger, documents, folder); });
}

Future<DocumentPreview> previewDocument(Workspace &workspace, const PreviewRequest &request)
{
    const auto load = [document = request.of.document](Session &session) -> Result<StoredDocument> {
        CS_LET(bytes, session.ledger.attachment(document.sha256));
        CS_LET(scan, ledger::scanOf(session.ledger, document));
        return StoredDocument{bytes, scan};
    };
    // Drawing may take seconds, which no connection should wait for.
    return workspace.readAtLength<StoredDocument>(load).then(
        QtFuture::Launch::Async, [request](const Result<StoredDocument> &stored) {
            return stored.and_then(
                [&](const StoredDocument &document) { return guarded(previewOf, document, request); });
        });
}

} // namespace countersign::review
