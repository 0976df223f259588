#include "core/base/Barrier.h"
#include "core/base/Text.h"
#include "core/intake/common/Limits.h"
#include "core/intake/table/CellValues.h"
#include "core/intake/values/Characters.h"
#include "core/intake/workbook/Numbers.h"
#include "core/intake/workbook/Workbooks.h"

#include <QRegularExpression>

#include <libxml/HTMLparser.h>

#include <map>

namespace countersign::intake {

namespace {

using HtmlAttributes = QHash<QString, QString>;

bool hides(const QString &style)
{
    static const QRegularExpression hidden(
        uR"(display\s*:\s*none|visibility\s*:\s*(hidden|collapse)|mso-hide\s*:\s*all)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return !style.isEmpty() && style.contains(hidden);
}

/// A table whose end has not come yet. Its cells and rows need no end tags.
class OpenHtmlTable
{
public:
    explicit OpenHtmlTable(std::shared_ptr<StoredTable> table) : m_table(std::move(table)) {}

    Result<void> startRow()
    {
        CS_TRY(endRow());
        m_isInRow = true;
        m_column = 0;
        return m_table->startRow(++m_line);
    }

    Result<void> startCell(const HtmlAttributes &attributes)
    {
        CS_TRY(m_isInRow ? endCell() : startRow());
        while (m_fromAbove.contains(m_column))
            m_column += m_fromAbove[m_column].columns;
        const auto span = [&](const QString &name) {
            return std::clamp(attributes.value(name).toInt(), 1, int(valueOf(Limit::Columns)));
        };
        m_cell = {.exact = attributes.value(u"x:num"_s),
                  .columns = span(u"colspan"_s),
                  .lastLine = m_line + span(u"rowspan"_s) - 1};
        return exceeds(m_column, Limit::Columns) ? pastLimit(Limit::Columns) : Result<void>();
    }

    /// False if no cell is open.
    bool addText(std::string_view text)
    {
        if (m_cell && !exceeds(std::ssize(m_cell->text), Limit::RowBytes))
            m_cell->text += text;
        return m_cell.has_value();
    }

    void markHidden()
    {
        if (m_isInRow)
            m_table->markHidden();
    }
    void markStruck()
    {
        if (m_isInRow)
            m_table->markStruck();
    }

    Result<void> endCell()
    {
        std::optional<HtmlCell> cell = std::exchange(m_cell, std::nullopt);
        if (!cell)
            return {};
        cell->text = tidy(cell->text).simplified().toStdString();
        CS_TRY(add(m_column, *cell));
        // An amount that spans two rows is paid once.
        if (isPlainlyAmount({cell->text}))
            cell->text.clear();
        if (cell->lastLine > m_line)
            m_goingBelow[m_column] = *cell;
        m_column += cell->columns;
        return {};
    }

    Result<void> endRow()
    {
        CS_TRY(endCell());
        if (!std::exchange(m_isInRow, false))
            return {};
        for (const auto &[column, cell] : m_fromAbove)
            CS_TRY(add(column, cell));
        std::erase_if(m_fromAbove, [&](const auto &entry) { return entry.second.lastLine <= m_line; });
        m_fromAbove.merge(m_goingBelow);
        return {};
    }

private:
    struct HtmlCell {
        std::string text;
        /// Excel keeps the number here, and shows it rounded.
        QString exact;
        int columns = 1;
        int lastLine = 0;
    };

    Result<void> add(int column, const HtmlCell &cell)
    {
        bool isNumber = false;
        const double number = cell.exact.toDouble(&isNumber);
        if (!isNumber || !qIsFinite(number) || cell.text.empty())
            return m_table->addCell(column, cell.text, Cell::Kind::Text);
        CellStore &store = m_table->store();
        return addNumber(*m_table, column, number,
                         isPlainlyDate({cell.text})
                             ? placeOfFormat(store, u"yyyy-mm-dd"_s)
                             : placeOfCurrency(store, currencyShownIn(toQString(cell.text))));
    }

    std::shared_ptr<StoredTable> m_table;
    int m_line = 0;
    int m_column = 0;
    bool m_isInRow = false;
    std::optional<HtmlCell> m_cell;
    /// The cells that span into this row, and those of it that span on, by column.
    std::map<int, HtmlCell> m_fromAbove;
    std::map<int, HtmlCell> m_goingBelow;
};

/// Takes the events of libxml2's HTML parser, which builds no tree.
class HtmlReader
{
public:
    explicit HtmlReader(std::stop_token stop) : m_stop(std::move(stop)) {}

    Result<Tables> read(const QByteArray &bytes, bool isUtf8)
    {
        htmlSAXHandler handler{};
        handler.startElement = [](void *self, const xmlChar *name, const xmlChar **pairs) {
            HtmlAttributes attributes;
            for (; pairs != nullptr && pairs[0] != nullptr; pairs += 2)
                attributes.insert(textOfXml(pairs[0]), textOfXml(pairs[1]));
            static_cast<HtmlReader *>(self)->step(&HtmlReader::start, textOfXml(name), attributes);
        };
        handler.endElement = [](void *self, const xmlChar *name) {
            static_cast<HtmlReader *>(self)->step(&HtmlReader::end, textOfXml(name));
        };
        handler.characters = handler.ignorableWhitespace = [](void *self, const xmlChar *text, int size) {
            static_cast<HtmlReader *>(self)->step(
                &HtmlReader::addText, std::string_view(reinterpret_cast<const char *>(text), size));
        };
        // Styles and scripts come as these.
        handler.cdataBlock = [](void *self, const xmlChar *text, int size) {
            static_cast<HtmlReader *>(self)->step(
                &HtmlReader::addStyles, std::string_view(reinterpret_cast<const char *>(text), size));
        };
        xmlInitParser();
        const std::unique_ptr<htmlParserCtxt, void (*)(htmlParserCtxt *)> parser(htmlNewParserCtxt(),
                                                                                 htmlFreeParserCtxt);
        m_parser = parser.get();
        *m_parser->sax = handler;
        m_parser->userData = this;
        htmlCtxtReadMemory(m_parser, bytes.constData(), int(bytes.size()), nullptr,
                           isUtf8 ? "UTF-8" : nullptr,
                           HTML_PARSE_RECOVER | HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING |
                               (isUtf8 ? HTML_PARSE_IGNORE_ENC : 0));
        CS_TRY(m_outcome);
        for (OpenHtmlTable &table : m_open)
            CS_TRY(table.endRow());
        return m_tables;
    }

private:
    static QString textOfXml(const xmlChar *text)
    {
        return QString::fromUtf8(reinterpret_cast<const char *>(text));
    }

    /// No exception may pass through the parser, which is C.
    template <typename... Parameters, typename... Arguments>
    void step(Result<void> (HtmlReader::*handle)(Parameters...), const Arguments &...arguments)
    {
        if (m_outcome)
            m_outcome = m_stop.stop_requested() ? cancelled()
                                                : guarded([&] { return (this->*handle)(arguments...); });
        if (!m_outcome)
            xmlStopParser(m_parser);
    }

    Result<void> start(const QString &name, const HtmlAttributes &attributes)
    {

        // Unclosed tags nest far deeper than any XML does.
        constexpr int timesDeeperThanXml = 16;
        if (exceeds(++m_depth / timesDeeperThanXml, Limit::Nesting))
            return pastLimit(Limit::Nesting);
        if (name == u"table")
            return startTable();
        if (m_open.empty() || name == u"br" || name == u"p" || name == u"div")
            CS_TRY(addText(" "));
        if (m_open.empty())
            return {};
        OpenHtmlTable &table = m_open.back();
        if (name == u"tr")
            CS_TRY(table.startRow());
        if (name == u"td" || name == u"th")
            CS_TRY(table.startCell(attributes));
        QString style = attributes.value(u"style"_s) + m_styles.value(u'#' + attributes.value(u"id"_s));
        for (const QString &group : attributes.value(u"class"_s).simplified().split(u' '))
            style += m_styles.value(u'.' + group);
        if (attributes.contains(u"hidden"_s) || hides(style))
            table.markHidden();
        if (name == u"s" || name == u"del" || name == u"strike" || style.contains(u"line-through"))
            table.markStruck();
        return {};
    }

    /// Notes the classes and ids that a style sheet hides or strikes out.
    Result<void> addStyles(std::string_view text)
    {
        static const QRegularExpression name(uR"([.#][\w-]+(?=\s*(?:,|$)))"_s);
        m_openRule += toQString(text);
        if (text.find('}') == std::string_view::npos)
            return {};
        QStringList rules = m_openRule.split(u'}');
        m_openRule = rules.takeLast();
        for (const QString &rule : rules) {
            const QString style = rule.section(u'{', -1);
            if (!hides(style) && !style.contains(u"line-through"))
                continue;
            for (const QRegularExpressionMatch &match : name.globalMatch(rule.section(u'{', -2, -2)))
                m_styles.insert(match.captured(), hides(style) ? u"display:none"_s : u"line-through"_s);
        }
        return {};
    }

    Result<void> startTable()
    {
        const auto table = std::make_shared<StoredTable>(m_store);
        m_tables.push_back(table);
        table->traits.name = u"Table %1"_s.arg(m_tables.size());
        // A heading above it may give the currency or the scale.
        if (const QString above = tidy(std::exchange(m_outside, {})).simplified(); !above.isEmpty())
            table->traits.remarks.append({.name = u"note"_s, .text = above.toStdString()});
        m_open.emplace_back(table);
        return exceeds(std::ssize(m_tables), Limit::Sheets) ? pastLimit(Limit::Sheets) : Result<void>();
    }

    Result<void> end(const QString &name)
    {
        --m_depth;
        if (m_open.empty())
            return {};
        if (name == u"td" || name == u"th")
            return m_open.back().endCell();
        if (name == u"tr" || name == u"table")
            CS_TRY(m_open.back().endRow());
        if (name == u"table")
            m_open.pop_back();
        return {};
    }

    Result<void> addText(std::string_view text)
    {
        constexpr size_t longestHeading = 500;
        if ((m_open.empty() || !m_open.back().addText(text)) && m_outside.size() < longestHeading)
            m_outside += trimmed(text).empty() ? " " : text.substr(0, longestHeading);
        return {};
    }

    std::stop_token m_stop;
    htmlParserCtxt *m_parser = nullptr;
    Result<void> m_outcome;
    std::shared_ptr<CellStore> m_store = std::make_shared<CellStore>();
    Tables m_tables;
    std::vector<OpenHtmlTable> m_open;
    std::string m_outside;
    QString m_openRule;
    QHash<QString, QString> m_styles;
    int m_depth = 0;
};

} // namespace

Result<Tables> loadHtml(const QByteArray &bytes, bool isUtf8, const std::stop_token &stop)
{
    CS_LET(tables, HtmlReader(stop).read(bytes, isUtf8));
    if (tables.empty())
        return fail(
            ErrorCode::Unreadable,
            Tr::tr("The file is a web page with no table in it. Open it, and save it as XLSX or CSV."));
    return tables;
}

} // namespace countersign::intake
