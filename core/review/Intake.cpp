#include "core/review/Intake.h"

#include "core/base/Json.h"
#include "core/review/steps/Rules.h"

#include <QtConcurrentRun>

namespace countersign::review {

Future<intake::Source> loadFile(const QString &path)
{
    return QtConcurrent::run([path] { return intake::loadSource(path); });
}

Future<intake::ReadOptions> readOptions(Workspace &workspace, const Input &input, intake::Purpose purpose)
{
    return workspace.read<intake::ReadOptions>(
        [=](Session &session) { return readOptions(session, input, purpose); });
}

Result<intake::ReadOptions> readOptions(Session &session, const Input &input, intake::Purpose purpose)
{
    CS_LET(policy, currentPolicy(session.ledger));
    CS_LET(remembered, session.ledger.eventsOfKind(ledger::event::answersRemembered));
    const bool takesToday = input.date.isNull() && purpose == intake::Purpose::Batch;
    intake::ReadOptions options{purpose, takesToday ? session.ledger.now().date() : input.date,
                                input.currency.value_or(policy.currency), input.answers};
    for (const Event &event : remembered) {
        Json payload = ledger::payloadOf(event);
        options.remembered.insert(textAt(payload, "signature"), intake::answersFromJson(payload["answers"]));
    }
    return options;
}

} // namespace countersign::review
