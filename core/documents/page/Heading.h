#pragma once

#include "core/documents/page/Layout.h"

#include <QDate>

namespace countersign::documents {

struct Heading {
    /// The page calls itself an invoice or a credit note.
    bool hasTitle = false;
    bool isCreditNote = false;
    /// What it calls itself instead, such as "Quotation".
    QString otherTitle;
    /// These are empty unless they are certain.
    QString number;
    QDate date;
};

Heading headingOf(const Layout &layout);

/// Whatever may be an invoice's number, from the top down.
QStringList numbersOn(const Layout &layout);

} // namespace countersign::documents
