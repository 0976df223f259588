// countersign-reader answers the requests of core/documents/reader/Protocol.h until its input ends.

#include "app/reader/Codes.h"
#include "app/reader/Recognition.h"
#include "core/base/BinaryStreams.h"

#include <QBuffer>
#include <QCoreApplication>

#include <cstdio>

using namespace countersign::documents;
using namespace countersign::documents::protocol;

namespace {

constexpr int pixelsToLookAt = 1700;

QCborMap describe(const Sheets &sheets)
{
    if (sheets.isLocked())
        return {{Fault, Locked}};
    const int count = sheets.count();
    if (count < 1)
        return {{Fault, Damaged}};
    QList<Page> pages;
    for (int index = 0; index < std::min(count, mostPagesRead); ++index)
        pages << sheets.page(index + 1 < mostPagesRead ? index : count - 1);
    QCborArray files;
    for (const QByteArray &file : sheets.embeddedFiles())
        files << file;
    return {{PageCount, count}, {Pages, toCbor(pages)}, {Files, files}};
}

QCborMap answerTo(const QCborMap &request, std::unique_ptr<Sheets> &sheets)
{
    const qint64 task = request[Request].toInteger();
    const auto index = int(request[PageIndex].toInteger());
    if (task == Open)
        sheets = Sheets::of(request[Bytes].toByteArray());
    if (!sheets)
        return {{Fault, Damaged}};
    if (task == Open)
        return describe(*sheets);
    if (task == FindCodes) {
        const std::optional<QStringList> codes = codesOn(*sheets, index);
        return codes ? QCborMap{{Codes, QCborArray::fromStringList(*codes)}} : QCborMap();
    }
    if (task == Recognise) {
        const std::optional<Page> page = recognise(*sheets, index);
        return page ? QCborMap{{Pages, toCbor({*page})}} : QCborMap{{Fault, NoOcr}};
    }
    QBuffer picture;
    if (!sheets->picture(index, pixelsToLookAt).save(&picture, "PPM"))
        return {{Fault, Damaged}};
    return {{Picture, picture.data()}};
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    countersign::system::useBinaryStreams();
    std::unique_ptr<Sheets> sheets;
    for (Length length(0); std::fread(&length, sizeof length, 1, stdin) == 1;) {
        QByteArray request(length, Qt::Uninitialized);
        if (std::fread(request.data(), length, 1, stdin) != 1)
            return 1;
        const QByteArray answer = framed(answerTo(QCborValue::fromCbor(request).toMap(), sheets));
        if (std::fwrite(answer.constData(), size_t(answer.size()), 1, stdout) != 1 ||
            std::fflush(stdout) != 0)
            return 1;
    }
    return 0;
}
