#include "app/reader/Recognition.h"

#include <QCoreApplication>
#include <QFile>

#include <tesseract/baseapi.h>
#include <tesseract/resultiterator.h>

namespace countersign::documents {

namespace {

/// About 300 to the inch on A4.
constexpr int pixelsForWords = 3500;
constexpr float leastConfidence = 60;

/// Null without its data. English has the figures and signs, and German most accents.
tesseract::TessBaseAPI *engine()
{
    static tesseract::TessBaseAPI api;
    // The package for Windows has the data beside the program. Otherwise Tesseract knows where it is.
    static const QString beside = QCoreApplication::applicationDirPath() + QLatin1StringView("/tessdata");
    static const bool isReady =
        api.Init(QFile::exists(beside) ? QFile::encodeName(beside).constData() : nullptr, "eng+deu") == 0;
    return isReady ? &api : nullptr;
}

/// Each gets the height of its line, so that a row's words have boxes alike.
void takeWords(tesseract::ResultIterator &at, double pointsPerPixel, Page &page)
{
    using enum tesseract::PageIteratorLevel;
    double fall = 0;
    double length = 1;
    do {
        const std::unique_ptr<char[]> text(
            at.GetUTF8Text(RIL_WORD)); // NOLINT(*-avoid-c-arrays): as Tesseract allocates it
        QPoint start;
        QPoint end;
        if (!text || !at.Baseline(RIL_WORD, &start.rx(), &start.ry(), &end.rx(), &end.ry()))
            continue;
        float height = 0;
        float descent = 0;
        float ascent = 0;
        at.RowAttributes(&height, &descent, &ascent);
        const QPointF corner(start.x(), (start.y() + end.y()) / 2.0 - height - descent);
        page.words.append({QString::fromUtf8(text.get()),
                           {corner * pointsPerPixel, QSizeF(end.x() - start.x(), height) * pointsPerPixel},
                           at.Confidence(RIL_WORD) >= leastConfidence});
        if (at.IsAtBeginningOf(RIL_TEXTLINE) &&
            at.Baseline(RIL_TEXTLINE, &start.rx(), &start.ry(), &end.rx(), &end.ry()) &&
            end.x() - start.x() > 10 * qAbs(end.y() - start.y())) {
            fall += end.y() - start.y();
            length += end.x() - start.x();
        }
    } while (at.Next(RIL_WORD));
    page.slope = fall / length;
}

} // namespace

std::optional<Page> recognise(const Sheets &sheets, int index)
{
    constexpr int dotsPerInch = 300;
    tesseract::TessBaseAPI *api = engine();
    if (api == nullptr)
        return std::nullopt;
    Page page{.index = index, .size = sheets.page(index).size, .isScan = true};
    const QImage grey = sheets.picture(index, pixelsForWords).convertToFormat(QImage::Format_Grayscale8);
    if (grey.isNull())
        return page;
    // An invoice is scattered figures, which a search for columns of prose would lose.
    api->SetPageSegMode(tesseract::PSM_SPARSE_TEXT);
    api->SetImage(grey.constBits(), grey.width(), grey.height(), 1, int(grey.bytesPerLine()));
    api->SetSourceResolution(dotsPerInch);
    api->Recognize(nullptr);
    if (const std::unique_ptr<tesseract::ResultIterator> at{api->GetIterator()})
        takeWords(*at, page.size.width() / grey.width(), page);
    return page;
}

} // namespace countersign::documents
