#include "core/intake/sanctions/ListReader.h"

#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/intake/common/EncodingQuestion.h"
#include "core/intake/table/ColumnNames.h"
#include "core/intake/table/CsvTable.h"
#include "core/payments/Keys.h"

#include <QFileInfo>
#include <QSet>
#include <QXmlStreamReader>

namespace countersign::intake {
namespace {

using Rows = QList<QStringList>;

constexpr qsizetype mostNames = 200'000;
constexpr qsizetype longestName = 1000;
constexpr qsizetype mostTitleRows = 10;

tl::unexpected<Error> unreadable(const QString &message)
{
    return fail(ErrorCode::Unreadable, message);
}

tl::unexpected<Error> tooManyNames()
{
    return fail(ErrorCode::LimitExceeded, Tr::tr("A list may have at most %1 names.").arg(mostNames));
}

/// The names of one INDIVIDUAL or ENTITY, at whose start the reader stands.
QList<ListedName> readUnEntry(QXmlStreamReader &xml)
{
    static const QStringList nameParts{u"FIRST_NAME"_s, u"SECOND_NAME"_s, u"THIRD_NAME"_s, u"FOURTH_NAME"_s};
    QStringList parts;
    QStringList others;
    QString listing = u"UN consolidated list"_s;
    const auto text = [&] {
        return xml.readElementText(QXmlStreamReader::IncludeChildElements).simplified();
    };
    while (xml.readNextStartElement()) {
        if (nameParts.contains(xml.name())) {
            parts << text();
        } else if (xml.name() == u"NAME_ORIGINAL_SCRIPT") {
            others << text();
        } else if (xml.name() == u"REFERENCE_NUMBER") {
            listing += ", "_L1 + text();
        } else if (xml.name().endsWith(u"_ALIAS")) {
            QHash<QString, QString> alias;
            while (xml.readNextStartElement()) {
                const QString field = xml.name().toString();
                alias.insert(field, text());
            }
            // The UN marks as "Low" the nicknames that do not suffice to identify anyone.
            if (alias.value(u"QUALITY"_s) != "Low"_L1)
                others << alias.value(u"ALIAS_NAME"_s);
        } else {
            xml.skipCurrentElement();
        }
    }
    QList<ListedName> names;
    for (const QString &name : QStringList{parts.join(u' ')} + others)
        names.append({name, listing});
    return names;
}

Result<ListedNames> readUnList(std::string_view text)
{
    QXmlStreamReader xml(QString::fromUtf8(text.data(), qsizetype(text.size())));
    if (!xml.readNextStartElement() || xml.name() != u"CONSOLIDATED_LIST")
        return unreadable(Tr::tr("This XML file is not the UN's consolidated list."));
    ListedNames list{u"UN consolidated list"_s};
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement &&
            (xml.name() == u"INDIVIDUAL" || xml.name() == u"ENTITY"))
            list.names += readUnEntry(xml);
        if (list.names.size() > mostNames)
            return tooManyNames();
    }
    if (xml.hasError())
        return unreadable(
            Tr::tr("The list is damaged at line %1: %2").arg(xml.lineNumber()).arg(xml.errorString()));
    return list;
}

Result<Rows> rowsOf(const DecodedText &text, char delimiter)
{
    Result<Rows> rows;
    CS_TRY(CsvTable(text, delimiter).forEachRow([&](const Row &row) {
        QStringList cells;
        for (const Cell &cell : row.cells)
            cells << (cell.text == "-0-" ? u""_s
                                         : QString::fromUtf8(cell.text.data(), qsizetype(cell.text.size())));
        if (!row.flaw.isEmpty())
            rows = unreadable(
                Tr::tr("Line %1 of the list cannot be read: %2").arg(row.line).arg(row.flaw.translated()));
        else if (rows->size() > mostNames)
            rows = tooManyNames();
        else if (!keys::plain(cells.join(QString())).isEmpty() && !cells.first().startsWith("sep="_L1))
            rows->append(cells);
        return rows.has_value();
    }));
    return rows;
}

