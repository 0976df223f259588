#include "ui/documents/InvoiceSheet.h"

#include "core/base/Text.h"
#include "core/matching/TransferSigns.h"
#include "ui/theme/Icons.h"
#include "ui/widgets/Parts.h"
#include "ui/widgets/Wording.h"

#include <QGridLayout>
#include <QLabel>

namespace countersign::ui {

namespace {

QString kindOfInvoice(const Invoice &invoice)
{
    return invoice.isCreditNote ? Tr::tr("Credit note") : Tr::tr("Invoice");
}

QWidget *signOfAgreement(bool agrees)
{
    QWidget *sign = iconView(agrees ? icon(u"check-circle"_s, Tone::Good)
                                    : icon(u"exclamation-triangle"_s, Tone::Warning),
                             em() - 2);
    sign->setAccessibleName(agrees ? Tr::tr("As in the payment") : Tr::tr("Not as in the payment"));
    sign->setToolTip(sign->accessibleName());
    return sign;
}

void addInvoiceFact(QBoxLayout &facts, const QString &title, const QString &value,
                    std::optional<bool> agrees = {})
{
    QBoxLayout *line =
        row({{value.isEmpty() ? mutedParagraph(Tr::tr("Not certain")) : paragraph(value), 1}}, space::xs);
    if (agrees && !value.isEmpty())
        line->insertWidget(0, signOfAgreement(*agrees));
    facts.addLayout(column({caption(title), line}, 0));
}

QGridLayout *linesOfInvoice(const Invoice &invoice)
{
    constexpr qsizetype mostLinesShown = 50;
    auto *grid = new QGridLayout;
    grid->setColumnStretch(0, 1);
    grid->setHorizontalSpacing(space::m);
    const auto add = [&](QLabel *text, const QString &quantity, const std::optional<Money> &sum, Type type) {
        const int line = grid->rowCount();
        grid->addWidget(text, line, 0);
        grid->addWidget(withRole(label(quantity), "muted"), line, 1, Qt::AlignRight | Qt::AlignTop);
        grid->addWidget(label(sum ? sum->toLocalised() : QString(), type), line, 2,
                        Qt::AlignRight | Qt::AlignTop);
    };
    constexpr qsizetype longestQuantity = 12;
    for (const InvoiceLine &line : invoice.lines.mid(0, mostLinesShown))
        add(paragraph(line.description), line.quantity.left(longestQuantity), line.amount, Type::Body);
    if (const auto more = int(invoice.lines.size() - mostLinesShown); more > 0)
        add(mutedParagraph(Tr::tr("And %Ln more.", nullptr, more)), {}, {}, Type::Body);
    grid->addWidget(hairline(), grid->rowCount(), 0, 1, -1);
    add(paragraph(Tr::tr("Total with tax")), {}, invoice.total, Type::Body);
    add(paragraph(Tr::tr("Due"), Type::Strong), invoice.currency.value_or(Currency()).code(),
        invoice.due ? invoice.due : invoice.total, Type::Strong);
    return grid;
}

} // namespace

QWidget *factsOfInvoice(const KeptInvoice &kept, const std::optional<Payment> &payment)
{
    const Invoice invoice = withProposed(kept.invoice, kept.proposed);
    const auto titled = [&](const QString &title, const QString &field) {
        return kept.proposed.contains(field) ? Tr::tr("%1 (proposed by the model)").arg(title) : title;
    };
    QBoxLayout *facts = column({});
    addInvoiceFact(*facts, titled(kindOfInvoice(invoice), u"number"_s), invoice.number);
    addInvoiceFact(*facts, titled(Tr::tr("Seller"), u"seller"_s), invoice.seller);
    addInvoiceFact(*facts, titled(Tr::tr("Date"), u"issue_date"_s),
                   invoice.issueDate.isValid() ? textOf(invoice.issueDate) : QString());
    const std::optional<Money> payable = invoice.payable();
    const bool hasItsSum = payment && payable && payable->toDecimal() == payment->amount.toDecimal() &&
                           invoice.currency.value_or(payment->amount.currency) == payment->amount.currency;
    addInvoiceFact(*facts, titled(Tr::tr("Payable"), invoice.due ? u"due"_s : u"total"_s),
                   textOfSum(payable, invoice),
                   payment && !invoice.isCredit() ? std::optional(hasItsSum) : std::nullopt);
    if (!invoice.payee.isEmpty())
        addInvoiceFact(*facts, Tr::tr("Payee"), invoice.payee);
    const QList<BankAccount> accounts =
        (invoice.accounts.isEmpty() && !invoice.isCollected ? invoice.printed.accounts : invoice.accounts) +
        invoice.domesticAccounts;
    const auto isPaid = [&](const BankAccount &account) {
        return payment && matching::compareAccounts(account, payment->account) == matching::Sign::Same;
    };
    const bool noneIsPaid = payment && !payment->account.isEmpty() && std::ranges::none_of(accounts, isPaid);
    for (const BankAccount &account : accounts)
        addInvoiceFact(*facts, Tr::tr("Account"), account.inGroups(),
                       isPaid(account) || noneIsPaid ? std::optional(!noneIsPaid) : std::nullopt);
    if (invoice.isCollected)
        facts->addWidget(paragraph(Tr::tr("The seller collects it by direct debit or from a card.")));
    if (!invoice.disagreements.isEmpty())
        facts->addWidget(withRole(paragraph(Tr::tr("It disagrees with itself: %1.")
                                                .arg(Message::list(invoice.disagreements).translated())),
                                  "problem"));
    facts->addWidget(withRole(paragraph(titleOf(invoice.readFrom), Type::Caption), "muted"));
    facts->addStretch(1);
    return widgetOf(facts);
}

QWidget *sheetOfInvoice(const Invoice &invoice)
{
    QBoxLayout *sheet = column(
        {paragraph(invoice.seller, Type::Strong),
         mutedParagraph(dotted(
             {invoice.sellerVat, invoice.buyer.isEmpty() ? QString() : Tr::tr("To %1").arg(invoice.buyer)})),
         paragraph(
             dotted({u"%1 %2"_s.arg(kindOfInvoice(invoice), invoice.number), textOf(invoice.issueDate)}),
             Type::Strong),
         hairline(), linesOfInvoice(invoice)},
        space::xs);
    QStringList terms{invoice.payee, invoice.paymentReference};
    for (const BankAccount &account : invoice.accounts + invoice.domesticAccounts)
        terms << account.inGroups();
    sheet->addWidget(mutedParagraph(dotted(terms)));
    sheet->addStretch(1);
    return named(frame("card", padded(sheet, space::m, space::m)), "invoiceSheet");
}

} // namespace countersign::ui
