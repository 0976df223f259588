#include "core/agents/Dossier.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/payments/BankReasons.h"

namespace countersign::agents {
namespace {

constexpr qsizetype paymentsInBrief = 3;
constexpr qsizetype mostRemarksOnPayment = 3;
constexpr qsizetype mostAccountsListed = 10;
constexpr qsizetype mostInvoicesOfLine = 5;

/// Each word costs, once for every payment of every vendor, so what goes without saying is left out.
Json otherPayment(const PaymentRecord &record, const Dossier &dossier, const Redactor &redactor)
{
    Json json{{"id", record.id}};
    json.update(redactor.payment(record));
    for (const char *key : {"payment_id", "invoice_date"})
        json.erase(key);
    if (record.payment.vendor == dossier.vendor.payee.name)
        json.erase("vendor");
    if (dossier.usual.size() == 1 && record.payment.amount.currency == dossier.usual.first().median.currency)
        json.erase("currency");
    if (dossier.vendor.accounts.size() < 2)
        json.erase("account");
    if (const QString fate = fateOf(record); fate != "paid"_L1)
        json["status"] = fate;
    if (!record.bank.isBooked() && record.bank.state != BankState::Unheard)
        json["bank"] = nameOf(record.bank.state);
    addRemarks(json, record.id, dossier.remarks, redactor);
    return json;
}

Json invoiceOfLine(PaymentId line, const Invoice &invoice, const Redactor &redactor)
{
    Json json{{"of_payment", line},
              {"number", redactor.reference(invoice.number)},
              {"date", isoDate(invoice.issueDate)}};
    if (const std::optional<Money> payable = invoice.payable())
        json["payable"] = amountAsNumber(*payable);
    for (const InvoiceLine &one : invoice.lines)
        json["lines"].push_back(redactor.text(one.description));
    return json;
}

} // namespace

void learnAccounts(Redactor &redactor, const Dossier &dossier)
{
    redactor.learnAccounts(dossier.payments);
    for (const VendorAccount &known : dossier.vendor.accounts)
        redactor.learnAccount(known.account);
}

Json toJson(const Dossier &dossier, const Redactor &redactor, Detail detail)
{
    Json json{{"vendor", redactor.text(dossier.vendor.payee.name)}};
    if (!dossier.lines.isEmpty())
        json["under_review"] = dossier.lines;
    for (const UsualSums &usual : dossier.usual) {
        json["usual"].push_back({{"payments", usual.payments},
                                 {"since", isoDate(usual.first)},
                                 {"currency", usual.median.currency.code()},
                                 {"smallest", amountAsNumber(usual.smallest)},
                                 {"median", amountAsNumber(usual.median)},
                                 {"largest", amountAsNumber(usual.largest)}});
    }
    QList<PaymentRecord> shown = dossier.payments.mid(0, detail == Detail::Full ? -1 : paymentsInBrief);
    std::ranges::sort(shown, {},
                      [](const PaymentRecord &record) { return std::pair(record.payment.date, record.id); });
    for (const auto &[line, invoices] : dossier.invoices.asKeyValueRange()) {
        for (const Invoice &invoice : invoices.mid(0, detail == Detail::Full ? mostInvoicesOfLine : 1))
            json["invoices"].push_back(invoiceOfLine(line, invoice, redactor));
    }
    json["other_payments"] = Json::array();
    for (const PaymentRecord &record : std::as_const(shown))
        json["other_payments"].push_back(otherPayment(record, dossier, redactor));
    return json;
}

Json registerEntryOf(const Dossier &dossier, const Redactor &redactor)
{
    const Vendor &vendor = dossier.vendor;
    Json json = toJson(dossier, redactor);
    for (const QString &name : vendor.names.mid(1))
        json["other_names"].push_back(redactor.text(name));
    json["in_master"] = !vendor.contact.name.isEmpty();
    json["blocked"] = vendor.block.has_value();
    json["accounts"] = Json::array();
    for (const VendorAccount &known : vendor.accounts.mid(0, mostAccountsListed))
        json["accounts"].push_back({{"account", Redactor::masked(known.account)},
                                    {"state", nameOf(known.state)},
                                    {"times_paid", known.payments}});
    return json;
}

void addRemarks(Json &payment, PaymentId id, const QList<Remark> &remarks, const Redactor &redactor)
{
    for (const Remark &remark : remarks) {
        if (remark.payment == id && remark.isRejection)
            payment["rejected_by_officer"] = redactor.text(remark.text);
        else if (remark.payment == id && std::ssize(member(payment, "officers_notes")) < mostRemarksOnPayment)
            payment["officers_notes"].push_back(redactor.text(remark.text));
    }
}

void addAccountState(Json &payment, const BankAccount &account, const Vendor &vendor)
{
    const auto known = std::ranges::find(vendor.accounts, account.key(),
                                         [](const VendorAccount &one) { return one.account.key(); });
    if (!account.isEmpty())
        payment["account_state"] =
            nameOf(known != vendor.accounts.end() ? known->state : AccountState::Unconfirmed);
    if (known != vendor.accounts.end() && !known->nameCheck.isEmpty())
        payment["banks_name_check"] = nameCheckInWords(known->nameCheck, {}).text();
}

QString fateOf(const PaymentRecord &record)
{
    if (record.returned)
        return u"returned"_s;
    if (record.withdrawn && record.status != Status::Rejected)
        return u"withdrawn"_s;
    return record.batch == 0 || record.paid != 0 ? u"paid"_s : nameOf(record.status);
}

} // namespace countersign::agents
