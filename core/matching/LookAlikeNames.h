#pragma once

#include "core/matching/TypoIndex.h"

#include <QMultiHash>
#include <QStringList>

namespace countersign::matching {

/// A few names, of which each may be taken for one among many others: by letters that look alike, by typos or
/// short forms in its words, by one word more or fewer, or because one has the other in it.
class LookAlikeNames
{
public:
    /// `item` is the caller's number for it.
    void add(const QString &name, int item);

    /// Those that could be taken for this name, each once.
    QList<int> alike(const QString &name) const;

private:
    struct Word {
        QString text;
        int item;
    };

    /// By the key of all their words, and of all but one.
    QMultiHash<quint64, int> m_whole;
    QMultiHash<quint64, std::pair<QString, int>> m_withoutOne;
    /// By the key of each run of their words.
    QMultiHash<quint64, int> m_runs;
    QMultiHash<quint64, std::pair<QStringList, int>> m_byStarts;
    std::vector<Word> m_words;
    TypoIndex m_typos;
};

} // namespace countersign::matching
