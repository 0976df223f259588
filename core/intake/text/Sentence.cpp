#include "core/intake/text/Sentence.h"

#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/intake/table/ColumnNames.h"
#include "core/intake/text/Phrases.h"
#include "core/intake/text/Roles.h"
#include "core/intake/values/Amounts.h"
#include "core/intake/values/Characters.h"
#include "core/intake/values/Dates.h"

#include <QRegularExpression>

namespace countersign::intake {
namespace {

struct Parts : QMap<Field, QString> {
    TypedWords words;
};

constexpr QStringView legalForm = uR"((?:Inc|Ltd|Limited|LLC|LLP|[Pp]lc|PLC|Corp|Co|GmbH|AG|BV|Pty)\b\.?)";

/// Removes the start of the text if it matches.
bool takeStart(QString &text, const QRegularExpression &pattern)
{
    const qsizetype size =
        pattern.match(text, 0, QRegularExpression::NormalMatch, QRegularExpression::AnchorAtOffsetMatchOption)
            .capturedLength();
    text.remove(0, size);
    return size > 0;
}

QString withoutBullet(QString line)
{
    static const QRegularExpression bullet = anyCase(
        uR"((?:[-*+–—>]\s+|[•·▪◦‣]\s*)?(?:\[[ x]?\]\s*)?(?:#?\d{1,6}[.):](?:\s+|(?=[\pL\p{Sc}]))|[(\[]\d{1,6}[)\]]\s*|#\d{1,6}\s+|\d{1,6}(?: -)?\s+(?=pay\b|transaction\b))?)"_s);
    takeStart(line, bullet);
    return line;
}

/// Without the punctuation that ends a sentence or a clause. "S.A." keeps its last dot.
QString bare(QString text)
{
    static const QRegularExpression initials(uR"((?<!\pL)\pL\.\pL\.$)"_s);
    text = text.trimmed();
    while (!text.isEmpty() && QStringView(u",;:|-–— \t").contains(text.back()))
        text.chop(1);
    if (text.endsWith(".."_L1) ? !text.endsWith("..."_L1)
                               : text.endsWith(u'.') && !initials.match(text).hasMatch())
        text.chop(1);
    const bool quoted = text.size() > 2 && text.count(u'"') + text.count(u'“') + text.count(u'”') == 2 &&
                        QStringView(u"\"“").contains(text.front()) &&
                        QStringView(u"\"”").contains(text.back());
    return (quoted ? text.sliced(1, text.size() - 2) : text).trimmed();
}

/// Moves each "Memo: …" and the like out of the line.
Certain<Parts> takeLabelledParts(QString &line)
{
    static const QRegularExpression label = anyCase(
        uR"((?:^|(?<=[.,;|\t])\s*|\s+(?=memo\s*:))(?:(memo|note|description|purpose|reason|for)|(ref|reference|invoice|invoice no\.?|invoice number))"
        uR"(|(account|iban)|(invoice date)|(date)|(vendor|payee|supplier|to)|(amount))\s*:)"_s);
    constexpr std::array fields{Field::Memo, Field::Reference, Field::Account, Field::InvoiceDate,
                                Field::Date, Field::Vendor,    Field::Amount};
    QList<QRegularExpressionMatch> matches;
    bool inMemo = false;
    for (const QRegularExpressionMatch &match : label.globalMatch(line)) {
        // A "note:" within a memo is part of it.
        const bool isMemo = match.lastCapturedIndex() == 1;
        if (!std::exchange(inMemo, isMemo) || !isMemo)
            matches.prepend(match);
    }
    Parts parts;
    qsizetype end = line.size();
    for (const QRegularExpressionMatch &match : std::as_const(matches)) {
        const Field field = fields[match.lastCapturedIndex() - 1];
        if (parts.contains(field))
            return tl::unexpected(
                Message::tr("The line gives the %1 twice.", "line_repeats_field").arg(nameOf(field)));
        parts.insert(field, bare(line.sliced(match.capturedEnd(), end - match.capturedEnd())));
        end = match.capturedStart();
    }
    line.truncate(end);
    return parts;
}

Certain<Phrase> onlyAmount(const QString &text, bool mayBeBare)
{
    static const QRegularExpression multiplied = anyCase(
        uR"(\pL|\d|[-–/%+]|\s*(?:k|m|mm|mn|bn|thousand|million|billion|grand|lakhs?|crores?|hundred|cents?|each|x|×|\+|plus|less|minus|per|twice)(?!\pL)(?!\.))"_s);
    QList<Phrase> phrases = moneyPhrases(text);
    if (phrases.isEmpty() && mayBeBare) {
        const qsizetype purpose = text.indexOf(" for "_L1, 0, Qt::CaseInsensitive);
        phrases = numberPhrases(purpose < 0 ? text : text.first(purpose));
    }
    if (phrases.size() != 1)
        return tl::unexpected(
            phrases.isEmpty() ? Message::tr("The line gives no amount.", "line_no_amount")
                              : Message::tr("The line gives more than one amount.", "line_several_amounts"));
    QString rest = text.sliced(phrases.first().end());
    if (takeStart(rest, multiplied))
        return tl::unexpected(Message::tr("The words after the amount may change it.", "words_after_amount"));
    return phrases.first();
}

void addPurpose(Parts &parts, const QString &purpose)
{
    parts.words.purpose = purpose;
    if (!purpose.isEmpty())
        parts[Field::Memo] = parts.contains(Field::Memo) ? purpose + ". "_L1 + parts[Field::Memo] : purpose;
}

/// Splits "Orbit Ltd for toner", but not "Centre for Policy Studies".
Certain<void> splitPayee(const QString &text, Parts &parts)
{
    static const QRegularExpression separator =
        anyCase(uR"(,? for |,? re:? | [-–—] |; |: | \((?=\p{Ll}.*\)\.?$)(?-i:(?=\p{Ll})))"_s);
    static const QRegularExpression institution = anyCase(
        uR"(\b(cent(re|er)s?|institute|society|department|office|council|association|foundation|agency|fund|trust|committee|commission|ministry|school|alliance|coalition|campaign|action|habitat|organi[sz]ation)$)"_s);
    const QRegularExpressionMatch match = separator.match(text);
    const QString name = text.left(match.hasMatch() ? match.capturedStart() : text.size());
    QString purpose = match.hasMatch() ? bare(text.sliced(match.capturedEnd())) : QString();
    if (match.captured().endsWith(u'('))
        purpose.chop(1);
    const bool continuesName = !purpose.isEmpty() && purpose.front().isUpper();
    if (parts.contains(Field::Memo) && continuesName) {
        parts[Field::Vendor] = bare(text);
        return {};
    }
    if (continuesName && match.captured().contains("for"_L1, Qt::CaseInsensitive) &&
        (institution.match(name).hasMatch() || purpose.contains(" for "_L1)))
        return tl::unexpected(
            Message::tr("It is not clear where the payee's name ends.", "payee_end_unclear"));
    parts[Field::Vendor] = bare(name);
    addPurpose(parts, purpose);
    return {};
}

/// Without a verb, "Cancel Acme $500" and "Budget: $500" have the shape of a payment.
bool isNoOrder(const QString &start)
{
    static const QRegularExpression pattern = anyCase(
        uR"(\b(?:do not|don['’]?t|never|cancel\w*|stop|hold|void|refund\w*|reverse|credit|received?|ignore|approve|reject)"
        uR"(|balance|limit|budget|invoice|total|pay|amount|memo|note)\b|\d{5})"_s);
    return pattern.match(start).hasMatch();
}

/// "Total Fitness: $300 - gym" is a payment, unlike "Total Outstanding: $300" and "Budget Travel: $300".
bool isNameDespiteItsStart(const QString &name, const QString &rest)
{
    static const QRegularExpression company(
        uR"(^(?:Total|Budget|Balance)(?: [\p{Lu}&]\S*)+ %1$)"_s.arg(legalForm));
    static const QRegularExpression total(
        uR"(^Total(?: (?!(?i:outstanding|owed|owing|payable|costs?|expenses|invoice[sd]?|bills|budget|balance|refunds?)"
        uR"(|credits?|received|approved|remaining|for|to|this|so|above|today)\b)\p{Lu}\pL+)+$)"_s);
    return company.match(name).hasMatch() ||
           (total.match(name).hasMatch() && totalLabelIn(name) != TotalLabel::Plain && hasLetter(rest));
}

/// Reads "$80 to Orbit for toner", "pay Orbit $80 for toner" and "Orbit: $80, toner".
Certain<void> readClause(QString text, Parts &parts)
{
    static const QRegularExpression heading =
        anyCase(uR"((?:transaction|payment|txn)(?: ?#?\d+)?\s*(?::|[-–](?= ))\s*)"_s);
    static const QRegularExpression verb = anyCase(
        uR"((?:(?:please|kindly),? )?(?:pay|paid|send|sent|transfer|wire|remit|reimburse|(?:make an? )?payment|transaction)(?: of)?:?\s+)"_s);
    static const QRegularExpression to = anyCase(uR"(\s*(?:to|->|→)\s+)"_s);
    static const QRegularExpression purposeThenPayee = anyCase(uR"(^\s*for (.+) to (.+)$)"_s);
    static const QRegularExpression link = anyCase(uR"(\s*(?:[,;:.|–—-]\s*)?(?:for |re:? )?)"_s);
    const bool headed = takeStart(text, heading);
    if (const QString date = parts.contains(Field::Date) ? QString() : takeDate(text); !date.isEmpty())
        parts[Field::Date] = date;
    parts.words.verb = text.section(u' ', 0, 0);
    const bool ordered = takeStart(text, verb) || headed;
    if (!ordered)
        parts.words.verb.clear();
    CS_LET(amount, onlyAmount(text, ordered || text.contains(" to "_L1)));
    parts[Field::Amount] = text.sliced(amount.start, amount.size);
    QString before = text.first(amount.start);
    QString after = text.sliced(amount.end());

    if (bare(before).isEmpty()) {
        if (takeStart(after, to))
            return splitPayee(after, parts);
        const QRegularExpressionMatch match = purposeThenPayee.match(after);
        if (!match.hasMatch() || after.count(" to "_L1) != 1 || parts.contains(Field::Memo))
            return tl::unexpected(Message::tr("The line names no payee.", "line_no_payee"));
        addPurpose(parts, bare(match.captured(1)));
        parts[Field::Vendor] = bare(match.captured(2));
        return {};
    }
    const bool marked = takeStart(before, to) || ordered;
    const bool separated = !before.isEmpty() && before.back().isSpace() &&
                           (marked || before.trimmed() != bare(before) || before.front().isUpper());
    const bool isOrder = marked || !isNoOrder(before) || isNameDespiteItsStart(bare(before), after);
    if (QString rest = after; !separated || takeStart(rest, to) || !isOrder)
        return tl::unexpected(Message::tr("It is not clear who is to be paid.", "payee_unclear"));
    parts[Field::Vendor] = bare(before);
    parts.words.isNameMarked = marked || before.trimmed() != bare(before);
    const QString linked = after.trimmed();
    takeStart(after, link);
    parts.words.isPurposeMarked = after.trimmed() != linked;
    addPurpose(parts, bare(after));
    return {};
}

/// Whether a small word links the capitalised parts of one name, as in "Back to Basics Inc". Only a legal
/// form or a memo's label shows that the second part is no instruction.
bool isLinkedName(const QString &name, bool memoIsLabelled)
{
    static const QRegularExpression pattern(
        uR"(^(?:(?!%1)\p{Lu}\S* )+(to|on|by|with|up)(?: the)?(?: (?!%1)\p{Lu}\S*)+( %1)?$)"_s.arg(legalForm));
    const QRegularExpressionMatch match = pattern.match(name);
    return match.capturedLength(2) > 0 || (memoIsLabelled && match.capturedView(1) == "to"_L1);
}

/// Words that belong to an instruction or a story, and that no payee's name has.
bool isDoubtfulName(const QString &name)
{
    static const QRegularExpression anywhere =
        anyCase(uR"(^(?:me|us|him|her|them|it|invoice\b.*)$|\S\. \pL+ \pL+ \pL+ \pL+ \pL+|[?])"_s);
    static const QRegularExpression lowerCase(
        uR"((?<!\S)(?:from|not|if|unless|is|was|are|were|will|should|has|have|had|owes?|owed|paid|pay|to|by|via|today|tomorrow|yesterday|next|last|every|each|per|twice|again|back|about|around|approx|approximately|up|or|but|then|instead|asap|now|urgently|immediately|please|on|with|another|monthly|weekly|sum|amount|plus)(?![\pL'’-]))"_s);
    constexpr qsizetype mostWords = 12;
    return !hasLetter(name) || name.count(u' ') >= mostWords || anywhere.match(name).hasMatch() ||
           lowerCase.match(name).hasMatch();
}

/// Whether a memo goes on to order another payment.
bool hidesPayment(const QString &memo)
{
    static const QRegularExpression to = anyCase(uR"(\s+to\s+\pL)"_s);
    static const QRegularExpression order =
        anyCase(uR"(\b(?:transaction\s*:|(?:pay|send|wire|transfer)\b))"_s);
    for (const Phrase &phrase : moneyPhrases(memo)) {
        QString rest = memo.sliced(phrase.end());
        if (takeStart(rest, to) || order.match(memo.first(phrase.start)).hasMatch())
            return true;
    }
    return false;
}

QString invoiceIn(const QString &memo)
{
    static const QRegularExpression pattern = anyCase(
        uR"((?:\b(?:invoice|inv|ref)\b\.?(?: no\.?| number)? #?|^(?=inv-?\d))((?=[\w/-]*\d)\w(?:[\w/-]*\w)?)(?![\w/-]))"_s);
    return pattern.match(memo).captured(1);
}

Certain<Parts> partsOf(QString line)
{
    line = withoutBullet(line);
    CS_LET(parts, takeLabelledParts(line));
    const bool memoIsLabelled = parts.contains(Field::Memo);
    parts.words = {.memo = parts.value(Field::Memo),
                   .reference = parts.value(Field::Reference),
                   .account = parts.value(Field::Account)};
    if (hidesPayment(parts.value(Field::Memo)))
        return tl::unexpected(Message::tr("The line gives more than one payment.", "line_several_payments"));
    if (parts.contains(Field::Vendor) && parts.contains(Field::Amount) && !mentionsMoney(line)) {
        parts.words.rest = line;
        return parts;
    }
    if (parts.contains(Field::Vendor) || parts.contains(Field::Amount))
        return tl::unexpected(
            Message::tr("The line does not give one payee and one amount.", "line_unclear"));
    CS_TRY(readClause(line, parts));
    if (isDoubtfulName(parts[Field::Vendor]) && !isLinkedName(parts[Field::Vendor], memoIsLabelled))
        return tl::unexpected(Message::tr("It is not clear who is to be paid.", "payee_unclear"));
    if (!memoIsLabelled && !parts.contains(Field::Reference))
        parts[Field::Reference] = invoiceIn(parts.value(Field::Memo));
    return parts;
}

} // namespace

tl::expected<Sentence, Message> readSentence(const QString &line, const ReadOptions &options)
{
    constexpr qsizetype longest = 4000;
    if (line.size() > longest)
        return tl::unexpected(Message::tr("The line is too long to be one payment.", "line_too_long"));
    CS_LET(parts, partsOf(line));
    CS_LET(amount, readMoney(parts[Field::Amount], options));
    if (parts[Field::Vendor].isEmpty())
        return tl::unexpected(Message::tr("The line names no payee.", "line_no_payee"));
    Payment payment{.vendor = parts[Field::Vendor],
                    .amount = amount,
                    .reference = parts.value(Field::Reference),
                    .memo = parts.value(Field::Memo),
                    .account = BankAccount(parts.value(Field::Account))};
    parts.words.name = payment.vendor;
    QList<Doubt> doubts = wordsWithoutRole(parts.words, line, options.purpose == Purpose::History);
    for (const Field field : {Field::Date, Field::InvoiceDate}) {
        if (parts.contains(field)) {
            CS_LET(date, readDate(parts[field], options));
            (field == Field::Date ? payment.date : payment.invoiceDate) = date;
            // Dots put the day first, but not for everyone who pays in dollars.
            const QDate monthFirst = parseDate(Plain(parts[field]).view())->in(DateOrder::MonthFirst);
            if (!options.answers.dateOrder && amount.currency == Currency() && monthFirst.isValid() &&
                monthFirst != date)
                doubts.append({.message = Message::tr("The date “%1” could have the day or the month first",
                                                      "date_order_uncertain")
                                              .arg(parts[field])});
        }
    }
    return Sentence{payment, parseAmount(Plain(parts[Field::Amount]).view())->sign, doubts};
}

std::optional<Money> statedTotal(const QString &line, const ReadOptions &options)
{
    if (line.size() > 80 || totalLabelIn(line) == TotalLabel::None)
        return std::nullopt;
    const Certain<Phrase> amount = onlyAmount(line, true);
    if (!amount || totalLabelIn(line.first(amount->start)) != TotalLabel::Plain ||
        hasLetter(line.sliced(amount->end())))
        return std::nullopt;
    const Certain<Money> money = readMoney(line.sliced(amount->start, amount->size), options);
    return money ? std::optional(*money) : std::nullopt;
}

bool mentionsMoney(const QString &line)
{
    return !moneyPhrases(line).isEmpty();
}

} // namespace countersign::intake
