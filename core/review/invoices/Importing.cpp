#include "core/review/invoices/Importing.h"

#include "core/base/Background.h"
#include "core/base/Files.h"
#include "core/base/Sha256.h"
#include "core/base/Text.h"
#include "core/base/Unicode.h"
#include "core/documents/Reading.h"
#include "core/intake/common/Limits.h"
#include "core/ledger/records/Documents.h"
#include "core/review/runs/News.h"
#include "core/review/workspace/Guards.h"

#include <QDirIterator>
#include <QThread>

#include <future>

namespace countersign::review {

namespace {

constexpr qsizetype mostDocumentsAtOnce = 100'000;
/// One transaction takes no more than either.
constexpr qsizetype documentsPerStep = 1000;
constexpr qint64 bytesPerStep = 96 << 20;
/// Each may take a gigabyte for OCR.
constexpr int mostReaders = 4;

struct ArrivedDocument {
    QString path;
    Document document;
    QByteArray bytes;
    /// Empty for one that the ledger has.
    std::optional<Result<documents::Reading>> reading;
};

bool hasGaps(const Invoice &invoice)
{
    return invoice.isFromPage() && (invoice.number.isEmpty() || invoice.issueDate.isNull() ||
                                    !invoice.total || !invoice.due || invoice.seller.isEmpty());
}

Result<QStringList> documentFilesAmong(const QStringList &paths)
{
    QStringList files;
    for (const QString &path : paths) {
        if (!QFileInfo::exists(path))
            return fail(ErrorCode::NotFound, Tr::tr("There is no file or folder %1.").arg(path));
        const qsizetype first = files.size();
        if (!QFileInfo(path).isDir())
            files << QFileInfo(path).absoluteFilePath();
        for (QDirIterator walk(path, QDir::Files, QDirIterator::Subdirectories);
             walk.hasNext() && files.size() <= mostDocumentsAtOnce;)
            files << walk.next();
        std::sort(files.begin() + first, files.end());
    }
    if (files.size() > mostDocumentsAtOnce)
        return fail(ErrorCode::LimitExceeded,
                    Tr::tr("At most %L1 documents can be imported at once.").arg(mostDocumentsAtOnce));
    return files;
}

QHash<QString, int> invoicesByDocument(const matching::InvoiceBook &book)
{
    QHash<QString, int> counts;
    for (const KeptInvoice &kept : book.invoices())
        ++counts[kept.document.sha256];
    return counts;
}

/// Takes the next files off the list.
std::vector<ArrivedDocument> nextStepOf(QStringList &files)
{
    std::vector<ArrivedDocument> step;
    for (qint64 bytes = 0; !files.isEmpty() && std::ssize(step) < documentsPerStep && bytes < bytesPerStep;)
        bytes += QFileInfo(step.emplace_back(ArrivedDocument{files.takeFirst()}).path).size();
    return step;
}

void readOnAllCores(std::vector<ArrivedDocument> &step, const QHash<QString, int> &known,
                    const std::stop_token &stop, const std::function<void()> &noteOne)
{
    std::atomic_size_t next = 0;
    const auto work = [&] {
        documents::Reader reader(stop);
        for (size_t place = next++; place < step.size() && !stop.stop_requested();
             place = next++, noteOne()) {
            ArrivedDocument &one = step[place];
            const Result<QByteArray> bytes = readDocumentFile(one.path);
            one.bytes = bytes.value_or(QByteArray());
            one.document = documentOf(one.path, one.bytes);
            if (!bytes)
                one.reading = fail(bytes.error());
            else if (!known.contains(one.document.sha256))
                one.reading = guarded(documents::read, one.bytes, reader);
        }
    };
    std::vector<std::future<void>> others;
    for (int reader = 1; reader < std::min({QThread::idealThreadCount(), mostReaders, int(step.size())});
         ++reader)
        others.push_back(std::async(std::launch::async, work));
    work();
}

Result<InvoiceImport> keepDocuments(Session &session, const std::vector<ArrivedDocument> &step)
{
    ledger::Ledger &ledger = session.ledger;
    CS_TRY(passGate(ledger, access::ImportInvoices()));
    CS_LET(book, ledger::loadInvoiceBook(ledger));
    CS_LET(listed, ledger::unreadableDocuments(ledger));
    QHash<QString, int> known = invoicesByDocument(*book);
    InvoiceImport report;
    QList<Event> events;
    for (const auto &[path, document, bytes, reading] : step) {
        if (!reading || known.contains(document.sha256)) {
            report.alreadyLoaded += known.value(document.sha256);
        } else if (!*reading) {
            report.unreadable.append({document, reading->error().message});
            if (std::ranges::count(listed, document, &UnreadableDocument::document) == 0)
                events << ledger::eventOfUnreadable(report.unreadable.last());
        } else {
            const auto &[invoices, scans, text, skipsCodes] = **reading;
            report.skipsCodes |= skipsCodes;
            const InvoiceId first = book->invoices().size() + report.added + 1;
            CS_TRY(ledger.attach(bytes, document.sha256));
            events << ledger::eventThatKeeps(document, invoices, first);
            CS_LET(pages, scans.isEmpty()
                              ? QString()
                              : ledger.attach(documents::protocol::toCbor(scans).toCborValue().toCbor()));
            if (!scans.isEmpty())
                events << ledger::eventOfScan(document, pages);
            if (hasGaps(invoices.first()))
                report.withGaps.append({first, invoices.first(), text});
            report.added += known[document.sha256] = int(invoices.size());
        }
    }
    CS_TRY(ledger.append(events));
    CS_LET(newlyHeld, report.added == 0
                          ? 0
                          : checkAgainstNews(session, Message::tr("checked against new invoices",
                                                                  "rechecked_with_invoices")));
    report.newlyHeld = newlyHeld;
    return report;
}

} // namespace

QStringList InvoiceImport::warnings() const
{
    if (!skipsCodes)
        return {};
    return {Tr::tr("This build of Countersign reads no QR codes. Invoices that have one were read from their "
                   "printed text alone.")};
}

Document documentOf(const QString &path, const QByteArray &bytes)
{
    return {storable(QFileInfo(path).fileName()), Sha256::of(bytes), bytes.size()};
}

Result<QByteArray> readDocumentFile(const QString &path)
{
    CS_LET(bytes, readFile(path, intake::valueOf(intake::Limit::DocumentBytes)));
    if (bytes.isEmpty())
        return fail(ErrorCode::Unreadable, Tr::tr("The file is empty."));
    return bytes;
}

Future<QList<InvoiceWithGaps>> readInvoices(const QString &path)
{
    return inBackground([path]() -> Result<QList<InvoiceWithGaps>> {
        CS_LET(bytes, readDocumentFile(path));
        documents::Reader reader;
        CS_LET(reading, documents::read(bytes, reader));
        QList<InvoiceWithGaps> found;
        for (const Invoice &invoice : std::as_const(reading.invoices))
            found.append({0, invoice, hasGaps(invoice) ? reading.text : QString()});
        return found;
    });
}

Result<InvoiceImport> importInvoicesNow(Workspace &workspace, const QStringList &paths,
                                        const std::stop_token &stop,
                                        const std::function<void(qsizetype, qsizetype)> &progress)
{
    CS_LET(files, documentFilesAmong(paths));
    const qsizetype total = files.size();
    std::atomic<qsizetype> done = 0;
    InvoiceImport all;
    while (!files.isEmpty()) {
        std::vector<ArrivedDocument> step = nextStepOf(files);
        const auto countKnown = [](Session &session) {
            return ledger::loadInvoiceBook(session.ledger).map([](const auto &book) {
                return invoicesByDocument(*book);
            });
        };
        CS_LET(known, workspace.readAtLength<QHash<QString, int>>(countKnown).result());
        readOnAllCores(step, known, stop, [&] { progress(++done, total); });
        if (stop.stop_requested())
            return cancelled();
        CS_LET(report,
               workspace.write<InvoiceImport>([&](Session &session) { return keepDocuments(session, step); })
                   .result());
        all.added += report.added;
        all.alreadyLoaded += report.alreadyLoaded;
        all.newlyHeld += report.newlyHeld;
        all.unreadable += report.unreadable;
        all.withGaps += report.withGaps;
        all.skipsCodes |= report.skipsCodes;
    }
    return all;
}

Future<InvoiceImport> importInvoices(Workspace &workspace, const QStringList &paths, std::stop_token stop)
{
    return QtConcurrent::run([&workspace, keptOpen = workspace.weak_from_this().lock(), paths,
                              stop = std::move(stop)](QPromise<Result<InvoiceImport>> &promise) {
        promise.setProgressRange(0, 100);
        const auto progress = [&](qsizetype done, qsizetype total) {
            promise.setProgressValueAndText(int(1 + 98 * done / total),
                                            Tr::tr("Reading document %L1 of %L2").arg(done).arg(total));
        };
        promise.addResult(guarded(importInvoicesNow, workspace, paths, stop, progress));
    });
}

} // namespace countersign::review
