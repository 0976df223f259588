#pragma once

#include "core/base/Text.h"

#include <QTranslator>

namespace countersign {

/// Turns "%n payment(s)" into proper English. A real translation, installed later, is asked first.
class EnglishPlurals : public QTranslator
{
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }
    QString translate(const char * /*context*/, const char *source, const char * /*disambiguation*/,
                      int count) const override
    {
        return count < 0 ? QString()
                         : QString::fromUtf8(source).replace("(s)"_L1, count == 1 ? ""_L1 : "s"_L1);
    }
};

} // namespace countersign
