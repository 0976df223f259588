#include "core/documents/reader/Reader.h"

#include "core/base/System.h"
#include "core/base/Text.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QStandardPaths>

namespace countersign::documents {

namespace {

constexpr qint64 largestAnswer = 128 << 20;

/// No key or password of ours goes along.
QProcessEnvironment environmentOfReader()
{
    QProcessEnvironment environment;
    for (const char *name : {"HOME", "PATH", "XDG_CACHE_HOME", "LD_LIBRARY_PATH", "QT_PLUGIN_PATH",
                             "TESSDATA_PREFIX", "SystemRoot"}) {
        if (qEnvironmentVariableIsSet(name))
            environment.insert(QString::fromLatin1(name), qEnvironmentVariable(name));
    }
    environment.insert(u"LC_ALL"_s, u"C.UTF-8"_s);
    // Tesseract's threads mostly wait for each other.
    environment.insert(u"OMP_THREAD_LIMIT"_s, u"1"_s);
    return environment;
}

QString sentenceFor(qint64 failure)
{
    return failure == protocol::Locked ? Tr::tr("The PDF is locked with a password.")
           : failure == protocol::NoOcr
               ? Tr::tr("The document is a scan, and Tesseract’s English and German data are not installed.")
               : Tr::tr("The document is damaged.");
}

} // namespace

Reader::Reader(std::stop_token stop, Limits limits) : m_stop(std::move(stop)), m_limits(limits) {}

Reader::~Reader()
{
    end();
}

void Reader::end()
{
    if (const std::unique_ptr<QProcess> process = std::move(m_process)) {
        process->kill();
        process->waitForFinished();
    }
}

Result<void> Reader::start()
{
    const QString name = u"countersign-reader"_s;
    const QString beside = QStandardPaths::findExecutable(name, {QCoreApplication::applicationDirPath()});
    const QString program = beside.isEmpty() ? QStandardPaths::findExecutable(name) : beside;
    auto process = std::make_unique<QProcess>();
    process->setProcessEnvironment(environmentOfReader());
    process->setStandardErrorFile(QProcess::nullDevice());
    system::limitMemory(*process, m_limits.memory);
    if (!program.isEmpty())
        process->start(program, {});
    if (program.isEmpty() || !process->waitForStarted())
        return fail(ErrorCode::Unreadable,
                    Tr::tr("PDFs and pictures need the program countersign-reader, which is not installed. "
                           "Invoices in XML can be read without it."));
    m_process = std::move(process);
    return {};
}

Result<QByteArray> Reader::awaitAnswer(std::chrono::milliseconds time)
{
    constexpr int millisecondsBetweenLooks = 50;
    const QDeadlineTimer deadline(time);
    for (protocol::Length length(0);; m_process->waitForReadyRead(millisecondsBetweenLooks)) {
        const qint64 arrived = m_process->bytesAvailable() - qint64(sizeof length);
        if (arrived >= 0)
            m_process->peek(reinterpret_cast<char *>(&length), sizeof length);
        if (arrived >= qint64(length))
            return m_process->readAll().sliced(sizeof length);
        if (m_stop.stop_requested())
            return cancelled();
        if (qint64(length) > largestAnswer || m_process->state() == QProcess::NotRunning)
            return fail(ErrorCode::Unreadable,
                        Tr::tr("The document is damaged, or takes too much memory to open."));
        if (deadline.hasExpired())
            return fail(ErrorCode::LimitExceeded, Tr::tr("The document takes too long to open."));
    }
}

Result<QCborMap> Reader::ask(const QCborMap &request, std::chrono::milliseconds time)
{
    if (!m_process)
        CS_TRY(start());
    m_process->write(protocol::framed(request));
    const Result<QByteArray> bytes = awaitAnswer(time);
    if (!bytes) {
        end();
        return fail(bytes.error());
    }
    const QCborMap answer = QCborValue::fromCbor(*bytes).toMap();
    if (answer.contains(protocol::Fault))
        return fail(ErrorCode::Unreadable, sentenceFor(answer[protocol::Fault].toInteger()));
    return answer;
}

Result<Reader::Opened> Reader::open(const QByteArray &bytes)
{
    using namespace protocol;
    CS_LET(answer, ask({{Request, Open}, {Bytes, bytes}}, m_limits.timeForStep));
    Opened opened{int(answer.value(PageCount).toInteger()), pagesFrom(answer.value(Pages))};
    for (const QCborValue file : answer.value(Files).toArray())
        opened.embeddedFiles << file.toByteArray();
    return opened;
}

Result<QStringList> Reader::codesOn(int page)
{
    using namespace protocol;
    CS_LET(answer, ask({{Request, FindCodes}, {PageIndex, page}}, m_limits.timeForStep));
    m_lacksDecoder = !answer.contains(Codes);
    return answer.value(Codes).toVariant().toStringList();
}

Result<Page> Reader::recognise(int page)
{
    using namespace protocol;
    CS_LET(answer, ask({{Request, Recognise}, {PageIndex, page}}, m_limits.timeForScan));
    return pagesFrom(answer.value(Pages)).value(0);
}

Result<QByteArray> Reader::draw(int page)
{
    using namespace protocol;
    CS_LET(answer, ask({{Request, Draw}, {PageIndex, page}}, m_limits.timeForStep));
    return answer.value(Picture).toByteArray();
}

} // namespace countersign::documents
