#include "core/intake/iso20022/Iso20022.h"
#include "tests/fuzz/Invariants.h"

using namespace countersign;
using namespace countersign::intake;

/// The messages of ISO 20022.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz::checkReader([&](Attempt &attempt) { return readIso20022(attempt, fuzz::bytesOf(data, size)); });
    return 0;
}
