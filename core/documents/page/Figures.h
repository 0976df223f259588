#pragma once

#include "core/intake/values/Dates.h"
#include "core/payments/Money.h"

/// Finds values in running text.
namespace countersign::documents {

struct PrintedSum {
    /// In hundredths, whatever its currency.
    qint64 figure = 0;
    /// As it stands beside the figure: "EUR", "€" or nothing.
    QString sign;
    qsizetype start = 0;
    qsizetype end = 0;
};

struct PrintedDate {
    intake::WrittenDate date;
    qsizetype start = 0;
};

/// Those with decimals or with a currency. A percentage, a date and a part of a longer number are none.
QList<PrintedSum> sumsIn(const QString &text);
QList<PrintedDate> datesIn(const QString &text);

/// Empty if the currency has no such amount.
std::optional<Money> moneyOf(qint64 figure, std::optional<Currency> currency);
qint64 figureOf(const Money &money);

} // namespace countersign::documents
