#include "core/llm/Probe.h"

#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/llm/Async.h"
#include "core/llm/Engine.h"
#include "core/llm/Prompt.h"
#include "core/llm/providers/Dialect.h"
#include "core/llm/schema/JsonReader.h"

#include <QUrlQuery>

namespace countersign::llm {

namespace {

constexpr int maxPages = 50;

QCoro::Task<Result<QList<ModelInfo>>> fetchModels(Endpoint endpoint, std::stop_token stop)
{
    const Dialect &dialect = Dialect::of(endpoint.provider);
    Transport transport;
    Traffic traffic(endpoint);
    HttpRequest request{endpoint, dialect.modelsUrl(endpoint), dialect.headers(endpoint)};
    QList<ModelInfo> models;
    for (int pages = 0; pages < maxPages; ++pages) {
        const Expected<QByteArray> body = co_await transport.send(request, traffic, stop);
        if (!body)
            co_return fail(body.error().toError());
        const std::optional<ModelPage> page = dialect.modelPage(readJson(*body).value_or(Json()));
        if (!page)
            co_return fail(
                ErrorCode::Model,
                Tr::tr("What %1 sent is not a list of models. Check the base URL.").arg(endpoint.host()));
        models += page->models;
        if (page->next.second.isEmpty())
            break;
        QUrlQuery query(request.url);
        query.removeAllQueryItems(page->next.first);
        query.addQueryItem(page->next.first, QString::fromLatin1(QUrl::toPercentEncoding(page->next.second)));
        request.url.setQuery(query);
    }
    models.removeIf([](const ModelInfo &model) { return model.name.isEmpty(); });
    std::ranges::sort(models, {}, &ModelInfo::name);
    co_return models;
}

QCoro::Task<std::optional<bool>> knock(Endpoint endpoint)
{
    constexpr std::chrono::seconds patience(3);
    endpoint.timeout = patience;
    endpoint.retries = 0;
    const Dialect &dialect = Dialect::of(endpoint.provider);
    Transport transport;
    Traffic traffic(endpoint);
    const HttpRequest request{endpoint, dialect.modelsUrl(endpoint), dialect.headers(endpoint)};
    const Expected<QByteArray> body = co_await transport.send(request, traffic, {});
    if (body)
        co_return false;
    co_return body.error().kind == Failure::Kind::BadKey ? std::optional(true) : std::nullopt;
}

QCoro::Task<Json> lookUpStock(bool &called)
{
    called = true;
    co_return toolSuccess(Json{{"in_stock", 42}});
}

QCoro::Task<Result<ModelTest>> runTest(Model model, std::stop_token stop)
{
    ModelTest test;
    const Prompt prompt(u"model-test"_s);
    const Tool tool{u"look_up_stock"_s, Schema::builtIn(u"look_up_stock"_s),
                    [&test](const Json &) { return lookUpStock(test.callsTools); }};
    const Question question{.prompt = prompt.text(),
                            .form = jsonForm(u"stock"_s, Schema::builtIn(u"model-test"_s)),
                            .tools = {tool},
                            .promptVersion = prompt.version(),
                            .maxToolTurns = 2,
                            .maxOutputTokens = 2048};
    Engine engine(Route{{model}}, stop);
    const Expected<Answer> answer = co_await engine.ask(question);
    test.fillsSchema = answer.has_value();
    if (answer) {
        test.enforcement = answer->enforcement;
        co_return test;
    }
    using Kind = Failure::Kind;
    const Kind kind = answer.error().kind;
    if (kind != Kind::InvalidOutput && kind != Kind::TooManyTurns && kind != Kind::Refused)
        co_return fail(answer.error().toError());
    test.problem = answer.error().toError();
    co_return test;
}

} // namespace

QFuture<Result<QList<ModelInfo>>> listModels(const Endpoint &endpoint, std::stop_token stop)
{
    return toFuture(fetchModels(endpoint, std::move(stop)));
}

QFuture<std::optional<bool>> demandsKey(const Endpoint &endpoint)
{
    return toFuture(knock(endpoint));
}

QString ModelTest::summary() const
{
    if (!fillsSchema)
        return Tr::tr("The model answers, but did not fill a schema, so it cannot be relied on. %1")
            .arg(problem.message);
    return callsTools ? Tr::tr("The model calls tools and fills a schema.")
                      : Tr::tr("The model fills a schema, but did not call the tool. It can be used, since "
                               "every check runs whether or not the model asks for it.");
}

QFuture<Result<ModelTest>> testModel(const Model &model, std::stop_token stop)
{
    return toFuture(runTest(model, std::move(stop)));
}

} // namespace countersign::llm
