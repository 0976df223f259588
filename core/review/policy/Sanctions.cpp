#include "core/review/policy/Sanctions.h"

#include "core/base/Json.h"
#include "core/base/Sha256.h"
#include "core/base/Text.h"
#include "core/intake/sanctions/ListReader.h"
#include "core/review/policy/Rules.h"

#include <QFileInfo>

namespace countersign::review {
namespace {

using Lists = QList<SanctionsList>;

} // namespace

Future<Lists> importSanctions(Workspace &workspace, const QList<intake::Source> &sources)
{
    return workspace.write<Lists>([sources](Session &session) -> Result<Lists> {
        Lists lists;
        for (const intake::Source &source : sources) {
            session.report(int(1 + 99 * lists.size() / sources.size()),
                           Tr::tr("Reading %1").arg(source.name));
            CS_LET(list, intake::readSanctionsList(source));
            if (std::ranges::find(lists, list.title, &SanctionsList::title) != lists.end()) {
                return fail(ErrorCode::Refused,
                            Tr::tr("Two of the files are the list “%1”, and one would replace the other. "
                                   "Give each block list a file name of its own.")
                                .arg(list.title));
            }
            CS_LET(attachment, session.ledger.attach(intake::packNames(list.names)));
            const Json payload{{"title", list.title},
                               {"name", QFileInfo(source.name).fileName()},
                               {"source_sha256", Sha256::of(source.bytes)},
                               {"names", list.names.size()}};
            CS_LET(event, session.ledger.append(ledger::event::sanctionsImported, 0, payload, attachment));
            lists << sanctionsListFrom(event);
        }
        return lists;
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
