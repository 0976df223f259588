#include "core/intake/text/Withdrawals.h"

#include "core/base/Text.h"
#include "core/intake/values/Characters.h"

#include <QRegularExpression>

namespace countersign::intake {
namespace {

constexpr QStringView forbidden =
    uR"((?:(?:do not|don['’ ]?t|never|must not|should not|no need to) (?:pay|send|release|process|wire|transfer))"
    uR"(|not (?:to pay|(?:to )?be (?:paid|sent|released)|for payment|payable|(?:yet )?(?:approved|due))|no longer (?:due|needed|owed|required)))";
constexpr QStringView stopped =
    uR"((?:cancell?ed|voided|withdrawn|rejected|declined|reversed|disputed|in dispute|postponed|(?<!music )on[ -]hold))";
constexpr QStringView settled =
    uR"((?:(?:already|previously) (?:been )?(?:paid|sent|settled|wired|transferred)|(?:paid|sent|settled) already|(?:was|were|been) paid))";

QRegularExpression caseBlind(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

} // namespace

bool headingWithdraws(const QString &heading, Purpose purpose)
{
    static const QRegularExpression never = caseBlind(
        uR"((?<!not )\b(?:%1|%2|void|hold|held|cancel|ignore|skip|excluded?|failed|incoming|receivables?|credit (?:notes|memos))"
        uR"(|(?:refunds?|credits?|payments?|money|funds|cash) (?:received|in$)|(?:owed|due) to us|(?:awaiting|pending) approval)\b)"
        uR"(|^(?:received|receipts|credits)$)"_s.arg(forbidden, stopped));
    static const QRegularExpression done = caseBlind(
        uR"((?<!not )\b(?:%1|payments made)\b|(?<!be |not |yet |get |getting )\b(?:paid|settled)(?:$| (?:on|in|last|this|so far|earlier|yesterday|invoices|bills)\b))"_s
            .arg(settled));
    const QString words = wordsOf(heading);
    return never.match(words).hasMatch() || (purpose == Purpose::Batch && done.match(words).hasMatch());
}

bool isBareHeading(const QString &line)
{
    static const QRegularExpression pattern = caseBlind(
        uR"(^(?:(?:please|these|the|following|payments|invoices|bills|below|are|have|still) )*)"
        uR"((?:%1|%2|%3|paid|void|hold|(?:refunds|payments) received|(?:to )?pay|to be paid))"
        uR"((?: (?:these|the|following|payments|invoices|bills|below|yet|now|today|any|of))*$)"_s.arg(
            forbidden, stopped, settled));
    return pattern.match(wordsOf(line)).hasMatch();
}

QString withdrawalIn(const QString &line, Purpose purpose)
{
    // "Cancelled" ends its clause, unlike in "cancelled flight". A commoner word must be all of the last
    // clause.
    constexpr QStringView clauseEnd =
        uR"((?=\s*(?:$|[^\pL\s])|\s+(?:by|on|until|till|pending|as|per|because|due|since|for|last|yesterday|today|now|so|do|see)\b))";
    constexpr QStringView lastClause = uR"((?:[,;:.(\[*|–—]|\s-+|->)\s*\K(?:%1)(?=\W*$))";
    static const QRegularExpression never =
        caseBlind(uR"(\b%1\b|(?<!not )\b%2%3|%4|(?-i:\b(?:VOID|CANCELL?ED)\b)%3|~~.+~~)"_s.arg(
            forbidden, stopped, clauseEnd,
            lastClause.arg(
                u"(?:please )?(?:void|hold|held|stop|stopped|cancel|skip|ignore|wait|failed|refunded|not yet)"
                "(?: (?:this|that|it|off|payment|one|for now|until [^,;.]+))*")));
    static const QRegularExpression done = caseBlind(uR"((?<!not )\b%1\b|%2)"_s.arg(
        settled,
        lastClause.arg(uR"((?:paid|settled)(?: (?:in full|yesterday|last \pL+|(?:on )?\d[\w ./-]*))?)")));
    const QString words = never.match(line).captured();
    return words.isEmpty() && purpose == Purpose::Batch ? done.match(line).captured() : words;
}

} // namespace countersign::intake
