#pragma once

#include "core/documents/reader/Protocol.h"

#include <QImage>

#include <memory>

namespace countersign::documents {

/// The pages of a PDF, or of a picture file.
class Sheets
{
public:
    virtual ~Sheets() = default;

    /// Null if the bytes are neither.
    static std::unique_ptr<Sheets> of(const QByteArray &bytes);

    virtual bool isLocked() const { return false; }
    virtual int count() const = 0;
    /// With the words that it has as text.
    virtual Page page(int index) const = 0;
    /// On white, with about so many pixels along its longer side.
    virtual QImage picture(int index, int pixels) const = 0;
    virtual QByteArrayList embeddedFiles() const { return {}; }
};

} // namespace countersign::documents
