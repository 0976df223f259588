#pragma once

#include "core/llm/providers/Provider.h"
#include "tests/support/llm/Script.h"

#include <stdexcept>

/// The server's side of each provider's API, written apart from the client's. A broken rule throws.
namespace countersign::test {

struct Api {
    /// The path of the base URL, and the paths below it.
    QString basePath;
    QString turnPath;
    QString listPath;
    QByteArray keyHeader;
    std::function<Heard(const HttpCall &, const Json &body)> read;
    std::function<Json(const Move &)> write;
    /// Lists the models "large" and "small", on two pages where the API has pages.
    std::function<Json(const HttpCall &)> list;
};

Api chatCompletionsApi(llm::Provider provider);
Api responsesApi(llm::Provider provider);
Api anthropicApi();
Api geminiApi();
Api ollamaApi();

inline void require(bool kept, const std::string &rule)
{
    if (!kept)
        throw std::runtime_error(rule);
}

void requireOnly(const Json &object, const QStringList &fields);

struct SchemaRules {
    /// Beyond those for structure.
    QString keywords;
    bool closedObjects = false;
    bool allRequired = false;
};
void requireSchema(const Json &schema, const SchemaRules &rules);

/// The provider's word for how `move` ends, from those for a normal end, a cut and a refusal.
const char *finishWord(const Move &move, const char *normal, const char *cutOff, const char *refusal);

} // namespace countersign::test
