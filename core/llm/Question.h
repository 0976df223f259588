#pragma once

#include "core/llm/Exchange.h"
#include "core/llm/Form.h"
#include "core/llm/Tool.h"
#include "core/llm/providers/Abilities.h"

namespace countersign::llm {

struct Question {
    /// The system prompt. The form's description is added to it.
    QString instructions;
    QString prompt;
    Form form;
    QList<Tool> tools;
    QString promptVersion;
    /// Otherwise the first answer is the only one.
    bool mayBeCorrected = true;
    /// The caller can ask for less at a time, so a reply that is cut off is not asked for again.
    bool isDivisible = false;
    /// After this many turns of tool calls the model must answer.
    int maxToolTurns = 6;
    /// Unless the user has set another figure. It is doubled after a reply that was cut off.
    int maxOutputTokens = 8192;
    /// Hears of every request, failed ones too.
    std::function<void(const Exchange &)> record;
    /// A last Check of a value that has passed the form, for what takes time to find out.
    std::function<QCoro::Task<QStringList>(Json value)> inspect;
};

struct Answer {
    /// It has passed the form's validation.
    Json value;
    /// How many answers were judged, this one included.
    int attempts = 1;
    /// As in Model::label().
    QString model;
    /// How the last request asked for the form.
    Enforcement enforcement = Enforcement::Prompt;
};

} // namespace countersign::llm
