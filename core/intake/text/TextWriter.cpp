#include "core/intake/text/TextReader.h"

namespace countersign::intake {

Result<QByteArray> writeText(const Selection &selection)
{
    const DecodedText &text = selection.examination.text;
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    std::string lines(text.view().starts_with(byteOrderMark) ? byteOrderMark : "");
    std::string_view rest = text.body();
    std::string_view currencyHeading;
    for (size_t row = 0; row < selection.isApproved.size(); ++row) {
        const std::string_view line = takeLine(rest);
        if (selection.isApproved[row])
            lines.append(std::exchange(currencyHeading, {})).append(line);
        else if (selection.examination.roles[row] == RowRole::Frame)
            currencyHeading = line;
    }
    return encode(QByteArray::fromStdString(lines), text.encoding);
}

} // namespace countersign::intake
