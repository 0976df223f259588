#pragma once

#include "core/base/Json.h"
#include "core/llm/Extractor.h"
#include "core/llm/schema/Schema.h"

namespace countersign::llm {

/// What is wrong with a value that has the right form, in words that a model can act on.
using Check = std::function<QStringList(const Json &value)>;

/// The form that an answer must take.
struct Form {
    /// Letters, digits and underscores.
    QString name;
    /// Says in words what to reply with. It ends the instructions.
    QString description;
    /// In its place where the server shows the model `schema`. Empty if that would leave something out.
    QString descriptionBesideSchema;
    /// What the server is asked to enforce, or null. A caller may narrow it; `read` has the last word.
    Json schema;
    /// How the bare answer begins.
    QString opening;
    std::function<tl::expected<Json, Rejection>(const QString &reply)> read;
};

/// A JSON value that fits the whole of `schema`, and then passes `check`.
Form jsonForm(const QString &name, const Schema &schema, const Check &check = {},
              const Extractor &extractor = extractJson);

/// Any words at all. The value is the reply without its reasoning, as a JSON string.
Form proseForm();

/// Exactly one fenced code block. The value is its content, as a JSON string.
Form codeForm(const QString &language);

} // namespace countersign::llm
