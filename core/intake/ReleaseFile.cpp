#include "core/intake/ReleaseFile.h"

#include "core/base/Text.h"
#include "core/intake/ChosenOptions.h"
#include "core/intake/Formats.h"
#include "core/intake/common/SourceRows.h"
#include "core/intake/text/TextReader.h"

#include <QFileInfo>

#include <algorithm>

namespace countersign::intake {
namespace {

/// Equal but for their rows, whose columns may have moved up.
bool isSamePayment(Payment left, const Payment &right)
{
    left.line = right.line;
    left.ordinal = right.ordinal;
    left.rowHash = right.rowHash;
    return left == right;
}

Result<std::vector<bool>> approvedRows(const Examination &examination, const QList<Payment> &approved)
{
    const Reading &reading = *examination.preview.reading;
    std::vector<size_t> rowOfPayment;
    for (size_t row = 0; row < examination.roles.size(); ++row) {
        if (examination.roles[row] == RowRole::Payment)
            rowOfPayment.push_back(row);
    }
    std::vector<bool> isApproved(examination.roles.size());
    const QList<std::optional<qsizetype>> places = placesIn(reading, approved);
    for (qsizetype i = 0; i < approved.size(); ++i) {
        const Payment &payment = approved[i];
        const auto line = size_t(payment.line) - 1;
        std::optional<size_t> row;
        if (places[i])
            row = rowOfPayment[*places[i]];
        else if (payment.ordinal == 0 && reading.format == "text"_L1 && line < isApproved.size() &&
                 examination.roles[line] == RowRole::Unreadable)
            row = line;
        // The model may have read several payments from one line.
        if (!row || (places[i] && isApproved[*row]))
            return fail(ErrorCode::Mismatch,
                        Tr::tr("The payment to %1 on line %2 is not in the source file as it was approved.")
                            .arg(payment.vendor, QString::number(payment.line)));
        isApproved[*row] = true;
    }
    return isApproved;
}

Result<void> requireOneReading(const Source &source, const ReadOptions &options, const Reading &reading,
                               const QList<Payment> &approved)
{
    const QMap<int, Payment> otherwise = readOtherwiseIn(source, options, reading);
    for (const std::optional<qsizetype> place :
         otherwise.isEmpty() ? QList<std::optional<qsizetype>>() : placesIn(reading, approved)) {
        if (const auto other = otherwise.find(int(place.value_or(-1)) + 1); other != otherwise.end())
            return fail(
                ErrorCode::Refused,
                Tr::tr(
                    "Line %1 was approved as read with options, and without them it pays %2 to %3. The bank "
                    "has no such options. Correct the file, or reject the line.")
                    .arg(QString::number(other->line), other->amount.toProse(), other->vendor));
    }
    return {};
}

/// The source's columns and notation, since a few of its rows may not show them.
Result<Answers> answersForPart(const Selection &selection)
{
    const Examination &examination = selection.examination;
    Answers answers = examination.settled;
    std::vector<bool> isUsed;
    size_t index = 0;
    CS_TRY(examination.table->forEachRow([&](const Row &row) {
        isUsed.resize(std::max(isUsed.size(), row.cells.size()));
        for (size_t column = 0; selection.isApproved[index] && column < row.cells.size(); ++column)
            isUsed[column] = isUsed[column] || !row.cells[column].text.empty();
        ++index;
        return true;
    }));
    for (QString &answer : answers.columns) {
        const int number = answer.toInt();
        const auto column = std::ranges::find(examination.preview.columns, number, &Column::number);
        if (number == 0 || !isUsed[number - 1])
            answer.clear();
        else if (examination.table->traits.isRecords && column != examination.preview.columns.end())
            answer = column->header;
    }
    if (examination.table->traits.isJson)
        answers.sheet = examination.preview.sheet;
    return answers;
}

Result<Reading> readBack(const Selection &selection, const QByteArray &bytes)
{
    const Preview &original = selection.examination.preview;
    ReadOptions options{
        .date = selection.options.date, .currency = selection.options.currency, .isStored = true};
    if (selection.examination.table) {
        CS_LET(answers, answersForPart(selection));
        options.answers = answers;
    } else if (original.format != "pain.001"_L1) {
        options.answers = selection.options.answers;
        options.answers.encoding = original.encoding;
    }
    if (original.format != "text"_L1)
        return read({{}, bytes}, options);

    // A few lines of text could pass for a table.
    CS_LET(text, decode(bytes, original.encoding));
    Attempt attempt(options, {});
    CS_TRY(readText(attempt, text.body()));
    return attempt.reading();
}

bool holdsExactly(const Reading &written, const Selection &selection)
{
    const Reading &source = *selection.examination.preview.reading;
    QList<Payment> payments;
    QList<UnreadableRow> lines;
    auto payment = source.payments.begin();
    auto line = source.unreadable.begin();
    for (size_t row = 0; row < selection.isApproved.size(); ++row) {
        const RowRole role = selection.examination.roles[row];
        if (selection.isApproved[row] && role == RowRole::Payment)
            payments.emplace_back(*payment).date =
                selection.stamp.executionDate.isValid() ? selection.stamp.executionDate : payment->date;
        else if (selection.isApproved[row])
            lines << *line;
        payment += role == RowRole::Payment;
        line += role == RowRole::Unreadable;
    }
    return std::ranges::equal(written.payments, payments, isSamePayment) &&
           std::ranges::equal(written.unreadable, lines, {}, &UnreadableRow::value, &UnreadableRow::value);
}

Result<QByteArray> writeChecked(const Format &format, const Selection &selection)
{
    CS_LET(bytes, format.write(selection));
    const Result<Reading> written = readBack(selection, bytes);
    if (written && holdsExactly(*written, selection))
        return bytes;
    const QString message = Tr::tr("The release file would not read back to exactly the approved payments.");
    return fail(ErrorCode::Mismatch, written ? message : message + u' ' + written.error().message);
}

/// An encoding that was not stored with the source is the one in which it has the payments that were
/// approved.
Result<Examination> examineAsApproved(const Source &source, ReadOptions options,
                                      const QList<Payment> &approved)
{
    const auto fits = [&](const Result<Examination> &read) {
        return read && read->preview.reading && approvedRows(*read, approved);
    };
    Result<Examination> first = examine(source, options);
    for (const LikelyEncoding &likely :
         first && !fits(first) ? first->likelyEncodings : QList<LikelyEncoding>()) {
        options.answers.encoding = likely.name;
        if (Result<Examination> other = examine(source, options); fits(other))
            return other;
    }
    return first;
}

} // namespace

QString releaseExtension(QStringView format, const QString &sourceName)
{
    QString own = QFileInfo(sourceName).suffix().toLower();
    if (format == u"csv" && (own == u"tsv" || own == u"txt"))
        return own;
    const Format *found = formatNamed(format);
    return found ? found->extension.toString() : own;
}

Result<ReleaseFile> writeRelease(const Source &source, const ReadOptions &options,
                                 const QList<Payment> &approved, const ReleaseStamp &stamp)
{
    if (approved.isEmpty())
        return fail(ErrorCode::Refused, Tr::tr("There are no approved payments to release."));
    CS_LET(examination, examineAsApproved(source, options, approved));
    if (examination.preview.question)
        return fail(ErrorCode::Ambiguous, examination.preview.question->message);
    const Format *format = formatNamed(examination.preview.format);
    if (!format->write)
        return fail(ErrorCode::Refused,
                    Tr::tr("A statement records payments that were made, and cannot be released."));

    if (stamp.executionDate.isValid() &&
        (!hasTrait(format->name, Format::HasExecutionDate) || examination.preview.reading->undated))
        return fail(ErrorCode::Refused,
                    Tr::tr("This file names no execution date that a release could change. Only pain.001, "
                           "NACHA, Bacs and ABA files do. Set the date where you upload it."));

    CS_LET(isApproved, approvedRows(examination, approved));
    CS_TRY(requireOneReading(source, options, *examination.preview.reading, approved));
    Selection selection{source, options, examination, stamp, std::move(isApproved)};
    Result<QByteArray> bytes = writeChecked(*format, selection);
    // The total of one row can look like a second payment.
    if (!bytes && std::ranges::count(examination.roles, RowRole::Total) > 0) {
        selection.keepsTotals = false;
        bytes = writeChecked(*format, selection);
    }
    CS_TRY(bytes);
    return ReleaseFile{*bytes, releaseExtension(format->name, source.name), examination.warningsOfRelease};
}

} // namespace countersign::intake
