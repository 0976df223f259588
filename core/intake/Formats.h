#pragma once

#include "core/intake/common/Selection.h"

#include <span>

namespace countersign::intake {

/// A file as a reader gets it.
struct Contents {
    const Source &source;
    /// Empty for a binary format.
    DecodedText text;
};

struct Format {
    enum class Form { Binary, Xml, Text };

    /// As in Reading::format.
    QStringView name;
    /// Of its release file, without the dot.
    QStringView extension;
    Form form;
    /// Takes the bytes, or the text without the space around it. Null where the reader of the format above it
    /// tells the two apart.
    bool (*recognises)(std::string_view start);
    Result<void> (*read)(Attempt &attempt, const Contents &file);
    /// Null for a statement, whose payments have been made.
    Result<QByteArray> (*write)(const Selection &selection);
};

/// The first that recognises a file reads it.
std::span<const Format> formats();
/// Null if there is none.
const Format *formatNamed(QStringView name);

} // namespace countersign::intake
