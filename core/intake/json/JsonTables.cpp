#include "core/intake/json/JsonTables.h"

#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/intake/common/Limits.h"
#include "core/intake/json/JsonEvents.h"
#include "core/intake/table/Remarks.h"
#include "core/intake/table/StoredTable.h"
#include "core/intake/values/Characters.h"

#include <QSet>
#include <algorithm>
#include <unordered_map>

namespace countersign::intake {
namespace {

/// The lines of offsets that are asked for in order.
class LineCounter
{
public:
    explicit LineCounter(std::string_view text) : m_text(text) {}

    int lineAt(size_t offset)
    {
        for (; m_offset < offset; ++m_offset)
            m_line += m_text[m_offset] == '\n' ||
                      (m_text[m_offset] == '\r' && m_text.substr(m_offset, 2) != "\r\n");
        return m_line;
    }

private:
    std::string_view m_text;
    size_t m_offset = 0;
    int m_line = 1;
};

/// The keys that lead to the current value.
class Path
{
public:
    void open() { m_starts.push_back(m_text.size()); }
    void close()
    {
        m_text.resize(m_starts.back());
        m_starts.pop_back();
    }
    void key(const std::string &name)
    {
        m_text.resize(m_starts.back());
        m_text += (m_text.empty() ? "" : ".") + name.substr(0, 200);
    }
    const std::string &text() const { return m_text; }
    size_t depth() const { return m_starts.size(); }

private:
    std::string m_text;
    std::vector<size_t> m_starts;
};

/// What the keys of a document name. There are few, and each comes often.
class KeyNames
{
public:
    const ColumnName &of(const std::string &key)
    {
        const auto [entry, isNew] = m_names.try_emplace(key);
        if (isNew)
            entry->second = columnNamed(toQString(key));
        return entry->second;
    }

    bool isFull() const { return exceeds(std::ssize(m_names), Limit::Columns); }

private:
    std::unordered_map<std::string, ColumnName> m_names;
};

/// Makes a row of each value that it hears: of an object by its keys, and of an array by position.
class RowMaker : public JsonListener
{
public:
    RowMaker(std::string_view text, LineCounter &lines, std::shared_ptr<CellStore> store)
        : m_text(text),
          m_lines(lines),
          m_table(std::make_shared<StoredTable>(std::move(store)))
    {
        m_table->traits.isJson = true;
    }

    bool isInRow() const { return m_path.depth() > 0; }

    Result<void> open(bool isArray, size_t offset) override
    {
        if (!isInRow()) {
            CS_TRY(start(offset));
            m_position = isArray ? 0 : -1;
            m_hasObjects = m_hasObjects || !isArray;
        } else if (isArray && m_skippedDepth == 0) {
            m_skippedDepth = m_path.depth() + 1;
        }
        if (m_position >= 0 && m_path.depth() == 1)
            ++m_position;
        m_path.open();
        return {};
    }

    Result<void> close(size_t offset) override
    {
        m_skippedDepth = m_skippedDepth == m_path.depth() ? 0 : m_skippedDepth;
        m_path.close();
        if (isInRow())
            return {};
        m_table->endRow(offset);
        if (m_position >= 0 && m_hasObjects)
            m_flaw = Message::tr("This is not a JSON object.", "not_an_object");
        return m_flaw.isEmpty() ? Result<void>()
                                : m_table->spoilRow(m_text.substr(m_begin, offset - m_begin), m_flaw);
    }

    void key(std::string &name, bool isRepeated) override
    {
        m_path.key(name);
        if (m_skippedDepth != 0 &&
            (m_keys.isFull() || (m_keys.of(name).content == Field::Vendor && m_keys.of(name).rank > 1)))
            m_flaw =
                Message::tr("The list “%1” within this row may hold further payments.", "payments_within_row")
                    .arg(toQString(m_path.text()));
        if (isRepeated)
            m_flaw =
                Message::tr("The key “%1” is there twice.", "repeated_key").arg(toQString(m_path.text()));
    }

    Result<void> value(std::string_view text, Cell::Kind kind, Span span) override
    {
        if (!isInRow())
            return spoil(span, Message::tr("This is not a JSON object.", "not_an_object"));
        if (m_position >= 0)
            return m_path.depth() == 1 ? m_table->addCell(m_position++, text, kind) : Result<void>();
        if (m_skippedDepth != 0)
            return {};
        const auto [entry, isNew] = m_columns.try_emplace(m_path.text(), int(m_names.size()));
        if (isNew) {
            m_names.push_back(m_path.text());
            m_lastRows.push_back(0);
        }
        if (exceeds(std::ssize(m_names), Limit::Columns))
            return pastLimit(Limit::Columns);
        if (std::exchange(m_lastRows[entry->second], m_rowCount) == m_rowCount)
            m_flaw =
                Message::tr("The key “%1” is there twice.", "repeated_key").arg(toQString(m_path.text()));
        return m_table->addCell(entry->second, text, kind);
    }

