#include "core/base/Text.h"
#include "core/llm/Extractor.h"

#include <QRegularExpression>

namespace countersign::llm {

namespace {

struct Block {
    QString language;
    QString code;
};

tl::unexpected<Rejection> unfinished(const QString &what)
{
    return tl::unexpected(Rejection{{u"The reply stops in the middle of %1."_s.arg(what)}});
}

tl::expected<QList<Block>, Rejection> fencedBlocks(const QString &reply)
{
    static const QRegularExpression opening(uR"(^\s*(`{3,}|~{3,})\s*([^`\s]*)[^`]*$)"_s);
    QList<Block> blocks;
    QString fence;
    QStringList code;
    for (QString line : reply.split(u'\n')) {
        line.chop(line.endsWith(u'\r') ? 1 : 0);
        const QString mark = line.trimmed();
        if (fence.isEmpty()) {
            if (const QRegularExpressionMatch match = opening.match(line); match.hasMatch()) {
                fence = match.captured(1);
                blocks.append({match.captured(2), {}});
            } else if (mark.endsWith("</think>"_L1)) {
                blocks.clear();
            }
        } else if (mark.size() >= fence.size() && mark.count(fence.front()) == mark.size()) {
            blocks.last().code = std::exchange(code, {}).join(u'\n');
            fence.clear();
        } else {
            code += line;
        }
    }
    if (!fence.isEmpty())
        return unfinished(u"a code block"_s);
    return blocks;
}

} // namespace

tl::expected<QString, Rejection> withoutReasoning(const QString &reply)
{
    static const QRegularExpression reasoning(uR"(\A[\s\x{FEFF}]*<(think|thinking|thought|reasoning)>)"_s);
    const QRegularExpressionMatch match = reasoning.match(reply);
    if (!match.hasMatch())
        return reply;
    const QString closing = u"</%1>"_s.arg(match.captured(1));
    if (!reply.contains(closing))
        return unfinished(u"its reasoning"_s);
    return reply.section(closing, 1);
}

tl::expected<QString, Rejection> extractCode(const QString &reply, const QString &language)
{
    const auto blocks = withoutReasoning(reply).and_then(fencedBlocks);
    if (!blocks)
        return tl::unexpected(blocks.error());

    QStringList found;
    for (const Block &block : *blocks) {
        const bool unnamedAndAlone = block.language.isEmpty() && blocks->size() == 1;
        if (unnamedAndAlone || block.language.compare(language, Qt::CaseInsensitive) == 0)
            found += block.code;
    }
    found.removeDuplicates();
    if (found.size() == 1 && !found.first().trimmed().isEmpty())
        return found.first();
    const QString error = found.size() > 1 ? u"The reply holds several %1 code blocks. Give exactly one."_s
                                           : u"The reply holds no fenced %1 code block with code in it."_s;
    return tl::unexpected(Rejection{{error.arg(language)}, blocks->isEmpty()});
}

} // namespace countersign::llm
