#pragma once

#include "core/agents/Inspector.h"
#include "core/agents/PaymentTools.h"
#include "core/agents/team/CaseFile.h"

namespace countersign::agents {

/// A member of the team.
struct Analyst {
    /// Also the name of its prompt.
    QString name;
    QList<llm::Tool> tools;
    /// With none, it answers in prose.
    std::optional<llm::Schema> schema;
};

/// The duplicate, vendor and policy analysts. `inspector` learns of each payment that their tools show.
/// All the arguments must outlive them.
QList<Analyst> analystsFor(CaseFile &file, const Lookups &lookups, const FindPayments &find,
                           Inspector &inspector);

/// The case as every agent of the team first sees it.
Json briefingOn(const CaseFile &file);

} // namespace countersign::agents
