#pragma once

#include "core/base/Json.h"
#include "core/llm/providers/Abilities.h"
#include "core/llm/providers/WireSchema.h"

namespace countersign::llm {

struct ToolOffer {
    QString name;
    QString description;
    WireSchema parameters;
};

struct ToolCall {
    /// Some providers give none.
    QString id;
    QString name;
    /// As the model wrote them, so perhaps not JSON at all.
    QString arguments;
};

struct ToolResult {
    ToolCall call;
    Json output;
    bool failed = false;
};

/// One request, in terms that all providers share.
struct Turn {
    Model model;
    Abilities abilities;
    QString instructions;
    /// The conversation so far, in the dialect's own items.
    Json history;
    QList<ToolOffer> tools;
    /// The tools are listed, since the history refers to them, but may not be called.
    bool toolsClosed = false;
    Enforcement enforcement = Enforcement::Prompt;
    QString schemaName;
    WireSchema schema;
    int maxOutputTokens = 0;
    std::optional<double> temperature;
    std::optional<Effort> effort;
};

struct Reply {
    enum class Finish { Complete, Truncated, Refused, Paused, Abnormal };

    Finish finish = Finish::Complete;
    /// The provider's own word for the finish, or its reason for refusing.
    QString finishDetail;
    QString text;
    QList<ToolCall> calls;
    /// The model's turn as history items, untouched: signatures and reasoning must go back as they came.
    Json items = Json::array();
    qint64 inputTokens = 0;
    qint64 outputTokens = 0;
};

struct ModelPage {
    QList<ModelInfo> models;
    /// The query item that fetches the next page, if there is one.
    std::pair<QString, QString> next;
};

/// One provider's wire format. It holds no state, and reads any JSON without throwing.
class Dialect
{
public:
    static const Dialect &of(Provider provider);
    virtual ~Dialect() = default;

    virtual QList<std::pair<QByteArray, QByteArray>> headers(const Endpoint &endpoint) const;
    virtual QUrl turnUrl(const Model &model) const = 0;
    virtual Json request(const Turn &turn) const = 0;
    /// Empty if the body is not a reply of this API.
    virtual std::optional<Reply> reply(const Json &body) const = 0;

    /// Whether the server answered with nothing at all, and gave no reason.
    virtual bool isBlank(const Json & /*body*/) const { return false; }

    virtual Json userItem(const QString &text) const;
    virtual Json assistantItem(const QString &text) const;
    /// The history items that answer all of one turn's calls.
    virtual Json resultItems(const QList<ToolResult> &results) const = 0;

    virtual QUrl modelsUrl(const Endpoint &endpoint) const;
    /// Empty if the body is not a list of this API.
    virtual std::optional<ModelPage> modelPage(const Json &body) const;

protected:
    /// `path` below the base URL, whose query is kept. A base with no path gets `usualPath` first.
    static QUrl below(const Endpoint &endpoint, const QString &usualPath, const QString &path);
    /// Azure's dated API, known by its api-version, has `deployment` in the path.
    static QUrl azureUrl(Endpoint endpoint, const QString &deployment, const QString &path);
    /// A call's arguments as they go back in the history, where a server may parse them.
    static QString parsable(const QString &arguments);
    /// Arguments come as an object from some servers and as a string from others.
    static QString argumentsText(const Json &arguments);
    /// The name, description and parameters of a tool, as OpenAI spells them.
    static Json functionOf(const ToolOffer &tool, const Turn &turn);
    /// The instructions as a system message, and then the history.
    static Json messagesOf(const Turn &turn);
};

const Dialect &chatCompletionsDialect();
const Dialect &responsesDialect();
const Dialect &anthropicDialect();
const Dialect &geminiDialect();
const Dialect &ollamaDialect();

} // namespace countersign::llm
