#pragma once

#include "core/intake/Reading.h"
#include "core/review/sources/Input.h"
#include "core/review/workspace/Workspace.h"

namespace countersign::review {

/// Reads the file's bytes off the calling thread.
Future<intake::Source> loadFile(const QString &path);

/// The options with which this workspace would read the input: its currency, today's date and the answers
/// that it remembers. Pass them to intake::preview() or intake::read(), off the window's thread.
Future<intake::ReadOptions> readOptions(Workspace &workspace, const Input &input, intake::Purpose purpose);

} // namespace countersign::review
