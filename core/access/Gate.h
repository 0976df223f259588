#pragma once

#include "core/access/Roles.h"

namespace countersign::access {

enum class Ruling {
    Allowed,
    Proposed, ///< It is only recorded, until a second person does the same.
    Seconded, ///< This is that second person.
};

class Permit;

/// The one gate. Fails with ErrorCode::Refused, and with what the actor would need. `proposedBy` has proposed
/// the same, and is empty if nobody has.
Result<Permit> judge(const Action &action, const Applicant &applicant, const Policy &policy,
                     const QString &proposedBy);

/// The ledger takes no event without one, and only the gate gives one.
class Permit
{
public:
    Ruling ruling() const { return m_ruling; }

private:
    friend Result<Permit> judge(const Action &action, const Applicant &applicant, const Policy &policy,
                                const QString &proposedBy);
    explicit Permit(Ruling ruling) : m_ruling(ruling) {}

    Ruling m_ruling;
};

} // namespace countersign::access
