#include "core/documents/page/PrintedInvoice.h"

#include "core/base/Text.h"
#include "core/base/Unicode.h"
#include "core/documents/page/Figures.h"
#include "core/documents/page/Heading.h"
#include "core/documents/page/Parties.h"
#include "core/documents/page/Terms.h"
#include "core/documents/page/Totals.h"
#include "core/payments/Keys.h"

namespace countersign::documents {

namespace {

bool showsFigure(const QList<PrintedSum> &sums, const std::optional<Money> &sum)
{
    return sum && std::ranges::any_of(
                      sums, [&](const PrintedSum &one) { return qAbs(one.figure) == qAbs(figureOf(*sum)); });
}

/// As a whole, however it is spaced or punctuated.
bool showsText(const QString &text, const QString &wanted)
{
    constexpr qsizetype longestCompared = 100;
    const QString key = keys::plain(withoutAccents(wanted)).left(longestCompared);
    if (key.isEmpty())
        return false;
    const QString pattern = key.split(QString(), Qt::SkipEmptyParts).join(uR"([^\pL\d\n]{0,3})"_s);
    return text.contains(patternOf(uR"((?<!\d)%1(?!\d))"_s.arg(pattern)));
}

bool isOneOf(qint64 figure, const Invoice &invoice)
{
    return showsFigure({{figure}}, invoice.total) || showsFigure({{figure}}, invoice.due);
}

Message pageHasOther(const Message::Argument &printed, const Message::Argument &coded, const Invoice &invoice)
{
    return (invoice.readFrom == Invoice::Xml
                ? Message::tr("its page says %1, and its XML %2", "page_against_xml")
                : Message::tr("its page says %1, and its QR code %2", "page_against_code"))
        .arg(printed, coded);
}

Message pageLacks(const Message::Argument &coded)
{
    return Message::tr("its XML says %1, which its page does not show", "xml_not_on_page").arg(coded);
}

void compareAccounts(Invoice &coded, const Layout &layout)
{
    const QList<BankAccount> &printed = coded.printed.accounts = sellersAccountsOn(layout);
    if (!printed.isEmpty() && !coded.accounts.isEmpty() &&
        std::ranges::none_of(coded.accounts,
                             [&](const BankAccount &account) { return printed.contains(account); }))
        coded.disagreements << pageHasOther(printed.first().inGroups(), coded.accounts.first().inGroups(),
                                            coded);
}

/// Figures of three decimals, and whole ones without their currency, are not found as sums.
void compareSums(Invoice &fromXml, const Layout &layout)
{
    const Money stated = fromXml.due.value_or(fromXml.total.value_or(Money()));
    const PrintedTotals totals = totalsOn(layout);
    const QList<PrintedSum> sums = sumsIn(layout.text());
    if (totals.currency && fromXml.currency && totals.currency != fromXml.currency &&
        !layout.text().contains(fromXml.currency->code()))
        fromXml.disagreements << pageHasOther(totals.currency->code(), fromXml.currency->code(), fromXml);
    const std::optional<qint64> asked = totals.due ? totals.due : totals.total;
    const bool hasOtherDue =
        totals.due && totals.due != totals.total && !showsFigure({{*totals.due}}, stated);
    if (asked && (hasOtherDue || !isOneOf(*asked, fromXml)))
        fromXml.disagreements << pageHasOther(
            moneyOf(*asked, totals.currency ? totals.currency : fromXml.currency).value_or(Money()), stated,
            fromXml);
    else if (!layout.isScan() && !showsFigure(sums, fromXml.due) && !showsFigure(sums, fromXml.total) &&
             !showsText(layout.text(), stated.toDecimal().remove(".00"_L1)))
        fromXml.disagreements << pageLacks(stated);
}

/// The last ones, among which is what remains after a deduction.
QList<qint64> sumsBelow(qint64 total, const Layout &layout)
{
    constexpr qsizetype mostSums = 12;
    QList<qint64> figures;
    for (const PrintedSum &sum : sumsIn(layout.text())) {
        if (sum.figure > 0 && sum.figure < total)
            figures << sum.figure;
    }
    return figures.last(std::min(mostSums, figures.size()));
}

} // namespace

Result<Invoice> invoiceOn(const Layout &layout)
{
    const Heading heading = headingOf(layout);
    const PrintedTotals totals = totalsOn(layout);
    if (!heading.otherTitle.isEmpty())
        return fail(ErrorCode::Refused,
                    Tr::tr("The document calls itself “%1”, and is no invoice.").arg(heading.otherTitle));
    if (heading.number.isEmpty() && (!heading.hasTitle || totals.possible.isEmpty()))
        return fail(ErrorCode::Unreadable,
                    Tr::tr("No invoice number and no total were found in the document."));
    Invoice invoice{.readFrom = layout.isScan() ? Invoice::Ocr : Invoice::Text,
                    .isCreditNote = heading.isCreditNote,
                    .seller = sellerOn(layout),
                    .sellerVat = sellersVatIdOn(layout),
                    .number = heading.number,
                    .issueDate = heading.date,
                    .currency = totals.currency,
                    .total = totals.total ? moneyOf(*totals.total, totals.currency) : std::nullopt,
                    .due = totals.due ? moneyOf(*totals.due, totals.currency) : std::nullopt,
                    .paymentReference = paymentReferenceOn(layout),
                    .isCollected = saysItIsCollected(layout.text()),
                    .isPaid = saysItIsPaid(layout.text()) && (!totals.due || totals.due == totals.total),
                    .discounts = discountsIn(layout.text()),
                    .printed = {.accounts = sellersAccountsOn(layout), .names = namesOn(layout)}};
    if (const QString payee = payeeOn(layout);
        !invoice.seller.isEmpty() && keys::vendorFamily(payee) != keys::vendorFamily(invoice.seller))
        invoice.payee = payee;
    // An invoice that is collected asks for no transfer, and may print either party's account.
    if (!invoice.isCollected)
        invoice.accounts = invoice.printed.accounts;
    if (invoice.number.isEmpty())
        invoice.printed.numbers = numbersOn(layout);
    for (const qint64 figure : totals.due     ? QList<qint64>()
                               : totals.total ? sumsBelow(*totals.total, layout)
                                              : totals.possible)
        invoice.printed.sums << moneyOf(figure, totals.currency).value_or(Money());
    return invoice;
}

void holdAgainstPage(Invoice &fromXml, const Layout &layout)
{
    const Heading heading = headingOf(layout);
    if (heading.isCreditNote && !fromXml.isCredit() && !fromXml.isSelfBilled && fromXml.corrects.isEmpty())
        fromXml.disagreements << Message::tr("its page calls it a credit note, and its XML an invoice",
                                             "page_is_credit");
    const QString &printed = heading.number;
    const bool isOther =
        !printed.isEmpty() && !showsText(fromXml.number, printed) && !showsText(printed, fromXml.number);
    const bool isShown = showsText(layout.text(), fromXml.number);
    if (isOther && !isShown)
        fromXml.disagreements << pageHasOther(printed, fromXml.number, fromXml);
    // OCR misses too much for an absence to mean anything.
    else if (!isShown && !layout.isScan())
        fromXml.disagreements << pageLacks(fromXml.number);
    compareSums(fromXml, layout);
    compareAccounts(fromXml, layout);
}

void completeFromPage(Invoice &fromCode, const Layout &layout)
{
    compareAccounts(fromCode, layout);
    fromCode.printed.names = namesOn(layout);
    const Invoice printed = invoiceOn(layout).value_or(Invoice{.printed = {.numbers = numbersOn(layout)}});
    if (fromCode.number.isEmpty()) {
        fromCode.number = printed.number;
        fromCode.printed.numbers = printed.printed.numbers;
    }
    if (fromCode.issueDate.isNull())
        fromCode.issueDate = printed.issueDate;
    fromCode.discounts += printed.discounts;
    fromCode.isCollected = printed.isCollected;
    fromCode.isPaid = printed.isPaid;
    const std::optional<Money> asked = printed.due ? printed.due : printed.total;
    const auto inItsCurrency = [&](const std::optional<Money> &sum) {
        return sum ? moneyOf(figureOf(*sum), fromCode.currency) : std::nullopt;
    };
    if (asked && fromCode.due && !isOneOf(figureOf(*fromCode.due), printed))
        fromCode.disagreements << pageHasOther(inItsCurrency(asked).value_or(*asked), *fromCode.due,
                                               fromCode);
    else
        fromCode.total = inItsCurrency(printed.total);
    if (!fromCode.due)
        fromCode.due = inItsCurrency(printed.due);
}

bool standsIn(const QString &text, const QString &field, const QString &value)
{
    using enum intake::DateOrder;
    if (field == "total"_L1 || field == "due"_L1)
        return showsFigure(sumsIn(text), Money::fromDecimal(value, {}));
    if (field != "issue_date"_L1)
        return showsText(text, value);
    const QDate day = fromIsoDate(value);
    return day.isValid() && std::ranges::any_of(datesIn(text), [&](const PrintedDate &one) {
               return one.date.in(DayFirst) == day || one.date.in(MonthFirst) == day;
           });
}

} // namespace countersign::documents
