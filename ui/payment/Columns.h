#pragma once

#include "ui/widgets/Wording.h"

/// The columns that tables of payments are put together from.
namespace countersign::ui::columns {

using OfRecord = Column<PaymentRecord>;

OfRecord line();
OfRecord date();
OfRecord vendor(int width = 13);
OfRecord amount();
OfRecord currency();
OfRecord reference(int width = 7);
OfRecord memo();
OfRecord status();
/// As status(), but a line of a batch that was taken back shows the verdict that it had.
OfRecord verdict();
OfRecord decidedBy();
OfRecord reason();
/// The gravest finding.
OfRecord finding();

Table<UnreadableRow> *unreadableTable();

} // namespace countersign::ui::columns
