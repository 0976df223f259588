#include "core/matching/VendorResolver.h"

#include "core/matching/BloomFilter.h"
#include "core/matching/CutNames.h"
#include "core/payments/Keys.h"

#include <bit>

namespace countersign::matching {
namespace {

/// A vendor is renamed once or twice. A number with more names that are unlike each other is a collective
/// one.
constexpr qsizetype mostNamesOfOneVendor = 3;
/// The start of more names than this, such as "UNIVERSITY OF SO", means none of them.
constexpr qsizetype mostWholeNames = 8;
constexpr qsizetype mostWholeNamesTried = 200;
/// ERPs cut their own exports at this length, wherever in a word that falls.
constexpr qsizetype shortestNameCutInTables = 34;

bool endsWithinAWordOf(const QString &start, const QString &whole)
{
    const QStringList words = keys::nameWords(start);
    return !words.isEmpty() && !keys::nameWords(whole).contains(words.last());
}

quint64 rootOf(const QHash<quint64, quint64> &parents, quint64 key)
{
    for (auto parent = parents.constFind(key); parent != parents.cend(); parent = parents.constFind(key))
        key = *parent;
    return key;
}

} // namespace

/// One spelling and number, with the best that any of its sources says for it.
struct VendorResolver::Mention {
    const PayeeKeys *payee = nullptr;
    QString name;
    Word word = Word::None;
    bool isInMaster = false;
    bool isInBankFile = false;
    /// Its source has room for any name, and can be believed.
    bool isWhole = false;

    static std::vector<Mention> allIn(const VendorMaster &master, std::span<const VendorSlice> payments,
                                      const Viewpoint &viewpoint)
    {
        std::vector<Mention> mentions;
        QHash<quint64, size_t> places;
        for (const MasterVendor &vendor : master.vendors()) {
            for (const MasterVendor::Edition &edition : vendor.editions)
                mentions.push_back({&edition.keys, edition.entry.name,
                                    edition.import == 0 ? Word::Established : Word::Hearsay, true});
        }
        for (const VendorSlice &slice : payments) {
            const PayeeKeys &payee = slice.vendor->payee;
            size_t &place = places[keyOf(payee.spelling, payee.number, payee.name)];
            if (place == 0)
                place = (mentions.push_back({&payee, slice.block->nameOf(*slice.vendor)}), mentions.size());
            mentions[place - 1].take(slice, viewpoint);
        }
        return mentions;
    }

    void take(const VendorSlice &slice, const Viewpoint &viewpoint)
    {
        Word ofSlice = Word::None;
        for (const IndexEntry &entry : slice.block->entriesOf(*slice.vendor)) {
            // A line without an account passes under any name, so it proves none.
            if (viewpoint.teachesAccount(slice.at(entry)))
                ofSlice = slice.block->batch() == 0 || entry.account != 0 ? Word::Established : Word::Hearsay;
            if (ofSlice == Word::Established)
                break;
        }
        word = std::max(word, ofSlice);
        isInBankFile |= slice.block->source.cutsNames;
        isWhole |= !slice.block->source.cutsNames && ofSlice == Word::Established;
    }

