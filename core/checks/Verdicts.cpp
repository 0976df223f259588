#include "core/checks/Verdicts.h"

#include "core/base/Message.h"
#include "core/base/Text.h"

namespace countersign::checks {
namespace {

bool covers(const Finding &seen, const Finding &fresh)
{
    if (seen.outcome == Outcome::Note)
        return false;
    if (isAboutDuplicates(fresh.kind)) {
        // A certain one needs a second person, which a possible one may not have had.
        return (seen.kind == FindingKind::Duplicate || seen.kind == fresh.kind) &&
               std::ranges::all_of(fresh.related, [&](PaymentId id) { return seen.related.contains(id); });
    }
    return seen.kind == fresh.kind &&
           (!hasTrait(fresh.kind, EachIsNews) || seen.message.hasArgumentsOf(fresh.message));
}

} // namespace

QList<Finding> unseenAmong(const QList<Finding> &fresh, const QList<Finding> &seen)
{
    QList<Finding> unseen = fresh;
    unseen.removeIf([&](const Finding &finding) {
        return finding.outcome == Outcome::Note ||
               std::ranges::any_of(seen, [&](const Finding &old) { return covers(old, finding); });
    });
    return unseen;
}

void holdFor(PaymentRecord &record, const QList<Finding> &unseen)
{
    QList<Finding> kept = record.findings;
    kept.removeIf([&](const Finding &old) {
        return !old.lasting && !hasTrait(old.kind, AboutFile) && !hasTrait(old.kind, ComesInSeveral) &&
               std::ranges::any_of(unseen, [&](const Finding &fresh) { return fresh.kind == old.kind; });
    });
    for (Finding &finding : kept)
        finding.outcome = std::min(finding.outcome, Outcome::Held);
    applyFindings(record, unseen + kept);
}

bool refresh(PaymentRecord &record, const QList<Finding> &fresh, Lacks lacks)
{
    const bool lackedOthers =
        record.status != Status::Rejected && std::exchange(record.lacks, lacks) != lacks;
    const QList<Finding> before = record.findings;
    const QList<Finding> unseen = unseenAmong(fresh, before);
    const bool byOfficer = !record.officer.isEmpty();
    if (record.status == Status::Rejected) {
        const auto stillDuplicate = [](const Finding &finding) {
            return finding.kind == FindingKind::Duplicate;
        };
        if (byOfficer || std::ranges::any_of(fresh, stillDuplicate))
            return false;
        const Finding doubt{
            .kind = FindingKind::PossibleDuplicate,
            .message =
                Message::tr("No longer a certain duplicate, but was rejected as one: %1", "no_longer_certain")
                    .arg(reasonFor(before)),
            .score = 50,
            .related = before.value(0).related,
            .lasting = true};
        applyFindings(record, QList{doubt} + fresh);
    } else if (record.status == Status::Held && !byOfficer) {
        applyFindings(record, withLasting(fresh, before));
    } else if (!unseen.isEmpty()) {
        holdFor(record, unseen);
    } else if (!byOfficer) {
        applyFindings(record, before);
    }
    return lackedOthers || !std::ranges::is_permutation(record.findings, before);
}

void applyFindings(PaymentRecord &record, QList<Finding> findings)
{
    if (!std::ranges::is_sorted(std::as_const(findings), std::greater(), &Finding::score))
        std::ranges::stable_sort(findings, std::greater(), &Finding::score);
    record.findings = std::move(findings);
    record.status = statusFor(record.findings);
    record.reason = reasonFor(record.findings, record.lacks).text();
    record.officer.clear();
}

Finding modelUnavailable()
{
    constexpr int scoreOfWaiting = 5;
    return {.kind = FindingKind::ModelUnavailable,
            .message = Message::tr("The finance agent has not assessed this payment", "not_assessed"),
            .score = scoreOfWaiting,
            .lasting = true};
}

bool dropModelUnavailable(PaymentRecord &record)
{
    if (record.findings.removeIf(
            [](const Finding &finding) { return finding.kind == FindingKind::ModelUnavailable; }) == 0)
        return false;
    if (record.officer.isEmpty())
        applyFindings(record, record.findings);
    return true;
}

QList<Finding> withLasting(QList<Finding> fresh, const QList<Finding> &before)
{
    QList<Finding> lasting = before;
    lasting.removeIf([](const Finding &finding) { return !finding.lasting; });
    fresh.removeIf([&](const Finding &finding) {
        return finding.outcome == Outcome::Held && unseenAmong({finding}, lasting).isEmpty();
    });
    return lasting + fresh;
}

} // namespace countersign::checks
