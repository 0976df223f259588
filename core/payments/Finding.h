#pragma once

#include "core/base/JsonFwd.h"
#include "core/payments/FindingKinds.h"
#include "core/payments/Lack.h"
#include "core/payments/Payment.h"

#include <QStringList>

namespace countersign {

enum class Status { Approved, Held, Rejected };

/// What a finding does to its payment, mildest first.
enum class Outcome { Note, Held, Rejected };

struct Finding {
    FindingKind kind = FindingKind::Duplicate;
    Outcome outcome = Outcome::Held;
    /// One sentence for the officer.
    Message message;
    /// From 0 to 100: how likely it is that the payment is wrong, going by this finding.
    int score = 0;
    /// The payments that it is about, the most telling first.
    QList<PaymentId> related;
    /// The fields in which the first related payment differs, such as "reference".
    QStringList differing;
    /// The amount trips a limit, but is usual for this vendor.
    bool routine = false;
    /// Only an officer clears it: running the checks again does not.
    bool lasting = false;

    bool operator==(const Finding &) const = default;
};

/// The stable spellings that the ledger and scripts see, such as "held" and "over_limit".
QString nameOf(Status status);
QString nameOf(Outcome outcome);
QString nameOf(FindingKind kind);
std::optional<Status> statusNamed(QStringView name);
std::optional<Outcome> outcomeNamed(QStringView name);
std::optional<FindingKind> findingKindNamed(QStringView name);

/// A few translated words for people, such as "Over the limit".
QString titleOf(FindingKind kind);

bool isAboutDuplicates(FindingKind kind);

/// Whether all that stops the payment is an amount that is usual for its vendor.
bool areRoutine(const QList<Finding> &findings);

/// The status that the findings call for.
Status statusFor(const QList<Finding> &findings);
/// The messages of the findings that bring about that status, or else which checks could not run.
Message reasonFor(const QList<Finding> &findings, Lacks lacks = {});

/// Whether, under four eyes, whoever brought such a line may not approve it, whatever its amount.
bool callsForSecondPerson(Status status, const QList<Finding> &findings);
/// For a payment that is held again because an officer took their decision back.
Message reasonForUndoing(const QList<Finding> &findings);

Json toJson(const Finding &finding);
Json toJson(const QList<Finding> &findings);

} // namespace countersign
