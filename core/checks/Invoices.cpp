#include "core/checks/AllChecks.h"

#include "core/base/Text.h"
#include "core/matching/TransferSigns.h"
#include "core/matching/invoices/Settlements.h"
#include "core/payments/Remittance.h"

namespace countersign::checks {

namespace {

constexpr int scoreOfOtherPayee = 90;
constexpr int scoreOfTooMuch = 80;
constexpr int scoreOfDoubtfulInvoice = 60;
constexpr int scoreOfMissingInvoice = 30;

Finding mismatch(const Message &message, int score, const QList<PaymentId> &related = {})
{
    return {FindingKind::InvoiceMismatch, Outcome::Held, message, score, related};
}

bool isAmongAccounts(const BankAccount &account, const QList<BankAccount> &accounts)
{
    return std::ranges::any_of(
        accounts, [&](const BankAccount &one) { return compareAccounts(one, account) == Sign::Same; });
}

Message faultOfAccount(const BankAccount &account, const KeptInvoice &kept)
{
    const Invoice &invoice = kept.invoice;
    const QList<BankAccount> &printed = invoice.printed.accounts;
    // A giro number cannot be told from an IBAN.
    const QList<BankAccount> named =
        invoice.accounts + printed + (account.isIban() ? QList<BankAccount>() : invoice.domesticAccounts);
    if (account.key().isEmpty() || named.isEmpty())
        return {};
    if (!isAmongAccounts(account, named + invoice.domesticAccounts))
        return Message::tr("Invoice %1 asks to be paid to %2, and this payment goes to %3",
                           "invoice_other_account")
            .arg(labelOf(kept), named.first().inGroups(), account.inGroups());
    if (invoice.disagreements.isEmpty() && !printed.isEmpty() && isAmongAccounts(account, invoice.accounts) &&
        !isAmongAccounts(account, printed))
        return Message::tr(
                   "The page of invoice %1 does not show the account %2, which only its XML or QR code names",
                   "invoice_account_not_on_page")
            .arg(labelOf(kept), account.inGroups());
    return {};
}

/// Whoever keys in a line that names no account takes the invoice's.
std::optional<Finding> doubtAboutAccountOnInvoice(const KeptInvoice &kept, const Indexed &line,
                                                  const VendorRegister &vendors)
{
    const Invoice &invoice = kept.invoice;
    if (line->account != 0 || invoice.isCredit() || invoice.accounts.isEmpty() ||
        !vendors.isPaidElsewhereThan(vendors.resolver().identify(line.vendor->payee),
                                     invoice.accounts + invoice.domesticAccounts))
        return std::nullopt;
    return mismatch(Message::tr("Invoice %1 asks to be paid to %2, which is not trusted for %3",
                                "invoice_untrusted_account")
                        .arg(labelOf(kept), invoice.accounts.first().inGroups(), line.vendorName()),
                    scoreOfOtherPayee);
}

/// The usual fraud is a second copy with another account.
std::optional<Finding> quarrelOfCopies(const Debt &debt, const BankAccount &account)
{
    const auto namesIt = [&](const KeptInvoice *copy) {
        return isAmongAccounts(account, copy->invoice.accounts);
    };
    const auto forIt = std::ranges::find_if(debt.copies, namesIt);
    const auto against = std::ranges::find_if(debt.copies, [&](const KeptInvoice *copy) {
        return !copy->invoice.accounts.isEmpty() && !namesIt(copy);
    });
    if (forIt == debt.copies.end() || against == debt.copies.end())
        return std::nullopt;
    return mismatch(
        Message::tr("Two documents of invoice %1 name different accounts: %2 and %3", "invoice_copies_differ")
            .arg(labelOf(*debt.ruling), (*against)->document.name, (*forIt)->document.name),
        scoreOfOtherPayee);
}

/// All that is not about the sum.
QList<Finding> faultsAgainst(const KeptInvoice &kept, const Payment &payment, const Indexed &line,
                             const DebtFinder &finder)
{
    const Invoice &invoice = kept.invoice;
    const QString label = labelOf(kept);
    QList<Finding> found;
    if (!invoice.disagreements.isEmpty())
        found << mismatch(Message::tr("Invoice %1 disagrees with itself: %2", "invoice_disagrees")
                              .arg(label, Message::list(invoice.disagreements)),
                          scoreOfDoubtfulInvoice);
    if (invoice.currency && invoice.currency != payment.amount.currency)
        found << mismatch(
            Message::tr("Invoice %1 is in %2, and this payment is in %3", "invoice_other_currency")
                .arg(label, invoice.currency->code(), payment.amount.currency.code()),
            scoreOfTooMuch);
    if (invoice.isCredit())
        return found;
    if (invoice.isCollected)
        found << mismatch(Message::tr("The seller collects invoice %1 by direct debit or from a card, so a "
                                      "transfer would pay it twice",
                                      "invoice_collected")
                              .arg(label),
                          scoreOfTooMuch);
    if (invoice.isPaid)
        found << mismatch(
            Message::tr("Invoice %1 says that it is paid already", "invoice_says_paid").arg(label),
            scoreOfTooMuch);
    // An ERP pays a factor under the seller's name too.
    if (!invoice.payee.isEmpty() && !finder.isVendor(invoice.payee, line) &&
        !isAmongAccounts(payment.account, invoice.accounts + invoice.domesticAccounts))
        found << mismatch(Message::tr("Invoice %1 is to be paid to %2, so paying %3 does not settle it",
                                      "invoice_of_factor")
                              .arg(label, invoice.payee, payment.vendor),
                          scoreOfOtherPayee);
    else if (const Message fault = faultOfAccount(payment.account, kept); !fault.isEmpty())
        found << mismatch(fault, scoreOfOtherPayee);
    return found;
}

/// The invoices that a payment lists and that are not loaded.
struct UnloadedItems {
    QStringList numbers;
    /// Empty unless the file says how much each of them takes.
    std::optional<Figure> sum = 0;
    /// What the file says of its other items, as far as it does.
    Figure statedOfOthers = 0;
};

UnloadedItems unloadedItemsOf(const Payment &payment, const Settlement &settlement, const InvoiceBook &book)
{
    const auto isMatched = [&](const InvoiceBook::Naming &naming) {
        return std::ranges::count(settlement.shares, naming.debt, &Settlement::Share::debt) > 0;
    };
    UnloadedItems unloaded;
    const QList<Item> items = itemsOf(payment);
    for (const Item &item : items.size() > settlement.shares.size() ? items : QList<Item>()) {
        if (std::ranges::any_of(book.namedBy(keyOfInvoiceNumber(item.reference)), isMatched)) {
            unloaded.statedOfOthers += item.amount ? matching::figureOf(*item.amount) : 0;
            continue;
        }
        unloaded.numbers << item.reference;
        unloaded.sum = unloaded.sum && item.amount
                           ? std::optional(*unloaded.sum + matching::figureOf(*item.amount))
                           : std::nullopt;
    }
    return unloaded;
}

/// What the invoices of one payment have left for it.
struct Room {
    QStringList invoices;
    QStringList credits;
    Figure payable = 0;
    Figure left = 0;
    Figure credit = 0;
    QList<PaymentId> paidBy;
};

Message faultOfSum(const Room &room, const Money &paid)
{
    const auto inMoney = [&](Figure figure) { return moneyOf(figure, paid.currency); };
    const QString invoices = room.invoices.join(", "_L1);
    if (room.invoices.isEmpty())
        return Message::tr("%1 is a credit note, so nothing is to be paid on it", "invoice_is_credit")
            .arg(room.credits.join(", "_L1));
    if (matching::figureOf(paid) <= room.left + room.credit)
        return {};
    if (matching::figureOf(paid) <= room.left)
        return Message::tr(
                   "The credit note %1 is named, but not deducted: %2 is payable, and this payment is %3",
                   "invoice_credit_not_deducted")
            .arg(room.credits.join(", "_L1), inMoney(room.left + room.credit), paid);
    if (room.left == 0 && room.payable > 0)
        return Message::tr("Invoice %1 is settled already", "invoice_settled").arg(invoices);
    if (room.left < room.payable)
        return Message::tr("Of invoice %1 only %2 is left to pay, and this payment is %3",
                           "invoice_less_left")
            .arg(invoices, inMoney(room.left + room.credit), paid);
    return Message::tr("Invoice %1 asks for %2, and this payment is %3", "invoice_asks_less")
        .arg(invoices, inMoney(room.left + room.credit), paid);
}

/// For a page whose total is not certain, the payment says which sum to look for.
std::optional<Finding> doubtAboutSum(const KeptInvoice &kept, const Money &paid)
{
    const QList<Money> &sums = kept.invoice.printed.sums;
    const bool isBorneOut =
        std::ranges::count(sums, matching::figureOf(paid),
                           [](const Money &sum) { return matching::figureOf(sum); }) > 0 ||
        (!sums.isEmpty() && std::ranges::all_of(sums, [&](const Money &sum) {
            return matching::figureOf(sum) > matching::figureOf(paid);
        }));
    // A payment code may leave the sum to the payer.
    if (isBorneOut || kept.invoice.readFrom == Invoice::PaymentCode)
        return std::nullopt;
    return mismatch(
        Message::tr("The total of invoice %1 could not be read, and its page does not show %2 as one",
                    "invoice_sum_not_shown")
            .arg(labelOf(kept), paid),
        scoreOfDoubtfulInvoice);
}

/// Its total is certain, and the page deducts something from that.
std::optional<Finding> doubtAboutDeduction(const KeptInvoice &kept, const Money &paid)
{
    const Invoice &invoice = kept.invoice;
    if (!invoice.isFromPage() || invoice.due ||
        std::ranges::count(invoice.printed.sums, matching::figureOf(paid), matching::figureOf) > 0)
        return std::nullopt;
    return mismatch(
        Message::tr("Invoice %1 seems to deduct something from its total, and what is due could not be read",
                    "invoice_due_not_read")
            .arg(labelOf(kept)),
        scoreOfDoubtfulInvoice);
}

/// What the officer should know of the seller's later documents. A small credit can be taken in a later run,
/// so only one for most of the invoice holds a line that ignores it.
QList<Finding> remarksOnLaterDocuments(const Settlement &settlement, const Money &paid)
{
    QList<Finding> found;
    const Debt &debt = *settlement.shares.first().debt;
    const Money payable = debt.invoice().payable().value_or(Money());
    for (const Settlement::Share &credit : settlement.openCredits) {
        const Money open = moneyOf(-credit.left.value_or(0), payable.currency);
        const qint64 owed = payable.minorUnits - open.minorUnits;
        const bool ignoresLargeCredit =
            settlement.shares.size() == 1 && open.minorUnits > owed && paid.minorUnits > owed;
        found.append({FindingKind::InvoiceMismatch, ignoresLargeCredit ? Outcome::Held : Outcome::Note,
                      Message::tr("The credit note %1 gives back %2 of invoice %3, and has not been deducted",
                                  "invoice_has_credit")
                          .arg(labelOf(*credit.debt->ruling), open, credit.debt->invoice().creditFor),
                      ignoresLargeCredit ? scoreOfTooMuch : 0});
    }
    if (const std::optional<Money> first = debt.copies.first()->invoice.payable();
        first && first->minorUnits < payable.minorUnits)
        found.append({FindingKind::InvoiceMismatch, Outcome::Note,
                      Message::tr("A later document has raised invoice %1 from %2 to %3", "invoice_raised")
                          .arg(labelOf(*debt.ruling), *first, payable)});
    return found;
}

std::optional<Finding> compareSums(const Money &paid, const Settlement &settlement)
{
    Room room;
    for (const auto &[debt, left, paidBy] : settlement.shares) {
        if (debt->invoice().currency.value_or(paid.currency) != paid.currency)
            return std::nullopt;
        if (!left && !debt->isCredit())
            return doubtAboutSum(*debt->ruling, paid);
        (debt->isCredit() ? room.credits : room.invoices) << labelOf(*debt->ruling);
        (debt->isCredit() ? room.credit : room.left) += left.value_or(0);
        if (!debt->isCredit()) {
            room.payable += matching::figureOf(debt->invoice().payable().value_or(paid));
            room.paidBy += paidBy;
        }
    }
    const Message fault = faultOfSum(room, paid);
    if (!fault.isEmpty())
        return mismatch(fault, scoreOfTooMuch, room.paidBy);
    return settlement.shares.size() == 1 ? doubtAboutDeduction(*settlement.shares.first().debt->ruling, paid)
                                         : std::nullopt;
}

/// Something has been paid on it, so it would be paid twice if this payment took all that it asks for.
bool isPaidOn(const Settlement::Share &share)
{
    const std::optional<Money> payable = share.debt->invoice().payable();
    return !share.debt->isCredit() && share.left && payable && *share.left < matching::figureOf(*payable);
}

/// Where the file does not say what the unloaded invoices take, they may explain any excess over an open
/// invoice. They explain neither a share that the file states, nor why a paid invoice is named again.
std::optional<Finding> compareLoadedPart(const Money &paid, const UnloadedItems &unloaded,
                                         const Settlement &settlement)
{
    if (unloaded.sum)
        return compareSums(moneyOf(matching::figureOf(paid) - *unloaded.sum, paid.currency), settlement);
    if (std::ranges::any_of(settlement.shares, isPaidOn))
        return compareSums(paid, settlement);
    const auto isOpenInvoice = [](const Settlement::Share &share) {
        return !share.debt->isCredit() && share.left.has_value();
    };
    if (unloaded.statedOfOthers > 0 && std::ranges::all_of(settlement.shares, isOpenInvoice))
        return compareSums(moneyOf(unloaded.statedOfOthers, paid.currency), settlement);
    return std::nullopt;
}

void checkAgainstInvoices(const Indexed &line, const Settlements &settlements, const Context &context,
                          Findings &findings)
{
    const Payment &payment = findings.paymentOf(line);
    const Settlement settlement = settlements.of(line.id());
    const std::optional<Limit> &from = context.policy.invoiceRequiredFrom;
    const Money least = from ? context.policy.figureOf(*from, payment.amount.currency) : Money();
    const bool needsInvoice = from && payment.amount.minorUnits >= least.minorUnits;
    if (settlement.shares.isEmpty()) {
        if (!context.invoices.isEmpty())
            findings.noteLack(line, Lack::Invoice);
        if (needsInvoice)
            findings.add(
                line,
                Finding{
                    FindingKind::InvoiceMissing, Outcome::Held,
                    Message::tr("No invoice is loaded for this payment, and the policy requires one from %1",
                                "invoice_missing")
                        .arg(least),
                    scoreOfMissingInvoice});
        return;
    }
    if (const KeptInvoice &kept = *settlement.shares.first().debt->ruling; settlement.isToStranger)
        return findings.add(
            line, mismatch(Message::tr("Invoice %1, which has this very sum, is from %2 and not from %3",
                                       "invoice_other_payee")
                               .arg(labelOf(kept), kept.invoice.seller, payment.vendor),
                           scoreOfOtherPayee));
    for (const Settlement::Share &share : settlement.shares) {
        findings.add(line, quarrelOfCopies(*share.debt, payment.account));
        for (const KeptInvoice *copy : share.debt->copies) {
            QList<Finding> faults = faultsAgainst(*copy, payment, line, settlements.finder());
            if (const std::optional<Finding> doubt = doubtAboutAccountOnInvoice(*copy, line, context.vendors))
                faults << *doubt;
            for (const Finding &fault : std::as_const(faults)) {
                if (!findings.of(line).contains(fault))
                    findings.add(line, fault);
            }
        }
    }
    for (const Finding &remark : remarksOnLaterDocuments(settlement, payment.amount))
        findings.add(line, remark);
    const UnloadedItems unloaded = unloadedItemsOf(payment, settlement, context.invoices);
    findings.add(line, compareLoadedPart(payment.amount, unloaded, settlement));
    if (!unloaded.numbers.isEmpty())
        findings.add(
            line,
            Finding{FindingKind::InvoiceMissing, needsInvoice ? Outcome::Held : Outcome::Note,
                    Message::tr("Its sum could not be checked in full, since this invoice is not loaded: %1",
                                "invoice_partly_missing")
                        .arg(unloaded.numbers.join(", "_L1)),
                    needsInvoice ? scoreOfMissingInvoice : 0});
}

} // namespace

void invoices(const AllLines &batch, Findings &findings)
{
    const Context &context = batch.context;
    if (context.invoices.isEmpty() && !context.policy.invoiceRequiredFrom)
        return;
    const Settlements settlements(context.invoices, context.vendors, {findings.lines(), context.viewpoint});
    for (const Indexed &line : batch.lines) {
        if (line->amount > 0)
            checkAgainstInvoices(line, settlements, context, findings);
    }
}

} // namespace countersign::checks
