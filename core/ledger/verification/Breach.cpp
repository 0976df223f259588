#include "core/ledger/verification/Breach.h"

#include "core/base/Text.h"

namespace countersign::ledger {

QString Breach::sentence() const
{
    const QString about =
        payments.isEmpty() ? kind : Tr::tr("%1, of payment %2").arg(kind).arg(payments.first());
    if (lastUnsigned != 0)
        return Tr::tr("Event %1 (%2) carries the name %3 but not their signature, so it was written by hand, "
                      "or the chain was rebuilt.")
                   .arg(QString::number(event), about, actor) +
               (lastUnsigned > event ? u' ' + Tr::tr("The same holds up to event %1.").arg(lastUnsigned)
                                     : QString());
    return Tr::tr("Event %1 (%2) by %3 breaks the rules that Countersign keeps, so it was written by hand.")
        .arg(QString::number(event), about, actor);
}

bool Breach::mayBeAcknowledgedBy(const QString &name, const QString &publicKey) const
{
    return (!approvers || approvers->contains(name)) &&
           (lastUnsigned != 0 ? keys.contains(publicKey) : name != actor);
}

} // namespace countersign::ledger
