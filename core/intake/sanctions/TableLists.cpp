#include "core/intake/sanctions/TableLists.h"

#include "core/base/Text.h"
#include "core/intake/sanctions/ListColumns.h"
#include "core/intake/values/Characters.h"
#include "core/payments/Countries.h"
#include "core/payments/Keys.h"

#include <QRegularExpression>

#include <span>

namespace countersign::intake {
namespace {

using PlainRows = QList<PlainRow>;

bool isAllDigits(const QString &cell)
{
    return !cell.isEmpty() && std::ranges::all_of(cell, isDigit);
}

template <typename Values, typename Predicate>
bool mostOf(const Values &values, Predicate holds)
{
    return std::ranges::count_if(values, holds) * 2 > std::ssize(values);
}

tl::unexpected<Error> cutOff()
{
    return fail(ErrorCode::Unreadable,
                Tr::tr("The list ends in the middle of a row, so its download was cut off."));
}

tl::unexpected<Error> noColumnOfNames()
{
    return fail(ErrorCode::Unreadable,
                Tr::tr("The list has no names. If a column holds them, give it the header “name”."));
}

// OFAC's files have no header. sdn.csv has 12 columns, from the entry's number and name; alt.csv has 5.
enum OfacColumn {
    OfacId,
    OfacName,
    OfacType,
    OfacProgramme,
    OfacAlias = OfacProgramme,
    OfacFlag = 9,
    OfacRemarks = 11
};

bool isOfacEntry(const PlainRow &row)
{
    return row.cells.size() == OfacRemarks + 1 && isAllDigits(row.cells[OfacId]);
}

bool isOfacAlias(const PlainRow &row)
{
    const QString kind = row.cells.value(OfacType);
    return isAllDigits(row.cells[OfacId]) && (kind == u"aka" || kind == u"fka" || kind == u"nka");
}

Result<ListedNames> readOfac(const PlainRows &rows, const QString &fileName, bool areAliases)
{
    static const QRegularExpression nationality(uR"(\b(?:nationality|citizen) ([^;.]+))"_s);
    const QString family = ofacTitleOf(fileName);
    ListedNames list{areAliases ? family + " aliases"_L1 : family};
    for (const PlainRow &row : rows) {
        QStringList cells = row.cells;
        std::ranges::replace(cells, "-0-"_L1, QString());
        ListEntry entry{cells[OfacId], {cells.value(areAliases ? OfacAlias : OfacName)}};
        if (!areAliases) {
            entry.programmes = cells.value(OfacProgramme).split("] ["_L1);
            entry.type = cells.value(OfacType).isEmpty() ? u"entity"_s : cells[OfacType];
            entry.countries = {cells.value(OfacFlag),
                               nationality.match(cells.value(OfacRemarks)).captured(1)};
        }
        entry.note(cells.join(u'\t'));
        if (isAllDigits(entry.id))
            CS_TRY(list.add(family, entry));
    }
    return list;
}

/// "Report Date: 02-Mar-2026" and "Last Updated,02/03/2026".
QDate dateInTitles(const PlainRows &titles)
{
    static const QRegularExpression label(uR"((?:date|updated|as of|stand)\W+(.+))"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    for (const PlainRow &title : titles) {
        if (const QDate day = listDateIn(label.match(title.cells.join(u' ')).captured(1)); day.isValid())
            return day;
    }
    return {};
}

Result<ListedNames> readUnderHeader(const PlainTable &table, qsizetype header, const ListColumns &columns,
                                    const QString &fileName)
{
    const bool isOwn = columns.publishedAs().isEmpty();
    if (table.isCutOff && !isOwn)
        return cutOff();
    ListedNames list{isOwn ? fileName : columns.publishedAs(), dateInTitles(table.rows.first(header))};
    QList<ListEntry> entries;
    QHash<QString, qsizetype> placeOfId;
    for (const PlainRow &row : std::span(table.rows).subspan(size_t(header) + 1)) {
        if (row.cells == table.rows[header].cells)
            continue;
        const QString id = columns.idIn(row.cells);
        // In a list of one's own, "reference" may be that of a case with several parties.
        if (isOwn || id.isEmpty() || !placeOfId.contains(id)) {
            placeOfId.insert(id, entries.size());
            entries.append({id});
        }
        columns.addTo(entries[placeOfId.value(id)], row.cells);
        list.date = std::max(list.date, columns.dateIn(row.cells));
    }
    for (const ListEntry &entry : std::as_const(entries))
        CS_TRY(list.add(isOwn ? u"block list %1"_s.arg(fileName) : list.title, entry));
    return list;
}

/// Whether rows without a header are a server's excuse, or a table of something other than parties.
bool holdsNoParties(const PlainRows &rows)
{
    constexpr qsizetype longestExcuse = 10;
    constexpr qsizetype widestOwnList = 4;
    static const QRegularExpression excuse(
        uR"(\b(error|not found|forbidden|denied|unavailable|unauthori[sz]ed|bad (gateway|request)|too many requests|timed? ?out)"
        uR"(|try again|maintenance|(log|sign) ?in|expired|redirect\w*|moved permanently|rate limit\w*)\b)"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression heading(
        uR"(^(.* )?(id|date|country|programme|program|type|address|reference)$)"_s);
    const QStringList &first = rows.first().cells;
    return (rows.size() <= longestExcuse &&
            std::ranges::any_of(rows,
                                [](const PlainRow &row) { return row.cells.join(u' ').contains(excuse); })) ||
           std::ranges::any_of(first, [](const QString &cell) { return wordsOf(cell).contains(heading); }) ||
           mostOf(rows, [](const PlainRow &row) {
               return row.cells.size() > widestOwnList || row.cells.contains("-0-"_L1);
           });
}

/// With no header, "Doe, John" may be one name, or a name and a remark. Blocking both readings is safe.
Result<ListedNames> readWithoutHeader(const PlainRows &rows, const QString &fileName)
{
    if (holdsNoParties(rows))
        return noColumnOfNames();
    const bool isTable = std::ranges::all_of(rows, [](const PlainRow &row) { return row.cells.size() > 1; });
    ListedNames list{fileName};
    for (const PlainRow &row : rows) {
        QStringList cells = row.cells;
        cells.removeIf([](const QString &cell) { return cell.isEmpty() || isAllDigits(cell); });
        ListEntry entry{.names = {cells.value(0)}};
        const QString whole = cells.join(", "_L1);
        if ((!isTable || !cells.value(0).contains(u' ')) &&
            keys::nameWords(whole) != keys::nameWords(cells.value(0)))
            entry.names << whole;
        entry.note(whole);
        CS_TRY(list.add(u"block list %1"_s.arg(fileName), entry));
    }
    return list;
}

/// A code, a date or a country.
bool isNoName(const ListedName &listed)
{
    const QString main = listed.mainName.isEmpty() ? listed.name : listed.mainName;
    return std::ranges::count_if(main, isDigit) >=
               std::max<qsizetype>(2,
                                   std::ranges::count_if(main, [](QChar c) { return c.isLetter(); }) - 1) ||
           (main.size() == 2 && !countryCodeOf(main).isEmpty());
}

} // namespace

Result<ListedNames> readTableList(const PlainTable &table, const QString &fileName)
{
    const PlainRows &rows = table.rows;
    if (const bool areAliases = mostOf(rows, isOfacAlias); areAliases || mostOf(rows, isOfacEntry))
        return table.isCutOff && isAllDigits(rows.last().cells.first())
                   ? cutOff()
                   : readOfac(rows, fileName, areAliases);
    if (holdsPayments(table))
        return fail(ErrorCode::Unreadable,
                    Tr::tr("This file has dates and amounts, as payments do. A list needs only names."));
    qsizetype header = 0;
    while (header < std::min(rows.size(), mostTitleRows) && !ListColumns(rows[header].cells).hasNames())
        ++header;
    CS_LET(list, header < std::min(rows.size(), mostTitleRows)
                     ? readUnderHeader(table, header, ListColumns(rows[header].cells), fileName)
                     : readWithoutHeader(rows, fileName));
    if (mostOf(list.names, isNoName))
        return noColumnOfNames();
    return std::move(list);
}

Result<PlainTable> splitEuList(const QString &text)
{
    // A cell is in quotes only if they close right before its end.
    static const QRegularExpression quoted(
        uR"re(\G(?|"((?:[^"]++|"")*+)"(?=[;\r\n]|$)|([^;\r\n]*+))(;|[\r\n]+|$))re"_s);
    static const QRegularExpression bare(uR"re(\G([^;\r\n]*+)(;|[\r\n]+|$))re"_s);
    const auto rowAt = [&](qsizetype &place, const QRegularExpression &cell) {
        QStringList cells;
        for (bool goesOn = true; goesOn;) {
            const QRegularExpressionMatch match =
                cell.match(text, place, QRegularExpression::NormalMatch,
                           QRegularExpression::DontCheckSubjectStringMatchOption);
            cells << (match.capturedLength(1) == 0 ? QString()
                                                   : tidy(match.captured(1).replace("\"\""_L1, "\""_L1)));
            place = match.hasMatch() ? match.capturedEnd() : text.size();
            goesOn = match.capturedView(2) == u";";
        }
        return cells;
    };
    PlainTable table;
    for (qsizetype place = 0; place < text.size();) {
        const qsizetype start = place;
        QStringList cells = rowAt(place, quoted);
        const qsizetype width = table.rows.isEmpty() ? cells.size() : table.rows.first().cells.size();
        if (cells.size() != width)
            cells = rowAt(place = start, bare);
        if (cells.size() != width && place >= text.size())
            return cutOff();
        if (cells.size() != width)
            return fail(ErrorCode::Unreadable, Tr::tr("Row %1 of the list has %2 cells, and its header %3.")
                                                   .arg(table.rows.size() + 1)
                                                   .arg(cells.size())
                                                   .arg(width));
        table.rows.append({int(table.rows.size()) + 1, cells});
    }
    return table;
}

} // namespace countersign::intake
