#include "core/intake/sanctions/XmlLists.h"

#include "core/base/Text.h"
#include "core/intake/common/XmlStream.h"
#include "core/intake/values/Characters.h"

namespace countersign::intake {
namespace {

QStringList textsAt(const XmlElement &element, std::initializer_list<QStringView> paths)
{
    QStringList texts;
    for (const QStringView path : paths) {
        for (const XmlElement *found : element.all(path))
            texts << found->text;
    }
    return texts;
}

QStringList attributesAt(const XmlElement &element, QStringView path, QStringView attribute)
{
    QStringList values;
    for (const XmlElement *found : element.all(path))
        values << found->attribute(attribute);
    return values;
}

void noteAllOf(const XmlElement &element, ListEntry &entry)
{
    entry.note(element.text);
    for (const auto &[name, value] : element.attributes)
        entry.note(value);
    for (const XmlElement &child : element.children)
        noteAllOf(child, entry);
}

bool saysWeak(const QString &quality)
{
    return quality.startsWith("low"_L1, Qt::CaseInsensitive) ||
           quality.startsWith("weak"_L1, Qt::CaseInsensitive);
}

ListEntry entryOfUn(const XmlElement &party)
{
    ListEntry entry{
        party.at(u"REFERENCE_NUMBER").text,
        {textsAt(party, {u"FIRST_NAME", u"SECOND_NAME", u"THIRD_NAME", u"FOURTH_NAME"}).join(u' '),
         party.at(u"NAME_ORIGINAL_SCRIPT").text},
        {party.at(u"UN_LIST_TYPE").text},
        party.name.toLower(),
        textsAt(party, {u"NATIONALITY/VALUE", u"ENTITY_ADDRESS/COUNTRY", u"INDIVIDUAL_ADDRESS/COUNTRY"})};
    for (const XmlElement *alias : party.all(QString(party.name + "_ALIAS"_L1))) {
        if (!saysWeak(alias->at(u"QUALITY").text))
            entry.names << alias->at(u"ALIAS_NAME").text;
    }
    return entry;
}

ListEntry entryOfEu(const XmlElement &party)
{
    const QString reference = party.attribute(u"euReferenceNumber");
    ListEntry entry{reference.isEmpty() ? party.attribute(u"logicalId") : reference,
                    {},
                    attributesAt(party, u"regulation", u"programme"),
                    party.at(u"subjectType").attribute(u"code"),
                    attributesAt(party, u"citizenship", u"countryDescription") +
                        attributesAt(party, u"address", u"countryDescription")};
    for (const XmlElement *name : party.all(u"nameAlias")) {
        const QString whole = name->attribute(u"wholeName");
        if (name->attribute(u"strong") != "false"_L1)
            entry.names << (!whole.isEmpty()
                                ? whole
                                : QStringList{name->attribute(u"firstName"), name->attribute(u"middleName"),
                                              name->attribute(u"lastName")}
                                      .join(u' '));
    }
    return entry;
}

ListEntry entryOfUk(const XmlElement &party)
{
    ListEntry entry{party.at(u"UniqueID").text,
                    {},
                    {party.at(u"RegimeName").text},
                    party.at(u"IndividualEntityShip").text,
                    textsAt(party, {u"IndividualDetails/Individual/Nationalities/Nationality",
                                    u"Addresses/Address/AddressCountry"})};
    for (const XmlElement *name : party.all(u"Names/Name")) {
        const bool isMain = name->at(u"NameType").text.compare("Primary Name"_L1, Qt::CaseInsensitive) == 0;
        if (isMain || !saysWeak(name->at(u"AliasStrength").text))
            entry.names.insert(
                isMain ? 0 : entry.names.size(),
                textsAt(*name, {u"Name1", u"Name2", u"Name3", u"Name4", u"Name5", u"Name6"}).join(u' '));
    }
    entry.names += textsAt(party, {u"NonLatinNames/NonLatinName/NameNonLatinScript"});
    return entry;
}

ListEntry entryOfOfac(const XmlElement &party)
{
    // As its CSV files write it, so that either is an edition of the other.
    const auto nameOf = [](const XmlElement &of) {
        QStringList parts = textsAt(of, {u"lastName", u"firstName"});
        parts.removeAll(QString());
        return parts.join(", "_L1);
    };
    ListEntry entry{party.at(u"uid").text,
                    {nameOf(party)},
                    textsAt(party, {u"programList/program"}),
                    party.at(u"sdnType").text,
                    textsAt(party, {u"nationalityList/nationality/country", u"addressList/address/country"})};
    for (const XmlElement *alias : party.all(u"akaList/aka")) {
        if (!saysWeak(alias->at(u"category").text))
            entry.names << nameOf(*alias);
    }
    return entry;
}

/// OFAC's advanced layout tells of a party, its type and its programmes in three places.
class AdvancedOfac
{
public:
    Result<ListedNames> read(XmlStream &xml, const QString &fileName)
    {
        ListedNames list{ofacTitleOf(fileName)};
        while (xml.nextDescendant()) {
            if (xml.isAt(u"DateOfIssue")) {
                const XmlElement day = xml.takeElement();
                list.date = QDate(day.at(u"Year").text.toInt(), day.at(u"Month").text.toInt(),
                                  day.at(u"Day").text.toInt());
            } else if (xml.isAt(u"PartyType") || xml.isAt(u"PartySubType") || xml.isAt(u"List")) {
                const XmlElement value = xml.takeElement();
                m_values.insert(value.name + value.attribute(u"ID"), value);
            } else if (xml.isAt(u"DistinctParty")) {
                takeParty(xml.takeElement());
            } else if (xml.isAt(u"SanctionsEntry")) {
                takeListing(xml.takeElement());
            }
        }
        CS_TRY(xml.outcome());
        if (!m_isOnSdn.isEmpty())
            list.title = ofacTitleOf(std::ranges::count(m_isOnSdn, false) == 0 ? QString() : u"cons"_s);
        for (const ListEntry &entry : std::as_const(m_entries))
            CS_TRY(list.add(list.title, entry));
        return list;
    }

private:
    void takeParty(const XmlElement &party)
    {
        const XmlElement &profile = party.at(u"Profile");
        const XmlElement kind = m_values.value("PartySubType"_L1 + profile.attribute(u"PartySubTypeID"));
        ListEntry &entry = m_entries[profile.attribute(u"ID").isEmpty() ? party.attribute(u"FixedRef")
                                                                        : profile.attribute(u"ID")];
        entry.id = party.attribute(u"FixedRef");
        entry.type = kind.text == "Unknown"_L1
                         ? m_values.value("PartyType"_L1 + kind.attribute(u"PartyTypeID")).text
                         : kind.text;
        for (const XmlElement *alias : profile.all(u"Identity/Alias")) {
            QStringList names;
            for (const XmlElement *name : alias->all(u"DocumentedName"))
                names << textsAt(*name, {u"DocumentedNamePart/NamePartValue"}).join(", "_L1);
            if (alias->attribute(u"Primary") == "true"_L1)
                entry.names = names + entry.names;
            else if (alias->attribute(u"LowQuality") != "true"_L1)
                entry.names += names;
        }
        noteAllOf(party, entry);
    }

