#pragma once

#include "core/intake/Reading.h"
#include "core/review/Workspace.h"

namespace countersign::review {

/// A file or pasted text, with what the officer said about it.
struct Input {
    intake::Source source;
    intake::Answers answers;
    /// For input without dates. If null, a batch takes today, and history is refused.
    QDate date;
    /// For rows that name none. If empty, the policy's.
    std::optional<Currency> currency;
};

/// Reads the file's bytes off the calling thread.
Future<intake::Source> loadFile(const QString &path);

/// The options with which this workspace would read the input: its currency, today's date and the answers
/// that it remembers. Pass them to intake::preview() or intake::read(), off the window's thread.
Future<intake::ReadOptions> readOptions(Workspace &workspace, const Input &input, intake::Purpose purpose);

/// The same, for use cases.
Result<intake::ReadOptions> readOptions(Session &session, const Input &input, intake::Purpose purpose);

} // namespace countersign::review
