#include "core/checks/AllChecks.h"

namespace countersign::checks {
namespace {

std::optional<Finding> findingOfDoubts(const Line &line, int ordinal)
{
    constexpr int score = 65;
    QList<Message> messages;
    for (const Doubt &doubt : line.context.doubts.value(ordinal)) {
        if (!doubt.isAboutName || !line.vendor.isKnown())
            messages << doubt.message;
    }
    if (messages.isEmpty())
        return std::nullopt;
    return Finding{.kind = FindingKind::DoubtfulReading, .message = Message::list(messages), .score = score};
}

} // namespace

void doubtfulReading(std::span<const Line> lines, Findings &findings)
{
    for (const Line &line : lines) {
        findings.add(line.indexed, findingOfDoubts(line, Doubt::wholeFile));
        if (line.payment.ordinal != Doubt::wholeFile)
            findings.add(line.indexed, findingOfDoubts(line, line.payment.ordinal));
    }
}

} // namespace countersign::checks
