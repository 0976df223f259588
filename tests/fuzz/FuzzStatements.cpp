#include "core/intake/statements/Bai2.h"
#include "core/intake/statements/Mt940.h"
#include "core/intake/statements/Ofx.h"
#include "tests/fuzz/Invariants.h"

using namespace countersign;
using namespace countersign::intake;

/// MT940, MT942, BAI2 and OFX.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const std::string_view text(reinterpret_cast<const char *>(data), size);
    for (const auto read : {readMt940, readBai2, readOfx})
        fuzz::checkReader([&](Attempt &attempt) { return read(attempt, text); });
    return 0;
}
