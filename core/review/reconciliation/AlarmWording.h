#pragma once

#include "core/payments/Alarm.h"
#include "core/review/reconciliation/SentReleases.h"

namespace countersign::review {

/// "€842.60 to Harlow (DE12 …) on 2026-03-03", with as much as the entry says.
Message entryInWords(const Payment &entry);
Message whereShown(const Payment &entry, ImportId import);

/// Of the kinds that hold an entry against a line, or that have only an entry: then `line` is null.
Alarm alarmAbout(Alarm::Kind kind, const Payment &entry, const PaymentRecord *line);

/// Fills in whom four eyes keep from closing it: who released its line, or else who brought that, or else who
/// released last.
Result<void> nameReleaser(ledger::Ledger &ledger, const SentReleases &releases, Alarm &alarm);

} // namespace countersign::review
