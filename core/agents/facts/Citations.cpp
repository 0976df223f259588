#include "core/agents/facts/Citations.h"

#include "core/base/Text.h"

#include <QRegularExpression>

namespace countersign::agents {

QList<PaymentId> citationsIn(const QString &prose, const QList<PaymentRecord> &quotable)
{
    static const QString id =
        uR"(\d{1,18}\b(?![.,/:-]\d|\s?(?:%|times\b|x\b|(?-i:(?!AND)[A-Z]{3})\b|)"
        uR"((?:hour|day|week|month|year|dollar|euro|pound|jour|mois|an|día|mes|año)s?\b|)"
        uR"((?:tag|woche|monat|jahr)(?:e|en|n)?\b)))"_s;
    // A model may answer in the language of the memos.
    static const QRegularExpression citation(
        uR"(\b(?:payment|transaction|zahlung|transaktion|paiement|pago|transacción))"
        uR"([\s_-]?(?:id|no\.?|nr\.?|n\.?[°º]|number)?[\s:#(]{0,3}%1|)"
        uR"(\b(?:payments|transactions|payment[\s_]ids|zahlungen|paiements|pagos)[\s:#(]{1,3})"
        uR"(%1(?:(?:,? (?:and|or|und|oder|et|ou|y|o)|,) #?%1)*|)"
        uR"((?<!\w|invoice |order |PO |ref |reference |batch |line |check |cheque |finding |rule )#(%1))"_s
            .arg(id),
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression digits(uR"(\d+)"_s);

    QList<PaymentId> cited;
    for (const QRegularExpressionMatch &match : citation.globalMatch(prose)) {
        // People write a long number with or without its "#".
        const QStringView quote = match.capturedView(match.capturedLength(1) > 2 ? 1 : 0);
        const auto isQuoted = [&](const PaymentRecord &record) {
            const auto has = [&](const QString &text) { return text.contains(quote, Qt::CaseInsensitive); };
            return has(record.payment.vendor) || has(record.payment.memo) || has(record.payment.reference) ||
                   (!record.officer.isEmpty() && has(record.reason));
        };
        if (std::ranges::any_of(quotable, isQuoted))
            continue;
        for (const QRegularExpressionMatch &number : digits.globalMatch(match.captured()))
            cited += number.captured().toLongLong();
    }
    return cited;
}

} // namespace countersign::agents
