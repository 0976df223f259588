#pragma once

#include "tests/support/llm/Script.h"

namespace countersign::test {

/// A script that plays both agents well: `ScriptedModel server(goodModel);`
///
/// It checks every payment for duplicates in one turn, and holds those and any whose memo says "urgent". It
/// reads a line of the form "Owe VENDOR AMOUNT bucks". It drafts a true log and briefing, and passes the
/// connection test.
Move goodModel(const Heard &heard);

/// The JSON that an agent put to the model.
Json inputOf(const Heard &heard);

/// The parts of goodModel(), for scripts that go wrong in one of them.
Move duplicateChecks(const Heard &heard);
Json assessments(const Heard &heard);
Json logDraft(const Heard &heard);
Json briefingDraft(const Heard &heard);

} // namespace countersign::test
