#include "tests/fuzz/Invariants.h"
#include "tests/support/intake/Workbook.h"

using namespace countersign;
using namespace countersign::intake;

/// Changing a zip's bytes only breaks its checksums, so the input is the parts of a workbook, between tildes.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const QList<QByteArray> parts = fuzz::bytesOf(data, size).split('~');
    const test::Workbook workbook{{{"Run", parts.value(0)}, {parts.value(3), parts.value(4)}},
                                  parts.value(1),
                                  {parts.value(2)},
                                  size % 2 == 0};
    fuzz::checkFile(workbook.toBytes());
    return 0;
}
