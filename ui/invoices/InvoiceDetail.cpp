#include "ui/invoices/InvoiceDetail.h"

#include "core/base/Text.h"
#include "ui/documents/DocumentView.h"
#include "ui/documents/InvoiceSheet.h"
#include "ui/payment/PaymentDialogs.h"
#include "ui/widgets/Fitting.h"
#include "ui/widgets/Wording.h"

#include <QLabel>
#include <QPushButton>

namespace countersign::ui {

Chip chipOf(review::InvoiceStanding::State state)
{
    using enum review::InvoiceStanding::State;
    return {titleOf(state), state == Settled      ? Tone::Good
                            : state == Held       ? Tone::Warning
                            : state == PartlyPaid ? Tone::Info
                                                  : Tone::Neutral};
}

QWidget *invoiceDetail(ScreenContext &context, const review::InvoiceStanding &standing,
                       const QList<PaymentRecord> &payments)
{
    const review::PaymentDocument document{standing.kept.document, standing.kept};
    QBoxLayout *title = row({{paragraph(document.document.name, Type::Strong), 1}});
    QBoxLayout *content = column({title}, space::m);
    QWidget *detail = scrolling(widgetOf(padded(content, space::l, space::m)));
    title->addWidget(linkButton(Tr::tr("Open…"), detail, [&context, document] {
        showDocument(context, context.window(), document, {});
    }));
    if (standing.sameDebtAs != 0)
        content->addWidget(mutedParagraph(
            Tr::tr("Another document has this invoice too. They are one debt, and the other’s sum counts.")));
    for (const PaymentRecord &record : payments) {
        content->addLayout(
            row({linkButton(Tr::tr("Payment %1").arg(record.id), detail,
                            [&context, record] { showPayment(context, context.window(), record); }),
                 {mutedParagraph(textOf(record.payment.date)), 1},
                 label(textOf(record.payment.amount)),
                 chipView(chipOf(record))}));
    }
    content->addWidget(hairline());
    content->addWidget(
        besideOrBelow({{factsOfInvoice(standing.kept), 2}, {new DocumentView(context, document, {}), 3}},
                      30 * em(), space::l));
    content->addStretch(1);
    return detail;
}

} // namespace countersign::ui
