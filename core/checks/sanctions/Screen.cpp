#include "core/checks/sanctions/Screen.h"

#include "core/base/Sha256.h"
#include "core/base/Text.h"

namespace countersign::checks {
namespace {

/// A party is often on two or three lists. More would only bury the closest.
constexpr qsizetype mostHitsOfAParty = 3;
constexpr int scoreOfListedName = 100;
constexpr int scoreOfResemblance = 96;

Message::Argument entryOf(const ListedName &listed)
{
    QList<Message> clauses{Message::verbatim(listed.listing)};
    const auto add = [&](const Message &clause, const QString &value) {
        if (!value.isEmpty())
            clauses << clause.arg(value);
    };
    add(Message::tr("an alias of %1", "listed_alias_of"), listed.mainName);
    add(Message::tr("programme: %1", "listed_programme"), listed.programme);
    add(Message::tr("type: %1", "listed_type"), listed.type);
    add(Message::tr("country: %1", "listed_country"), listed.country);
    return clauses.size() == 1 ? Message::Argument(listed.listing) : Message::list(clauses);
}

Finding findingOfHit(const QString &party, const ListedName &listed, NameIndex::Fit fit)
{
    const bool isExact = fit <= NameIndex::Fit::Letters;
    const Message sentence =
        isExact ? Message::tr("%1 matches the listed name “%2” (%3)", "listed_name")
        : fit == NameIndex::Fit::Cut
            ? Message::tr("%1 may have been cut short, and is the start of the listed name “%2” (%3)",
                          "starts_listed_name")
            : Message::tr("%1 closely resembles the listed name “%2” (%3)", "resembles_listed_name");
    return {.kind = FindingKind::Sanctions,
            .message = sentence.arg(party, listed.name, entryOf(listed)),
            .score = isExact ? scoreOfListedName : scoreOfResemblance};
}

} // namespace

SanctionsScreen::SanctionsScreen(QList<ListedName> names, const QList<ClearedHit> &cleared)
    : m_names(std::move(names))
{
    QStringList texts;
    for (int name = 0; name < m_names.size(); ++name) {
        const ListedName &listed = m_names.at(name);
        texts << listed.name;
        if (!listed.type.isEmpty() && listed.mainName.isEmpty() && listed.listing.startsWith("OFAC"_L1))
            m_ofacEntries.insert(listed.listing, name);
    }
    m_index = NameIndex(texts);
    for (const ClearedHit &hit : cleared)
        m_cleared.insert(hit.entry, hit.payee);
}

QList<SanctionsScreen::Hit> SanctionsScreen::hitsOf(const Payee &party) const
{
    QList<std::pair<NameIndex::Fit, int>> closestFirst;
    const NameIndex::Fits fits = m_index.find(party.name);
    for (const auto &[name, fit] : fits.asKeyValueRange())
        closestFirst.append({fit, name});
    std::ranges::sort(closestFirst);
    QList<Hit> hits;
    for (const auto &[fit, name] : std::as_const(closestFirst)) {
        const ListedName listed = inFull(name);
        const QStringList entry{listed.listing, listed.mainName.isEmpty() ? listed.name : listed.mainName,
                                listed.digest};
        const ClearedHit clearing{party, Sha256::of(entry.join(u'\t').toUtf8())};
        if (!isCleared(clearing) &&
            std::ranges::none_of(hits, [&](const Hit &hit) { return hit.clearing.entry == clearing.entry; }))
            hits.append({findingOfHit(party.name, listed, fit), clearing});
        if (hits.size() == mostHitsOfAParty)
            break;
    }
    return hits;
}

QList<SanctionsScreen::Hit> SanctionsScreen::hitsOf(const Payment &payment,
                                                    const QStringList &knownNames) const
{
    QList<Hit> hits = hitsOf(payeeOf(payment));
    for (const QString &name : knownNames) {
        const Payee known{name, payment.vendorNumber};
        for (Hit hit : known.keys().name == payeeOf(payment).keys().name ? QList<Hit>() : hitsOf(known)) {
            hit.finding.message = Message::tr("The vendor has another name too: %1", "listed_other_name")
                                      .arg(hit.finding.message);
            if (std::ranges::none_of(
                    hits, [&](const Hit &other) { return other.clearing.entry == hit.clearing.entry; }))
                hits << hit;
        }
    }
    for (const Party &party : payment.otherParties) {
        for (Hit hit : party.name == payment.vendor ? QList<Hit>() : hitsOf(Payee{party.name})) {
            hit.finding.message =
                (party.role == "ultimate_creditor"_L1
                     ? Message::tr("The money is for a third party: %1", "listed_ultimate_creditor")
                     : Message::tr("It is paid on behalf of a third party: %1", "listed_ultimate_debtor"))
                    .arg(hit.finding.message);
            hits << hit;
        }
    }
    return hits;
}

ListedName SanctionsScreen::inFull(int name) const
{
    const ListedName &listed = m_names[name];
    if (!listed.type.isEmpty() || !m_ofacEntries.contains(listed.listing))
        return listed;
    ListedName entry = m_names[m_ofacEntries.value(listed.listing)];
    entry.mainName = std::exchange(entry.name, listed.name);
    return entry;
}

bool SanctionsScreen::isCleared(const ClearedHit &hit) const
{
    const PayeeKeys party = hit.payee.keys();
    return std::ranges::any_of(m_cleared.values(hit.entry), [&](const Payee &payee) {
        const PayeeKeys cleared = payee.keys();
        return cleared.name == party.name &&
               (cleared.number == party.number || cleared.number == 0 || party.number == 0);
    });
}

} // namespace countersign::checks
