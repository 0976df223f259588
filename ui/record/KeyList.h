#pragma once

#include "core/payments/EnrolledKey.h"
#include "ui/context/ScreenContext.h"
#include "ui/widgets/Listing.h"

namespace countersign::ui {

/// The enrolled signing keys. An officer makes their own here.
class KeyList : public QWidget
{
    Q_OBJECT

public:
    explicit KeyList(ScreenContext &context);

    void reload() { m_listing->reload(&EnrolledKey::event); }

private:
    void askToCreate();
    void askToRetire(const EnrolledKey &key);
    void saveSigners();

    ScreenContext &m_context;
    Listing<EnrolledKey> *m_listing;
};

} // namespace countersign::ui
