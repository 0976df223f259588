#include "core/checks/AllChecks.h"

namespace countersign::checks {
namespace {

constexpr int scoreOfDoubtfulReading = 65;
constexpr int scoreOfFlag = 80;

void addDoubts(const Line &line, int ordinal, Findings &findings)
{
    QMap<FindingKind, QList<Message>> messages;
    for (const Doubt &doubt : line.context.doubts.value(ordinal)) {
        if (!doubt.isAboutName || !line.vendor.isKnown())
            messages[doubt.kind] << doubt.message;
    }
    for (const auto [kind, ofKind] : messages.asKeyValueRange()) {
        findings.add(
            line.indexed,
            Finding{.kind = kind,
                    .message = Message::list(ofKind),
                    .score = kind == FindingKind::FlaggedInSource ? scoreOfFlag : scoreOfDoubtfulReading});
    }
}

} // namespace

void readersDoubts(std::span<const Line> lines, Findings &findings)
{
    for (const Line &line : lines) {
        addDoubts(line, Doubt::wholeFile, findings);
        if (line.payment.ordinal != Doubt::wholeFile)
            addDoubts(line, line.payment.ordinal, findings);
    }
}

} // namespace countersign::checks
