#include "core/llm/schema/Schema.h"

#include "core/base/Files.h"
#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/llm/schema/JsonReader.h"
#include "core/llm/schema/SchemaGuard.h"
#include "core/llm/schema/ValueRules.h"

#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

namespace countersign::llm {

namespace {

using valijson::adapters::Adapter;
using valijson::adapters::NlohmannJsonAdapter;

constexpr qsizetype maxErrors = 20;

/// Value rules look at scalars, and only at the type of anything else.
Json shallowCopy(const Adapter &value)
{
    if (value.isString())
        return value.getString();
    if (value.isBool())
        return value.getBool();
    if (value.isInteger())
        return value.getInteger();
    if (value.isNumber())
        return value.getNumber();
    if (value.isArray())
        return Json::array();
    return value.isObject() ? Json::object() : Json();
}

class RulesConstraint : public valijson::constraints::PolyConstraint
{
public:
    explicit RulesConstraint(const std::string &rules) : m_rules(Json::parse(rules)) {}

    bool validate(const Adapter &target, const std::vector<std::string> &context,
                  valijson::ValidationResults *results) const override
    {
        const QString fault = m_rules.brokenBy(shallowCopy(target));
        if (!fault.isEmpty() && results != nullptr)
            results->pushError(context, fault.toStdString());
        return fault.isEmpty();
    }

private:
    Constraint *cloneInto(void *memory) const override { return new (memory) RulesConstraint(*this); }
    size_t sizeOf() const override { return sizeof(RulesConstraint); }

    ValueRules m_rules;
};

class RulesBuilder : public valijson::ConstraintBuilder
{
public:
    valijson::constraints::Constraint *make(const Adapter &rules) const override
    {
        return new RulesConstraint(rules.getString());
    }
};

/// Turns "<root>", "[lines]", "[1]" into "$.lines[1]".
QString pathOf(const std::vector<std::string> &context)
{
    QString path = u"$"_s;
    for (std::size_t step = 1; step < context.size(); ++step) {
        const QString bracketed = QString::fromStdString(context[step]);
        const QString name = bracketed.sliced(1).chopped(1);
        bool isIndex = false;
        name.toUInt(&isIndex);
        path += isIndex ? bracketed : u'.' + name.left(60);
    }
    return path;
}

/// Empty for an error that only says that something further down failed.
QString reworded(const QString &error)
{
    if (error.startsWith("Object contains a property"_L1))
        return u"Remove the property '%1, which the schema does not have."_s.arg(
            error.section(u'\'', 5).chopped(1).left(60));
    if (error.startsWith("Failed to validate against any"_L1))
        return u"Must fit one of the alternatives that the schema gives."_s;
    if (error.startsWith("Failed to validate against exactly one"_L1))
        return u"Must fit exactly one of the schema's alternatives, but fits several."_s;
    return error.startsWith("Failed to validate"_L1) ? QString() : error;
}

} // namespace

struct Schema::Compiled {
    Json json;
    valijson::Schema validator;
};

Result<Schema> Schema::fromJson(const Json &json)
{
    CS_LET(guarded, guardedSchema(json));
    auto compiled = std::make_shared<Compiled>();
    compiled->json = json;
    try {
        const nlohmann::json document = nlohmann::json::parse(guarded.dump());
        valijson::SchemaParser parser;
        parser.addConstraintBuilder(valueRulesKeyword, new RulesBuilder);
        parser.populateSchema(NlohmannJsonAdapter(document), compiled->validator);
    } catch (const std::exception &error) {
        return unusableSchema(QString::fromUtf8(error.what()));
    }
    return Schema(std::move(compiled));
}

Result<Schema> Schema::fromText(const QByteArray &text)
{
    const auto json = readJson(text);
    return json ? fromJson(*json) : unusableSchema(json.error().message);
}

Schema Schema::builtIn(const QString &name)
{
    const Result<Schema> schema = fromText(resource(u"schemas/%1.json"_s.arg(name)));
    if (!schema)
        qFatal("%s: %s", qPrintable(name), qPrintable(schema.error().message));
    return *schema;
}

const Json &Schema::json() const
{
    return m_compiled->json;
}

QStringList Schema::validate(const Json &value) const
{
    return validateParsed(nlohmann::json::parse(toBytes(value).toStdString(), nullptr, false));
}

QStringList Schema::validateParsed(const nlohmann::json &document) const
{
    valijson::ValidationResults results;
    try {
        if (valijson::Validator().validate(m_compiled->validator, NlohmannJsonAdapter(document), &results))
            return {};
    } catch (const std::exception &error) {
        return {u"$: Cannot be checked against the schema: %1"_s.arg(QString::fromUtf8(error.what()))};
    }
    QStringList errors;
    for (const valijson::ValidationResults::Error &error : results) {
        const QString words = reworded(QString::fromStdString(error.description));
        if (!words.isEmpty() && errors.size() < maxErrors)
            errors += pathOf(error.context) + ": "_L1 + words;
    }
    errors.removeDuplicates();
    return errors.isEmpty() ? QStringList{u"$: Does not fit the schema."_s} : errors;
}

} // namespace countersign::llm
