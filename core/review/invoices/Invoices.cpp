#include "core/review/invoices/Invoices.h"

#include "core/base/Text.h"
#include "core/ledger/cache/Directory.h"
#include "core/ledger/records/Documents.h"
#include "core/matching/invoices/Settlements.h"

namespace countersign::review {

namespace {

InvoiceStanding standingOfDebt(const matching::Debt &debt, const matching::Balance &balance)
{
    InvoiceStanding standing;
    bool isHeld = false;
    for (const matching::Indexed &payment : balance.payments) {
        standing.payments << payment.id();
        isHeld |= *payment.standing == matching::Standing::Held && payment.batch() != 0;
    }
    if (balance.left)
        standing.owed = matching::moneyOf(*balance.left, debt.invoice().currency.value_or(Currency()));
    using enum InvoiceStanding::State;
    standing.state = isHeld                        ? Held
                     : balance.left == 0           ? Settled
                     : standing.payments.isEmpty() ? Open
                                                   : PartlyPaid;
    return standing;
}

} // namespace

QString nameOf(InvoiceStanding::State state)
{
    return std::array{u"open"_s, u"held"_s, u"partly_paid"_s, u"settled"_s}.at(state);
}

QString titleOf(InvoiceStanding::State state)
{
    return std::array{Tr::tr("Outstanding"), Tr::tr("Payment held"), Tr::tr("Partly paid"), Tr::tr("Settled")}
        .at(state);
}

Future<InvoiceList> listInvoices(Workspace &workspace)
{
    return workspace.readAtLength<InvoiceList>([](Session &session) -> Result<InvoiceList> {
        CS_LET(book, ledger::loadInvoiceBook(session.ledger));
        CS_LET(unreadable, ledger::unreadableDocuments(session.ledger));
        InvoiceList list{.unreadable = unreadable};
        if (book->isEmpty())
            return list;
        CS_LET(directory, ledger::loadDirectory(session.ledger));
        const matching::Settlements settlements(*book, directory->vendors(), {.heldLineSettles = false});
        for (const matching::Debt &debt : book->debts()) {
            InvoiceStanding standing = standingOfDebt(debt, settlements.balanceOf(debt));
            if (standing.owed && debt.invoice().currency && !debt.invoice().isCollected)
                list.owed.add(*standing.owed);
            for (const KeptInvoice *copy : debt.copies) {
                standing.kept = *copy;
                standing.sameDebtAs = copy == debt.ruling ? 0 : debt.ruling->id;
                list.invoices << standing;
            }
        }
        std::ranges::sort(list.invoices, std::greater(),
                          [](const InvoiceStanding &one) { return one.kept.id; });
        return list;
    });
}

Result<InvoicesByPayment> invoicesOf(ledger::Ledger &ledger, const QList<PaymentRecord> &payments)
{
    CS_LET(book, ledger::loadInvoiceBook(ledger));
    if (book->isEmpty())
        return {};
    CS_LET(directory, ledger::loadDirectory(ledger));
    const matching::Settlements settlements(*book, directory->vendors(), {payments});
    InvoicesByPayment found;
    for (const PaymentRecord &payment : payments) {
        for (const matching::Settlement::Share &share : settlements.of(payment.id).shares) {
            for (const KeptInvoice *copy : share.debt->copies)
                found[payment.id] << *copy;
        }
    }
    return found;
}

Future<InvoicesByPayment> matchInvoices(Workspace &workspace, const QList<PaymentRecord> &payments)
{
    return workspace.readAtLength<InvoicesByPayment>(
        [payments](Session &session) { return invoicesOf(session.ledger, payments); });
}

} // namespace countersign::review
