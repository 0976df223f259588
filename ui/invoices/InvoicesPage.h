#pragma once

#include "core/review/invoices/Importing.h"
#include "core/review/invoices/Invoices.h"
#include "ui/context/Page.h"
#include "ui/widgets/Await.h"
#include "ui/widgets/Table.h"

class QComboBox;
class QTabWidget;

namespace countersign::ui {

class Agents;
class Pane;

class InvoicesPage : public Page
{
    Q_OBJECT

public:
    InvoicesPage(ScreenContext &context, Agents &agents);

    /// Files, and folders of them.
    void bringIn(const QStringList &paths);

protected:
    void reload() override;

private:
    QWidget *makeList();
    void askForFiles();
    void report(const review::InvoiceImport &imported);
    void askModel(const QList<review::InvoiceWithGaps> &invoices);
    void showInvoices(const review::InvoiceList &list);
    void applyFilter();
    void showSelected();

    Agents &m_agents;
    Table<review::InvoiceStanding> *m_table;
    Table<UnreadableDocument> *m_unreadable;
    QLineEdit *m_search;
    QComboBox *m_state;
    QLabel *m_owed;
    QBoxLayout *m_detailPlace;
    QWidget *m_detail = nullptr;
    QTabWidget *m_tabs;
    Pane *m_pane;
    Latest m_loading;
    Latest m_loadingDetail;
};

} // namespace countersign::ui
