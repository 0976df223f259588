#include "core/review/steps/Sources.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/review/steps/Rules.h"

#include <QFileInfo>
#include <QtConcurrentRun>

namespace countersign::review {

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

Result<ReadInput> readInput(Session &session, const Input &input, intake::Purpose purpose,
                            const std::function<void()> &meanwhile)
{
    const QString name = QFileInfo(input.source.name).fileName();
    session.report(1, Tr::tr("Reading %1").arg(name));
    CS_LET(options, readOptions(session, input, purpose));
    auto pending = QtConcurrent::run([&] { return intake::read(input.source, options, session.stop); });
    if (meanwhile)
        meanwhile();
    CS_LET(reading, pending.takeResult());
    const Json kept{{"date", isoDate(options.date)},
                    {"currency", options.currency.code()},
                    {"answers", toJson(reading.answers)}};
    ledger::SourceFile source{name, reading.format, input.source.bytes, toBytes(kept), reading.unreadable};
    return ReadInput{std::move(reading), std::move(source)};
}

Result<void> rememberAnswers(ledger::Ledger &ledger, const Input &input, const intake::Reading &reading)
{
    if (reading.signature.isEmpty() || input.answers == intake::Answers())
        return {};
    const Json payload{{"signature", reading.signature}, {"answers", toJson(reading.answers)}};
    CS_TRY(ledger.append(ledger::event::answersRemembered, 0, payload));
    return {};
}

intake::ReadOptions optionsOf(const ledger::SourceFile &source, intake::Purpose purpose)
{
    const Json kept = Json::parse(source.options.toStdString());
    return {.purpose = purpose,
            .date = fromIsoDate(textAt(kept, "date")),
            .currency = Currency::fromCode(textAt(kept, "currency")).value_or(Currency()),
            .answers = intake::answersFromJson(kept.contains("answers") ? kept["answers"] : Json::object())};
}

} // namespace countersign::review
