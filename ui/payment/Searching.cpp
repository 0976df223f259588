#include "ui/payment/Searching.h"

#include "core/review/browsing/Browsing.h"
#include "ui/widgets/Await.h"

namespace countersign::ui {

void whenSearchable(QObject *owner, review::Workspace &workspace, const Action &then)
{
    await(owner, review::prepareSearches(workspace), [owner, &workspace, then](const Result<bool> &ready) {
        // The search itself will meet a failure again, and tell of it.
        if (ready.value_or(true))
            then();
        else
            whenSearchable(owner, workspace, then);
    });
}

} // namespace countersign::ui
