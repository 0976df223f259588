#pragma once

#include "core/payments/Batch.h"

#include <QBoxLayout>
#include <QWidget>

namespace countersign::ui {

/// A payment's fields that have a value.
QWidget *factsOf(const Payment &payment);

/// What each field or column of a corrected line is, and was before.
QBoxLayout *changesOf(const ChangedValues &changed);

/// Two payments side by side, with the characters that differ marked.
QWidget *comparisonOf(const PaymentRecord &record, const QString &title, const PaymentRecord &other,
                      const QString &otherTitle);

/// The account in full and in groups of four, as HTML, with the characters marked in which `other` differs.
QString withDifferenceMarked(const BankAccount &account, const BankAccount &other);

/// `text` as HTML, with the parts that `other` does not share marked.
QString withDifferenceMarked(const QString &text, const QString &other);

} // namespace countersign::ui
