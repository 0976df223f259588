#pragma once

#include "core/intake/common/Preview.h"
#include "core/intake/values/CurrencySign.h"

namespace countersign::intake {

inline Field fieldOf(const PaymentDetail &detail)
{
    return *fieldNamed(QString::fromLatin1(detail.name));
}

constexpr bool holdsMoney(Field field)
{
    return field == Field::Amount || field == Field::Debit || field == Field::Credit;
}

/// What a header's text says of its column.
struct ColumnName {
    /// Which of two currencies an amount or a currency is in. Of two that are named as well, the later is
    /// meant.
    enum class Side { Original, Booked, Only };
    Field content = Field::Unknown;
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
/// "memo" for "Memo 2" and "Memo line 2". Empty for a header without such a number.
QString stemOfNumbered(const QString &header);

/// Such as "Source account" or "IBAN Auftragskonto".
bool namesOwnAccount(const QString &header);

enum class TotalLabel {
    None,
    Mentioned, ///< "Acme total", but also "Total Media Ltd".
    Plain,     ///< "Grand total:", "Summe EUR"
};

TotalLabel totalLabelIn(const QString &text);

} // namespace countersign::intake
