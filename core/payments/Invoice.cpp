#include "core/payments/Invoice.h"

#include "core/base/Int128.h"
#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/payments/Names.h"
#include "core/payments/Wording.h"

namespace countersign {

namespace {

/// In the order of the enumeration.
constexpr std::array namesOfSources{"xml"_L1, "qr"_L1, "text"_L1, "ocr"_L1};
constexpr qsizetype mostLinesKept = 5;
constexpr qsizetype longestLineKept = 100;

Json textOrNull(const QString &text)
{
    return text.isEmpty() ? Json() : Json(text);
}

Json sumOrNull(const std::optional<Money> &sum)
{
    return sum ? Json(sum->toDecimal()) : Json();
}

Json listOfAccounts(const QList<BankAccount> &accounts)
{
    Json list = Json::array();
    for (const BankAccount &account : accounts)
        list.push_back(account.text());
    return list;
}

QStringList textsAt(const Json &object, const char *key)
{
    QStringList texts;
    for (const Json &one : member(object, key)) {
        if (one.is_string())
            texts << one.get<QString>();
    }
    return texts;
}

QList<BankAccount> accountsAt(const Json &object, const char *key)
{
    QList<BankAccount> accounts;
    for (const QString &text : textsAt(object, key))
        accounts.emplace_back(text);
    return accounts;
}

} // namespace

Money CashDiscount::on(const Money &sum) const
{
    constexpr qint64 whole = 10'000;
    return {qint64((Int128(sum.minorUnits) * hundredthsOfPercent + whole / 2) / whole), sum.currency};
}

std::optional<Money> Invoice::payable() const
{
    std::optional<Money> sum = due ? due : total;
    // Nothing is due on a credit that is to be set off.
    if (isCreditNote && total && sum->minorUnits == 0)
        sum = total;
    // A page may print a credit with a minus or without. In XML a minus turns it round.
    if (sum && isCreditNote)
        sum->minorUnits = readFrom == Xml ? -sum->minorUnits : -qAbs(sum->minorUnits);
    return sum;
}

bool Invoice::isCredit() const
{
    const std::optional<Money> sum = payable();
    return sum && sum->minorUnits != 0 ? sum->minorUnits < 0 : isCreditNote;
}

Invoice withProposed(Invoice invoice, const ProposedValues &values)
{
    const Currency currency = invoice.currency.value_or(Currency());
    if (invoice.seller.isEmpty())
        invoice.seller = values.value(u"seller"_s);
    if (invoice.number.isEmpty())
        invoice.number = values.value(u"number"_s);
    if (invoice.issueDate.isNull())
        invoice.issueDate = fromIsoDate(values.value(u"issue_date"_s));
    if (!invoice.total)
        invoice.total = Money::fromDecimal(values.value(u"total"_s), currency);
    if (!invoice.due)
        invoice.due = Money::fromDecimal(values.value(u"due"_s), currency);
    return invoice;
}

QString labelOf(const KeptInvoice &kept)
{
    return kept.invoice.number.isEmpty() ? kept.document.name : kept.invoice.number;
}

QString textOfSum(const std::optional<Money> &sum, const Invoice &invoice)
{
    return !sum ? QString() : invoice.currency ? textOf(*sum) : sum->toLocalised();
}

QString titleOf(Invoice::Source source)
{
    return std::array{Tr::tr("Read from its XML"), Tr::tr("Read from its QR code"),
                      Tr::tr("Read from its text"), Tr::tr("Read from a scan")}
        .at(source);
}

Json toJson(const Invoice &invoice)
{
    return {{"type", invoice.isCreditNote ? "credit_note" : "invoice"},
            {"seller", textOrNull(invoice.seller)},
            {"number", textOrNull(invoice.number)},
            {"issue_date", textOrNull(isoDate(invoice.issueDate))},
            {"currency", invoice.currency ? Json(invoice.currency->code()) : Json()},
            {"total", sumOrNull(invoice.total)},
            {"due", sumOrNull(invoice.due)},
            {"accounts", listOfAccounts(invoice.accounts)},
            {"seller_vat", textOrNull(invoice.sellerVat)},
            {"payee", textOrNull(invoice.payee)},
            {"payment_reference", textOrNull(invoice.paymentReference)},
            {"collected", invoice.isCollected},
            {"read_from", QString(namesOfSources.at(invoice.readFrom))},
            {"disagreements", textsOf(invoice.disagreements)}};
}

Json toStoredJson(const Invoice &invoice)
{
    Json json = toJson(invoice);
    putMessages(json, "disagreements", invoice.disagreements);
    json.update({{"corrects", invoice.corrects},
                 {"credit_for", invoice.creditFor},
                 {"paid", invoice.isPaid ? Json(true) : Json()},
                 {"domestic_accounts", listOfAccounts(invoice.domesticAccounts)},
                 {"printed_accounts", listOfAccounts(invoice.printed.accounts)},
                 {"printed_numbers", invoice.printed.numbers},
                 {"printed_names", invoice.printed.names}});
    for (const Money &sum : invoice.printed.sums)
        json["printed_sums"].push_back(sum.toDecimal());
    for (const CashDiscount &discount : invoice.discounts)
        json["discounts"].push_back(
            {{"days", discount.days}, {"hundredths_of_percent", discount.hundredthsOfPercent}});
    for (const InvoiceLine &line : invoice.lines.mid(0, mostLinesKept))
        json["lines"].push_back(line.description.left(longestLineKept));
    Json filled = Json::object();
    for (const auto &[key, value] : json.items()) {
        if (value.is_string() ? !value.get_ref<const std::string &>().empty() : !value.empty())
            filled[key] = value;
    }
    return filled;
}

Invoice invoiceFrom(const Json &stored)
{
    const std::optional<Currency> currency = Currency::fromCode(textAt(stored, "currency"));
    const auto sumOf = [&](const QString &text) {
        return Money::fromDecimal(text, currency.value_or(Currency()));
    };
    const auto source = valueNamed<Invoice::Source>(namesOfSources, textAt(stored, "read_from"));
    Invoice invoice{.readFrom = source.value_or(Invoice::Ocr),
                    .isCreditNote = textAt(stored, "type") == "credit_note"_L1,
                    .seller = textAt(stored, "seller"),
                    .sellerVat = textAt(stored, "seller_vat"),
                    .number = textAt(stored, "number"),
                    .issueDate = fromIsoDate(textAt(stored, "issue_date")),
                    .currency = currency,
                    .total = sumOf(textAt(stored, "total")),
                    .due = sumOf(textAt(stored, "due")),
                    .accounts = accountsAt(stored, "accounts"),
                    .domesticAccounts = accountsAt(stored, "domestic_accounts"),
                    .payee = textAt(stored, "payee"),
                    .paymentReference = textAt(stored, "payment_reference"),
                    .corrects = textAt(stored, "corrects"),
                    .creditFor = textAt(stored, "credit_for"),
                    .isCollected = member(stored, "collected") == true,
                    .isPaid = member(stored, "paid") == true,
                    .disagreements = messagesAt(stored, "disagreements"),
                    .printed = {.numbers = textsAt(stored, "printed_numbers"),
                                .accounts = accountsAt(stored, "printed_accounts"),
                                .names = textAt(stored, "printed_names")}};
    for (const QString &text : textsAt(stored, "printed_sums"))
        invoice.printed.sums << sumOf(text).value_or(Money());
    for (const Json &discount : member(stored, "discounts"))
        invoice.discounts.append(
            {int(numberAt(discount, "days")), int(numberAt(discount, "hundredths_of_percent"))});
    for (const QString &description : textsAt(stored, "lines"))
        invoice.lines.append({description});
    return invoice;
}

} // namespace countersign
