#pragma once

#include <QStringList>

namespace countersign {

/// "IR" for "ir", "IRN", "Iran" and "Iran, Islamic Republic of". Empty for text that names no country.
QString countryCodeOf(const QString &text);

/// The codes of those that name one, each once.
QStringList countriesAmong(QStringList texts);

/// The country in a BIC, such as "DE" in "COBADEFFXXX". Empty for other text.
QString countryOfBic(const QString &bic);

} // namespace countersign
