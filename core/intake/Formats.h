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
    enum class Form {
        Binary,
        Xml, ///< It names its own encoding.
        Text
    };
    enum Trait {
        /// Its names end where their field does.
        CutsNames = 1 << 0,
        /// Next month's rent has the very same row.
        HasDatesApartFromRows = 1 << 1,
        /// A negative amount has the bank collect money, and is no credit note.
        Collects = 1 << 2,
        /// It has statuses, and no payments.
        IsBanksAnswer = 1 << 3,
        /// It tells the bank on which day to pay, and a release can name another.
        HasExecutionDate = 1 << 4,
    };

    /// As in Reading::format.
    QStringView name;
    /// Of its release file, without the dot.
    QStringView extension;
    Form form;
    /// Takes the bytes, or the text without the space around it. Null where the reader of the format above it
    /// tells the two apart.
    bool (*recognises)(std::string_view start);
    Result<void> (*read)(Attempt &attempt, const Contents &file);
    /// Null for what a bank sends.
    Result<QByteArray> (*write)(const Selection &selection);
    int traits = 0;
};

/// The first that recognises a file reads it.
std::span<const Format> formats();
/// Null if there is none.
const Format *formatNamed(QStringView name);
bool hasTrait(QStringView format, Format::Trait trait);
/// A statement, a status report or a file of returns.
bool comesFromBank(QStringView format);

} // namespace countersign::intake
