#include "core/payments/Investigation.h"

#include "core/base/Message.h"
#include "core/base/Text.h"

namespace countersign {

QStringList CheckedFields::sentences() const
{
    QStringList lines;
    lines << (checked.isEmpty() ? Tr::tr("Code could compare no field with the ledger.")
                                : Tr::tr("Checked against the ledger: %1.").arg(checked.join(", "_L1)));
    if (!unchecked.isEmpty())
        lines << Tr::tr("On the model’s word alone: %1.").arg(unchecked.join(", "_L1));
    return lines;
}

QString Contribution::title() const
{
    return member == "duplicate_analyst"_L1 ? Tr::tr("Duplicate analyst")
           : member == "vendor_analyst"_L1  ? Tr::tr("Vendor analyst")
           : member == "policy_analyst"_L1  ? Tr::tr("Policy analyst")
                                            : member;
}

QStringList Investigation::failures() const
{
    QStringList lines;
    for (const Contribution &contribution : contributions) {
        if (!contribution.failure.isEmpty())
            lines << Tr::tr("%1 failed, and the rest went on: %2")
                         .arg(contribution.title(), contribution.failure.translated());
    }
    return lines;
}

} // namespace countersign