    /// Lists a piece of text that is no object. It replaces the row that was begun within it.
    Result<void> spoil(Span span, const Message &flaw)
    {
        if (m_rowCount == 0 || m_begin < span.begin)
            CS_TRY(start(span.begin));
        m_path = {};
        m_skippedDepth = 0;
        m_table->endRow(span.end);
        ++m_spoiltCount;
        return m_table->spoilRow(m_text.substr(span.begin, span.end - span.begin), flaw);
    }

    /// Whether it heard nothing but bare values.
    bool hasOnlyValues() const { return m_rowCount > 0 && m_spoiltCount == m_rowCount; }

    std::shared_ptr<StoredTable> finish(const QString &name)
    {
        if (m_hasObjects)
            m_table->setColumnNames(std::move(m_names));
        m_table->traits.name = name;
        return m_table;
    }

private:
    Result<void> start(size_t offset)
    {
        ++m_rowCount;
        m_begin = offset;
        m_flaw = {};
        return m_table->startRow(m_lines.lineAt(offset), offset);
    }

    std::string_view m_text;
    LineCounter &m_lines;
    std::shared_ptr<StoredTable> m_table;
    Path m_path;
    std::unordered_map<std::string, int> m_columns;
    std::vector<std::string> m_names;
    KeyNames m_keys;
    /// For each column, the row in which it was last seen.
    std::vector<int> m_lastRows;
    int m_rowCount = 0;
    int m_spoiltCount = 0;
    size_t m_begin = 0;
    /// The next cell of a row that is an array, or -1.
    int m_position = -1;
    /// The depth of an array within the row, whose values belong to no column.
    size_t m_skippedDepth = 0;
    bool m_hasObjects = false;
    Message m_flaw;
};

/// Finds the lists in a document, and the values beside them.
class ListFinder : public JsonListener
{
public:
    explicit ListFinder(std::string_view text) : m_text(text), m_lines(text) {}

    std::vector<std::shared_ptr<StoredTable>> lists;
    QList<Remark> remarks;
    QString repeatedKey;
    QString strayAmount;

    Result<void> open(bool isArray, size_t offset) override
    {
        if (m_rows)
            return m_rows->open(isArray, offset);
        if (isArray)
            m_rows.emplace(m_text, m_lines, m_store);
        else
            m_path.open();
        return {};
    }

    Result<void> close(size_t offset) override
    {
        if (m_rows && m_rows->isInRow())
            return m_rows->close(offset);
        if (!m_rows)
            m_path.close();
        else if (!m_rows->hasOnlyValues())
            lists.push_back(m_rows->finish(toQString(m_path.text())));
        m_rows.reset();
        return exceeds(std::ssize(lists), Limit::Sheets) ? pastLimit(Limit::Sheets) : Result<void>();
    }

    void key(std::string &name, bool isRepeated) override
    {
        if (m_rows)
            return m_rows->key(name, isRepeated);
        m_path.key(name);
        if (isRepeated)
            repeatedKey = toQString(m_path.text());
    }

    Result<void> value(std::string_view text, Cell::Kind kind, Span span) override
    {
        if (m_rows)
            return m_rows->value(text, kind, span);
        noteStrayAmount(text);
        if (!text.empty() && text.size() < 100 && !exceeds(remarks.size(), Limit::Columns))
            remarks.append({toQString(m_path.text()), std::string(text), kind == Cell::Kind::Number,
                            m_lines.lineAt(span.begin), span});
        return {};
    }

private:
    void noteStrayAmount(std::string_view text)
    {
        if (!strayAmount.isEmpty() || text.find_first_of("123456789") == std::string_view::npos)
            return;
        const QString path = toQString(m_path.text());
        if (m_keys.isFull()) {
            strayAmount = path;
            return;
        }
        // "amount": {"value": 5} has its name one level up.
        const auto isAmount = [&](const QString &key) {
            return holdsMoney(m_keys.of(key.toStdString()).content);
        };
        const auto sumsUp = [](const QString &key) { return statesTotal({key}) || statesCount({key}); };
        const QStringList keys = path.split(u'.');
        if (std::ranges::any_of(keys, isAmount) && std::ranges::none_of(keys, sumsUp))
            strayAmount = path;
    }

