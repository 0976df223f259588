#pragma once

#include "core/intake/common/Preview.h"

#include <QRegularExpression>

namespace countersign::intake {

/// The failure is a sentence that says why the line is not certain.
template <typename T>
using Certain = tl::expected<T, Message>;

/// Where something stands in a line.
struct Phrase {
    qsizetype start = 0;
    qsizetype size = 0;

    qsizetype end() const { return start + size; }
};

/// A pattern that ignores case, and knows the letters of every alphabet.
QRegularExpression anyCase(const QString &pattern);

/// Each number that has a currency's sign, code or name beside it.
QList<Phrase> moneyPhrases(const QString &text);
/// Each number that stands alone.
QList<Phrase> numberPhrases(const QString &text);

Certain<Money> readMoney(const QString &text, const ReadOptions &options);
Certain<QDate> readDate(const QString &text, const ReadOptions &options);

/// Removes a date that starts the text, or one that follows "on", and returns it.
QString takeDate(QString &text);

} // namespace countersign::intake
