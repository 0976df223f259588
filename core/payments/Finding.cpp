#include "core/payments/Finding.h"

#include "core/base/Json.h"
#include "core/base/Message.h"
#include "core/base/PerThread.h"
#include "core/base/Text.h"
#include "core/payments/Names.h"

#include <QHash>
#include <algorithm>
#include <ranges>

namespace countersign {
namespace {

// Each table is in the order of its enum.
constexpr std::array<QStringView, 3> statusNames{u"approved", u"held", u"rejected"};
constexpr std::array<QStringView, 3> outcomeNames{u"note", u"held", u"rejected"};
static_assert(std::ranges::equal(kindsOfFinding, std::views::iota(size_t(0), kindsOfFinding.size()), {},
                                 [](const KindOfFinding &one) { return size_t(one.kind); }));

QString withoutCopying(QStringView literal)
{
    return QString::fromRawData(literal.data(), literal.size());
}

Outcome worstOutcome(const QList<Finding> &findings)
{
    Outcome worst = Outcome::Note;
    for (const Finding &finding : findings)
        worst = std::max(worst, finding.outcome);
    return worst;
}

/// Nearly every line of a batch has the same, so each is worded once.
Message reasonForPassing(Lacks lacks)
{
    auto &reasons = perThread([] {
        return QHash<int, Message>{{0, Message::tr("Passed all checks", "passed")}};
    });
    Message &reason = reasons[lacks.toInt()];
    if (reason.isEmpty())
        reason = Message::tr("Nothing found. %1", "nothing_found").arg(sentenceOfChecksNotRun(lacks));
    return reason;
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
    return withoutCopying(kindsOfFinding.at(size_t(kind)).name);
}

std::optional<Status> statusNamed(QStringView name)
{
    return valueNamed<Status>(statusNames, name);
}

std::optional<Outcome> outcomeNamed(QStringView name)
{
    return valueNamed<Outcome>(outcomeNames, name);
}

std::optional<FindingKind> findingKindNamed(QStringView name)
{
    const auto found = std::ranges::find(kindsOfFinding, name, &KindOfFinding::name);
    return found == kindsOfFinding.end() ? std::nullopt : std::optional(found->kind);
}

QString titleOf(FindingKind kind)
{
    return Tr::tr(kindsOfFinding.at(size_t(kind)).title);
}

bool isAboutDuplicates(FindingKind kind)
{
    return hasTrait(kind, AboutDuplicates);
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

bool callsForSecondPerson(Status status, const QList<Finding> &findings)
{
    return status == Status::Rejected || std::ranges::any_of(findings, [](const Finding &one) {
               return one.outcome != Outcome::Note && hasTrait(one.kind, NeedsSecondPerson);
           });
}

Message reasonFor(const QList<Finding> &findings, Lacks lacks)
{
    const Outcome worst = worstOutcome(findings);
    if (worst == Outcome::Note)
        return reasonForPassing(lacks);
    QList<Message> messages;
    for (const Finding &finding : findings) {
        if (finding.outcome == worst)
            messages << finding.message;
    }
    return Message::list(messages);
}

Message reasonForUndoing(const QList<Finding> &findings)
{
    const Message takenBack = Message::tr("The decision was taken back", "decision_taken_back");
    // Lists would otherwise no longer say why the payment is held.
    return statusFor(findings) == Status::Approved ? takenBack
                                                   : Message::list({takenBack, reasonFor(findings)});
}

Json toJson(const Finding &finding)
{
    Json json = Json::object();
    json["kind"] = nameOf(finding.kind);
    json["outcome"] = nameOf(finding.outcome);
    json["message"] = finding.message.text();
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
