#pragma once

#include "core/base/Result.h"
#include "core/payments/Batch.h"
#include "core/payments/PeriodLog.h"
#include "core/payments/Policy.h"
#include "core/payments/PolicyException.h"
#include "core/payments/SanctionsList.h"
#include "core/reports/sheets/Sheet.h"

#include <functional>

/// A batch for people: as a table, as a workbook, and as a document for an auditor.
namespace countersign::reports {

struct OfficersDecision {
    /// A place in Batch::payments.
    qsizetype place = 0;
    QDateTime time;
    QString officer;
    Status status = Status::Held;
    QString reason;
    /// The payment was not held.
    bool overrules = false;
};

struct OfficersNote {
    /// A place in Batch::payments.
    qsizetype place = 0;
    QDateTime time;
    QString officer;
    QString text;
};

struct PolicyInForce {
    int version = 0;
    Policy policy;
    /// Empty for the default policy.
    QString setBy;
    QDateTime since;
};

struct ReleaseMade {
    qint64 number = 0;
    QDateTime time;
    QString officer;
    Tally released;
    QString sha256;
};

struct BatchReport {
    Batch batch;
    bool fourEyes = false;
    /// Both are about all versions of its run, and are empty for a batch that does not stand.
    Briefing briefing;
    QList<LogEntry> stopped;
    /// Oldest first, with those that were later overruled and those on the batches that this one replaced.
    QList<OfficersDecision> decisions;
    QList<OfficersNote> notes;
    /// From the version at the review to the one at the batch's last event.
    QList<PolicyInForce> policies;
    /// As they stood when the checks ran.
    QList<PolicyException> exceptions;
    QList<SanctionsList> sanctionsLists;
    QList<ReleaseMade> releases;
    /// The ledger's last event when the report was made.
    Event head;
    QDateTime madeAt;
    QString madeBy;
};

/// A row for each readable line. Scripts rely on its headings and spellings, so they are never translated.
Sheet paymentsSheet(const BatchReport &report);
/// That sheet first, and then one for each other part of the report.
QList<Sheet> allSheets(const BatchReport &report);

struct Pdf {
    QByteArray bytes;
    QStringList warnings;
};

/// Takes how far the work is, in percent. A failure stops it.
using Progress = std::function<Result<void>(int percent)>;

/// In the user's language. Fonts need a QGuiApplication, for which the "offscreen" platform is enough.
Result<Pdf> toPdf(const BatchReport &report, const Progress &progress);

} // namespace countersign::reports
