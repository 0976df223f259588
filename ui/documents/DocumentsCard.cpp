#include "ui/documents/DocumentsCard.h"

#include "core/base/Text.h"
#include "ui/documents/DocumentView.h"
#include "ui/documents/InvoiceSheet.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/FileChoice.h"
#include "ui/widgets/Painting.h"

#include <QLabel>
#include <QPushButton>

namespace countersign::ui {

DocumentsCard::DocumentsCard(ScreenContext &context, PaymentRecord record, PaymentId original)
    : m_context(context),
      m_record(std::move(record)),
      m_original(original)
{
    setLayout(column({}));
    hide();
    reload();
    connect(&context, &ScreenContext::changed, this, &DocumentsCard::reload);
}

void DocumentsCard::reload()
{
    const QList<PaymentId> ids = m_original != 0 ? QList{m_record.id, m_original} : QList{m_record.id};
    m_loading.await(this, review::documentsOf(m_context.workspace(), ids),
                    [this](const Result<QList<Documents>> &lists) {
                        m_context.banners().deliver(lists, [this](const QList<Documents> &all) {
                            showDocuments(all.first(), all.value(1));
                        });
                    });
}

QLayout *DocumentsCard::titleOfDocument(const review::PaymentDocument &document)
{
    return row({iconView(icon(document.invoice ? u"receipt"_s : u"paperclip"_s), em() - 2),
                {paragraph(document.document.name, Type::Strong), 1},
                linkButton(tr("Open…"), this, [this, document] {
                    showDocument(m_context, window(), document, m_record.payment);
                })});
}

QLayout *DocumentsCard::sideBySide(const Documents &own, const Documents &ofOriginal)
{
    const auto shared = std::ranges::find_first_of(
        own, ofOriginal, {}, [](const auto &one) { return one.document.sha256; },
        [](const auto &one) { return one.document.sha256; });
    if (shared != own.end())
        return row({chipView({tr("Both payments have one and the same file"), Tone::Warning, u"files"_s}),
                    Stretch()});
    const auto side = [this](const QString &title, const review::PaymentDocument &document) {
        return column({caption(title), paragraph(document.document.name),
                       new DocumentView(m_context, document, {}), Stretch()},
                      space::xs);
    };
    return row(
        {{side(tr("This payment"), own.first()), 1}, {side(tr("Earlier payment"), ofOriginal.first()), 1}},
        space::m);
}

void DocumentsCard::showDocuments(const Documents &own, const Documents &ofOriginal)
{
    // Each takes a process to draw.
    constexpr qsizetype mostDrawn = 3;
    QList<Document> all;
    std::ranges::transform(own + ofOriginal, std::back_inserter(all), &review::PaymentDocument::document);
    if (own.isEmpty() || std::exchange(m_shown, all) == all)
        return;
    QBoxLayout *content = column({});
    if (!ofOriginal.isEmpty())
        content->addLayout(sideBySide(own, ofOriginal));
    for (qsizetype place = 0; const review::PaymentDocument &document : own) {
        if (content->count() > 0)
            content->addWidget(hairline());
        content->addLayout(titleOfDocument(document));
        if (document.invoice && place++ < mostDrawn)
            content->addLayout(row({{factsOfInvoice(*document.invoice, m_record.payment), 2},
                                    {new DocumentView(m_context, document, m_record.payment), 3}},
                                   space::l));
    }
    delete std::exchange(m_card, named(frame("card", padded(content, space::l, space::m)), "documents"));
    layout()->addWidget(m_card);
    show();
}

void askToAttach(ScreenContext &context, QWidget *parent, PaymentId payment)
{
    chooseFiles(parent, Tr::tr("Attach a file"), [&context, payment](const QStringList &paths) {
        for (const QString &path : paths) {
            context.run(
                Tr::tr("Attaching the file"),
                [&] { return review::attachFile(context.workspace(), payment, path); },
                [&context](const Document &document) {
                    context.banners().post({Tone::Good, Tr::tr("Attached: %1").arg(document.name)});
                });
        }
    });
}

} // namespace countersign::ui
