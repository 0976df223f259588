#pragma once

#include "core/base/Text.h"
#include "core/intake/Reading.h"
#include "tests/support/SharedData.h"

namespace countersign::test {

/// Dollars, 18 April 2025, and the answers in their JSON form.
intake::ReadOptions readOptions(const char *answers = "{}");

/// A file in tests/fixtures/intake.
QByteArray intakeFixture(const char *name);

/// A preview in one line, its parts joined by "; " in this order:
///   "2025-03-04 Acme 500.00 EUR #reference @invoice-date =account (memo)" for each payment, where the date
///   is left out if it is 18 April 2025 and the currency if it is the dollar;
///   "!3 date" for an unreadable row; "-1 Total" for a skipped one; "warning" for each warning.
/// A question is "?--decimal", and a failure is its code.
QString outcomeOf(const Result<intake::Preview> &preview);
QString outcomeOf(const QByteArray &bytes, const intake::ReadOptions &options = readOptions());

/// Adds a row to a test's data, and the columns before the first row.
void addCase(const char *name, const QByteArray &bytes, const char *outcome, const char *answers = "{}");
/// The test function for those rows.
void checkCase();

} // namespace countersign::test
