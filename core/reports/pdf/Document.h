#pragma once

#include "core/reports/BatchReport.h"
#include "core/reports/pdf/Typeface.h"

#include <QBuffer>
#include <QColor>
#include <QPdfWriter>

namespace countersign::reports {

/// Headings, paragraphs and tables that flow over numbered A4 pages. All text is plain text.
class Document
{
public:
    struct Column {
        enum Kind {
            Text,   ///< Shares the width that the others leave, by its weight.
            Short,  ///< As wide as its widest cell.
            Figure, ///< The same, and set to the right.
        };
        QString heading;
        Kind kind = Short;
        int weight = 1;
        /// It has room for these too.
        QStringList others;
    };

    /// Call this before making one.
    static Result<void> requireFonts();

    explicit Document(QPageLayout::Orientation orientation = QPageLayout::Landscape);

    void newPage();
    void title(const QString &text);
    /// Starts a section, and stays on one page with what follows it.
    void heading(const QString &text);
    void paragraph(const QString &text);
    /// A paragraph that the reader must not miss.
    void caution(const QString &text);
    /// Its headings are repeated on each page. A row moves to the next page whole, unless it is very tall.
    void table(const QList<Column> &columns, const QList<QStringList> &rows);
    /// A heading, and then the table or, without rows, the sentence.
    void section(const QString &name, const QString &ifEmpty, const QList<Column> &columns,
                 const QList<QStringList> &rows);
    /// Names and their values, as a table without headings.
    void facts(const QList<QStringList> &rows);

    Result<Pdf> print(const QString &name, const QString &footer, const Progress &progress);

private:
    struct Mark {
        QPoint baseline;
        QString text;
        const Typeface *face;
    };
    struct Page {
        QList<Mark> marks;
        QList<std::pair<QRect, QRgb>> fills;
    };
    struct Grid {
        QList<Column> columns;
        QList<int> widths;
    };
    /// The lines of each cell.
    using Row = QList<QStringList>;

    int room() const;
    void flow(const QString &text, Typeface &face, int indent = 0);
    Grid gridFor(const QList<Column> &columns, const QList<QStringList> &rows);
    static Row broken(const Grid &grid, const QStringList &cells, Typeface &face);
    void place(const Grid &grid, const Row &row, qsizetype firstLine, qsizetype lines, const Typeface &face);
    void placeHeadings(const Grid &grid);
    void paint(QPainter &painter, qsizetype page, const QString &footer);

    QBuffer m_buffer;
    QPdfWriter m_paper{&m_buffer};
    QSize m_size;
    Typeface m_title;
    Typeface m_heading;
    Typeface m_body;
    Typeface m_cell;
    Typeface m_strong;
    QList<Page> m_pages{1};
    int m_top = 0;
    /// The section that is under way, to name it again at the top of a page.
    QString m_section;
};

} // namespace countersign::reports
