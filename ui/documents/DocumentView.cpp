#include "ui/documents/DocumentView.h"

#include "core/base/Text.h"
#include "ui/documents/InvoiceSheet.h"
#include "ui/documents/PagePicture.h"
#include "ui/widgets/Dialog.h"
#include "ui/widgets/FileChoice.h"
#include "ui/widgets/Wording.h"

#include <QDir>
#include <QLabel>
#include <QPushButton>

namespace countersign::ui {

namespace {

/// The payment's values where there is one, and the invoice's own besides.
QStringList valuesToMark(const review::PaymentDocument &document, const std::optional<Payment> &payment)
{
    QStringList values;
    if (payment)
        values << payment->reference << payment->amount.toDecimal() << payment->account.number();
    if (document.invoice) {
        const Invoice invoice = withProposed(document.invoice->invoice, document.invoice->proposed);
        values << invoice.number << (invoice.payable() ? invoice.payable()->toDecimal() : QString());
        std::ranges::transform(invoice.accounts + invoice.printed.accounts, std::back_inserter(values),
                               &BankAccount::text);
    }
    values.removeAll(QString());
    values.removeDuplicates();
    return values;
}

} // namespace

DocumentView::DocumentView(ScreenContext &context, review::PaymentDocument document,
                           std::optional<Payment> payment, Size size)
    : m_context(context),
      m_document(std::move(document)),
      m_payment(std::move(payment)),
      m_size(size),
      m_place(column({})),
      m_pageNumber(caption())
{
    const auto turn = [this](int pages) {
        return [this, pages] { load((m_page + pages + m_pageCount) % m_pageCount); };
    };
    m_pager = widgetOf(row({linkButton(tr("Previous"), this, turn(-1)), Stretch(), m_pageNumber, Stretch(),
                            linkButton(tr("Next"), this, turn(1))}));
    setLayout(column({m_pager, m_place, Stretch()}, space::xs));
    m_pager->hide();
    showBody(mutedParagraph(tr("Opening the document…")));
    load({});
}

void DocumentView::load(std::optional<int> page)
{
    m_loading.await(this,
                    review::previewDocument(m_context.workspace(),
                                            {m_document, valuesToMark(m_document, m_payment), page}),
                    [this](const Result<review::DocumentPreview> &preview) {
                        if (preview)
                            showPreview(*preview);
                        else
                            showBody(withRole(paragraph(preview.error().message), "problem"));
                    });
}

void DocumentView::showPreview(const review::DocumentPreview &preview)
{
    if (preview.invoice)
        return showBody(sheetOfInvoice(*preview.invoice));
    const QImage image = QImage::fromData(preview.picture, "PPM");
    if (image.isNull())
        return showBody(
            mutedParagraph(tr("This kind of file cannot be shown here. Save a copy to open it.")));
    m_page = preview.page;
    m_pageCount = preview.pageCount;
    m_pageNumber->setText(tr("Page %1 of %2").arg(m_page + 1).arg(m_pageCount));
    m_pager->setVisible(m_pageCount > 1);
    auto *picture = named(new PagePicture(image, preview.marks), "page");
    picture->setAccessibleName(dotted({m_document.document.name, m_pageNumber->text()}));
    if (m_size == Size::Small) {
        picture->setCursor(Qt::PointingHandCursor);
        connect(picture, &QAbstractButton::clicked, this,
                [this] { showDocument(m_context, window(), m_document, m_payment); });
    }
    showBody(picture);
}

void DocumentView::showBody(QWidget *body)
{
    delete std::exchange(m_body, body);
    m_place->addWidget(body);
}

void showDocument(ScreenContext &context, QWidget *parent, const review::PaymentDocument &document,
                  const std::optional<Payment> &payment)
{
    auto *dialog = new Dialog(document.document.name, parent);
    QBoxLayout *body = row(
        {{scrolling(new DocumentView(context, document, payment, DocumentView::Size::Large)), 3}}, space::l);
    QBoxLayout *side = column({});
    if (payment) {
        side->addLayout(
            column({caption(Tr::tr("This payment")), paragraph(textOf(payment->amount), Type::Strong),
                    paragraph(dotted({payment->vendor, payment->reference, payment->account.inGroups()}))},
                   0));
        side->addWidget(hairline());
    }
    if (document.invoice)
        side->addWidget(factsOfInvoice(*document.invoice, payment));
    side->addStretch(1);
    body->insertWidget(0, scrolling(widgetOf(side)), 1);
    dialog->add({body, 1});
    dialog->addToFooter(button(Tr::tr("Save a copy…"), dialog, [&context, dialog, file = document.document] {
        chooseFolder(dialog, Tr::tr("Save a copy"), [&context, dialog, file](const QString &folder) {
            dialog->stayFor(
                review::saveDocuments(context.workspace(), {file}, folder),
                [dialog](const QStringList &paths) {
                    dialog->banners().post(
                        {Tone::Good, Tr::tr("Exported to %1.").arg(QDir::toNativeSeparators(paths.first()))});
                });
        });
    }));
    dialog->resizeTo(64, 50);
    dialog->open();
}

} // namespace countersign::ui
