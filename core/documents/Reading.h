#pragma once

#include "core/documents/reader/Reader.h"
#include "core/payments/Invoice.h"

namespace countersign::documents {

struct Reading {
    QList<Invoice> invoices;
    /// Those that OCR has read. They are kept, since that takes seconds.
    QList<Page> scans;
    /// Of an invoice that has nothing but its pages.
    QString text;
    /// Its QR codes were not looked for, because this build has no decoder.
    bool skipsCodes = false;
};

bool isPdfOrPicture(const QByteArray &bytes);
/// By its start: whether it is an invoice's kind of file, and not a run's or a statement's.
bool isDocument(const QByteArray &bytes);

/// Embedded XML comes before a payment code, and that before the page's own words.
Result<Reading> read(const QByteArray &bytes, Reader &reader);

} // namespace countersign::documents
