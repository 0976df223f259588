#include "core/intake/table/SapList.h"
#include "core/intake/workbook/Workbooks.h"
#include "tests/fuzz/Invariants.h"

using namespace countersign;
using namespace countersign::intake;

/// XLS, ODS, Excel 2003 XML, HTML and SAP lists.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const QByteArray bytes = fuzz::bytesOf(data, size);
    for (const Result<Tables> &tables : {loadXls(bytes, {}), loadOds(bytes, {}), loadExcelXml(bytes, {}),
                                         loadHtml(bytes, true, {}), loadSapList({bytes}, {})}) {
        if (tables)
            fuzz::checkReader([&](Attempt &attempt) { return readOneOf(attempt, *tables); });
    }
    return 0;
}
