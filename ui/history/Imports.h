#pragma once

#include "core/payments/Import.h"
#include "ui/desk/Desk.h"
#include "ui/widgets/Listing.h"

namespace countersign::ui {

/// The history files that were imported, each of which can be taken back.
class Imports : public QWidget
{
    Q_OBJECT

public:
    explicit Imports(Desk &desk);

    void reload() { m_listing->reload(&Import::id); }

private:
    void askToUndo(const Import &import);

    Desk &m_desk;
    Listing<Import> *m_listing;
};

} // namespace countersign::ui
