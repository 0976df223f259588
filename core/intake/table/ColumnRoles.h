#pragma once

#include "core/intake/table/Layout.h"
#include "core/intake/table/Outline.h"

namespace countersign::intake {

/// What the cells say of a column's role, where its header says too little or misleads. Each takes the layout
/// that the headers have given so far.
struct RoleOfColumn {
    /// The column for the role, or Layout::none.
    int column = Layout::none;
    /// If there are any, a careful person would ask whether it is one of these. Layout::none stands for
    /// "there is none".
    QList<int> doubtful;
};

RoleOfColumn directionByCells(const Outline &outline, const Layout &layout);
/// The currency of the very amounts that are read.
RoleOfColumn currencyByCells(const Outline &outline, const Layout &layout);
/// Not the payer's name, which is the same in each row, and not a vendor's number.
RoleOfColumn vendorByCells(const Outline &outline, const Layout &layout);
/// Not the payer's account, which is the same for different payees.
RoleOfColumn accountByCells(const Outline &outline, const Layout &layout);
RoleOfColumn referenceByCells(const Outline &outline, const Layout &layout);

/// Such as "100120" or "V00120".
bool isCode(const Cell &cell);

/// Whether it may list money that came in too, however few of its amounts are negative.
bool looksLikeStatement(const Outline &outline, const Layout &layout);

/// Of a table with a column "Amount (Foreign Currency)", whose only currency column speaks of that one.
RoleOfColumn amountByCurrency(const Outline &outline, const Layout &layout);

/// Whether "Account No." and "Description" are the vendor's, as "Account Type" says in an ERP's journal.
bool isVendorJournal(const Outline &outline);

} // namespace countersign::intake
