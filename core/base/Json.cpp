#include "core/base/Json.h"

namespace countersign {
namespace {

const Json &null()
{
    static const Json value;
    return value;
}

} // namespace

QByteArray toBytes(const Json &json, int indent)
{
    return QByteArray::fromStdString(json.dump(indent, ' ', false, Json::error_handler_t::replace));
}

QString textAt(const Json &object, const char *key)
{
    const auto found = object.find(key);
    return found != object.end() && found->is_string() ? found->get<QString>() : QString();
}

qint64 numberAt(const Json &object, const char *key)
{
    const auto found = object.find(key);
    return found != object.end() && found->is_number_integer() ? found->get<qint64>() : 0;
}

bool sameValue(const Json &left, const Json &right)
{
    if (left.is_array() && right.is_array())
        return std::equal(left.begin(), left.end(), right.begin(), right.end(), sameValue);
    if (!left.is_object() || !right.is_object())
        return left == right;
    for (const auto &[key, value] : left.items()) {
        if (!right.contains(key) || !sameValue(value, right[key]))
            return false;
    }
    return left.size() == right.size();
}

const Json &member(const Json &object, const char *key)
{
    const auto found = object.find(key);
    return found != object.end() ? *found : null();
}

const Json &firstOf(const Json &array)
{
    return array.is_array() && !array.empty() ? array.front() : null();
}

QString toText(const Json &json)
{
    return QString::fromUtf8(toBytes(json));
}

} // namespace countersign
