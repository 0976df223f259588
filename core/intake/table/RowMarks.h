#pragma once

#include "core/intake/table/Outline.h"

namespace countersign::intake {

/// Finds what a table's type and status columns say against a row being money that goes out.
class RowMarks
{
public:
    enum class Mark { None, CreditNote, NotPaid };

    explicit RowMarks(const Outline &outline);

    /// The first column in which the row has this mark.
    std::optional<int> find(const Row &row, Mark mark) const;

private:
    enum class Kind {
        Label,  ///< "Status", "Document type"
        Method, ///< "Payment type", where a bare "credit" is a card or a transfer.
        Flag,   ///< "Void", with a yes or a no.
    };
    struct Marker {
        int column = 0;
        Kind kind = Kind::Label;
        /// Such a column repeats a few words, so each is looked at once.
        mutable QHash<QByteArray, Mark> known;
    };

    static Mark markOf(const QString &words, Kind kind);

    std::vector<Marker> m_markers;
};

} // namespace countersign::intake
