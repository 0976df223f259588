#include "core/review/policy/Sanctions.h"

#include "core/base/Json.h"
#include "core/base/Sha256.h"
#include "core/base/Text.h"
#include "core/intake/sanctions/ListReader.h"
#include "core/review/rules/Rules.h"
#include "core/review/workspace/Guards.h"

#include <QFileInfo>

namespace countersign::review {
namespace {

using Lists = QList<SanctionsList>;

struct ReadList {
    QString title;
    QByteArray packedNames;
    Json payload;
};

Result<void> storeEdition(ledger::Ledger &ledger, Json edition, const QByteArray &packedNames)
{
    edition["names"] = intake::unpackNames(packedNames).size();
    CS_LET(attachment, ledger.attach(packedNames));
    CS_TRY(ledger.append(ledger::event::sanctionsImported, 0, edition, attachment));
    return {};
}

Result<Proposed> storeList(Session &session, const ReadList &list)
{
    CS_LET(earlier, packedNamesOf(session.ledger, list.title));
    const QList<ListedName> dropped = intake::namesDropped(earlier, list.packedNames);
    CS_LET(proposed,
           dropped.isEmpty() ? Proposed() : acts::shortenList(session, list.payload, list.packedNames, {}));
    if (dropped.isEmpty() || proposed) {
        CS_TRY(passGate(session.ledger, access::ExtendList()));
        CS_TRY(storeEdition(session.ledger, list.payload,
                            intake::packNames(intake::unpackNames(list.packedNames) + dropped)));
    }
    return proposed;
}

Result<ListImport> storeLists(Session &session, const std::vector<ReadList> &read)
{
    ListImport done;
    for (const ReadList &list : read) {
        CS_LET(proposed, storeList(session, list));
        if (proposed)
            done.proposed << *proposed;
        CS_LET(edition, session.ledger.head());
        done.lists << sanctionsListFrom(edition);
    }
    return done;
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
        [sources](Session &session) -> Result<Workspace::Work<ListImport>> {
            std::vector<ReadList> lists;
            for (const intake::Source &source : sources) {
                session.report(int(1 + 99 * std::ssize(lists) / sources.size()),
                               Tr::tr("Reading %1").arg(source.name));
                CS_LET(list, intake::readSanctionsList(source));
                if (std::ranges::find(lists, list.title, &ReadList::title) != lists.end()) {
                    return fail(ErrorCode::Refused,
                                Tr::tr("Two of the files are the list “%1”, and one would replace the other. "
                                       "Give each block list a file name of its own.")
                                    .arg(list.title));
                }

                const Json payload{{"title", list.title},
                                   {"name", QFileInfo(source.name).fileName()},
                                   {"source_sha256", Sha256::of(source.bytes)}};
                lists.push_back({list.title, intake::packNames(list.names), payload});
            }
            return [lists](Session &writing) { return storeLists(writing, lists); };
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