    void takeListing(const XmlElement &listing)
    {
        m_entries[listing.attribute(u"ProfileID")].programmes +=
            textsAt(listing, {u"SanctionsMeasure/Comment"});
        // A party of the other lists may be on the SDN list too.
        if (const QString name = m_values.value("List"_L1 + listing.attribute(u"ListID")).text;
            !name.isEmpty())
            m_isOnSdn[listing.attribute(u"ProfileID")] |= name.startsWith("SDN"_L1);
    }

    QHash<QString, XmlElement> m_values;
    QMap<QString, ListEntry> m_entries;
    QHash<QString, bool> m_isOnSdn;
};

struct XmlLayout {
    QStringView root;
    /// Empty for OFAC's, which goes by the file's name.
    QStringView title;
    std::array<QStringView, 2> entries;
    /// An attribute of the root, or an element.
    QStringView date;
    ListEntry (*entryOf)(const XmlElement &party);
};

constexpr auto xmlLayouts = std::to_array<XmlLayout>({
    {u"CONSOLIDATED_LIST", u"UN consolidated list", {u"INDIVIDUAL", u"ENTITY"}, u"dateGenerated", entryOfUn},
    {u"export", u"EU consolidated list", {u"sanctionEntity"}, u"generationDate", entryOfEu},
    {u"Designations", u"UK Sanctions List", {u"Designation"}, u"DateGenerated", entryOfUk},
    {u"sdnList", {}, {u"sdnEntry"}, u"Publish_Date", entryOfOfac},
});

Result<ListedNames> readInLayout(XmlStream &xml, const XmlLayout &layout, const QString &fileName)
{
    ListedNames list{layout.title.isEmpty() ? ofacTitleOf(fileName) : layout.title.toString(),
                     listDateIn(xml.reader().attributes().value(layout.date.toString()).toString())};
    std::optional<qint64> stated;
    qint64 count = 0;
    while (xml.nextDescendant()) {
        if (xml.isAt(layout.date)) {
            const QString day = xml.takeText().trimmed();
            list.date = layout.title.isEmpty() ? QDate::fromString(day, u"M/d/yyyy") : listDateIn(day);
        } else if (xml.isAt(u"Record_Count")) {
            stated = xml.takeText().toLongLong();
        } else if (std::ranges::count(layout.entries, xml.reader().name()) > 0) {
            const XmlElement party = xml.takeElement();
            ListEntry entry = layout.entryOf(party);
            noteAllOf(party, entry);
            CS_TRY(list.add(list.title, entry));
            ++count;
        }
    }
    CS_TRY(xml.outcome());
    if (stated.value_or(count) != count)
        return fail(ErrorCode::ControlTotals,
                    Tr::tr("The list says that it has %1 entries, and has %2.").arg(*stated).arg(count));
    return list;
}

} // namespace

Result<ListedNames> readXmlList(const QByteArray &bytes, const QString &fileName)
{
    XmlStream xml(bytes, {});
    if (xml.nextChild(0) && xml.isAt(u"Sanctions"))
        return AdvancedOfac().read(xml, fileName);
    const auto layout = std::ranges::find(xmlLayouts, xml.reader().name(), &XmlLayout::root);
    if (layout == xmlLayouts.end() || !xml.outcome())
        return fail(ErrorCode::Unreadable,
                    Tr::tr("This is XML or a web page, and no list of the UN, the EU, the UK or OFAC."));
    return readInLayout(xml, *layout, fileName);
}

} // namespace countersign::intake
