#include "app/reader/Codes.h"

#ifdef HAVE_ZXING
#include <ZXing/ReadBarcode.h>
#endif

namespace countersign::documents {

std::optional<QStringList> codesOn([[maybe_unused]] const Sheets &sheets, [[maybe_unused]] int index)
{
#ifdef HAVE_ZXING
    // About 200 to the inch on A4.
    constexpr int pixelsForCodes = 2340;
    const QImage grey = sheets.picture(index, pixelsForCodes).convertToFormat(QImage::Format_Grayscale8);
    if (grey.isNull())
        return QStringList();
    const ZXing::ImageView view(grey.constBits(), grey.width(), grey.height(), ZXing::ImageFormat::Lum,
                                int(grey.bytesPerLine()));
    QStringList codes;
    for (const ZXing::Result &code :
         ZXing::ReadBarcodes(view, ZXing::DecodeHints().setFormats(ZXing::BarcodeFormat::QRCode)))
        codes << QString::fromStdString(code.text());
    return codes;
#else
    return std::nullopt;
#endif
}

} // namespace countersign::documents
