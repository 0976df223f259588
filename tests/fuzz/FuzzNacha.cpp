#include "core/intake/nacha/Nacha.h"
#include "tests/fuzz/Invariants.h"

using namespace countersign;
using namespace countersign::intake;

/// NACHA records and their control figures.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const std::string_view text(reinterpret_cast<const char *>(data), size);
    fuzz::checkReader([&](Attempt &attempt) { return readNacha(attempt, text); });
    return 0;
}
