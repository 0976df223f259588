#include "core/intake/table/SapList.h"

#include "core/base/Text.h"
#include "core/intake/common/Limits.h"
#include "core/intake/table/CellValues.h"
#include "core/intake/table/StoredTable.h"
#include "core/intake/values/Characters.h"

#include <QRegularExpression>

namespace countersign::intake {

namespace {

/// A text may hold a bar, so the header's bars say where the cells end. Empty if the row fits neither their
/// places nor their count.
QStringList cellsBetweenBars(const QString &row, const QString &header)
{
    if (row.size() == header.size()) {
        QStringList cells;
        for (qsizetype start = 1, bar = 0; (bar = header.indexOf(u'|', start)) > 0 && row[bar] == u'|';
             start = bar + 1)
            cells << row.sliced(start, bar - start);
        if (cells.size() + 1 == header.count(u'|'))
            return cells;
    }
    return row.count(u'|') == header.count(u'|') && row.endsWith(u'|')
               ? row.mid(1, row.size() - 2).split(u'|')
               : QStringList();
}

Result<void> addSapRow(StoredTable &table, const QString &row, const QString &header)
{
    const QStringList cells = cellsBetweenBars(row, header);
    if (cells.isEmpty())
        return table.spoilRow(row.toStdString(), Message::tr("The row's bars do not fit those of the header.",
                                                             "bars_out_of_place"));
    const bool isTotal = cells.first().trimmed().startsWith(u'*');
    for (int column = 0; column < cells.size(); ++column) {
        const std::string text = cells[column].trimmed().toStdString();
        // A subtotal repeats the name of its group, which is no payee there.
        if (!isTotal || isPlainlyAmount({text}) || currencyIn({text}))
            CS_TRY(table.addCell(column, text, Cell::Kind::Text));
        else if (column == 0)
            CS_TRY(table.addCell(column, "Total", Cell::Kind::Text));
    }
    return {};
}

} // namespace

bool looksLikeSapList(std::string_view text)
{
    constexpr size_t tellingBytes = 8000;
    static const QRegularExpression frame(
        uR"((?:^|\r)-{20,}\s*[\r\n]\|[^\r\n]*\|[^\r\n]*\|\s*[\r\n]\|?-{20})"_s,
        QRegularExpression::MultilineOption);
    return toQString(text.substr(0, tellingBytes)).contains(frame);
}

Result<Tables> loadSapList(const DecodedText &text, const std::stop_token &stop)
{
    static const QRegularExpression rule(uR"(^[-|\s]*$)"_s);
    const auto table = std::make_shared<StoredTable>(std::make_shared<CellStore>());
    table->traits.hasPages = true;
    std::string_view rest = text.body();
    QString header;
    bool isInFrame = false;
    for (int line = 1; !rest.empty(); ++line) {
        const std::string_view bytes = trimmed(takeLine(rest));
        if (stop.stop_requested())
            return cancelled();
        if (exceeds(std::ssize(bytes), Limit::CellBytes))
            return pastLimit(Limit::CellBytes, line);
        const QString row = toQString(bytes);
        const bool followsRow = std::exchange(isInFrame, row.startsWith(u'|'));
        // After the first page, what stands outside the frame is the title again. Within it, it is a row that
        // was broken.
        if (row.contains(rule) || row == header ||
            (!header.isEmpty() && !isInFrame && !followsRow && !row.contains(u'|')))
            continue;
        if (header.isEmpty() && isInFrame && row.count(u'|') > 2)
            header = row;
        CS_TRY(table->startRow(line));
        CS_TRY(header.isEmpty() ? table->addCell(0, row.simplified().toStdString(), Cell::Kind::Text)
                                : addSapRow(*table, row, header));
    }
    return Tables{table};
}

} // namespace countersign::intake
