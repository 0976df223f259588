#pragma once

#include "core/payments/Currency.h"

#include <QList>

namespace countersign::intake {

/// Those that the text calls by their full names, such as "Kuwaiti dinars", in English, German, French or
/// Spanish. "In dinars" gives every dinar, unless `expected` is one.
QList<Currency> currenciesSpeltOutIn(const QString &text, Currency expected);

} // namespace countersign::intake
