#pragma once

#include "core/base/JsonFwd.h"
#include "core/base/Result.h"

#include <memory>

namespace countersign::llm {

/// A JSON Schema that is safe to validate anything against. Cheap to copy.
class Schema
{
public:
    /// Fails with ErrorCode::Unreadable, naming the cause, for a schema that is malformed, refers to
    /// another file, loops, or uses a keyword that could not be enforced.
    static Result<Schema> fromJson(const Json &json);
    static Result<Schema> fromText(const QByteArray &text);
    /// A file of resources/schemas, by its name without ".json".
    static Schema builtIn(const QString &name);

    const Json &json() const;

    /// What is wrong with `value`, in words that a model can act on. Empty if it is valid.
    QStringList validate(const Json &value) const;
    /// The same for a document in the validator's own type, which spares a copy.
    QStringList validateParsed(const nlohmann::json &document) const;

private:
    struct Compiled;
    explicit Schema(std::shared_ptr<const Compiled> compiled) : m_compiled(std::move(compiled)) {}

    std::shared_ptr<const Compiled> m_compiled;
};

} // namespace countersign::llm
