#include "core/checks/AllChecks.h"

namespace countersign::checks {
namespace {

int scoreOfRemark(FindingKind kind)
{
    constexpr int ofFlag = 80;
    constexpr int ofDoubt = 65;
    constexpr int ofChoice = 10;
    return kind == FindingKind::FlaggedInSource || kind == FindingKind::Unpayable ? ofFlag
           : kind == FindingKind::ChosenReading                                   ? ofChoice
                                                                                  : ofDoubt;
}

void addDoubts(const Line &line, int ordinal, Findings &findings)
{
    QMap<FindingKind, QList<Message>> messages;
    for (const Doubt &doubt : line.context.doubts.value(ordinal)) {
        const bool isMoot = doubt.kind == FindingKind::ChosenReading
                                ? !line.context.policy.fourEyesAbove
                                : doubt.isAboutName && line.vendor.lastPaidBefore(line.indexed);
        if (!isMoot)
            messages[doubt.kind] << doubt.message;
    }
    for (const auto [kind, ofKind] : messages.asKeyValueRange()) {
        findings.add(line.indexed,
                     Finding{.kind = kind, .message = Message::list(ofKind), .score = scoreOfRemark(kind)});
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
