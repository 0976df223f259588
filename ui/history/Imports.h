#pragma once

#include "core/payments/Import.h"
#include "ui/context/ScreenContext.h"
#include "ui/widgets/Listing.h"

namespace countersign::ui {

/// The history files that were imported, each of which can be taken back.
class Imports : public QWidget
{
    Q_OBJECT

public:
    explicit Imports(ScreenContext &context);

    void reload() { m_listing->reload(&Import::id); }

private:
    void askToUndo(const Import &import);

    ScreenContext &m_context;
    Listing<Import> *m_listing;
};

} // namespace countersign::ui
