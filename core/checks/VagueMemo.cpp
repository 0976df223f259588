#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/checks/AllChecks.h"
#include "core/payments/Keys.h"
#include "core/payments/Remittance.h"

#include <QRegularExpression>

namespace countersign::checks {
namespace {

constexpr int scoreOfMissingMemo = 30;
constexpr int scoreOfVagueMemo = 45;
constexpr int scoreOfWarningInMemo = 70;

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

/// What matters at any amount. Empty if there is nothing.
Message warningIn(const Payment &payment)
{
    if (payment.memo.isEmpty() || payment.amount.minorUnits <= 0)
        return {};
    if (saysNotToPay(payment.memo))
        return Message::tr("The memo “%1” says that this is not to be paid", "memo_not_to_pay");
    // An account on the line has checks of its own.
    return payment.account.isEmpty() && speaksOfAnAccount(payment.memo)
               ? Message::tr("The memo “%1” gives bank details, which could not be checked",
                             "memo_bank_details")
               : Message();
}

Finding findingOfMemo(const Message &sentence, const QString &memo, int score)
{
    constexpr qsizetype longestQuote = 80;
    const QString quote = memo.size() > longestQuote ? memo.first(longestQuote) + u'…' : memo;
    return {FindingKind::VagueMemo, Outcome::Held, sentence.arg(quote), score};
}

} // namespace

std::optional<Finding> vagueMemo(const Line &line)
{
    const QString &memo = line.payment.memo;
    if (const Message warning = warningIn(line.payment); !warning.isEmpty())
        return findingOfMemo(warning, memo, scoreOfWarningInMemo);
    if (!line.reaches(line.context.policy.vagueMemoFrom) ||
        (memo.isEmpty() && !line.context.mostLinesHaveMemos))
        return std::nullopt;
    if (memo.isEmpty())
        return Finding{FindingKind::VagueMemo, Outcome::Held,
                       Message::tr("There is no memo, though most lines have one", "memo_missing"),
                       scoreOfMissingMemo};
    const Message fault = faultOf(memo);
    return fault.isEmpty() ? std::nullopt : std::optional(findingOfMemo(fault, memo, scoreOfVagueMemo));
}

} // namespace countersign::checks
