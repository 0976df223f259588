#pragma once

#include <QStringTokenizer>

namespace countersign {

/// Whether `code` is one of `codes`, which have spaces between them, in any letter case.
inline bool isAmong(QStringView code, QStringView codes)
{
    for (const QStringView one : qTokenize(codes, u' ')) {
        if (one.compare(code, Qt::CaseInsensitive) == 0)
            return true;
    }
    return false;
}

} // namespace countersign