/// With the delimiter that splits the most rows.
Result<Rows> readTable(const DecodedText &text)
{
    const auto splitRows = [](const Result<Rows> &rows) {
        return rows ? std::ranges::count_if(*rows, [](const QStringList &row) { return row.size() > 1; })
                    : -1;
    };
    std::optional<Result<Rows>> best;
    for (const char delimiter : CsvTable::delimitersToTry(text)) {
        if (Result<Rows> rows = rowsOf(text, delimiter); !best || splitRows(rows) > splitRows(*best))
            best = std::move(rows);
    }
    return best ? *best : rowsOf(text, ',');
}

bool isNumber(const QString &cell)
{
    return !cell.isEmpty() && std::ranges::all_of(cell, [](QChar c) { return c.isDigit(); });
}

/// OFAC's files have no header. sdn.csv has 12 columns, from the entry's number and name; alt.csv has 5.
std::optional<ListedNames> readOfac(const Rows &rows, const QString &fileName)
{
    static const QStringList aliasKinds{u"aka"_s, u"fka"_s, u"nka"_s};
    const auto isEntry = [](const QStringList &row) { return row.size() == 12 && isNumber(row[0]); };
    const auto isAlias = [](const QStringList &row) {
        return row.size() >= 4 && isNumber(row[0]) && aliasKinds.contains(row[2]);
    };
    const bool aliases = std::ranges::count_if(rows, isAlias) * 2 > rows.size();
    if (!aliases && std::ranges::count_if(rows, isEntry) * 2 <= rows.size())
        return std::nullopt;

    // The consolidated list has the same layout, and only its file names (cons_prim.csv) tell it apart.
    const QString family =
        fileName.startsWith("cons"_L1, Qt::CaseInsensitive) ? u"OFAC consolidated"_s : u"OFAC SDN"_s;
    ListedNames list{aliases ? family + " aliases"_L1 : family};
    for (const QStringList &row : rows) {
        const QString entry = u"%1, entry %2"_s.arg(family, row[0]);
        if (isNumber(row[0]))
            list.names.append(
                aliases ? ListedName{row.value(3), entry}
                        : ListedName{row.value(1),
                                     u"%1, %2"_s.arg(entry, row.value(3).replace("] ["_L1, ", "_L1))});
    }
    return list;
}

/// The columns that make up a name, if the row is a header.
QList<qsizetype> nameColumnsIn(const QStringList &row)
{
    const auto columnOf = [&](const QString &headers) {
        const QStringList names = headers.split(u' ');
        return std::ranges::find_if(row,
                                    [&](const QString &cell) { return names.contains(keys::plain(cell)); }) -
               row.begin();
    };
    const qsizetype given = columnOf(u"firstname givenname forename"_s);
    const qsizetype family = columnOf(u"lastname familyname surname"_s);
    if (given < row.size() && family < row.size())
        return {given, family};
    const qsizetype whole =
        columnOf(u"name names fullname vendor vendors vendorname supplier suppliername payee payeename "
                 "company companyname entity entityname party beneficiary nom nombre naam"_s);
    return whole < row.size() ? QList{whole} : QList<qsizetype>();
}

/// With no header, "Doe, John" may be one name, or a name and a remark. Blocking both readings is safe.
QStringList namesWithoutHeader(const Rows &rows)
{
    const bool isTable = std::ranges::all_of(rows, [](const QStringList &row) { return row.size() > 1; });
    QStringList names;
    for (QStringList row : rows) {
        row.removeIf([](const QString &cell) { return cell.isEmpty() || isNumber(cell); });
        names << row.value(0);
        const QString whole = row.join(", "_L1);
        if ((!isTable || !row.value(0).contains(u' ')) &&
            keys::nameWords(whole) != keys::nameWords(row.value(0)))
            names << whole;
    }
    return names;
}

