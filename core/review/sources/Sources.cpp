#include "core/review/sources/Sources.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/intake/ChosenOptions.h"
#include "core/intake/Formats.h"
#include "core/ledger/records/Batches.h"
#include "core/ledger/records/Imports.h"
#include "core/ledger/records/PolicyVersions.h"

#include <QFileInfo>

#include <future>

namespace countersign::review {

namespace {

Result<void> addDoubtsOfOptions(Session &session, const intake::Source &source,
                                const intake::ReadOptions &options, intake::Reading &reading)
{
    CS_LET(policy, ledger::currentPolicy(session.ledger));
    reading.doubts += intake::doubtsOfOptions(source, options, reading, policy.currency);
    return {};
}

} // namespace

Result<intake::ReadOptions> readOptions(Session &session, const Input &input, intake::Purpose purpose)
{
    CS_LET(policy, ledger::currentPolicy(session.ledger));
    CS_LET(remembered, session.ledger.eventsOfKind(ledger::event::answersRemembered));
    const bool takesToday = input.date.isNull() && purpose == intake::Purpose::Batch;
    intake::ReadOptions options{purpose, takesToday ? session.ledger.now().date() : input.date,
                                input.currency.value_or(policy.currency), input.answers};
    options.isCurrencyGiven = input.currency.has_value();
    for (const Event &event : remembered) {
        Json payload = ledger::payloadOf(event);
        intake::Remembered earlier{intake::answersFromJson(payload["answers"])};
        for (const auto &[matter, shape] : member(payload, "shapes").items())
            earlier.shapes.insert(QString::fromStdString(matter),
                                  shape.is_string() ? shape.get<QString>() : QString());
        options.remembered[textAt(payload, "signature")].prepend(earlier);
    }
    return options;
}

Result<ReadInput> readInput(Session &session, const Input &input, intake::Purpose purpose,
                            const std::function<void()> &meanwhile)
{
    const QString name = QFileInfo(input.source.name).fileName();
    session.report(1, Tr::tr("Reading %1").arg(name));
    CS_LET(options, readOptions(session, input, purpose));
    auto pending =
        std::async(std::launch::async, [&] { return intake::read(input.source, options, session.stop); });
    if (meanwhile)
        meanwhile();
    CS_LET(reading, pending.get());
    if (purpose == intake::Purpose::Batch && intake::hasTrait(reading.format, intake::Format::IsBanksAnswer))
        return fail(ErrorCode::Refused, Tr::tr("The file is a bank's answer (%1). It has statuses, and no "
                                               "payments. Reconcile it (bank import).")
                                            .arg(reading.format));
    if (purpose == intake::Purpose::Batch)
        CS_TRY(addDoubtsOfOptions(session, input.source, options, reading));
    // Another version of ICU may guess otherwise.
    intake::Answers answers = reading.answers;
    answers.encoding = reading.encoding.isEmpty() ? answers.encoding : reading.encoding;
    const Json kept{
        {"date", isoDate(options.date)}, {"currency", options.currency.code()}, {"answers", toJson(answers)}};
    auto source = ledger::SourceFile::of(
        {name, reading.format, toBytes(kept), reading.assumedCurrencies, reading.undated}, input.source.bytes,
        reading.unreadable);
    return ReadInput{std::move(reading), std::move(source), input.answers != intake::Answers()};
}

Result<void> rememberAnswers(ledger::Ledger &ledger, const ReadInput &read)
{
    const intake::Reading &reading = read.reading;
    if (reading.signature.isEmpty() || !read.wasAnswered)
        return {};
    Json payload{{"signature", reading.signature}, {"answers", toJson(reading.answers)}};
    for (const auto &[matter, shape] : reading.shapes.asKeyValueRange())
        payload["shapes"][matter.toStdString()] = shape;
    CS_TRY(ledger.append(ledger::event::answersRemembered, 0, payload));
    return {};
}

intake::ReadOptions optionsOf(const ledger::SourceFile &source, intake::Purpose purpose)
{
    const Json kept = Json::parse(source.details.options.toStdString());
    return {.purpose = purpose,
            .date = fromIsoDate(textAt(kept, "date")),
            .currency = Currency::fromCode(textAt(kept, "currency")).value_or(Currency()),
            .answers = intake::answersFromJson(kept.contains("answers") ? kept["answers"] : Json::object()),
            .isStored = true};
}

Result<intake::Reading> readAgain(Session &session, BatchId batch)
{
    CS_LET(event, ledger::batchEvent(session.ledger, batch));
    CS_LET(source, ledger::sourceOf(session.ledger, event));
    const intake::Source file{source.details.name, source.bytes};
    const intake::ReadOptions options = optionsOf(source, intake::Purpose::Batch);
    CS_LET(reading, intake::read(file, options, session.stop));
    CS_TRY(addDoubtsOfOptions(session, file, options, reading));
    return std::move(reading);
}

Result<QList<intake::UnreadCells>> unreadCellsOf(const ledger::SourceFile &source)
{
    return intake::unreadCellsOf({source.details.name, source.bytes},
                                 optionsOf(source, intake::Purpose::Batch));
}

Result<QList<intake::UnreadCells>> unreadCellsOf(ledger::Ledger &ledger, BatchId batch)
{
    CS_LET(event, ledger::batchEvent(ledger, batch));
    CS_LET(source, ledger::sourceOf(ledger, event));
    return unreadCellsOf(source);
}

Result<ledger::SourceFile> fileOf(ledger::Ledger &ledger, const PaymentRecord &record)
{
    if (record.batch != 0)
        return ledger::batchEvent(ledger, record.batch).and_then([&](const Event &event) {
            return ledger::sourceOf(ledger, event);
        });
    CS_LET(import, ledger.database().number(u"SELECT import_id FROM payments WHERE id = ?"_s, {record.id}));
    return ledger::sourceOfImport(ledger, import);
}

Result<QHash<PaymentId, intake::SourceRow>> sourceRowsOf(ledger::Ledger &ledger,
                                                         const QList<PaymentRecord> &lines)
{
    QHash<PaymentId, intake::SourceRow> rows;
    QHash<std::pair<int, int>, PaymentId> byPlace;
    for (const PaymentRecord &line : lines) {
        if (line.sourceText.isEmpty())
            byPlace.insert({line.payment.line, line.payment.ordinal}, line.id);
        else
            rows.insert(line.id, {{intake::wholeLine, line.sourceText, true}});
    }
    if (byPlace.isEmpty())
        return rows;
    CS_LET(source, fileOf(ledger, lines.first()));
    const intake::Purpose purpose =
        lines.first().batch != 0 ? intake::Purpose::Batch : intake::Purpose::History;
    const Result<void> read = intake::forEachSourceRow(
        {source.details.name, source.bytes}, optionsOf(source, purpose),
        [&](const Payment &payment, const intake::SourceRow &row) {
            if (const PaymentId id = byPlace.value({payment.line, payment.ordinal}); id != 0)
                rows.insert(id, row);
        });
    if (!read && read.error().code != ErrorCode::Ambiguous && read.error().code != ErrorCode::Unreadable)
        return fail(read.error());
    return rows;
}

} // namespace countersign::review
