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
    /// How often a rejected answer is asked for again.
    int retries = 2;
    /// After this many turns of tool calls the model must answer.
    int maxToolTurns = 6;
    /// Reasoning counts against it.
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
