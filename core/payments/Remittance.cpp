#include "core/payments/Remittance.h"

#include "core/base/PerThread.h"
#include "core/base/Text.h"
#include "core/base/Unicode.h"
#include "core/payments/Keys.h"

#include <QRegularExpression>

namespace countersign {
namespace {

constexpr qsizetype mostInvoices = 200;
constexpr qsizetype longestInvoiceNumber = 35;
/// Without a label, fewer digits are as likely a room or a quantity. One fewer does beside a letter, or
/// alone.
constexpr qsizetype leastDigitsUnlabelled = 4;
constexpr qint64 longestRange = 30;
constexpr qsizetype shortestOfSeveral = 3;

QRegularExpression wholeWord(QStringView pattern)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern),
                              QRegularExpression::CaseInsensitiveOption);
}

/// A letter with an accent is part of its word.
QRegularExpression inProse(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption |
                                           QRegularExpression::UseUnicodePropertiesOption);
}

qsizetype digitsIn(QStringView text)
{
    return std::ranges::count_if(text, [](QChar c) { return c >= u'0' && c <= u'9'; });
}

bool isDateAmountOrAccount(const QString &word)
{
    static const QRegularExpression other = wholeWord(
        uR"((19|20)\d\d([./-](0[1-9]|1[0-2])([./-][0-3]\d)?)?|([0-3]?\d[./-])?(0?[1-9]|1[0-2])[./-](19|20)\d\d)"
        uR"(|[01]?\d/[0-3]?\d/(20)?\d\d|[0-3]?\d[./](0?[1-9]|1[0-2])[./]\d\d|(eur|usd|gbp|chf)?\d+\.\d\d(eur|usd|gbp|chf)?)"
        uR"(|(\d\d?-?)?(q[1-4]|h[12]|fy|kw\d\d?|wk?\d\d?|(jan|feb|m[aä]r|apr|ma[iy]|ju[nl]|aug|sep|o[ck]t|nov|de[cz])\pL*)[./-]?(20)?\d\d([/-]\d\d)?)"
        uR"(|20\d\d[./-]?(q[1-4]|h[12]|k?w\d\d?)|\d+(st|nd|rd|th|kg|km|mm|cm|ml|kwh|gb|m2|x|pcs))");
    return other.match(word).hasMatch() || (BankAccount(word).isIban() && !word.startsWith("RF"_L1));
}

/// What the words so far say of the next number.
enum class Label { None, Invoice, Other };

/// Empty for a word that leaves the label as it was, such as "no" or "and".
std::optional<Label> labelOfWord(const QString &word)
{
    static const QRegularExpression invoice =
        wholeWord(u"inv(oices?)?|bills?|(schluss|teil|abschlags)?rechn(ung(en)?|ungs[.-]?(nr|nummer))?|(rg|"
                  u"re|rechn?)[.-]?nr|rg|rnr"
                  "|fa[ck]t(ures?|ur[ay]s?|uren|uur(nummer|nr)?)?|fattur[ae]|faturas?|fra|nota|nf");
    static const QRegularExpression other = wholeWord(
        u"(cust(omer)?|client[e]?|kunden?|klant|kd|debitor|member|mitglieds?|order|bestell(ung)?|auftrags?|"
        u"po|commande|pedido"
        "|contra[ct]+o?|vertrags?|policy|police|lease|loan|mandate?|account|acct?|konto|iban|tax|vat|steuer|"
        "project|projekt"
        "|credit|gutschrift|avoir|abono|creditnota|less|abzgl|run|batch)[.-]?(no|nr|id|number|nummer)?");
    static const QRegularExpression filler =
        wholeWord(u"nos?|nrs?|n[º°]?|num(bers?|mer|[eé]ro)?|id|ref|note|fiscal|and|und|et|en|e|y");
    if (filler.match(word).hasMatch())
        return std::nullopt;
    return invoice.match(word).hasMatch() ? Label::Invoice
           : other.match(word).hasMatch() ? Label::Other
                                          : Label::None;
}

/// Memos use the same few words again and again.
std::optional<Label> rememberedLabelOf(const QString &word)
{
    constexpr qsizetype mostRemembered = 20'000;
    auto &labels = perThread([] { return QHash<QString, std::optional<Label>>(); });
    if (const auto known = labels.constFind(word); known != labels.cend())
        return *known;
    if (labels.size() == mostRemembered)
        labels.clear();
    return *labels.insert(word, labelOfWord(word));
}

/// "RE-4471" and "4471" have the look of an invoice number, and so has "471" where the text says nothing
/// else.
bool looksLikeInvoiceNumber(const QString &word, bool standsAlone)
{
    static const QRegularExpression ofOther = wholeWord(uR"((po|kd|kdnr|cust|cn)[./-]?\d.*)");
    return digitsIn(word) >= leastDigitsUnlabelled - (hasLetter(word) || standsAlone ? 1 : 0) &&
           !ofOther.match(word).hasMatch();
}

