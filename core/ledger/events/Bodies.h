#pragma once

#include "core/base/Result.h"
#include "core/ledger/sql/EventKinds.h"
#include "core/payments/Batch.h"
#include "core/payments/Cause.h"

#include <variant>

/// What the events that change a table say. An event changes only what its type has.
namespace countersign::ledger {

/// Vouches for payments with consecutive ids.
struct RowsSeal {
    PaymentId first = 0;
    qint64 count = 0;
    QString sha256;
};

/// How a file that payments came from was read. Its bytes are attached.
struct SourceDetails {
    QString name;
    QString format;
    /// The reading options, as JSON text.
    QByteArray options;
    /// Those of its currencies that some row did not spell out.
    QList<Currency> assumedCurrencies;
    /// Its payments were given a date, since it has none.
    bool isUndated = false;
    qint64 unreadable = 0;
    QString unreadableSha256;
};

struct Verdict {
    Status status = Status::Held;
    QString reason;
    /// Empty unless a corrected file carries their decision over.
    QString officer;
    QList<Finding> findings;
    /// What prompted a verdict after the first.
    Message why;
    Lacks lacks;
};

struct Decided {
    /// With the findings that the officer had in front of them.
    Verdict verdict;
    bool overrules = false;
    /// What accounts payable is told of a rejection.
    QString message;
    /// If the officer named one.
    std::optional<Cause> cause;
};

struct Advised {
    Advice advice;
};

struct Paid {
    /// Zero once that import is undone.
    ImportId import = 0;
    Message why;
    /// Where it is the bank's own statement that shows it.
    std::optional<BankWord> bank;
};

struct BankAnswered {
    BankWord bank;
    Message why;
};

struct Released {
    qint64 release = 0;
};

struct Returned {
    Message why;
};

struct LineRead {
    RowsSeal rows;
};

struct BatchReviewed {
    SourceDetails source;
    RowsSeal rows;
    /// Equal for files that hold the same payments.
    QString fingerprint;
    BatchId revises = 0;
    bool withModel = false;
    QList<Message> notices;
};

struct BatchWithdrawn {
    Message why;
    BatchId replacedBy = 0;
};

struct HistoryImported {
    SourceDetails source;
    RowsSeal rows;
    ImportId import = 0;
    qint64 added = 0;
    qint64 alreadyLoaded = 0;
    /// Its rows vouch for nothing until an event says that the import is trusted.
    bool awaitsTrust = false;
};

/// Rows of an earlier import, which had been left out because another import had them.
struct HistoryRestored {
    RowsSeal rows;
    ImportId import = 0;
    qint64 added = 0;
};

struct ImportUndone {
    ImportId import = 0;
    QString why;
};

/// It is std::monostate for a kind that changes no table, whose use case knows its payload.
using Body =
    std::variant<std::monostate, Verdict, Decided, Advised, Paid, BankAnswered, Released, Returned, LineRead,
                 BatchReviewed, BatchWithdrawn, HistoryImported, HistoryRestored, ImportUndone>;

/// With its kind and payload, and yet to be linked.
Event eventOf(const Body &body, BatchId batch, PaymentId payment = 0);
/// The same for a kind that changes no table.
Event eventOf(event::Kind kind, Json payload, BatchId batch, PaymentId payment = 0);

/// Fails with ErrorCode::NewerWorkspace for a kind, a version or a finding that this build does not know.
Result<Body> bodyOf(const Event &event);

/// An empty object if the payload is damaged, which verification reports.
Json payloadOf(const Event &event);
QDateTime timeOf(const Event &event);

/// The payments that one event brought in.
struct SealedRows {
    EventId event = 0;
    RowsSeal seal;
    BatchId batch = 0;
    ImportId import = 0;
};

/// Empty for an event that brought none.
std::optional<SealedRows> rowsSealedBy(const Event &event, const Body &body);
/// Null for an event that brought no file.
const SourceDetails *sourceIn(const Body &body);
/// Null for an event that gives no status.
const Verdict *verdictIn(const Body &body);

} // namespace countersign::ledger
