#pragma once

#include <QString>
#include <optional>

namespace countersign {

/// What the finance agent has against a payment.
enum class Concern {
    BilledBefore,
    UnusualAmount,
    UnusualPurpose,
    AgainstRules,
    OfficersWord,
    Pressure,
    Account,
    Other
};
enum class Severity { Low, Medium, High };
/// What it would do with a held payment.
enum class Recommended { Approve, Reject, Ask };

/// What the finance agent said of a payment. It is advice, and is shown as such.
struct Advice {
    /// The kind of spend.
    QString label;
    QString explanation;
    /// If it objects. The finding has the severity, and the payments that the objection rests on.
    std::optional<Concern> concern;
    std::optional<Recommended> recommended;
    QString reasonToRecommend;

    bool operator==(const Advice &) const = default;
};

/// The stable spellings that the ledger, models and scripts see. Empty for none.
QString nameOf(std::optional<Concern> concern);
QString nameOf(std::optional<Recommended> recommended);
QString nameOf(Severity severity);
std::optional<Concern> concernNamed(QStringView name);
std::optional<Recommended> recommendedNamed(QStringView name);
std::optional<Severity> severityNamed(QStringView name);

/// A few translated words for people.
QString titleOf(Concern concern);
QString titleOf(Recommended recommended);
QString titleOf(Severity severity);

/// The score of an objection's finding, and back.
int scoreOf(Severity severity);
Severity severityOf(int score);

} // namespace countersign
