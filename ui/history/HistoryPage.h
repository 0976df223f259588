#pragma once

#include "ui/context/Commands.h"
#include "ui/context/Page.h"

class QTabWidget;

namespace countersign::ui {

class Imports;
class PaymentSearch;
class Scan;

class HistoryPage : public Page
{
    Q_OBJECT

public:
    HistoryPage(ScreenContext &context, const Commands &commands);

    void scan();

protected:
    void reload() override;

private:
    QTabWidget *m_tabs;
    PaymentSearch *m_payments;
    Imports *m_imports;
    Scan *m_scan;
};

} // namespace countersign::ui
