#include "core/review/Sample.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/review/History.h"
#include "core/review/Reviewing.h"

namespace countersign::review {

Future<Batch> reviewSample(Workspace &workspace)
{
    const Input history{{u"Sample history"_s, resource(u"sample/history.csv"_s)}};
    const Input payments{.source = {u"Sample payments"_s, resource(u"sample/payments.txt"_s)},
                         .date = QDate(2025, 4, 18)};
    // Writes run in order, and whatever makes the first fail makes the second fail too.
    importHistory(workspace, {history});
    return reviewBatch(workspace, {payments});
}

} // namespace countersign::review
