#include "core/intake/nacha/Nacha.h"
#include "core/intake/records/Aba.h"
#include "core/intake/records/Bacs.h"
#include "tests/fuzz/Invariants.h"

using namespace countersign;
using namespace countersign::intake;

/// NACHA, Bacs and ABA records, and their control figures.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const DecodedText text{fuzz::bytesOf(data, size), QStringLiteral("UTF-8")};
    for (const auto read : {readNacha, readBacs, readAba})
        fuzz::checkReader([&](Attempt &attempt) { return read(attempt, text); });
    return 0;
}
