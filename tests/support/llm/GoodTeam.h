#pragma once

#include "tests/support/llm/Script.h"

namespace countersign::test {

/// Who is being asked: "plan", "report", or an analyst such as "vendor".
QString roleIn(const Heard &heard);

/// A script that plays the whole investigation team well. Each analyst calls one of its tools first.
Move goodTeam(const Heard &heard);

/// The leader's report in our schema. It cites payment 3.
Json teamReport();

/// A risk team's schema for a batch, and a true answer to it for the payments that the model was given.
QByteArray riskSchema();
Json riskRecord(const Heard &heard);

} // namespace countersign::test
