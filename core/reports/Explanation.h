#pragma once

#include "core/base/JsonFwd.h"
#include "core/intake/SourceCells.h"
#include "core/payments/PeriodLog.h"
#include "core/payments/Step.h"
#include "core/reports/BatchReport.h"

namespace countersign::reports {

/// What one check made of a payment.
struct CheckResult {
    enum Kind { Found, NotRun, Passed };

    FindingKind check = FindingKind::Duplicate;
    Kind result = Passed;
    /// What it found, or why it did not run. In the user's language.
    QString detail;
    /// What it found stopped nothing.
    bool isNote = false;
};

/// Why one payment stands as it does.
struct Explanation {
    LogEntry entry;
    /// The file that it came from.
    QString source;
    /// Empty for a bank's own format, which has no rows.
    intake::SourceRow row;
    /// Those that found something first, and then those that did not run.
    QList<CheckResult> checks;
    QList<Step> trail;
    /// The ledger's last event when it was made.
    Event head;
    QDateTime madeAt;

    /// Its row or, if it has none, each field that was read.
    intake::SourceRow cells() const;
    /// The titles of the checks that it passed, as a list in words.
    QString passedChecks() const;
};

QString titleOf(const CheckResult &check);

Json toJson(const Explanation &explanation);
/// One page, unless its row or its trail is very long. It needs what the other toPdf() does.
Result<Pdf> toPdf(const Explanation &explanation);

} // namespace countersign::reports
