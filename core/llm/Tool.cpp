#include "core/llm/Tool.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/llm/schema/JsonReader.h"
#include "core/llm/schema/Tidy.h"

namespace countersign::llm {

Json toolSuccess(const Json &data)
{
    return {{"status", "success"}, {"data", data}};
}

Json toolError(const QString &code, const QString &message)
{
    return {{"status", "error"}, {"error_code", code}, {"message", message}};
}

QCoro::Task<Json> runTool(const QList<Tool> &tools, QString name, QString arguments)
{
    const auto tool = std::ranges::find(tools, name, &Tool::name);
    if (tool == tools.end())
        co_return toolError(u"unknown_tool"_s, u"There is no tool named '%1'."_s.arg(name.left(80)));
    const auto parsed = readJson(arguments.trimmed().isEmpty() ? "{}"_ba : arguments.toUtf8());
    if (!parsed)
        co_return toolError(u"invalid_arguments"_s, parsed.error().message);
    const Json value = tidied(*parsed, tool->parameters);
    if (const QStringList errors = tool->parameters.validate(value); !errors.isEmpty())
        co_return toolError(u"invalid_arguments"_s, errors.join(u' '));
    co_return co_await tool->run(value);
}

} // namespace countersign::llm
