#include "core/agents/finance/Roll.h"

#include "core/agents/Chunks.h"
#include "core/agents/facts/Statements.h"
#include "core/base/Json.h"
#include "core/base/Text.h"

namespace countersign::agents {

Roll::Roll(const char *list, const char *key, QList<qint64> ids, qsizetype mostEach)
    : m_list(list),
      m_key(key),
      m_ids(std::move(ids)),
      m_mostEach(mostEach)
{
}

qint64 Roll::idOf(const Json &entry) const
{
    return wholeNumberIn(entry[m_key]).value_or(-1);
}

QStringList Roll::invented(const Json &answer) const
{
    QStringList errors;
    QHash<qint64, qsizetype> entries;
    for (const Json &entry : answer[m_list]) {
        const QString line = u"%1 %2"_s.arg(QLatin1StringView(m_key), toText(entry[m_key]));
        if (!m_ids.contains(idOf(entry)))
            errors += line + " is not in the input. Remove its entry."_L1;
        else if (++entries[idOf(entry)] > m_mostEach)
            errors += line + (m_mostEach == 1 ? " has more than one entry. Give one."_L1
                                              : " has too many entries."_L1);
    }
    return errors;
}

QStringList Roll::missing(const Json &answer) const
{
    QList<qint64> open = m_ids;
    for (const Json &entry : answer[m_list])
        open.removeOne(idOf(entry));
    QStringList errors;
    for (const qint64 id : std::as_const(open))
        errors += u"%1 %2 has no entry. Add one."_s.arg(QLatin1StringView(m_key)).arg(id);
    return errors;
}

void Roll::narrow(llm::Form &form, const llm::Engine &engine) const
{
    constexpr int longestText = 200;
    constexpr int mostIds = 5;
    narrowList(form, m_list, m_ids.size());
    Json &list = form.schema["properties"][m_list];
    list["maxItems"] = m_ids.size() * m_mostEach;
    keepBrief(form, engine, longestText, mostIds);
    // Elsewhere a schema that changed with each request would be compiled anew, and spoil the cache.
    if (isLocal(engine))
        list["items"]["properties"][m_key]["enum"] = m_ids;
}

} // namespace countersign::agents
