#include "tests/fuzz/Invariants.h"

using namespace countersign;
using namespace countersign::intake;

/// Decoding, the choice of format, and the table engine.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz::checkFile(fuzz::bytesOf(data, size));
    return 0;
}
