#pragma once

#include "core/base/Message.h"

namespace countersign {

/// "the account is closed (AC04)", from a code of ISO 20022 or NACHA and the bank's own words.
Message reasonInWords(const QString &code, const QString &text = {});

/// The bank turned down a second copy, so the first may well be paid.
bool meansSeenBefore(const QString &code, const QString &banksWords);

/// For BankStatus::nameCheck. `text` is the name that the bank has, if it says.
Message nameCheckInWords(const QString &code, const QString &text);

} // namespace countersign
