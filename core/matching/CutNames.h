#pragma once

#include <QList>
#include <QString>

namespace countersign::matching {

/// Whether the name fills a field that banks' files have for one, or all but a blank at its end.
bool fillsABanksField(const QString &name);

/// Finds the names of which another is the start, whatever their letter case, accents and punctuation.
class NameStarts
{
public:
    /// `item` is the caller's number for it.
    void add(const QString &name, int item);
    /// Call it after the last add().
    void sort();

    /// Those that go on beyond `start`, and `most` at most.
    QList<int> longerThan(const QString &start, qsizetype most) const;

private:
    std::vector<std::pair<QString, int>> m_names;
};

} // namespace countersign::matching
