#include "core/llm/Prompt.h"

#include "core/base/Files.h"
#include "core/base/Text.h"

#include <QRegularExpression>

namespace countersign::llm {

Prompt::Prompt(const QString &name)
{
    const QString file = QString::fromUtf8(resource(u"prompts/%1.md"_s.arg(name)));
    m_version = name + u'/' + file.section(u'\n', 0, 0).section(u':', 1).trimmed();
    m_text = file.section(u'\n', 1).trimmed();
}

QString Prompt::text(const QHash<QString, QString> &values) const
{
    static const QRegularExpression slot(uR"(\{\{(\w+)\}\})"_s);
    QString filled;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : slot.globalMatch(m_text)) {
        filled += m_text.sliced(copied, match.capturedStart() - copied) + values.value(match.captured(1));
        copied = match.capturedEnd();
    }
    return filled + m_text.sliced(copied);
}

} // namespace countersign::llm
