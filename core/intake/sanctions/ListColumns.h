#pragma once

#include "core/intake/sanctions/ListedNames.h"

namespace countersign::intake {

/// What the columns of a list with a header hold.
class ListColumns
{
public:
    explicit ListColumns(const QStringList &header);

    bool hasNames() const { return !m_whole.isEmpty() || !m_parts.isEmpty(); }
    /// The title of the list that is published with this header. Empty for anyone's own.
    const QString &publishedAs() const { return m_publishedAs; }

    /// Equal for the rows of one entry. Empty where each row is one.
    QString idIn(const QStringList &row) const;
    /// The day of the whole list, where each row repeats it.
    QDate dateIn(const QStringList &row) const;
    void addTo(ListEntry &entry, const QStringList &row) const;

private:
    using Columns = QList<qsizetype>;

    /// In the order of `headers`, which are without spaces and punctuation.
    Columns named(QStringView headers) const;

    QStringList m_header;
    Columns m_whole;
    Columns m_parts;
    Columns m_aliases;
    Columns m_id;
    Columns m_programme;
    Columns m_type;
    Columns m_country;
    Columns m_nameType;
    Columns m_strength;
    Columns m_date;
    QString m_publishedAs;
};

} // namespace countersign::intake
