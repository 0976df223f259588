#pragma once

#include "core/review/invoices/Invoices.h"
#include "ui/context/Page.h"
#include "ui/context/ScreenContext.h"
#include "ui/widgets/Dialog.h"
#include "ui/widgets/Table.h"

namespace countersign::ui {

/// Finds commands, vendors, payments and invoices by a few typed letters.
class Palette : public Dialog
{
    Q_OBJECT

public:
    struct Entry {
        QString kind;
        QString title;
        QString detail;
        Action open;
    };

    /// Offers those of the actions, and of the page's buttons and tabs, that can be used now.
    Palette(ScreenContext &context, const QList<QAction *> &actions, const Page &page);

private:
    void addControlsOf(const Page &page);
    void showCommands();
    void findVendors();
    void findPayments();
    void findInvoices();
    /// Always at the end, so that the selection stays under the officer's hand.
    void offer(const QList<Entry> &entries);
    void moveSelection(int rows);
    void openSelected();
    QString typed() const { return m_search->text().simplified(); }

    ScreenContext &m_context;
    QList<Entry> m_commands;
    QLineEdit *m_search;
    Table<Entry> *m_table;
    QLabel *m_hint;
    Latest m_finding;
    /// Asked for once, at the first search.
    std::optional<review::Future<review::InvoiceList>> m_invoices;
};

} // namespace countersign::ui
