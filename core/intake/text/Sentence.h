#pragma once

#include "core/intake/common/Preview.h"
#include "core/intake/values/CurrencySign.h"

namespace countersign::intake {

struct Sentence {
    /// The date is null unless the line gives one.
    Payment payment;
    /// What names its currency, if anything does.
    std::optional<CurrencySign> sign;
    QList<Doubt> doubts;
};

/// Reads one line of free text. Fails with a sentence that says why, where it finds no one payee and amount.
tl::expected<Sentence, Message> readSentence(const QString &line, const ReadOptions &options);

/// The amount of a line such as "Total: $26,499".
std::optional<Money> statedTotal(const QString &line, const ReadOptions &options);

/// Whether the line has a number with a currency beside it.
bool mentionsMoney(const QString &line);

} // namespace countersign::intake
