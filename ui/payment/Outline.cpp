#include "ui/payment/Outline.h"

#include "core/base/Json.h"
#include "core/base/Text.h"

#include <QJsonDocument>

namespace countersign::ui {
namespace {

struct Item {
    QString label;
    Json value;
    qsizetype indent = 0;
};

constexpr qsizetype step = 4;

/// The object or array that the text spells, or else the text.
Json unfolded(const QString &text)
{
    const QByteArray bytes = text.toUtf8();
    // Qt's parser refuses nesting that is deep enough to exhaust the stack.
    if (QJsonDocument::fromJson(bytes).isNull())
        return text;
    Json parsed = Json::parse(bytes.toStdString(), nullptr, false);
    return parsed.is_discarded() ? Json(text) : parsed;
}

/// The first part ends up on top.
void pushParts(std::vector<Item> &stack, Json &whole, qsizetype indent)
{
    auto number = qsizetype(whole.size());
    for (auto part = whole.end(); part != whole.begin(); --number) {
        --part;
        const QString label =
            whole.is_object() ? QString::fromStdString(part.key()) : QString::number(number);
        stack.push_back({label + u':', std::move(*part), indent});
    }
}

} // namespace

QString outlineOf(const QString &text)
{
    Json whole = unfolded(text);
    if (whole.is_string() || whole.empty())
        return text;
    std::vector<Item> stack;
    pushParts(stack, whole, 0);
    QStringList lines;
    while (!stack.empty()) {
        Item item = std::move(stack.back());
        stack.pop_back();
        if (item.value.is_string())
            item.value = unfolded(item.value.get<QString>());
        const QString head = QString(item.indent, u' ') + item.label;
        if (item.value.is_structured() && !item.value.empty()) {
            lines << head;
            pushParts(stack, item.value, item.indent + step);
            continue;
        }
        QString value = item.value.is_string() ? item.value.get<QString>() : toText(item.value);
        const QString newLine = u'\n' + QString(item.indent + step, u' ');
        const QString gap = value.contains(u'\n') ? newLine : u" "_s;
        lines << head + gap + value.replace(u'\n', newLine);
    }
    return lines.join(u'\n');
}

} // namespace countersign::ui
