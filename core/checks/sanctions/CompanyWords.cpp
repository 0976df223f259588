#include "core/checks/sanctions/CompanyWords.h"

#include "core/base/Text.h"

#include <QRegularExpression>
#include <QSet>

namespace countersign::checks {
namespace {

constexpr qsizetype shortestParticularWord = 3;

const QSet<QString> &wordsOfTrade()
{
    static const QStringList words =
        u"bank international national general global group services service industries industrial trading "
        "holding holdings investment investments construction engineering development technology "
        "technologies electric electronics energy systems solutions supply equipment medical center centre "
        "institute university foundation association society fund state united first new for north south "
        "east west american oil gas steel transport management research security insurance financial "
        "finance enterprises business products manufacturing"_s.split(u' ');
    static const QSet<QString> set(words.begin(), words.end());
    return set;
}

/// Each group is the standard word, and then the others that mean it.
const QHash<QString, QString> &standardWords()
{
    static const auto table = [] {
        const QString groups =
            u"international intl int intern internatl internat inti,manufacturing mfg manuf mfr mfrs "
            u"manufacturers "
            "manufacture manufacturer,trading trdg trad trd trdng tdg trg,group grp gp,services service svcs "
            "svc serv "
            "servs srvcs srv,technology technologies technical tech techn technol,industries industry "
            "industrial ind inds "
            "indl indus indust,engineering eng engg engr engrg,development dev devt devel dvlpmt,holdings "
            "holding hldg hldgs "
            "hld hlds,investment investments inv invt invest invst,construction const constr "
            "cnstr,management mgmt mgt "
            "mngmt,national natl nat,general gen genl,association assn assoc,enterprises enterprise ent entp "
            "entpr "
            "enterp,brothers bros,systems system sys syst,equipment equip eqpt eqp,financial finance fin "
            "finl,"
            "institute inst,university univ,center centre ctr cntr,department dept,organization organisation "
            "org,"
            "products production product prod prods prodn,shipping shpg shipg shp,transport transportation "
            "trans transp,"
            "electric electrical elec,electronics electronic electr,chemical chemicals chem,petroleum petro "
            "petr,"
            "commercial comml coml,communications communication comm comms,distribution distributors dist "
            "distr,"
            "import imp,export exp,insurance ins,bank bk,foundation fdn fndn,laboratory laboratories lab "
            "labs,"
            "scientific science sci,research res rsch,solutions soln solns,logistics log,marketing "
            "mktg,machinery "
            "mach,pharmaceutical pharmaceuticals pharm pharma,establishment est estab,contracting contr cont,"
            "exchange exch,limitada ltda,compania cia,united utd,cooperative coop,republic rep repub,"
            "gebruder gebrueder gebr,saint sankt st,mohammed mohammad mohamed muhammad muhammed mohd muhd"_s;
        QHash<QString, QString> words;
        for (const QString &group : groups.split(u',')) {
            for (const QString &word : group.split(u' '))
                words.insert(word, group.section(u' ', 0, 0));
        }
        return words;
    }();
    return table;
}

} // namespace

QStringList inStandardWords(const QStringList &words)
{
    // keys::nameWords() has taken "company", "limited" and "liability" out already.
    static const QRegularExpression legalForm(
        uR"(\b(((public|open|closed|private) )?joint ?stock|((publichnoy?e|otkrytoy?e|zakrytoy?e) )?aktsionernoy?e obshchestvo)"
        uR"(|obshchestvo s ogranichenno[iyj] otvetstvenno\w+|sociedad (anonima|limitada|de responsabilidad limitada))"
        uR"(|de capital variable|societe (anonyme|a responsabilite limitee|par actions simplifiee)|societa per azioni)"
        uR"(|gesellschaft mit beschra?e?nkter haftung|aktiengesellschaft|(besloten|naamloze) vennootschap|(anonim )?sirketi)"
        uR"(|free zone( establishment)?|sendirian berhad|limitada|ao|(public|private|proprietary|de)$)\b)"_s);
    QStringList standard = words.join(u' ').remove(legalForm).split(u' ', Qt::SkipEmptyParts);
    for (QString &word : standard)
        word = standardWords().value(word, word);
    return standard;
}

bool isParticular(const QString &word)
{
    return word.size() >= shortestParticularWord && !wordsOfTrade().contains(word);
}

bool startsOnlyParticularWords(const QString &start)
{
    return start.size() >= shortestParticularWord &&
           std::ranges::none_of(wordsOfTrade(), [&](const QString &word) { return word.startsWith(start); });
}

} // namespace countersign::checks
