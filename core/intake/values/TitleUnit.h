#pragma once

#include "core/payments/Currency.h"

#include <QList>

namespace countersign::intake {

/// What a title or heading says of the amounts below it. A threshold, as in "Spend over £25k", says nothing.
struct TitleUnit {
    /// Each currency that it names, once.
    QList<Currency> currencies;
    /// From "in thousands" or "£000".
    bool isScaled = false;
};

/// `expected` settles a sign that stands for several currencies.
TitleUnit unitInTitle(const QString &title, Currency expected);

} // namespace countersign::intake
