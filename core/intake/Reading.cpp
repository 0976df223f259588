#include "core/intake/Reading.h"

#include "core/base/Files.h"
#include "core/base/Text.h"
#include "core/intake/Formats.h"
#include "core/intake/RefusedFormats.h"
#include "core/intake/common/Attempt.h"
#include "core/intake/common/EncodingQuestion.h"
#include "core/intake/common/Limits.h"
#include "core/intake/values/Characters.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace countersign::intake {
namespace {

bool isBinary(std::string_view text)
{
    text = text.substr(0, 4096);
    const auto controls =
        std::ranges::count_if(text, [](uchar c) { return c < ' ' && (c < '\t' || c > '\r') && c != '\x1B'; });
    return controls > 4 && controls * 20 > std::ssize(text);
}

const Format *formatOf(std::string_view start, bool isDecoded)
{
    const auto found = std::ranges::find_if(formats(), [&](const Format &format) {
        return (format.form != Format::Form::Binary) == isDecoded && format.recognises &&
               format.recognises(start);
    });
    return found == formats().end() ? nullptr : &*found;
}

Result<void> readAs(const Format &format, Attempt &attempt, const Contents &file)
{
    attempt.preview().format = format.name.toString();
    return format.read(attempt, file);
}

Result<void> readDecoded(Attempt &attempt, const Source &source)
{
    QString encoding = attempt.options().answers.encoding;
    if (encoding.isEmpty()) {
        attempt.examination().likelyEncodings = likelyEncodings(source.bytes);
        encoding = attempt.examination().likelyEncodings.value(0).name;
    }
    if (encoding.isEmpty())
        return fail(ErrorCode::Unreadable, Tr::tr("The file is neither text nor a workbook."));
    CS_LET(text, decode(source.bytes, encoding));
    attempt.examination().text = text;
    attempt.preview().encoding = text.encoding;
    const std::string_view body = trimmed(text.body());
    if (body.empty())
        return fail(ErrorCode::Unreadable, Tr::tr("The file is empty."));
    if (isBinary(text.body()))
        return fail(ErrorCode::Unreadable,
                    Tr::tr("The file is neither text nor a workbook, or is not in %1.").arg(text.encoding));
    if (!attempt.options().isStored)
        CS_TRY(refuseByName(body));
    const Format &format = *formatOf(body, true);
    if (format.form == Format::Form::Xml)
        return readAs(format, attempt, {source, text});
    attempt.reading().encoding = text.encoding;
    if (text.view().find("\xEF\xBF\xBD") != std::string_view::npos)
        attempt.warn(
            Tr::tr("Some characters are not valid %1, and are shown as “\uFFFD”.").arg(text.encoding));
    return readAs(format, attempt, {source, text});
}

Result<void> readAnyFormat(Attempt &attempt, const Source &source)
{
    const QByteArray &bytes = source.bytes;
    if (exceeds(bytes.size(), Limit::FileBytes))
        return pastLimit(Limit::FileBytes);
    if (bytes.isEmpty())
        return fail(ErrorCode::Unreadable, Tr::tr("The file is empty."));
    if (bytes.startsWith("%PDF-"))
        return fail(ErrorCode::Unreadable,
                    Tr::tr("A PDF cannot be read exactly. Export the payments as CSV or XLSX."));
    if (bytes.startsWith("\x1F\x8B"))
        return fail(ErrorCode::Unreadable, Tr::tr("The file is compressed with gzip. Unpack it first."));
    if (const Format *format = formatOf({bytes.constData(), size_t(bytes.size())}, false))
        return readAs(*format, attempt, {source});
    return readDecoded(attempt, source);
}

/// Words in another alphabet come out as a row of accents, and accents as another alphabet within a word.
bool garbles(const QString &encoding, const QByteArray &bytes)
{
    constexpr qsizetype sampledBytes = 1 << 20;
    static const QRegularExpression garbled(uR"([^\x00-\x7F\P{Latin}]{5}|[a-z][\p{Cyrillic}\p{Greek}])"_s);
    const Result<DecodedText> text = decode(bytes.left(sampledBytes), encoding);
    return !text || QString::fromUtf8(text->utf8).contains(garbled);
}

/// A header is known only once the text is decoded, so its remembered encoding takes a second reading.
QString rememberedEncoding(const Source &source, const Examination &examination, const ReadOptions &options)
{
    // Unicode proves itself, both when it is there and when it is not.
    const auto isUnicode = [](const QString &name) { return name.startsWith("UTF"_L1, Qt::CaseInsensitive); };
    const auto couldBe = [&](const QString &name) {
        const QList<LikelyEncoding> &likely = examination.likelyEncodings;
        return isUnicode(name)
                   ? std::ranges::any_of(likely,
                                         [&](const LikelyEncoding &one) {
                                             return one.name.compare(name, Qt::CaseInsensitive) == 0 &&
                                                    one.confidence > likely.first().confidence / 2;
                                         })
                   : !name.isEmpty() && !isUnicode(likely.first().name) && !garbles(name, source.bytes);
    };
    for (const Remembered &earlier : options.remembered.value(examination.preview.signature)) {
        if (couldBe(earlier.answers.encoding))
            return earlier.answers.encoding;
    }
    return {};
}

QString withOption(const Question &question)
{
    constexpr qsizetype mostChoices = 6;
    QStringList ways;
    for (const Choice &choice : question.choices.first(std::min(mostChoices, question.choices.size()))) {
        const QString argument =
            choice.argument.contains(u' ') ? u'"' + choice.argument + u'"' : choice.argument;
        ways << question.option() + u' ' + argument +
                    (choice.label == choice.argument ? QString() : " ("_L1 + choice.label + u')');
    }
    if (ways.isEmpty())
        ways << question.option() + u' ' +
                    (question.field ? nameOf(*question.field) + "=NAME_OR_NUMBER"_L1 : u"YYYY-MM-DD"_s);
    return Tr::tr("%1 Use %2.").arg(question.message, ways.join(Tr::tr(" or ")));
}

} // namespace

