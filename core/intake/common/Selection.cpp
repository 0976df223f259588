#include "core/intake/common/Selection.h"

namespace countersign::intake {

Result<QByteArray> edited(const DecodedText &text, std::vector<TextEdit> edits)
{
    std::ranges::sort(edits, {}, [](const TextEdit &edit) { return edit.span.begin; });
    QByteArray result;
    size_t done = 0;
    const auto copyUpTo = [&](size_t end) {
        result.append(text.utf8.constData() + done, qsizetype(std::max(end, done) - done));
    };
    for (const TextEdit &edit : edits) {
        copyUpTo(edit.span.begin);
        result.append(edit.replacement.data(), std::ssize(edit.replacement));
        done = edit.span.end;
    }
    copyUpTo(text.view().size());
    return encode(result, text.encoding);
}

} // namespace countersign::intake
