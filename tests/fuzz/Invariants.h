#pragma once

#include "core/intake/common/Attempt.h"

#include <cstdint>
#include <functional>

namespace countersign::fuzz {

using Reader = std::function<Result<void>(intake::Attempt &)>;

QByteArray bytesOf(const uint8_t *data, size_t size);

/// Stops the process, so that the fuzzer keeps the input.
void require(bool condition, const char *what);

/// Runs a reader, takes a choice for each question, and checks what must hold of any reading.
void checkReader(const Reader &reader);
/// The same for a whole file, whose format is chosen by its content.
void checkFile(const QByteArray &bytes);

} // namespace countersign::fuzz
