#pragma once

#include <QString>
#include <QStringList>

#include <tl/expected.hpp>

#include <utility>

namespace countersign {

enum class ErrorCode {
    Usage,          ///< The request itself is malformed.
    NotFound,       ///< No such file, batch or payment.
    Unreadable,     ///< The file is damaged, or is not of a kind that we read.
    Ambiguous,      ///< The file can be read in two ways; the message names the option that settles it.
    LimitExceeded,  ///< The input is past a documented limit.
    ControlTotals,  ///< The file's own counts or sums disagree with its rows.
    NotAWorkspace,  ///< The file is not a Countersign workspace.
    NewerWorkspace, ///< A later version wrote the workspace.
    DiskFull,
    Storage,        ///< Any other failure of a file or the database.
    AlreadyDecided, ///< The payment is no longer held.
    Refused,        ///< The policy, or the state of the batch, forbids it.
    Mismatch,       ///< The record does not verify.
    Model,          ///< The model gave no usable answer.
    Cancelled,
    Outdated,    ///< Others kept changing what the step had prepared.
    Undelivered, ///< The step is stored, but its output could not be handed over.
    Internal,    ///< An exception was caught.
};

/// The stable spelling that scripts see, such as "disk_full".
QString nameOf(ErrorCode code);

struct Error {
    ErrorCode code = ErrorCode::Refused;
    /// One or two sentences for the user that name the cause.
    QString message;
    /// What the model last said and what was wrong with it, when structured output failed.
    QString lastOutput;
    QStringList validationErrors;
};

template <typename T>
using Result = tl::expected<T, Error>;

[[nodiscard]] inline tl::unexpected<Error> fail(Error error)
{
    return tl::unexpected(std::move(error));
}

[[nodiscard]] inline tl::unexpected<Error> fail(ErrorCode code, QString message)
{
    return fail(Error{code, std::move(message)});
}

[[nodiscard]] tl::unexpected<Error> cancelled();

} // namespace countersign

/// Returns from the calling function if the Result is a failure.
#define CS_TRY(...)                                                                                          \
    do {                                                                                                     \
        if (auto &&outcome_ = (__VA_ARGS__); !outcome_)                                                      \
            return tl::unexpected(outcome_.error());                                                         \
    } while (false)

/// Declares `name` as the Result's value, or returns its failure from the calling function.
// NOLINTBEGIN(bugprone-macro-parentheses): a declared name cannot stand in parentheses
#define CS_LET(name, ...)                                                                                    \
    auto name##Outcome_ = (__VA_ARGS__);                                                                     \
    if (!name##Outcome_)                                                                                     \
        return tl::unexpected(name##Outcome_.error());                                                       \
    auto &name = *name##Outcome_
// NOLINTEND(bugprone-macro-parentheses)
