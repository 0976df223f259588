#pragma once

#include "core/documents/reader/Protocol.h"

#include <QRegularExpression>

namespace countersign::documents {

/// Words that follow each other closely in one row, without accents and typographic signs.
struct Cell {
    QString text;
    /// With its accents.
    QString written;
    QRectF box;
    bool isSure = true;

    qsizetype row = 0;
};

struct Row {
    QList<Cell> cells;
    int page = 0;
    /// Its cells, with two spaces between them.
    QString text;
};

/// A document's text as the eye takes it, whatever the order in which its file has the words.
class Layout
{
public:
    explicit Layout(const QList<Page> &pages);

    const QList<Row> &rows() const { return m_rows; }
    /// Row by row.
    const QList<const Cell *> &cells() const { return m_cells; }
    /// A line for each row.
    const QString &text() const { return m_text; }
    bool isScan() const { return m_isScan; }

    /// These are null where there is none.
    const Cell *rightOf(const Cell &cell) const;

    const Cell *below(const Cell &cell) const;

private:
    Q_DISABLE_COPY_MOVE(Layout)

    QList<Row> m_rows;
    QList<const Cell *> m_cells;
    QString m_text;
    bool m_isScan = false;
};

/// In any letter case.
QRegularExpression patternOf(const QString &pattern);

} // namespace countersign::documents
