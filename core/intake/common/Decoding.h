#pragma once

#include "core/base/Result.h"

#include <QByteArray>

#include <string_view>

namespace countersign::intake {

struct DecodedText {
    /// Keeps the byte-order mark, so that encoding it again gives the same bytes.
    QByteArray utf8;
    QString encoding;

    std::string_view view() const { return {utf8.constData(), size_t(utf8.size())}; }
    /// Without the byte-order mark, and without the code fence of text copied from a chat. It starts on
    /// line 1.
    std::string_view body() const;
};

struct LikelyEncoding {
    static constexpr int even = 50;

    QString name;
    /// From 0 to 100. Ten says only that the bytes are valid in it.
    int confidence = 0;
};

/// As ICU sees it, the likeliest first.
QList<LikelyEncoding> likelyEncodings(const QByteArray &bytes);
/// Then the guess makes no difference, whatever letters its escapes stand for.
bool isAllAscii(const QByteArray &bytes);

Result<DecodedText> decode(const QByteArray &bytes, const QString &encoding);

Result<QByteArray> encode(const QByteArray &utf8, const QString &encoding);

/// Removes the first line from `text` and returns it with its line end: LF, CRLF or CR.
std::string_view takeLine(std::string_view &text);

} // namespace countersign::intake