bool callsItselfAnInvoice(const QString &word)
{
    static const QRegularExpression prefixed =
        wholeWord(uR"((inv(oice)?|re|rg|rn|fa|fact?|fra)[ #./_-]?\d.*)");
    return prefixed.match(word).hasMatch();
}

/// Whether two numbers of one length differ only in their second half, as those of one vendor's month do.
bool areOfOneSeries(QStringView one, QStringView other)
{
    return one.size() == other.size() && one.size() >= shortestOfSeveral &&
           other.startsWith(one.first(one.size() / 2));
}

/// "5531/5532" is two numbers and "5541-5543" three, but "2026/0142" is one.
QStringList numbersJoinedIn(const QString &word)
{
    const bool isRange = word.count(u'-') == 1 && !word.contains(u'/');
    QStringList parts = word.split(isRange ? u'-' : u'/');
    const auto continuesSeries = [&](const QString &part) {
        return digitsIn(part) >= leastDigitsUnlabelled && areOfOneSeries(parts.first(), part);
    };
    if (parts.size() < 2 || !std::ranges::all_of(parts, continuesSeries))
        return {word};
    if (!isRange)
        return parts;
    const qint64 first = parts.first().toLongLong();
    const qint64 last = parts.last().toLongLong();
    if (first == 0 || last <= first || last - first > longestRange)
        return {word};
    QStringList range;
    for (qint64 number = first; number <= last; ++number)
        range << QString::number(number).rightJustified(parts.first().size(), u'0');
    return range;
}

/// Takes the words of a text in turn.
class NumberCollector
{
public:
    explicit NumberCollector(bool hasProse) : m_hasProse(hasProse) {}

    void take(const QString &word)
    {
        if (digitsIn(word) == 0) {
            const std::optional<Label> label = rememberedLabelOf(word);
            m_label = label.value_or(m_label);
            m_awaitsNumber = label == Label::Invoice || (m_awaitsNumber && label != Label::None);
        } else if (word.size() <= longestInvoiceNumber && !word.contains(u',')) {
            takeNumber(word);
        }
        m_isAtStart = false;
    }

    QList<QuotedNumber> numbers;

private:
    void takeNumber(const QString &word)
    {
        if (m_label == Label::None && !looksLikeInvoiceNumber(word, !m_hasProse))
            return;
        const bool followsLabel = std::exchange(m_awaitsNumber, false);
        const bool isOtherwise = isDateAmountOrAccount(word);
        if (isOtherwise || m_label == Label::Other) {
            // "Invoice 2026", "Invoice 4472.01" and "Faktura VAT 123" may be meant as they stand.
            if (followsLabel)
                numbers.append({word});
            // Only invoices come in lists.
            if (!isOtherwise)
                m_label = Label::None;
        } else {
            const QuotedNumber::Standing standing = standingOf(word);
            for (const QString &number : numbersJoinedIn(word))
                numbers.append({number, standing});
        }
    }

    QuotedNumber::Standing standingOf(const QString &word) const
    {
        // As in "Invoice 5561 of 1 March, 5562 of 2 March".
        const bool continuesList =
            !numbers.isEmpty() && numbers.last().isLabelled() && areOfOneSeries(numbers.last().number, word);
        if (m_label == Label::Invoice || continuesList || callsItselfAnInvoice(word))
            return QuotedNumber::Labelled;
        const bool opensText = m_isAtStart && hasLetter(word) && digitsIn(word) >= leastDigitsUnlabelled;
        return !m_hasProse || opensText ? QuotedNumber::Prominent : QuotedNumber::InPassing;
    }

    bool m_hasProse;
    bool m_isAtStart = true;
    bool m_awaitsNumber = false;
    Label m_label = Label::None;
};

/// The segments of an ACH addenda, such as RMR*IV*4471**80.00.
QList<QuotedNumber> invoicesInSegments(const QString &text)
{
    static const QRegularExpression segment(uR"(RMR\*(?:IV|OI)\*([^*\\~]+))"_s);
    QList<QuotedNumber> numbers;
    for (const QRegularExpressionMatch &match : segment.globalMatch(text))
        numbers.append({match.captured(1).trimmed(), QuotedNumber::Labelled});
    return numbers.mid(0, mostInvoices);
}

} // namespace

QList<QuotedNumber> invoiceNumbersIn(const QString &text)
{
    // In "Rg.Nr.4471" the label is a word of its own. An amount with a comma is taken whole, to be passed
    // over.
    static const QRegularExpression words(
        uR"(\d[\d.]*,\d\d(?!\d)|\pL+(?=\.)|[\pL\d](?:[\pL\d/._-]*[\pL\d])?)"_s);
    static const QRegularExpression prose(uR"((?<![\pL\d/_-])\pL{3,}(?![\pL\d/_-]))"_s);
    if (digitsIn(text) == 0)
        return {};
    if (text.contains("RMR*"_L1))
        return invoicesInSegments(text);

    NumberCollector collector(text.contains(prose));
    for (auto matches = words.globalMatch(text);
         matches.hasNext() && collector.numbers.size() < mostInvoices;)
        collector.take(matches.next().captured());
    return collector.numbers;
}

