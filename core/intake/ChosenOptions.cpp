#include "core/intake/ChosenOptions.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/intake/Reading.h"

namespace countersign::intake {
namespace {

struct PlainReading {
    /// Empty if the file cannot be read with fewer options.
    std::optional<Reading> reading;
    bool neededAnswers = false;
};

void takeAnswer(const Question &question, const Answers &chosen, Answers &needed)
{
    using enum Question::Topic;
    if (question.topic == DateOrder)
        needed.dateOrder = chosen.dateOrder;
    if (question.topic == DecimalMark)
        needed.decimalMark = chosen.decimalMark;
    if (question.topic == Outgoing)
        needed.outgoing = chosen.outgoing;
    if (question.topic != Column)
        return;
    if (question.field && chosen.columns.contains(*question.field))
        needed.columns.insert(*question.field, chosen.columns[*question.field]);
    else
        needed.columns = chosen.columns;
}

/// A release holds only the sheet that was read, in its encoding, so those two are never in question.
PlainReading readPlainly(const Source &source, const ReadOptions &options, const Reading &reading)
{
    const Answers &chosen = reading.answers;
    const Answers none{.encoding = reading.encoding, .sheet = chosen.sheet};
    if (!chosen.dateOrder && !chosen.decimalMark && !chosen.outgoing && chosen.columns.isEmpty())
        return {reading};
    ReadOptions plain{
        .date = options.date, .currency = options.currency, .answers = none, .isCurrencyGiven = true};
    while (true) {
        const Result<Preview> shown = preview(source, plain);
        if (!shown || !shown->question)
            return {shown ? shown->reading : std::nullopt, plain.answers != none};
        const Answers before = plain.answers;
        takeAnswer(*shown->question, chosen, plain.answers);
        if (plain.answers == before)
            return {};
    }
}

QMap<int, Payment> conflictsBetween(const Reading &chosen, const PlainReading &plain)
{
    QMap<int, Payment> conflicts;
    if (!plain.reading || plain.reading->payments.constData() == chosen.payments.constData())
        return conflicts;
    QHash<std::pair<int, QString>, const Payment *> byRow;
    for (const Payment &payment : plain.reading->payments)
        byRow.insert({payment.line, payment.rowHash}, &payment);
    for (const Payment &payment : chosen.payments) {
        const Payment *other = byRow.value({payment.line, payment.rowHash});
        if (other && (other->vendor != payment.vendor || other->amount != payment.amount ||
                      (!other->account.isEmpty() && other->account != payment.account)))
            conflicts.insert(payment.ordinal, *other);
    }
    return conflicts;
}

/// As the command line spells them, less the dashes.
QStringList spelt(const Answers &answers)
{
    QStringList words;
    const Json json = toJson(answers);
    for (const auto &[name, value] : json.items()) {
        if (value.is_string())
            words << u"%1=%2"_s.arg(QString::fromStdString(name), value.get<QString>());
    }
    for (const auto &[field, column] : answers.columns.asKeyValueRange())
        words << u"%1=“%2”"_s.arg(nameOf(field), column);
    return words;
}

} // namespace

QMap<int, Payment> readOtherwiseIn(const Source &source, const ReadOptions &options, const Reading &reading)
{
    return conflictsBetween(reading, readPlainly(source, options, reading));
}

QList<Doubt> doubtsOfOptions(const Source &source, const ReadOptions &options, const Reading &reading,
                             Currency usual)
{
    const PlainReading plain = readPlainly(source, options, reading);
    const QMap<int, Payment> conflicts = conflictsBetween(reading, plain);
    QList<Doubt> doubts;
    for (const auto &[ordinal, other] : conflicts.asKeyValueRange()) {
        const Message sentence = Message::tr(
            "Without the chosen options this row pays %1 to %2, so it cannot be released as it was read",
            "reads_otherwise");
        doubts.append(
            {ordinal, sentence.arg(other.amount, (other.vendor + u' ' + other.account.text()).trimmed())});
    }

    // A stored file has its encoding among its answers, whether or not anyone chose it.
    const Answers &answers = reading.answers;
    Answers chosen{.encoding = options.isStored ? QString() : answers.encoding, .sheet = answers.sheet};
    if (!plain.reading || plain.neededAnswers || plain.reading->payments != reading.payments)
        chosen = {answers.dateOrder, answers.decimalMark, answers.outgoing,
                  chosen.encoding,   chosen.sheet,        answers.columns};
    QStringList words = spelt(chosen);
    if (options.currency != usual && reading.assumedCurrencies.contains(options.currency))
        words << "currency="_L1 + options.currency.code();
    if (!words.isEmpty())
        doubts.append(
            {.message = Message::tr("The file is read with options that a person chose (%1), so someone "
                                    "other than whoever brought the batch must approve",
                                    "chosen_reading")
                            .arg(words.join(", "_L1)),
             .kind = FindingKind::ChosenReading});
    return doubts;
}

} // namespace countersign::intake
