#include "ui/payment/GraveFindings.h"

#include "core/base/Text.h"

namespace countersign::ui {

QString graveFindingsIn(const QList<PaymentRecord> &records)
{
    QStringList lines;
    for (const KindOfFinding &each : kindsOfFinding) {
        const FindingKind kind = each.kind;
        const auto hasIt = [kind](const PaymentRecord &record) { return record.has(kind); };
        if (const int count = int(std::ranges::count_if(records, hasIt)); count > 0 && hasTrait(kind, Grave))
            lines << Tr::tr("%1: %2").arg(titleOf(kind), Tr::tr("%Ln payment(s)", nullptr, count));
    }
    if (!lines.isEmpty())
        lines.prepend(Tr::tr("Among them are findings that need a look of their own."));
    return lines.join(u'\n');
}

} // namespace countersign::ui
