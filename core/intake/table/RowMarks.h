#pragma once

#include "core/intake/table/Layout.h"
#include "core/intake/table/Outline.h"

namespace countersign::intake {

/// Finds what a table's type and status columns say against a row being money that goes out.
class RowMarks
{
public:
    enum class Mark {
        None,
        CreditNote,
        NotPaid,
        Blocked,
        Paid,
        Waiting,   ///< It has not been paid yet, which is usual in a run.
        OtherHalf, ///< In a list of bills and their payments: a bill in history, a payment in a run.
    };

    RowMarks(const Outline &outline, const Layout &layout, Purpose purpose);

    /// Such as "Paid on".
    static bool namesDayPaid(const QString &header);
    bool reads(int column) const { return std::ranges::count(m_markers, column, &Marker::column) > 0; }

    /// The first column in which the row has this mark.
    /// `countsOtherThings` admits what it says of the vendor, say, and not of the payment.
    std::optional<int> find(const Row &row, Mark mark, bool countsOtherThings = true) const;

    /// What the first rows' status columns say that is no known word.
    QStringList unknownStatuses(const Outline &outline) const;

private:
    enum class Kind {
        Label,         ///< "Status", "Document type"
        Method,        ///< "Payment type", where a bare "credit" is a card or a transfer.
        Flag,          ///< "Void", with a yes or a no.
        BlockFlag,     ///< "Payment block"
        PaidFlag,      ///< "Paid"
        OfOtherThings, ///< "Vendor status", which can only block.
        DayPaid,       ///< "Paid on", where that is not the row's date.
        Owed,          ///< "Amount due", where that is zero.
        LedgerOfPaid,  ///< A type that tells bills from their payments, in history.
        LedgerToPay,   ///< The same in a run.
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