    KeyNames m_keys;
    std::string_view m_text;
    LineCounter m_lines;
    std::shared_ptr<CellStore> m_store = std::make_shared<CellStore>();
    Path m_path;
    std::optional<RowMaker> m_rows;
};

Span spanOf(std::string_view part, const DecodedText &text)
{
    const auto begin = size_t(part.data() - text.view().data());
    return {begin, begin + part.size()};
}

bool namesOnePayment(const QList<Remark> &remarks)
{
    const auto names = [&](Field content) {
        return std::ranges::any_of(remarks, [&](const Remark &remark) {
            const ColumnName name = columnNamed(remark.name);
            return name.content == content && name.rank > 1;
        });
    };
    return names(Field::Vendor) && names(Field::Amount);
}

/// A total that stands in one object with a payee is that payee's amount.
QString totalOfAPayee(const QList<Remark> &remarks)
{
    QSet<QString> withPayee;
    for (const Remark &remark : remarks) {
        if (const ColumnName name = columnNamed(remark.name.section(u'.', -1));
            name.content == Field::Vendor && name.rank > 1)
            withPayee << remark.name.section(u'.', 0, -2);
    }
    const auto total = std::ranges::find_if(remarks, [&](const Remark &remark) {
        return remark.name.contains(u'.') && withPayee.contains(remark.name.section(u'.', 0, -2)) &&
               statesTotal(remark);
    });
    return total != remarks.end() ? total->name : QString();
}

std::string_view withoutComments(std::string_view text)
{
    for (text = trimmed(text); text.starts_with("//"); text = trimmed(text))
        takeLine(text);
    return text;
}

} // namespace

bool looksLikeJson(std::string_view text)
{
    text = withoutComments(text);
    if (!text.starts_with('['))
        return text.starts_with('{');
    // "[1] pay Acme" and "[ ] pay Acme" are text.
    text = withoutComments(text.substr(1));
    return text.starts_with('{') || text.starts_with('[') || text.starts_with('"') || text == "]";
}

bool looksLikeJsonLines(std::string_view text)
{
    text = withoutComments(text);
    const std::string_view first = trimmed(takeLine(text));
    return first.size() > 1 && first.starts_with('{') && !first.ends_with('[') && !first.ends_with(',') &&
           withoutComments(text).starts_with('{');
}

Result<Tables> loadJson(const DecodedText &text, const std::stop_token &stop)
{
    // The parser counts lines from where it starts, so it starts on line 1.
    const Span body = spanOf(text.body(), text);
    ListFinder finder(text.view());
    CS_TRY(parseJson(text.view(), body, finder, stop));
    const auto listsPayments = [](const auto &list) { return Outline(*list, {}).namesVendorAndAmount(); };
    const bool isObject = withoutComments(text.body()).starts_with('{');
    if (isObject && (finder.lists.empty() || (namesOnePayment(finder.remarks) &&
                                              std::ranges::none_of(finder.lists, listsPayments)))) {
        LineCounter lines(text.view());
        RowMaker rows(text.view(), lines, std::make_shared<CellStore>());
        CS_TRY(parseJson(text.view(), body, rows, stop));
        return Tables{rows.finish({})};
    }
    for (const auto &list : finder.lists) {
        list->traits.remarks = finder.remarks;
        list->traits.repeatedKey = finder.repeatedKey;
        list->traits.strayAmount =
            finder.strayAmount.isEmpty() ? totalOfAPayee(finder.remarks) : finder.strayAmount;
    }
    return Tables(finder.lists.begin(), finder.lists.end());
}

Result<Tables> loadJsonLines(const DecodedText &text, const std::stop_token &stop)
{
    LineCounter lines(text.view());
    RowMaker rows(text.view(), lines, std::make_shared<CellStore>());
    std::string_view rest = text.body();
    for (qint64 count = 1; !rest.empty(); ++count) {
        if (exceeds(count, Limit::Rows))
            return pastLimit(Limit::Rows);
        const std::string_view line = withoutComments(takeLine(rest));
        const Result<void> parsed =
            line.empty() ? Result<void>() : parseJson(text.view(), spanOf(line, text), rows, stop);
        if (!parsed && parsed.error().code != ErrorCode::Unreadable)
            return fail(parsed.error());
        if (!parsed)
            CS_TRY(rows.spoil(spanOf(line, text), Message::tr("The line is not valid JSON.", "not_json")));
    }
    return Tables{rows.finish({})};
}

} // namespace countersign::intake
