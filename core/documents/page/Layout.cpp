#include "core/documents/page/Layout.h"

#include "core/base/Text.h"
#include "core/base/Unicode.h"
#include "core/intake/values/Characters.h"

#include <ranges>
#include <span>

namespace countersign::documents {

namespace {

// These are in heights of a line.
constexpr double mostOffsetInRow = 0.45;
constexpr double widestGapInCell = 0.8;
constexpr double widestGapInWord = 0.06;
constexpr double widestGapBelow = 1.6;
constexpr double leastOverlapBeside = 0.6;
/// Bounds the work of every pattern.
constexpr qsizetype longestCell = 400;
constexpr qsizetype mostCellsInRow = 40;

QString inPlainForm(const QString &text)
{
    QString plain = withoutAccents(text);
    for (QChar &c : plain)
        c = intake::plainForm(c.unicode());
    // OCR takes the apostrophe between Swiss thousands for many things.
    static const QRegularExpression mark(uR"((?<=\d)[°`´"](?=\d{3}\.\d\d))"_s);
    return plain.replace(mark, u"'"_s).simplified();
}

/// Level, from the top down, and without those that run up the margin.
QList<Word> levelWordsOf(const Page &page)
{
    QList<Word> words = page.words;
    words.removeIf([](const Word &word) {
        return word.text.trimmed().isEmpty() ||
               (word.text.size() > 2 && word.box.height() > 2 * word.box.width());
    });
    for (Word &word : words)
        word.box.translate(0, -page.slope * word.box.center().x());
    std::ranges::stable_sort(words, {}, [](const Word &word) { return word.box.center().y(); });
    return words;
}

Row rowOf(std::span<Word> words, int page, qsizetype place)
{
    std::ranges::stable_sort(words, {}, [](const Word &word) { return word.box.left(); });
    Row row{.page = page};
    for (const Word &word : words) {
        Cell *last = row.cells.isEmpty() ? nullptr : &row.cells.last();
        const double gap =
            last == nullptr ? 0 : (word.box.left() - last->box.right()) / std::max(1.0, word.box.height());
        if (last != nullptr && gap < widestGapInCell && last->written.size() < longestCell) {
            last->written += (qAbs(gap) < widestGapInWord ? QString() : u" "_s) + word.text.left(longestCell);
            last->box |= word.box;
            // Only a doubt about figures matters: a label that is misread matches nothing.
            last->isSure &= word.isSure || !intake::hasDigit(word.text);
        } else if (row.cells.size() < mostCellsInRow) {
            row.cells.append({{},
                              word.text.left(longestCell),
                              word.box,
                              word.isSure || !intake::hasDigit(word.text),
                              place});
        }
    }
    for (Cell &cell : row.cells) {
        cell.written = storable(cell.written).simplified();
        cell.text = inPlainForm(cell.written);
        row.text += (row.text.isEmpty() ? QString() : u"  "_s) + cell.text;
    }
    return row;
}

} // namespace

Layout::Layout(const QList<Page> &pages)
{
    for (const Page &page : pages) {
        m_isScan |= page.isScan;
        QList<Word> words = levelWordsOf(page);
        for (auto first = words.begin(); first != words.end();) {
            const auto end = std::find_if(first + 1, words.end(), [top = first->box](const Word &word) {
                return word.box.center().y() - top.center().y() >
                       mostOffsetInRow * std::min(top.height(), word.box.height());
            });
            m_rows << rowOf({first, end}, page.index, m_rows.size());
            first = end;
        }
    }
    for (const Row &row : std::as_const(m_rows)) {
        m_text += row.text + u'\n';
        for (const Cell &cell : row.cells)
            m_cells << &cell;
    }
}

const Cell *Layout::rightOf(const Cell &cell) const
{
    // A small label and its large value may have fallen into neighbouring rows.
    const Cell *nearest = nullptr;
    for (qsizetype row = std::max<qsizetype>(0, cell.row - 1); row < std::min(m_rows.size(), cell.row + 2);
         ++row) {
        for (const Cell &other : m_rows[row].cells) {
            const double shared =
                std::min(cell.box.bottom(), other.box.bottom()) - std::max(cell.box.top(), other.box.top());
            const bool isLevel =
                row == cell.row ||
                (m_rows[row].page == m_rows[cell.row].page &&
                 shared > leastOverlapBeside * std::min(cell.box.height(), other.box.height()));
            if (isLevel && other.box.left() > cell.box.center().x() &&
                (nearest == nullptr || other.box.left() < nearest->box.left()))
                nearest = &other;
        }
    }
    return nearest;
}

const Cell *Layout::below(const Cell &cell) const
{
    constexpr qsizetype mostRowsBetween = 4;
    for (const Row &row :
         std::span(m_rows).subspan(size_t(cell.row + 1)) | std::views::take(mostRowsBetween)) {
        for (const Cell &other : row.cells) {
            if (row.page == m_rows[cell.row].page && other.box.left() < cell.box.right() &&
                other.box.right() > cell.box.left())
                return other.box.top() - cell.box.bottom() < widestGapBelow * cell.box.height() ? &other
                                                                                                : nullptr;
        }
    }
    return nullptr;
}

QRegularExpression patternOf(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

} // namespace countersign::documents