QString referenceIn(const QString &remittanceText)
{
    const QList<QuotedNumber> quoted = invoiceNumbersIn(remittanceText);
    const QuotedNumber::Standing wanted = std::ranges::any_of(quoted, &QuotedNumber::isLabelled)
                                              ? QuotedNumber::Labelled
                                              : QuotedNumber::Prominent;
    QStringList numbers;
    for (const QuotedNumber &one : quoted) {
        if (one.standing == wanted)
            numbers << one.number;
    }
    numbers.removeDuplicates();
    return numbers.join(", "_L1);
}

const QString &invoiceNumberOf(const Payment &payment)
{
    const bool takesTransferId = payment.reference.isEmpty() && !payment.transferId.isEmpty() &&
                                 callsItselfAnInvoice(payment.transferId);
    return takesTransferId ? payment.transferId : payment.reference;
}

QStringList invoicesInReference(const QString &reference)
{
    static const QRegularExpression separator(uR"(\s*[,;]\s*|\s+(?:[+&/]|and|und)\s+)"_s);
    if (reference.isEmpty() || !keys::isRealReference(reference))
        return {};
    // Nearly every reference is spared the pattern.
    if (std::ranges::none_of(reference, [](QChar c) { return c == u',' || c == u';' || c == u' '; }))
        return {reference};
    const QStringList parts = reference.split(separator, Qt::SkipEmptyParts).mid(0, mostInvoices);
    const auto isNumber = [](const QString &part) {
        return part.size() >= shortestOfSeveral && digitsIn(part) > 0 && !isDateAmountOrAccount(part);
    };
    return parts.size() > 1 && std::ranges::all_of(parts, isNumber) ? parts : QStringList{reference};
}

bool namesAReminder(const QString &memo)
{
    static const QRegularExpression words(
        uR"(\b(reminder|dunning|overdue|past due|final (notice|demand)|late (payment )?(fee|charge|interest)|mahn(ung|geb|kost|spesen))"
        uR"(|zahlungserinnerung|verzugszins|relance|mise en demeure|de retard|recordatorio|de demora|aanmaning)"
        uR"(|(betalings)?herinnering|sollecito))"_s,
        QRegularExpression::CaseInsensitiveOption);
    return memo.contains(words);
}

bool saysNotToPay(const QString &text)
{
    static const QRegularExpression words = inProse(
        uR"(\b((do not|don.t|not to) pay\b(?! (before|until|after|late|by|via|in|to)\b)|nicht (be)?zahlen|ne pas payer|no pagar|niet betalen))"
        uR"(|(^|[.;:!(-] ?)(already paid|paid already|(bereits|schon) bezahlt|d[eé]j[aà] pay[eé]e?|ya pagad[ao]|reeds betaald))"
        uR"(( (by|via|with|on|per|mit|am|par|con|met)\b|[.;!)]|$))"_s);
    return text.contains(words);
}

bool speaksOfAnAccount(const QString &text)
{
    static const QRegularExpression words = inProse(
        uR"(\b((new|changed|updated) bank(ing)? (details|account)|bank( details| account)? (has|have) changed)"
        uR"(|(neue|ge(ä|ae)nderte) (bankverbindung|kontonummer)|nouveau rib|nouvelles coordonn[eé]es bancaires)"
        uR"(|nueva cuenta bancaria|nieuw rekeningnummer|(sort code|routing|blz|bsb)( no| number)?\W{0,3}\d([ -]?\d){5}))"_s);
    return text.contains(words);
}

bool namesAPartOrPeriod(const QString &memo)
{
    static const QRegularExpression words = inProse(
        uR"(\b(instal+ment|deposit|balance|part|stage|phase|tranche|premium|rent|lease|week|wk|kw|month|quarter)"
        uR"(|q[1-4]|20[1-4]\d|\d+ ?(of|von|sur|de) ?\d+|\d+ ?%|abschlag|\w*(an|teil|rest)zahlung|rate|miete)"
        uR"(|acompte|solde|loyer|plazo|cuota|jan(uary?)?|feb(ruary?)?|mar(ch)?|m(ä|ae)rz|apr(il)?|ma[yi])"
        uR"(|ju[nl][eyi]?|aug(ust)?|sept?(ember)?|o[ck]t(ober)?|nov(ember)?|de[cz](ember)?)(?!\p{L}))"_s);
    return memo.contains(words);
}

QList<Item> itemsOf(const Payment &payment)
{
    if (!payment.listedItems.isEmpty())
        return payment.listedItems;
    QList<Item> items;
    for (const QString &number : invoicesInReference(payment.reference))
        items.append({number});
    for (const QuotedNumber &quoted :
         items.isEmpty() ? invoiceNumbersIn(payment.memo) : QList<QuotedNumber>()) {
        if (quoted.isLabelled())
            items.append({quoted.number});
    }
    if (items.size() == 1)
        items.first().amount = payment.amount;
    return items;
}

} // namespace countersign