    bool mayBeStartOf(const Mention &whole) const
    {
        return (isInBankFile && !isWhole) || name.size() >= shortestNameCutInTables ||
               endsWithinAWordOf(name, whole.name);
    }
};

VendorResolver::VendorResolver(const VendorRecords &records, std::span<const VendorSlice> payments,
                               const Viewpoint &viewpoint)
{
    std::vector<Mention> mentions = Mention::allIn(records.master, payments, viewpoint);
    for (const Mention &mention : mentions)
        noteSpellingAndNumber(mention);
    std::erase_if(mentions, [](const Mention &mention) { return mention.payee->isPlaceholder != 0; });
    // A name is given to a number by hearsay only in view of all that is established.
    std::ranges::stable_sort(mentions, std::greater(), &Mention::word);
    m_names.reserve(mentions.size());
    for (const Mention &mention : mentions)
        learn(mention);
    linkCutNames(mentions);
    for (const Merger &merger : records.mergers) {
        const std::array payees{merger.vendor.keys(), merger.into.keys()};
        if (const VendorId from = idOf(payees[0]), into = idOf(payees[1]); from != into)
            m_mergedInto.insert(from, into);
        join(familyOf(payees[0]), familyOf(payees[1]));
    }
}

void VendorResolver::noteSpellingAndNumber(const Mention &mention)
{
    const PayeeKeys &payee = *mention.payee;
    if (payee.speltName != 0)
        m_speltNames.insert(payee.speltName, payee.name);
    if (payee.number == 0)
        return;
    Number &number = m_numbers[payee.number];
    number.word = std::max(number.word, mention.word);
    (payee.isPlaceholder != 0 ? number.isPlaceholderInMaster : number.hasNameInMaster) |= mention.isInMaster;
    const auto isAlike = [&](quint32 bits) {
        return std::popcount(bits & payee.wordBits) * 2 >
               std::min(std::popcount(bits), std::popcount(payee.wordBits));
    };
    if (number.wordBits.size() <= mostNamesOfOneVendor && std::ranges::none_of(number.wordBits, isAlike))
        number.wordBits << payee.wordBits;
}

void VendorResolver::learn(const Mention &mention)
{
    const quint64 key = nameOf(*mention.payee);
    const quint64 number = numberOf(*mention.payee);
    Name &name = m_names[key];
    name.word = std::max(name.word, mention.word);
    if (number == 0)
        return;
    join(key, number);
    // Renaming one vendor in the ERP must not give it the past of another.
    const bool takesAnothersPast = mention.word < name.word && m_numbers.at(number).word == Word::Established;
    if (mention.word == Word::None || mention.word < name.ofNumbers || takesAnothersPast ||
        name.numbers.contains(number))
        return;
    name.ofNumbers = mention.word;
    if (name.numbers.size() < mostWholeNamesTried)
        name.numbers << number;
}

void VendorResolver::linkCutNames(const std::vector<Mention> &mentions)
{
    NameStarts starts;
    for (int place = 0; place < std::ssize(mentions); ++place)
        starts.add(mentions[place].name, place);
    starts.sort();
    for (const Mention &cut : mentions) {
        const quint64 key = nameOf(*cut.payee);
        if (cut.isInMaster || !fillsABanksField(cut.name) || !m_names.at(key).numbers.isEmpty())
            continue;
        QList<int> places = starts.longerThan(cut.name, mostWholeNamesTried);
        places.removeIf([&](int place) { return !cut.mayBeStartOf(mentions[place]); });
        // The best word comes first among the mentions.
        std::ranges::sort(places);
        QList<quint64> wholeNames;
        for (const int place : std::as_const(places)) {
            const quint64 whole = nameOf(*mentions[place].payee);
            if (mentions[place].word == mentions[places.first()].word && !wholeNames.contains(whole))
                wholeNames << whole;
        }
        if (wholeNames.isEmpty() || wholeNames.size() > mostWholeNames || wholeNames.contains(key))
            continue;
        m_names.at(key).wholeNames = wholeNames;
        for (const quint64 whole : std::as_const(wholeNames))
            join(key, whole);
    }
}

void VendorResolver::join(quint64 one, quint64 other)
{
    const auto [low, high] = std::minmax({rootOf(m_families, one), rootOf(m_families, other)});
    if (low != high)
        m_families.insert(high, low);
}

quint64 VendorResolver::numberOf(const PayeeKeys &payee) const
{
    const auto known = m_numbers.find(payee.number);
    if (known == m_numbers.end())
        return payee.number;
    const Number &number = known->second;
    const bool isCollective = number.isPlaceholderInMaster || number.wordBits.size() > mostNamesOfOneVendor;
    return isCollective && !number.hasNameInMaster ? 0 : payee.number;
}

QList<VendorId> VendorResolver::bearersOf(quint64 name) const
{
    // A name may be cut twice, but each step is to a longer one.
    constexpr int mostSteps = 3;
    QList<VendorId> bearers;
    const auto follow = [&](const auto &self, quint64 key, int steps) -> void {
        const auto known = m_names.find(key);
        const bool isCut = known != m_names.end() && !known->second.wholeNames.isEmpty() && steps < mostSteps;
        for (const quint64 whole : isCut ? known->second.wholeNames : QList<quint64>())
            self(self, whole, steps + 1);
        const bool hasNumbers = known != m_names.end() && !known->second.numbers.isEmpty();
        for (const quint64 bearer : hasNumbers ? known->second.numbers
                                    : isCut    ? QList<quint64>()
                                               : QList{key}) {
            if (!bearers.contains(afterMergers(bearer)))
                bearers << afterMergers(bearer);
        }
    };
    follow(follow, name, 0);
    return bearers;
}

VendorId VendorResolver::afterMergers(VendorId id) const
{
    return rootOf(m_mergedInto, id);
}

VendorId VendorResolver::idOf(const PayeeKeys &payee) const
{
    if (payee.isPlaceholder != 0)
        return payee.name;
    const quint64 number = numberOf(payee);
    if (const auto known = m_numbers.find(number);
        known != m_numbers.end() && known->second.word != Word::None)
        return afterMergers(number);
    const quint64 key = nameOf(payee);
    const auto name = m_names.find(key);
    if (name == m_names.end() || (name->second.numbers.isEmpty() && name->second.wholeNames.isEmpty()))
        return afterMergers(key);
    if (number != 0 && !name->second.numbers.isEmpty())
        return afterMergers(number);
    const QList<VendorId> bearers = bearersOf(key);
    return bearers.size() == 1 ? bearers.first() : afterMergers(key);
}

VendorResolver::Identity VendorResolver::identify(const PayeeKeys &payee) const
{
    Identity identity{idOf(payee)};
    const auto known = m_names.find(nameOf(payee));
    if (known == m_names.end() || payee.isPlaceholder != 0)
        return identity;
    const auto &[key, name] = *known;
    const QList<VendorId> bearers = bearersOf(key);
    if (bearers.size() > 1 && identity.id == afterMergers(key))
        identity.namesakes = bearers;
    const auto isEstablished = [&](quint64 one) { return m_names.at(one).word == Word::Established; };
    identity.isEstablished = (isEstablished(key) || std::ranges::any_of(name.wholeNames, isEstablished)) &&
                             (bearers.contains(identity.id) || !identity.namesakes.isEmpty());
    return identity;
}

VendorId VendorResolver::familyOf(const PayeeKeys &payee) const
{
    const quint64 name = nameOf(payee);
    const bool goesByNumber = payee.number != 0 && payee.isPlaceholder == 0 && !m_names.contains(name) &&
                              m_numbers.contains(numberOf(payee));
    return rootOf(m_families, goesByNumber ? payee.number : name);
}

} // namespace countersign::matching
