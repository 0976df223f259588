#include "core/payments/Finding.h"

#include "core/base/Json.h"
#include "core/base/Recorded.h"
#include "core/base/Text.h"

#include <algorithm>

namespace countersign {
namespace {

// Each table is in the order of its enum.
constexpr std::array<QStringView, 3> statusNames{u"approved", u"held", u"rejected"};
constexpr std::array<QStringView, 3> outcomeNames{u"note", u"held", u"rejected"};
constexpr std::array<QStringView, 18> kindNames{
    u"duplicate",       u"possible_duplicate", u"over_limit",    u"near_limit",      u"vague_memo",
    u"unusual_vendor",  u"unusual_amount",     u"split",         u"account_changed", u"invalid_account",
    u"sanctions",       u"doubtful_reading",   u"model_concern", u"model_read",      u"model_unavailable",
    u"second_approval", u"round_amount",       u"weekend"};
static_assert(kindNames.size() == size_t(FindingKind::Weekend) + 1);

QString withoutCopying(QStringView literal)
{
    return QString::fromRawData(literal.data(), literal.size());
}

template <typename Enum, size_t Count>
std::optional<Enum> named(const std::array<QStringView, Count> &names, QStringView name)
{
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? std::nullopt : std::optional(Enum(found - names.begin()));
}

Outcome worstOutcome(const QList<Finding> &findings)
{
    Outcome worst = Outcome::Note;
    for (const Finding &finding : findings)
        worst = std::max(worst, finding.outcome);
    return worst;
}

} // namespace

QString nameOf(Status status)
{
    return withoutCopying(statusNames[size_t(status)]);
}

QString nameOf(Outcome outcome)
{
    return withoutCopying(outcomeNames[size_t(outcome)]);
}

QString nameOf(FindingKind kind)
{
    return withoutCopying(kindNames[size_t(kind)]);
}

std::optional<Status> statusNamed(QStringView name)
{
    return named<Status>(statusNames, name);
}

std::optional<Outcome> outcomeNamed(QStringView name)
{
    return named<Outcome>(outcomeNames, name);
}

std::optional<FindingKind> findingKindNamed(QStringView name)
{
    return named<FindingKind>(kindNames, name);
}

QString titleOf(FindingKind kind)
{
    switch (kind) {
    case FindingKind::Duplicate:
        return Tr::tr("Duplicate");
    case FindingKind::PossibleDuplicate:
        return Tr::tr("Possible duplicate");
    case FindingKind::OverLimit:
        return Tr::tr("Over the limit");
    case FindingKind::NearLimit:
        return Tr::tr("Just under the limit");
    case FindingKind::VagueMemo:
        return Tr::tr("Vague memo");
    case FindingKind::UnusualVendor:
        return Tr::tr("New vendor");
    case FindingKind::UnusualAmount:
        return Tr::tr("Unusual amount");
    case FindingKind::Split:
        return Tr::tr("Split payment");
    case FindingKind::AccountChanged:
        return Tr::tr("Account changed");
    case FindingKind::InvalidAccount:
        return Tr::tr("Invalid account");
    case FindingKind::Sanctions:
        return Tr::tr("Sanctions match");
    case FindingKind::DoubtfulReading:
        return Tr::tr("Doubtful reading");
    case FindingKind::ModelConcern:
        return Tr::tr("The agent objects");
    case FindingKind::ModelRead:
        return Tr::tr("Read by the agent");
    case FindingKind::ModelUnavailable:
        return Tr::tr("Not assessed");
    case FindingKind::SecondApproval:
        return Tr::tr("Needs a second person");
    case FindingKind::RoundAmount:
        return Tr::tr("Round amount");
    case FindingKind::Weekend:
        return Tr::tr("Weekend date");
    }
    Q_UNREACHABLE();
}

bool isAboutDuplicates(FindingKind kind)
{
    return kind == FindingKind::Duplicate || kind == FindingKind::PossibleDuplicate;
}

bool canBeExpected(FindingKind kind)
{
    using enum FindingKind;
    return isAboutDuplicates(kind) || kind == OverLimit || kind == NearLimit || kind == VagueMemo ||
           kind == UnusualVendor || kind == UnusualAmount || kind == Split;
}

bool areRoutine(const QList<Finding> &findings)
{
    const auto isHarmless = [](const Finding &finding) {
        return finding.routine || finding.outcome == Outcome::Note;
    };
    return std::ranges::any_of(findings, &Finding::routine) && std::ranges::all_of(findings, isHarmless);
}

Status statusFor(const QList<Finding> &findings)
{
    const Outcome worst = worstOutcome(findings);
    return worst == Outcome::Note   ? Status::Approved
           : worst == Outcome::Held ? Status::Held
                                    : Status::Rejected;
}

QString reasonFor(const QList<Finding> &findings)
{
    const Outcome worst = worstOutcome(findings);
    if (worst == Outcome::Note)
        return Recorded::tr("Passed all checks");
    QStringList messages;
    for (const Finding &finding : findings) {
        if (finding.outcome == worst)
            messages << finding.message;
    }
    return messages.join("; "_L1);
}

Json toJson(const Finding &finding)
{
    Json json = Json::object();
    json["kind"] = nameOf(finding.kind);
    json["outcome"] = nameOf(finding.outcome);
    json["message"] = finding.message;
    json["related"] = finding.related;
    json["differing"] = finding.differing;
    json["score"] = finding.score;
    if (finding.routine)
        json["routine"] = true;
    if (finding.lasting)
        json["lasting"] = true;
    return json;
}

Json toJson(const QList<Finding> &findings)
{
    Json json = Json::array();
    for (const Finding &finding : findings)
        json.push_back(toJson(finding));
    return json;
}

} // namespace countersign
