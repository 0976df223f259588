#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/checks/AllChecks.h"
#include "core/payments/Keys.h"

#include <QRegularExpression>

namespace countersign::checks {
namespace {

constexpr int scoreOfMissingMemo = 30;
constexpr int scoreOfVagueMemo = 45;

QRegularExpression anyOf(QStringView pattern)
{
    return QRegularExpression(uR"(\b(%1)\b)"_s.arg(pattern),
                              QRegularExpression::CaseInsensitiveOption |
                                  QRegularExpression::UseUnicodePropertiesOption);
}

/// Empty if the memo says what the payment is for.
Message faultOf(const QString &memo)
{
    // "Urgent care" and "confidential waste" are things that people buy, and "Rush Hall" is a place.
    static const QRegularExpression haste = anyOf(
        u"urgent(ly)?(?! (care|treatment|primary))|asap|a\\.s\\.a\\.p|immediately|right away|"
        "rush(?! (hour|hall\\b))|"
        "(pay|wire|send|transfer)( it| this)? (now|today)|immediate (payment|transfer)|time[- ]sensitive|"
        "dringend|eilt|urgente|spoed");
    static const QRegularExpression secrecy = anyOf(
        u"confidential(ly)?(?! (waste|shredding|paper))|secret(ly)?|discreet(ly)?|off the books|"
        "(do not|don.t) (tell|discuss|disclose|ask|call|verify|question)|no questions|keep (it |this )?quiet|"
        "between us|vertraulich|confidentiel(le)?|confidencial|vertrouwelijk");
    static const QRegularExpression filler = anyOf(
        u"misc|miscellaneous|other|others|various|sundry|sundries|general|payment|payments|pay|transfer|"
        "wire|funds|expense|expenses|costs?|items?|stuff|things|request|requested|special|private|personal|"
        "as|per|for|the|a|n|na|none|tbd|tbc|unknown|discussed|agreed|instructed|see|attached|above|test|"
        "x+|divers|diverses?|sonstiges|varios|overig");
    if (memo.contains(haste))
        return Message::tr("The memo “%1” presses for haste", "memo_haste");
    if (memo.contains(secrecy))
        return Message::tr("The memo “%1” asks for secrecy", "memo_secrecy");
    return keys::plain(QString(memo).remove(filler)).isEmpty()
               ? Message::tr("The memo “%1” does not say what the payment is for", "memo_vague")
               : Message();
}

} // namespace

std::optional<Finding> vagueMemo(const Line &line)
{
    const QString &memo = line.payment.memo;
    if (!line.reaches(line.context.policy.vagueMemoFrom) ||
        (memo.isEmpty() && !line.context.mostLinesHaveMemos))
        return std::nullopt;
    if (memo.isEmpty())
        return Finding{FindingKind::VagueMemo, Outcome::Held,
                       Message::tr("There is no memo, though most lines have one", "memo_missing"),
                       scoreOfMissingMemo};
    const Message fault = faultOf(memo);
    if (fault.isEmpty())
        return std::nullopt;
    constexpr qsizetype longestQuote = 80;
    const QString quote = memo.size() > longestQuote ? memo.first(longestQuote) + u'…' : memo;
    return Finding{FindingKind::VagueMemo, Outcome::Held, fault.arg(quote), scoreOfVagueMemo};
}

} // namespace countersign::checks
