#include "core/review/policy/Sanctions.h"

#include "core/base/Json.h"
#include "core/base/Sha256.h"
#include "core/base/Text.h"
#include "core/checks/RegisterScan.h"
#include "core/checks/Verdicts.h"
#include "core/intake/sanctions/ListReader.h"
#include "core/ledger/cache/Directory.h"
#include "core/ledger/projections/Amendments.h"
#include "core/ledger/records/PaymentQueries.h"
#include "core/review/rules/Rules.h"
#include "core/review/runs/News.h"
#include "core/review/vendors/Vendors.h"
#include "core/review/workspace/Guards.h"

#include <QFileInfo>

namespace countersign::review {
namespace {

using Lists = QList<SanctionsList>;

struct ReadList {
    QString title;
    QDate date;
    QByteArray packedNames;
    Json payload;
};

Result<void> storeEdition(ledger::Ledger &ledger, Json edition, const QByteArray &packedNames)
{
    edition["names"] = unpackNames(packedNames).size();
    CS_LET(attachment, ledger.attach(packedNames));
    CS_TRY(ledger.append(ledger::event::sanctionsImported, 0, edition, attachment));
    return {};
}

/// Whether it has kept nearly all of the earlier names or, where those are few, half of them.
bool isEditionOf(const QByteArray &earlier, const QByteArray &later)
{
    constexpr qsizetype namesPerDropped = 10;
    constexpr qsizetype mostDroppedFromShortList = 20;
    const qsizetype names = earlier.count('\n');
    return namesDropped(earlier, later).size() <=
           std::max(names / namesPerDropped, std::min(names / 2, mostDroppedFromShortList));
}

/// That of its earlier edition, or else a new one. Another department's list with the same file name, or half
/// a download, must not take the place of the list in force.
Result<QString> titleFor(ledger::Ledger &ledger, const ReadList &list, QStringList &warnings)
{
    CS_LET(inForce, sanctionsInForce(ledger));
    QStringList titles;
    for (const Event &event : std::as_const(inForce)) {
        const SanctionsList old = sanctionsListFrom(event);
        titles << old.title;
        if (old.title != list.title && !old.title.startsWith(list.title + " ("_L1))
            continue;
        CS_LET(earlier, ledger.attachment(event.attachment));
        if (!isEditionOf(earlier, list.packedNames))
            continue;
        if (list.date.isValid() && list.date < old.date)
            return fail(ErrorCode::Refused,
                        Tr::tr("This edition of “%1” is of %2, and the one in force of %3.")
                            .arg(old.title, localDate(list.date), localDate(old.date)));
        warnings << Tr::tr("This replaces the list “%1”, which had %2 names.")
                        .arg(old.title, QString::number(old.names));
        return old.title;
    }
    QString title = list.title;
    for (int number = 2; titles.contains(title); ++number)
        title = u"%1 (%2)"_s.arg(list.title, QString::number(number));
    if (title != list.title)
        warnings << Tr::tr("This lacks many names of the list “%1”, so it is kept beside it, as “%2”. If it "
                           "is meant to replace that one, remove that one.")
                        .arg(list.title, title);
    return title;
}

Result<Proposed> storeList(Session &session, const ReadList &list, QStringList &warnings)
{
    CS_LET(title, titleFor(session.ledger, list, warnings));
    Json edition{{"title", title}, {"date", isoDate(list.date)}};
    edition.update(list.payload);
    CS_LET(earlier, packedNamesOf(session.ledger, title));
    const QList<ListedName> dropped = namesDropped(earlier, list.packedNames);
    CS_LET(proposed,
           dropped.isEmpty() ? Proposed() : acts::shortenList(session, edition, list.packedNames, {}));
    if (dropped.isEmpty() || proposed) {
        CS_TRY(passGate(session.ledger, access::ExtendList()));
        CS_TRY(storeEdition(session.ledger, edition, packNames(unpackNames(list.packedNames) + dropped)));
    }
    return proposed;
}

Result<ListImport> storeLists(Session &session, const std::vector<ReadList> &read,
                              const QList<RegisterFinding> &hits)
{
    ListImport done{.hits = hits};
    for (const ReadList &list : read) {
        QStringList warnings;
        CS_LET(proposed, storeList(session, list, warnings));
        if (proposed)
            done.proposed << *proposed;
        else
            done.warnings += warnings;
        CS_LET(edition, session.ledger.head());
        const SanctionsList stored = sanctionsListFrom(edition);
        if (std::ranges::count(done.lists, stored.title, &SanctionsList::title) > 0)
            return fail(ErrorCode::Refused,
                        Tr::tr("Two of the files are the list “%1”, and one would replace the other. "
                               "Give each block list a file name of its own.")
                            .arg(stored.title));
        done.lists << stored;
    }
    CS_LET(newlyHeld,
           checkAgainstNews(session, Message::tr("screened against a new list", "rechecked_with_list")));
    done.newlyHeld = newlyHeld;
    return done;
}

Result<Workspace::Work<ListImport>> prepareLists(Session &session, const QList<intake::Source> &sources)
{
    std::vector<ReadList> lists;
    QList<ListedName> names;
    for (const intake::Source &source : sources) {
        session.report(int(1 + 80 * std::ssize(lists) / sources.size()),
                       Tr::tr("Reading %1").arg(source.name));
        CS_LET(list, intake::readSanctionsList(source));
        lists.push_back(
            {list.title,
             list.date,
             packNames(list.names),
             {{"name", QFileInfo(source.name).fileName()}, {"source_sha256", Sha256::of(source.bytes)}}});
        names += list.names;
    }
    CS_LET(vendors, allVendors(session.ledger));
    CS_LET(cleared, clearedHits(session.ledger));
    const QList<RegisterFinding> hits =
        vendors.isEmpty() ? QList<RegisterFinding>()
                          : checks::screenVendors(vendors, checks::SanctionsScreen(names, cleared));
    return [lists, hits](Session &writing) { return storeLists(writing, lists, hits); };
}

Result<Proposed> clearHitsOf(ledger::Ledger &ledger, PaymentId id, const QString &why)
{
    CS_LET(record, ledger::paymentWithId(ledger, id));
    CS_LET(screen, loadScreen(ledger));
    CS_LET(directory, ledger::loadDirectory(ledger));
    const QList<checks::SanctionsScreen::Hit> hits = screen.hitsOf(
        record.payment, directory->vendors().knownNamesOf(directory->idOf(payeeOf(record.payment))));
    if (hits.isEmpty())
        return fail(ErrorCode::Refused,
                    Tr::tr("Payment %1 has no match with the lists in force that is not cleared.").arg(id));
    Json cleared = Json::array();
    for (const checks::SanctionsScreen::Hit &hit : hits) {
        // History has no findings. A line's are what the officer has seen.
        if (record.batch == 0 || record.isLocked() ||
            checks::unseenAmong({hit.finding}, record.findings).isEmpty())
            cleared.push_back({{"party", ledger::toJson(hit.clearing.payee)}, {"entry", hit.clearing.entry}});
    }
    if (cleared.empty())
        return fail(ErrorCode::Refused,
                    Tr::tr("The findings of payment %1 have changed. Look at it again.").arg(id));
    return amend(ledger, {Act::ClearHit, toText(Json{{"hits", cleared}})}, why);
}

} // namespace

Result<Proposed> acts::shortenList(Session &session, const Json &edition, const QByteArray &packedNames,
                                   const QString &why)
{
    const access::ShortenList action{
        {Intent::toShortenList(textAt(edition, "title"), Sha256::of(packedNames))}};
    CS_LET(proposed, passGateOrPropose(session.ledger, action, why, packedNames));
    if (!proposed)
        CS_TRY(storeEdition(session.ledger, edition, packedNames));
    return proposed;
}

Future<ListImport> importSanctions(Workspace &workspace, const QList<intake::Source> &sources)
{
    return workspace.prepareAndWrite<ListImport>(
        [sources](Session &session) { return prepareLists(session, sources); });
}

Future<Proposed> removeSanctionsList(Workspace &workspace, const QString &title, const QString &reason)
{
    return workspace.write<Proposed>([title, reason](Session &session) -> Result<Proposed> {
        CS_LET(why, requireReason(reason));
        CS_LET(packed, packedNamesOf(session.ledger, title));
        if (packed.isEmpty())
            return fail(ErrorCode::NotFound, Tr::tr("There is no list “%1”.").arg(title));
        return amend(session.ledger, {Act::RemoveList, toText(Json{{"title", title}})}, why);
    });
}

Future<Proposed> clearHits(Workspace &workspace, PaymentId payment, const QString &reason)
{
    return workspace.write<Proposed>([payment, reason](Session &session) {
        return requireReason(reason).and_then(
            [&](const QString &why) { return clearHitsOf(session.ledger, payment, why); });
    });
}

Future<Lists> listSanctions(Workspace &workspace)
{
    return workspace.read<Lists>([](Session &session) -> Result<Lists> {
        CS_LET(events, sanctionsInForce(session.ledger));
        Lists lists;
        std::ranges::transform(events, std::back_inserter(lists), sanctionsListFrom);
        return lists;
    });
}

} // namespace countersign::review
