#pragma once

#include "core/intake/common/Decoding.h"
#include "core/intake/common/Table.h"

namespace countersign::intake {

/// Delimited text. It is parsed afresh on each visit, so a million rows take no memory of their own.
class CsvTable : public Table
{
public:
    CsvTable(DecodedText text, char delimiter);

    /// The delimiter that Excel's "sep=;" line names, or else all that are in use, the likeliest first.
    static std::string delimitersToTry(const DecodedText &text);

    Result<void> forEachRow(const Visitor &visit) const override;

private:
    DecodedText m_text;
};

} // namespace countersign::intake
