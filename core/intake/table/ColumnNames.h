#pragma once

#include "core/intake/common/Preview.h"
#include "core/intake/values/CurrencySign.h"

namespace countersign::intake {

/// What a column holds. The fields come first, in their order.
enum class Content {
    Date,
    Vendor,
    Amount,
    Currency,
    Reference,
    InvoiceDate,
    Memo,
    Account,
    VendorNumber,
    Entity,
    TransferId,
    Debit,
    Credit,
    Direction,    ///< Says "debit" or "credit" beside an amount without a sign.
    BankCode,     ///< A routing number or sort code, which goes before the account.
    Bic,          ///< It stands for the bank where no such code does.
    Country,      ///< The payee's or its bank's.
    OtherAccount, ///< It is filled where the account is not: an IBAN beside a domestic number.
    Balance,
    Payer, ///< The other party of money that came in.
    Unknown,
};

static_assert(int(Content::Direction) + 1 == fieldCount && int(Content::Account) == int(Field::Account));

constexpr Content contentOf(Field field)
{
    return static_cast<Content>(field);
}

inline Content contentOf(const PaymentDetail &detail)
{
    return contentOf(*fieldNamed(QString::fromLatin1(detail.name)));
}

/// What a header's text says of its column.
struct ColumnName {
    /// Which of two currencies an amount or a currency is in. Of two that are named as well, the later is
    /// meant.
    enum class Side { Original, Booked, Only };
    Content content = Content::Unknown;
    /// Of two columns with one content, the higher rank is meant: "Gross" over "Net".
    int rank = 0;
    /// From "Amount (£)".
    std::optional<CurrencySign> sign;
    /// From "Amount (£000)" or "amount_cents".
    bool isScaled = false;
    Side side = Side::Only;
};

/// Knows the usual names in the common European languages.
ColumnName columnNamed(const QString &header);

/// Such as "Source account" or "IBAN Auftragskonto".
bool namesOwnAccount(const QString &header);

enum class TotalLabel {
    None,
    Mentioned, ///< "Acme total", but also "Total Media Ltd".
    Plain,     ///< "Grand total:", "Summe EUR"
};

TotalLabel totalLabelIn(const QString &text);

} // namespace countersign::intake