Result<Source> loadSource(const QString &path)
{
    CS_LET(bytes, readFile(path, valueOf(Limit::FileBytes)));
    return Source{path == "-"_L1 ? u"standard input"_s : QFileInfo(path).fileName(), std::move(bytes)};
}

Result<Examination> examine(const Source &source, const ReadOptions &options, std::stop_token stop)
{
    Attempt attempt(options, stop);
    const Result<void> outcome = readAnyFormat(attempt, source);
    if (!options.answers.sheet.isEmpty() && attempt.preview().sheets.isEmpty())
        attempt.warn(
            Tr::tr("The file has no sheets, so the choice of “%1” is not used.").arg(options.answers.sheet));
    CS_LET(examination, attempt.finish(outcome));
    if (examination.likelyEncodings.isEmpty() || options.isStored)
        return std::move(examination);

    if (const QString encoding = rememberedEncoding(source, examination, options); !encoding.isEmpty()) {
        examination = {};
        ReadOptions again = options;
        again.answers.encoding = encoding;
        return examine(source, again, std::move(stop));
    }
    Preview &shown = examination.preview;
    if (shown.reading && !shown.reading->encoding.isEmpty()) {
        shown.question = encodingQuestion(*shown.reading, examination.likelyEncodings, options.answers);
        if (shown.question && isAllAscii(source.bytes))
            shown.question.reset();
    }
    if (shown.question)
        shown.reading.reset();
    return std::move(examination);
}

Result<Preview> preview(const Source &source, const ReadOptions &options, std::stop_token stop)
{
    CS_LET(examination, examine(source, options, std::move(stop)));
    return std::move(examination.preview);
}

Result<void> requireReadableRows(const Reading &reading, const ReadOptions &options)
{
    static const QRegularExpression words(uR"(\p{L}{2} \S*\p{L}|\p{L}{2},? \S+ \p{L})"_s);
    if (!reading.payments.isEmpty() || reading.unreadable.isEmpty() || options.isStored)
        return {};
    const auto isSentence = [](const UnreadableRow &row) {
        return row.value.contains(words) && !row.value.contains(u"     ");
    };
    if (reading.format == "text"_L1 && options.purpose == Purpose::Batch &&
        std::ranges::any_of(reading.unreadable, isSentence))
        return {};
    const UnreadableRow &first = reading.unreadable.first();
    return fail(ErrorCode::Unreadable,
                Tr::tr("No row of the file can be read as a payment. Line %1 has “%2”: %3")
                    .arg(QString::number(first.line), excerpt(first.value), first.message.translated()));
}

Result<Reading> read(const Source &source, const ReadOptions &options, std::stop_token stop)
{
    CS_LET(shown, preview(source, options, std::move(stop)));
    if (shown.question)
        return fail(ErrorCode::Ambiguous, withOption(*shown.question));
    CS_TRY(requireReadableRows(*shown.reading, options));
    return std::move(*shown.reading);
}

} // namespace countersign::intake
