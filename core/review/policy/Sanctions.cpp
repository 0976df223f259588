#include "core/review/policy/Sanctions.h"

#include "core/base/Json.h"
#include "core/base/Sha256.h"
#include "core/base/Text.h"
#include "core/intake/sanctions/ListReader.h"
#include "core/review/policy/Rules.h"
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

Result<Lists> storeLists(ledger::Ledger &ledger, const std::vector<ReadList> &read)
{
    CS_TRY(passGate(ledger, access::ImportSanctions()));
    Lists lists;
    for (const ReadList &list : read) {
        CS_LET(attachment, ledger.attach(list.packedNames));
        CS_LET(event, ledger.append(ledger::event::sanctionsImported, 0, list.payload, attachment));
        lists << sanctionsListFrom(event);
    }
    return lists;
}

} // namespace

Future<Lists> importSanctions(Workspace &workspace, const QList<intake::Source> &sources)
{
    return workspace.prepareAndWrite<Lists>([sources](Session &session) -> Result<Workspace::Work<Lists>> {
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
                               {"source_sha256", Sha256::of(source.bytes)},
                               {"names", list.names.size()}};
            lists.push_back({list.title, intake::packNames(list.names), payload});
        }
        return [lists](Session &writing) { return storeLists(writing.ledger, lists); };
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
