#include "core/checks/AllChecks.h"
#include "core/checks/sanctions/Screen.h"

namespace countersign::checks {

void sanctions(std::span<const Line> lines, Findings &findings)
{
    QHash<QString, std::optional<Finding>> bySpelling;
    for (const Line &line : lines) {
        const QString &name = line.payment.vendor;
        if (!bySpelling.contains(name))
            bySpelling.insert(name, line.context.sanctions.check(name));
        findings.add(line.indexed, bySpelling.value(name));
    }
}

} // namespace countersign::checks