QStringList namesInBlockList(const Rows &rows)
{
    for (qsizetype header = 0; header < std::min(rows.size(), mostTitleRows); ++header) {
        const QList<qsizetype> columns = nameColumnsIn(rows[header]);
        if (columns.isEmpty())
            continue;
        QStringList names;
        for (const QStringList &row : rows.sliced(header + 1)) {
            QStringList parts;
            for (const qsizetype column : columns)
                parts << row.value(column);
            // In a list of one column, a comma is part of the name.
            names << (rows[header].size() == 1 ? row.join(", "_L1) : parts.join(u' '));
        }
        return names;
    }
    return namesWithoutHeader(rows);
}

/// Taken for a block list, a payment run would block every vendor in it.
bool holdsPayments(const Rows &rows)
{
    return std::ranges::any_of(rows.first(std::min(rows.size(), mostTitleRows)), [](const QStringList &row) {
        const auto names = [&](Content content) {
            return std::ranges::any_of(
                row, [&](const QString &cell) { return columnNamed(cell).content == content; });
        };
        return !nameColumnsIn(row).isEmpty() && names(Content::Amount) && names(Content::Date);
    });
}

Result<ListedNames> readAnyList(const Source &source)
{
    if (source.bytes.startsWith("PK\3\4") || source.bytes.startsWith("\xd0\xcf\x11\xe0"))
        return unreadable(Tr::tr("This is a workbook or an archive. Save the list as CSV."));
    const QList<LikelyEncoding> likely = likelyEncodings(source.bytes);
    if (likely.isEmpty())
        return unreadable(Tr::tr("The list has no names."));
    CS_LET(text, decode(source.bytes, likely.first().name));
    if (QByteArrayView(text.body()).trimmed().startsWith('<'))
        return readUnList(text.body());
    CS_LET(rows, readTable(text));
    const QString fileName = QFileInfo(source.name).fileName();
    if (std::optional<ListedNames> ofac = readOfac(rows, fileName))
        return *ofac;
    if (holdsPayments(rows))
        return unreadable(
            Tr::tr("This file has dates and amounts, as payments do. A list needs only names."));
    ListedNames list{fileName};
    const QStringList names = namesInBlockList(rows);
    // A garbled name would match no vendor.
    if (encodingQuestion(names, likely))
        return unreadable(Tr::tr("The encoding of the list’s names is not certain. Save it as UTF-8."));
    for (const QString &name : names)
        list.names.append({name, u"block list %1"_s.arg(fileName)});
    return list;
}

} // namespace

Result<ListedNames> readSanctionsList(const Source &source)
{
    Result<ListedNames> list = readAnyList(source);
    if (list) {
        list->names.removeIf([](const ListedName &listed) { return keys::plain(listed.name).isEmpty(); });
        if (list->names.isEmpty())
            list = unreadable(Tr::tr("The list has no names."));
        else if (std::ranges::any_of(
                     list->names, [](const ListedName &listed) { return listed.name.size() > longestName; }))
            list = fail(ErrorCode::LimitExceeded,
                        Tr::tr("A name may have at most %1 characters.").arg(longestName));
    }
    if (!list)
        return fail(list.error().code, u"%1: %2"_s.arg(source.name, list.error().message));
    return list;
}

QByteArray packNames(const QList<ListedName> &names)
{
    QString text;
    for (const ListedName &listed : names)
        text += listed.name.simplified() + u'\t' + listed.listing.simplified() + u'\n';
    return text.toUtf8();
}

QList<ListedName> unpackNames(const QByteArray &bytes)
{
    QList<ListedName> names;
    const QString text = QString::fromUtf8(bytes);
    for (const QStringView line : QStringView(text).split(u'\n', Qt::SkipEmptyParts)) {
        const qsizetype tab = line.indexOf(u'\t');
        names.append({line.left(tab).toString(), line.mid(tab + 1).toString()});
    }
    return names;
}

QList<ListedName> namesDropped(const QByteArray &earlier, const QByteArray &later)
{
    QSet<QString> kept;
    for (const ListedName &listed : unpackNames(later))
        kept << listed.name;
    QList<ListedName> dropped = unpackNames(earlier);
    dropped.removeIf([&](const ListedName &listed) { return kept.contains(listed.name); });
    return dropped;
}

} // namespace countersign::intake
