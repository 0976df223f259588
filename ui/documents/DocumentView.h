#pragma once

#include "core/review/invoices/Documents.h"
#include "ui/context/ScreenContext.h"
#include "ui/widgets/Await.h"

namespace countersign::ui {

/// One document: a page at a time, or XML as an invoice. It marks what the payment says.
class DocumentView : public QWidget
{
    Q_OBJECT

public:
    enum class Size { Small, Large };

    DocumentView(ScreenContext &context, review::PaymentDocument document, std::optional<Payment> payment,
                 Size size = Size::Small);

private:
    void load(std::optional<int> page);
    void showPreview(const review::DocumentPreview &preview);
    void showBody(QWidget *body);

    ScreenContext &m_context;
    review::PaymentDocument m_document;
    std::optional<Payment> m_payment;
    Size m_size;
    QWidget *m_body = nullptr;
    QBoxLayout *m_place;
    QWidget *m_pager;
    QLabel *m_pageNumber;
    int m_page = 0;
    int m_pageCount = 0;
    Latest m_loading;
};

/// The document in a dialog, large, beside what was read of it.
void showDocument(ScreenContext &context, QWidget *parent, const review::PaymentDocument &document,
                  const std::optional<Payment> &payment);

} // namespace countersign::ui
