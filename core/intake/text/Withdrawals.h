#pragma once

#include "core/intake/common/Preview.h"

// Words that take a payment back. "Already paid" does so in a batch, but is what history is made of.

namespace countersign::intake {

/// Whether a heading says that the lines below it are not to be paid.
bool headingWithdraws(const QString &heading, Purpose purpose);

/// Whether a line says only what is, or is not, to be paid: a heading even without a colon.
bool isBareHeading(const QString &line);

/// The words with which a line takes its own payment back, or nothing.
QString withdrawalIn(const QString &line, Purpose purpose);

} // namespace countersign::intake
