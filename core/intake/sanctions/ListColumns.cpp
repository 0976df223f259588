#include "core/intake/sanctions/ListColumns.h"

#include "core/base/Text.h"
#include "core/base/Unicode.h"
#include "core/payments/Keys.h"

#include <QRegularExpression>

namespace countersign::intake {
namespace {

QStringList cellsAt(const QStringList &row, const QList<qsizetype> &columns)
{
    QStringList cells;
    for (const qsizetype column : columns) {
        if (!row.value(column).isEmpty())
            cells << row[column];
    }
    return cells;
}

} // namespace

ListColumns::ListColumns(const QStringList &header)
{
    static const QRegularExpression alias(
        uR"(^(alias(es|se)?|aliasnames?|akas?|akanames?|alsoknownas|(other|alternat(e|ive)|former|previous|trading|trade)names?)"
        uR"(|tradingas|dba|namenonlatinscript|weiterenamen|autresnoms|otrosnombres)\d*$)"_s);
    for (const QString &cell : header) {
        if (m_header.emplace_back(keys::plain(withoutAccents(cell))).contains(alias))
            m_aliases << m_header.size() - 1;
    }
    m_whole = named(u"namealiaswholename nameofindividualorentity name names fullname legalname primaryname "
                    u"sdnname entityname "
                    "companyname vendorname suppliername payeename partyname vendor vendors supplier payee "
                    "company entity "
                    "party beneficiary organisation organization firma firmenname nom nombre naam")
                  .mid(0, 1);
    const Columns given = named(u"firstname givenname forename vorname prenom");
    const Columns family = named(u"lastname familyname surname nachname");
    if (!given.isEmpty() && !family.isEmpty())
        m_parts = given + named(u"middlename") + family;
    else if (!given.isEmpty() && !m_whole.isEmpty())
        m_parts = given + std::exchange(m_whole, {});
    else if (m_whole.isEmpty())
        m_parts = named(
            u"name1 name2 name3 name4 name5 name6 namealiasfirstname namealiasmiddlename namealiaslastname");
    m_id = named(u"uniqueid groupid entityeureferencenumber entitylogicalid reference id uid entryid");
    m_programme = named(u"regimename regime entityregulationprogramme programme program programids "
                        u"committees sanctions dataset");
    m_type =
        named(u"designationtype grouptype entitysubjecttypeclassificationcode entitysubjecttype schema type");
    m_country = named(u"countries country land pays pais nationality nationalityies citizenship "
                      u"citizenshipcountrydescription "
                      "addresscountry addresscountrydescription");
    m_nameType = named(u"nametype aliastype");
    m_strength = named(u"aliasstrength aliasquality namealiasstrong");
    m_date = named(u"filegenerationdate lastseen");

    const auto has = [this](QStringView headers) { return named(headers).size() == headers.count(u' ') + 1; };
    m_publishedAs = has(u"namealiaswholename")         ? u"EU consolidated list"_s
                    : has(u"uniqueid name6")           ? u"UK Sanctions List"_s
                    : has(u"groupid name6")            ? u"OFSI consolidated list"_s
                    : has(u"nameofindividualorentity") ? u"Australian consolidated list"_s
                    : has(u"id schema name aliases")   ? u"OpenSanctions"_s
                                                       : QString();
}

ListColumns::Columns ListColumns::named(QStringView headers) const
{
    Columns columns;
    for (const QStringView header : headers.tokenize(u' ')) {
        if (const qsizetype column = m_header.indexOf(header); column >= 0)
            columns << column;
    }
    return columns;
}

QString ListColumns::idIn(const QStringList &row) const
{
    // Australia numbers an entry's aliases 12a, 12b and so on.
    static const QRegularExpression letterOfAlias(uR"(^\d+\K[a-z]+$)"_s);
    QString id = cellsAt(row, m_id).value(0);
    return m_nameType.isEmpty() ? id : id.remove(letterOfAlias);
}

QDate ListColumns::dateIn(const QStringList &row) const
{
    return listDateIn(cellsAt(row, m_date).value(0));
}

void ListColumns::addTo(ListEntry &entry, const QStringList &row) const
{
    static const QRegularExpression between(uR"([;|\n])"_s);
    static const QRegularExpression weak(u"^(low|weak|false)"_s, QRegularExpression::CaseInsensitiveOption);
    const bool isMain =
        cellsAt(row, m_nameType).value(0).compare("Primary Name"_L1, Qt::CaseInsensitive) == 0;
    // In a list of one column, a comma is part of the name.
    QStringList names = m_header.size() == 1 ? QStringList{row.join(", "_L1)}
                                             : cellsAt(row, m_whole) << cellsAt(row, m_parts).join(u' ');
    for (const QString &aliases : cellsAt(row, m_aliases))
        names += aliases.split(between);
    if (isMain)
        entry.names = names + entry.names;
    else if (!cellsAt(row, m_strength).value(0).contains(weak))
        entry.names += names;
    entry.programmes << cellsAt(row, m_programme).value(0);
    entry.countries += cellsAt(row, m_country);
    if (entry.type.isEmpty())
        entry.type = cellsAt(row, m_type).value(0);
    for (qsizetype column = 0; column < row.size(); ++column) {
        if (!m_date.contains(column))
            entry.note(row[column]);
    }
}

} // namespace countersign::intake
