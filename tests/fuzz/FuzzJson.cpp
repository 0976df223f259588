#include "core/intake/json/JsonTables.h"
#include "tests/fuzz/Invariants.h"

using namespace countersign;
using namespace countersign::intake;

/// Each input is tried both as a document and as lines.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    for (const auto load : {loadJson, loadJsonLines}) {
        const Result<Tables> tables = load({fuzz::bytesOf(data, size)}, {});
        if (tables)
            fuzz::checkReader([&](Attempt &attempt) { return readOneOf(attempt, *tables); });
    }
    return 0;
}
