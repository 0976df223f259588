#pragma once

#include <QString>

namespace countersign {

/// In capitals, without punctuation, and with the prefix of `country` if it has none of its own.
QString normalVatId(const QString &written, const QString &country = {});

/// False if it breaks the layout or the check digits of its country, for the EU, the UK, Switzerland and
/// Norway. Other countries' numbers pass. Takes a normalVatId().
bool isPossibleVatId(const QString &id);

} // namespace countersign
