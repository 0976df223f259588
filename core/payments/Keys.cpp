#include "core/payments/Keys.h"

#include "core/base/Alphabets.h"
#include "core/base/Text.h"
#include "core/base/Unicode.h"

#include <QRegularExpression>

#include <xxhash.h>

#include <algorithm>

namespace countersign::keys {
namespace {

QSet<QString> setOf(const QString &words)
{
    const QStringList list = words.split(u' ');
    return {list.begin(), list.end()};
}

char withoutLookAlike(char c)
{
    switch (c) {
    case 'o':
        return '0';
    case 'i':
    case 'l':
        return '1';
    case 'z':
        return '2';
    case 's':
        return '5';
    case 'g':
        return '6';
    case 'b':
        return '8';
    default:
        return c;
    }
}

} // namespace

QString plain(QStringView text)
{
    const QString composed =
        isAscii(text) ? QString() : text.toString().normalized(QString::NormalizationForm_KC);
    text = composed.isEmpty() ? text : QStringView(composed);
    QString result(text.size(), Qt::Uninitialized);
    QChar *end = result.data();
    for (const QChar c : text) {
        if (c.isDigit() || (c >= u'a' && c <= u'z'))
            *end++ = c;
        else if (c.isLetterOrNumber() || (c.unicode() >= 0x80 && (c.isMark() || c.isSurrogate())))
            *end++ = c.toCaseFolded();
    }
    result.truncate(end - result.constData());
    return result;
}

const QSet<QString> &legalForms()
{
    static const QSet<QString> forms = setOf(
        u"the and inc incorporated llc llp lp ltd limited liability plc corp corporation co company cie "
        "gmbh mbh ag kg ohg ug sa sas sarl srl spa sl sac bv nv ab oy oyj aps pty pvt pte ltda pc pllc "
        "jsc ojsc cjsc pjsc ooo oao zao pao fze fzco fzc sdn bhd cv"_s);
    return forms;
}

QStringList nameWords(const QString &name)
{
    QStringList words;
    QString word;
    const QString text = withoutAccents(name).toLower() + u' ';
    for (qsizetype i = 0; i < text.size(); ++i) {
        const QChar c = text[i];
        // "S.A." and "O'Hara" are one word each, but "Co.Ltd" is two.
        const bool inInitials = c == u'.' && i > 0 && (i == 1 || !text[i - 2].isLetterOrNumber()) &&
                                (i + 2 >= text.size() || !text[i + 2].isLetterOrNumber());
        if (c.isLetterOrNumber()) {
            word += c;
        } else if (!inInitials && c != u'\'' && c != u'’' && !word.isEmpty()) {
            if (!legalForms().contains(word))
                words << word;
            word.clear();
        }
    }
    return words;
}

QString vendorFamily(const QString &name, const QStringList &words)
{
    return words.isEmpty() ? plain(name) : words.join(QString());
}

bool isPlaceholderVendor(const QString &name, const QStringList &words)
{
    static const QSet<QString> telling = setOf(u"redacted redaction withheld anonymised anonymized"_s);
    static const QSet<QString> empty = setOf(
        u"sundry sundries various misc miscellaneous unknown unnamed none na n a tbc tba confidential "
        "private personal individual individuals data name information vendor vendors supplier "
        "suppliers payee payees creditor creditors payment payments general expenses one time off "
        "onetime other not applicable available provided disclosed bacs cheque diverse divers varios "
        "sonstige verschiedene cpd kreditor kreditoren lieferant lieferanten einmallieferant fournisseur "
        "fournisseurs proveedor proveedores"_s);
    if (words.isEmpty())
        return plain(name).isEmpty();
    // "Data General Corp" is a company, whatever its words mean.
    const bool isCompany = words.size() > 1 && legalForms().contains(plain(name.section(u' ', -1)));
    return std::ranges::any_of(words, [](const QString &word) { return telling.contains(word); }) ||
           (!isCompany &&
            std::ranges::all_of(words, [](const QString &word) { return empty.contains(word); }));
}

bool isRealReference(QStringView reference)
{
    static const QSet<QString> placeholders = setOf(
        u"na none nil null nan no noref noreference noinvoice nonumber unknown tbc tba tbd various misc "
        "notprovided notapplicable notavailable missing blank seeattached inv invoice ref reference "
        "value redacted pending x xx xxx xxxx expense expenses proforma payment refund bacs dd directdebit "
        "standingorder ach eft wire transfer cheque check cash ohne kein keine ka rechnung facture factura "
        "sn"_s);
    static const QRegularExpression rounded(uR"(^\d([.,]\d+)?E\+\d+$)"_s,
                                            QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype longestRealNines = 4;
    if (reference.size() > longestRealNines &&
        std::ranges::all_of(reference, [](QChar c) { return c == u'9'; }))
        return false;
    if (std::ranges::any_of(reference, [](QChar c) { return c >= u'1' && c <= u'9'; }))
        return !reference.contains(u'+') || !rounded.match(reference.toString()).hasMatch();
    const QString key = plain(reference);
    return key.count(u'0') != key.size() && !placeholders.contains(key);
}

QByteArray looseReference(QStringView reference)
{
    QByteArray key = plain(reference).toUtf8();
    std::ranges::transform(key, key.begin(), withoutLookAlike);
    // A zero, "invoice", "inv", "ref", "no" and "nr", as they read without look-alikes.
    constexpr std::array<QByteArrayView, 6> fillers{"0", "1nv01ce", "1nv", "ref", "n0", "nr"};
    QByteArrayView rest = key;
    const auto leads = [&](QByteArrayView filler) {
        return rest.size() > filler.size() && rest.startsWith(filler);
    };
    while (true) {
        const auto *filler = std::ranges::find_if(fillers, leads);
        if (filler == fillers.end())
            return key.remove(0, key.size() - rest.size());
        rest = rest.sliced(filler->size());
    }
}

QByteArrayView mainNumberOf(QByteArrayView reference)
{
    const auto isDigit = [](char c) { return c >= '0' && c <= '9'; };
    const auto worth = [](QByteArrayView digits) { return isYear(digits) ? 1 : digits.size() * 2; };
    QByteArrayView main;
    for (const char *end = reference.begin(); end != reference.end();) {
        const char *start = std::find_if(end, reference.end(), isDigit);
        end = std::find_if_not(start, reference.end(), isDigit);
        if (const QByteArrayView digits(start, end); worth(digits) > worth(main))
            main = digits;
    }
    while (main.startsWith('0'))
        main = main.sliced(1);
    return main;
}

bool isYear(QByteArrayView digits)
{
    const std::string_view text(digits.data(), size_t(digits.size()));
    return text.size() == 4 && text >= "2010" && text <= "2049";
}

quint64 hash(QByteArrayView bytes)
{
    return bytes.isEmpty() ? 0 : XXH3_64bits(bytes.data(), size_t(bytes.size())) | 1U;
}

quint64 hash(QStringView text)
{
    return hash(QByteArrayView(text.toUtf8()));
}

} // namespace countersign::keys
