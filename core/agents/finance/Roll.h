#pragma once

#include "core/llm/Engine.h"

namespace countersign::agents {

/// Matches an answer's entries to the lines that were asked about, by id.
class Roll
{
public:
    /// Each line has at least one entry, and at most `mostEach`.
    Roll(const char *list, const char *key, QList<qint64> ids, qsizetype mostEach = 1);

    qint64 idOf(const Json &entry) const;
    /// Entries for lines that were not asked about, or too many for one. They discredit the whole answer.
    QStringList invented(const Json &answer) const;
    QStringList missing(const Json &answer) const;
    /// Has the server enforce as much of this as it can.
    void narrow(llm::Form &form, const llm::Engine &engine) const;

private:
    const char *m_list;
    const char *m_key;
    QList<qint64> m_ids;
    qsizetype m_mostEach;
};

} // namespace countersign::agents
