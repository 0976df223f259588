#include "core/reports/pdf/Document.h"

#include "core/base/Text.h"

#include <QFontDatabase>
#include <QGuiApplication>
#include <QPainter>

namespace countersign::reports {
namespace {

constexpr int unitsPerInch = 720;
constexpr int cellPadding = 48;
constexpr int rowPadding = 26;
constexpr int paragraphGap = 60;
constexpr int sectionGap = 150;
constexpr int footerHeight = 240;
constexpr int hairline = 4;
constexpr QRgb ink = 0x1b1f24;
constexpr QRgb mutedInk = 0x59636e;
constexpr QRgb ruleInk = 0xd1d6dc;
constexpr QRgb headingFill = 0xeef1f4;
constexpr QRgb cautionInk = 0xb26a00;

QSize setUpPaper(QPdfWriter &paper, QPageLayout::Orientation orientation)
{
    paper.setResolution(unitsPerInch);
    paper.setPageLayout({QPageSize(QPageSize::A4), orientation, {42, 40, 42, 28}});
    return {paper.width(), paper.height()};
}

qsizetype linesIn(const QList<QStringList> &row)
{
    return std::ranges::max(row, {}, &QStringList::size).size();
}

int heightOf(qsizetype lines, const Typeface &face)
{
    return int(lines) * face.leading() + 2 * rowPadding;
}

} // namespace

Result<void> Document::requireFonts()
{
    if (!qobject_cast<QGuiApplication *>(QCoreApplication::instance()))
        return fail(ErrorCode::Refused, Tr::tr("A PDF needs fonts, which only a QGuiApplication loads."));
    if (QFontDatabase::families().isEmpty())
        return fail(ErrorCode::Refused, Tr::tr("A PDF needs a font, and this computer has none."));
    return {};
}

Document::Document(QPageLayout::Orientation orientation)
    : m_size(setUpPaper(m_paper, orientation)),
      m_title(200, QFont::Bold, &m_paper),
      m_heading(120, QFont::Bold, &m_paper),
      m_body(90, QFont::Normal, &m_paper),
      m_cell(80, QFont::Normal, &m_paper),
      m_strong(80, QFont::Bold, &m_paper)
{
}

int Document::room() const
{
    return m_size.height() - footerHeight - m_top;
}

void Document::newPage()
{
    m_pages.emplaceBack();
    m_top = 0;
}

void Document::flow(const QString &text, Typeface &face, int indent)
{
    for (const QString &line : face.lines(text, m_size.width() - indent)) {
        if (room() < face.leading())
            newPage();
        if (indent > 0)
            m_pages.last().fills.append({{0, m_top, indent / 4, face.leading()}, cautionInk});
        m_pages.last().marks.append({{indent, m_top + face.size()}, line, &face});
        m_top += face.leading();
    }
    m_top += paragraphGap;
}

void Document::title(const QString &text)
{
    flow(text, m_title);
}

void Document::heading(const QString &text)
{
    m_section = text;
    m_top += sectionGap;
    constexpr int linesToFollow = 5;
    if (room() < m_heading.leading() + linesToFollow * heightOf(1, m_cell))
        newPage();
    flow(text, m_heading);
}

void Document::paragraph(const QString &text)
{
    flow(text, m_body);
}

void Document::caution(const QString &text)
{
    flow(text, m_body, 2 * cellPadding);
}

Document::Grid Document::gridFor(const QList<Column> &columns, const QList<QStringList> &rows)
{
    Grid grid{columns, QList<int>(columns.size())};
    int left = m_size.width();
    int weights = 0;
    for (qsizetype i = 0; i < columns.size(); ++i) {
        if (columns[i].kind == Column::Text) {
            weights += columns[i].weight;
            continue;
        }
        int widest = m_strong.widthOf(columns[i].heading);
        for (const QStringList &row : rows)
            widest = std::max(widest, m_cell.widthOf(m_cell.printable(row[i])));
        for (const QString &text : columns[i].others)
            widest = std::max(widest, m_cell.widthOf(text));
        // No figure is this wide, and the text columns keep their room.
        const int most =
            columns.size() > 4 ? std::max(m_size.width(), m_size.height()) * 2 / 15 : m_size.width() / 3;
        grid.widths[i] = std::min(widest, most) + 2 * cellPadding;
        left -= grid.widths[i];
    }
    for (qsizetype i = 0; i < columns.size(); ++i) {
        if (columns[i].kind == Column::Text)
            grid.widths[i] = left * columns[i].weight / weights;
    }
    return grid;
}

Document::Row Document::broken(const Grid &grid, const QStringList &cells, Typeface &face)
{
    Row row;
    for (qsizetype i = 0; i < cells.size(); ++i)
        row << face.lines(cells[i], grid.widths[i] - 2 * cellPadding);
    return row;
}

void Document::place(const Grid &grid, const Row &row, qsizetype firstLine, qsizetype lines,
                     const Typeface &face)
{
    Page &page = m_pages.last();
    int left = 0;
    for (qsizetype i = 0; i < row.size(); left += grid.widths[i++]) {
        int baseline = m_top + rowPadding + face.size();
        for (const QString &line : row[i].mid(firstLine, lines)) {
            const int x = grid.columns[i].kind == Column::Figure
                              ? grid.widths[i] - cellPadding - face.widthOf(line)
                              : cellPadding;
            if (!line.isEmpty())
                page.marks.append({{left + x, baseline}, line, &face});
            baseline += face.leading();
        }
    }
    m_top += heightOf(lines, face);
    page.fills.append({{0, m_top - hairline, left, hairline}, ruleInk});
}

void Document::placeHeadings(const Grid &grid)
{
    QStringList headings;
    for (const Column &column : grid.columns)
        headings << column.heading;
    if (headings.join(QString()).isEmpty())
        return;
    const Row row = broken(grid, headings, m_strong);
    const int width = std::accumulate(grid.widths.begin(), grid.widths.end(), 0);
    m_pages.last().fills.append({{0, m_top, width, heightOf(linesIn(row), m_strong)}, headingFill});
    place(grid, row, 0, linesIn(row), m_strong);
}

void Document::table(const QList<Column> &columns, const QList<QStringList> &rows)
{
    const Grid grid = gridFor(columns, rows);
    const auto linesThatFit = [&] { return qsizetype(room() - 2 * rowPadding) / m_cell.leading(); };
    const auto turnPage = [&] {
        newPage();
        flow(Tr::tr("%1 (continued)").arg(m_section), m_strong);
        placeHeadings(grid);
    };
    if (room() < 3 * heightOf(1, m_cell))
        turnPage();
    else
        placeHeadings(grid);

    constexpr qsizetype mostKeptTogether = 12;
    for (const QStringList &cells : rows) {
        const Row row = broken(grid, cells, m_cell);
        const qsizetype lines = linesIn(row);
        for (qsizetype done = 0; done < lines;) {
            // The first row stays with the headings.
            const bool splits = lines > mostKeptTogether || &cells == &rows.first();
            if (linesThatFit() < (splits ? 1 : lines - done))
                turnPage();
            const qsizetype now = std::min(lines - done, linesThatFit());
            place(grid, row, done, now, m_cell);
            done += now;
        }
    }
    m_top += paragraphGap;
}

void Document::section(const QString &name, const QString &ifEmpty, const QList<Column> &columns,
                       const QList<QStringList> &rows)
{
    heading(name);
    if (rows.isEmpty())
        paragraph(ifEmpty);
    else
        table(columns, rows);
}

void Document::facts(const QList<QStringList> &rows)
{
    table({{}, {.kind = Column::Text}}, rows);
}

void Document::paint(QPainter &painter, qsizetype page, const QString &footer)
{
    for (const auto &[area, colour] : std::as_const(m_pages[page].fills))
        painter.fillRect(area, QColor(colour));
    painter.setPen(QColor(ink));
    const QFont *current = nullptr;
    for (const Mark &mark : std::as_const(m_pages[page].marks)) {
        if (const QFont *font = &mark.face->fontFor(mark.text); std::exchange(current, font) != font)
            painter.setFont(*font);
        painter.drawText(mark.baseline, mark.text);
    }

    const QString number = Tr::tr("Page %L1 of %L2").arg(page + 1).arg(m_pages.size());
    const int baseline = m_size.height() - rowPadding;
    painter.setFont(m_cell.fontFor(footer));
    painter.setPen(QColor(mutedInk));
    painter.drawText(0, baseline, footer);
    painter.drawText(m_size.width() - m_cell.widthOf(number), baseline, number);
}

Result<Pdf> Document::print(const QString &name, const QString &footer, const Progress &progress)
{
    m_paper.setTitle(name);
    m_paper.setCreator(u"Countersign"_s);
    m_buffer.open(QIODevice::WriteOnly);
    QPainter painter(&m_paper);
    for (qsizetype page = 0; page < m_pages.size(); ++page) {
        CS_TRY(progress(int(100 * page / m_pages.size())));
        if (page > 0)
            m_paper.newPage();
        paint(painter, page, footer);
    }
    if (!painter.end())
        return fail(ErrorCode::Storage, Tr::tr("Cannot write the PDF."));

    Pdf pdf{m_buffer.data()};
    if (m_title.lackedCharacters() || m_body.lackedCharacters() || m_cell.lackedCharacters())
        pdf.warnings << Tr::tr("No font on this computer has some of the characters, so the PDF gives their "
                               "code points, such as <U+682A>. The Noto fonts have most scripts.");
    return pdf;
}

} // namespace countersign::reports
