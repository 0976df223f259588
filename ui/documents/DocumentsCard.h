#pragma once

#include "core/review/invoices/Documents.h"
#include "ui/context/ScreenContext.h"
#include "ui/widgets/Await.h"

namespace countersign::ui {

/// A payment's invoices and attachments. It is hidden while there are none.
class DocumentsCard : public QWidget
{
    Q_OBJECT

public:
    /// The documents of `original`, which it may repeat, are shown beside its own. Zero for none.
    DocumentsCard(ScreenContext &context, PaymentRecord record, PaymentId original);

private:
    using Documents = QList<review::PaymentDocument>;

    void reload();
    void showDocuments(const Documents &own, const Documents &ofOriginal);
    QLayout *titleOfDocument(const review::PaymentDocument &document);
    QLayout *sideBySide(const Documents &own, const Documents &ofOriginal);

    ScreenContext &m_context;
    PaymentRecord m_record;
    PaymentId m_original;
    QList<Document> m_shown;
    QWidget *m_card = nullptr;
    Latest m_loading;
};

void askToAttach(ScreenContext &context, QWidget *parent, PaymentId payment);

} // namespace countersign::ui
