#include "core/review/reconciliation/BankFees.h"

#include "core/base/Int128.h"
#include "core/base/Text.h"

#include <QRegularExpression>

namespace countersign::review {

namespace {

/// In dollars, and in other currencies by their rough size.
constexpr qint64 mostFeeByText = 1000;
constexpr qint64 mostFeeOfReturn = 100;

bool isAtMostDollars(const Money &amount, qint64 dollars)
{
    return Int128(amount.minorUnits) * amount.currency.roughSize() <=
           Int128(dollars) * Currency().roughSize() * amount.currency.scale();
}

} // namespace

bool isBanksFee(const Payment &entry, const StatementEntry &facts)
{
    static const QRegularExpression words(
        uR"(\b(?:fees?|charges?|chg|chrg|srvchg|interest|commissions?|comisi[oó]n|commissioni|frais|agios|spese|(?:bank)?kosten|avgift|gebyr)\b|geb(?:ü|ue)hr|entgelt|spesen|kontof(?:ü|ue)hrung|abschluss|zinsen)"_s,
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression bank(uR"(bank|kasse|banque|banco|caisse)"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    if (facts.kind == StatementEntry::Kind::Fee)
        return true;
    // Whoever makes a transfer writes its text, so "consulting fee" beside a payee says nothing.
    const bool namesNoPayee = facts.naming == StatementEntry::Naming::None || entry.vendor.contains(bank);
    return entry.account.isEmpty() && isAtMostDollars(entry.amount, mostFeeByText) &&
           ((namesNoPayee && entry.memo.contains(words)) ||
            (facts.naming != StatementEntry::Naming::Payee && entry.vendor.contains(words)));
}

bool isLessAFee(const Money &returned, const Money &sent)
{
    const Money fee{sent.minorUnits - returned.minorUnits, sent.currency};
    return returned.currency == sent.currency && fee.minorUnits >= 0 &&
           fee.minorUnits < returned.minorUnits && isAtMostDollars(fee, mostFeeOfReturn);
}

} // namespace countersign::review
