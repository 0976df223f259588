#pragma once

#include "core/payments/Payment.h"

namespace countersign::intake {

/// A typed line's words, sorted by the role that their place gives them.
struct TypedWords {
    QString verb;
    QString name;
    /// A verb, "to", a label or a colon shows where the name starts or ends.
    bool isNameMarked = true;
    /// What follows the payee and the amount.
    QString purpose;
    /// "For", "re" or a punctuation mark leads to it.
    bool isPurposeMarked = true;
    /// What follows a label.
    QString memo;
    QString reference;
    QString account;
    /// What stands before the first label, in a line that is all labels.
    QString rest;
};

/// A doubt for each part with a word that does not fit its role. Their ordinals are left open.
QList<Doubt> wordsWithoutRole(const TypedWords &words, const QString &line, bool isPaidAlready);

/// The first word with which a heading or a remark makes a payment conditional, or changes its sum or its
/// day.
QString qualifierIn(const QString &text);

/// As in "scratch that" or "make it 45".
bool refersBack(const QString &text);

} // namespace countersign::intake
