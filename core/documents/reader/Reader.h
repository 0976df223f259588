#pragma once

#include "core/base/Result.h"
#include "core/documents/reader/Protocol.h"

#include <chrono>
#include <memory>
#include <stop_token>

class QProcess;

namespace countersign::documents {

/// Opens PDFs and pictures, which come from strangers, in the program countersign-reader. One that crashes it
/// or passes a limit fails alone, and the next gets a new process. It blocks, and belongs to one thread.
class Reader
{
public:
    struct Limits {
        std::chrono::milliseconds timeForStep{20'000};
        std::chrono::milliseconds timeForScan{60'000};
        qint64 memory = qint64(2) << 30;
    };

    struct Opened {
        int pageCount = 0;
        QList<Page> pages;
        QByteArrayList embeddedFiles;
    };

    explicit Reader(std::stop_token stop = {}) : Reader(std::move(stop), Limits()) {}
    Reader(std::stop_token stop, Limits limits);
    ~Reader();
    Q_DISABLE_COPY_MOVE(Reader)

    const std::stop_token &stopToken() const { return m_stop; }

    Result<Opened> open(const QByteArray &bytes);
    /// These are of the document that was opened last.
    Result<QStringList> codesOn(int page);
    /// Whether it was asked for codes, and was built without a decoder.
    bool lacksDecoder() const { return m_lacksDecoder; }
    Result<Page> recognise(int page);
    /// As a PPM, which takes no decoder that a stranger could aim at.
    Result<QByteArray> draw(int page);

private:
    Result<void> start();
    Result<QCborMap> ask(const QCborMap &request, std::chrono::milliseconds time);
    Result<QByteArray> awaitAnswer(std::chrono::milliseconds time);
    void end();

    std::stop_token m_stop;
    Limits m_limits;
    bool m_lacksDecoder = false;
    std::unique_ptr<QProcess> m_process;
};

} // namespace countersign::documents
