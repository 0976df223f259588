#include "core/intake/nacha/Nacha.h"

#include "core/base/Codes.h"
#include "core/base/Text.h"
#include "core/intake/nacha/NachaFile.h"
#include "core/intake/values/Amounts.h"
#include "core/intake/values/Characters.h"
#include "core/payments/Countries.h"
#include "core/payments/Remittance.h"

namespace countersign::intake {

namespace {

/// The company's name and id, and the class of its entries.
constexpr Positions originator{5, 53};
constexpr Positions traceNumber{80, 94};
constexpr Positions entryClass{51, 53};
constexpr Positions entryDescription{54, 63};

void describeInternational(Payment &payment, const NachaEntry &entry)
{
    // The entry's own routing number is that of the gateway.
    const QString account = entry.detail.field({40, 74});
    const QString bank = entry.addendaText(u"14", {41, 74});
    payment.account = BankAccount::at(BankAccount(account).isIban() ? QString()
                                      : bank.isEmpty()              ? entry.detail.field({4, 12})
                                                                    : bank,
                                      account);
    payment.memo = entry.addendaText(u"17", {4, 83});
    payment.vendor = entry.addendaText(u"10", {47, 81});
    payment.countries = countriesAmong(
        {entry.addendaText(u"14", {75, 77}), entry.addendaText(u"16", {39, 73}).section(u'*', 0, 0)});
}

/// Each class of entry has the name and the identifier in its own place.
void describeDomestic(Payment &payment, const FixedRecord &detail, const QString &kind)
{
    const bool hasNameFirst = isAmong(kind, u"CIE MTE");
    payment.account = BankAccount(detail.field({4, 12}) + u'/' + detail.field({13, 29}));
    payment.vendor = detail.field(hasNameFirst                        ? Positions{40, 54}
                                  : isAmong(kind, u"CTX ATX TRX ENR") ? Positions{59, 74}
                                                                      : Positions{55, 76});
    const QString number = detail.field(hasNameFirst ? Positions{55, 76} : Positions{40, 54});
    // For a person it is their own number, and the same on every payment, unless it calls itself an invoice.
    payment.reference = isAmong(kind, u"PPD WEB TEL") ? invoiceNumberOf({.transferId = number}) : number;
}

/// An international batch names its currencies, and may fix the sum that arrives in place of the one that
/// leaves.
Readable<Money> moneyOfEntry(const NachaBatch &batch, const NachaEntry &entry)
{
    const int line = entry.detail.line();
    if (!entry.cents())
        return badAmount(line, entry.detail.field(NachaEntry::amount));
    if (!entry.detail.number({2, 3}))
        return badDirection(line, entry.detail.field({2, 3}));
    const bool isInternational = batch.header.field(entryClass) == u"IAT";
    const bool fixesWhatArrives = isInternational && batch.header.field({21, 22}) == u"VF";
    const QString code = isInternational
                             ? batch.header.field(fixesWhatArrives ? Positions{67, 69} : Positions{64, 66})
                             : u"USD"_s;
    const std::optional<Currency> currency = Currency::fromCode(code);
    if (!currency)
        return badCurrency(line, code);
    const QString hundredths =
        fixesWhatArrives ? entry.addendaText(u"10", {7, 24}) : entry.detail.field(NachaEntry::amount);
    const std::optional<WrittenAmount> written =
        std::ranges::all_of(hundredths, isDigit) && hundredths.size() > 2
            ? parseAmount(QString(hundredths).insert(hundredths.size() - 2, u'.'))
            : std::nullopt;
    const auto money = written ? toMoney(*written, u'.', *currency) : tl::unexpected(Message());
    if (!money)
        return badAmount(line, hundredths);
    return Money{entry.isDebit() ? -money->minorUnits : money->minorUnits, *currency};
}

Readable<Payment> paymentOf(const NachaBatch &batch, const NachaEntry &entry)
{
    CS_LET(amount, moneyOfEntry(batch, entry));
    const auto digits = int(batch.header.number(NachaBatch::effectiveDate).value_or(0));
    Payment payment{.line = entry.detail.line(),
                    .date = QDate(2000 + digits / 10000, digits / 100 % 100, digits % 100),
                    .amount = amount,
                    .memo = entry.addendaText(u"05", {4, 83}),
                    .transferId = entry.detail.field(traceNumber)};
    if (!payment.date.isValid())
        return tl::unexpected(
            UnreadableRow{payment.line, u"date"_s, batch.header.field(NachaBatch::effectiveDate),
                          Message::tr("The batch's effective date is not a date.", "bad_effective_date")});
    if (const QString kind = batch.header.field(entryClass); kind == u"IAT") {
        describeInternational(payment, entry);
    } else {
        describeDomestic(payment, entry.detail, kind);
        payment.entity = batch.header.field(NachaBatch::companyName);
    }
    if (const QString invoices = referenceIn(payment.memo); !invoices.isEmpty())
        payment.reference = invoices;
    if (payment.memo.isEmpty())
        payment.memo = batch.header.field(entryDescription);
    return payment;
}

Result<void> readEntries(Attempt &attempt, const NachaFile &file)
{
    const Balancing balancing = file.balancing();
    std::vector<std::pair<const NachaBatch *, const NachaEntry *>> entries;
    for (const NachaBatch &batch : file.batches) {
        for (const NachaEntry &entry : batch.entries)
            entries.emplace_back(&batch, &entry);
    }
    for (size_t place = 0; place < entries.size(); ++place) {
        const auto [batch, entry] = entries[place];
        if (entry == &batch->entries.front())
            attempt.reading().groups.append(TransferGroup{.first = attempt.reading().payments.size()});
        QList<const FixedRecord *> records{&entry->detail};
        for (const FixedRecord &addenda : entry->addenda)
            records << &addenda;
        QStringList terms{batch->header.field(originator)};
        if (const std::optional<size_t> offset = balancing.balancerOf(place))
            terms << entries[*offset].second->detail.raw({4, 29});
        // A prenote, or remittance data alone.
        const bool onlyInforms = u"3489"_s.contains(entry->detail.raw({3, 3}));
        if (balancing.balances(place) && !(batch->isAtOwnBank(*entry) && batch->namesThePayer(*entry)))
            doubtBalancing(attempt, entry->detail.field({55, 76}),
                           BankAccount::at(entry->detail.field({4, 12}), entry->detail.field({13, 29})));
        if (balancing.balances(place))
            skipBalancing(attempt, entry->detail);
        else
            addTransfer(attempt, paymentOf(*batch, *entry), records, terms, onlyInforms);
        CS_TRY(attempt.checkpoint());
    }
    return {};
}

std::optional<BankStatus> answerIn(const NachaEntry &entry)
{
    constexpr int firstDispute = 61;
    constexpr int lastDispute = 77;
    for (const FixedRecord &addenda : entry.addenda) {
        BankStatus status{
            .line = entry.detail.line(), .id = addenda.field({7, 21}), .reason = addenda.field({4, 6})};
        status.account = BankAccount(entry.detail.field({13, 29}));
        const qint64 code = addenda.number({5, 6}).value_or(0);
        if (addenda.raw({2, 3}) == u"98") {
            status.kind = BankStatus::Kind::Changed;
            status.text = addenda.field({36, 64}).simplified();
            return status;
        }
        if (addenda.raw({2, 3}) != u"99")
            continue;
        // While banks dispute a return, nobody knows where the money is.
        if (code < firstDispute || code > lastDispute) {
            status.kind = BankStatus::Kind::Rejected;
            status.isReturn = true;
            status.amount = Money{entry.cents().value_or(0)};
            status.text = addenda.field({36, 79});
        }
        return status;
    }
    return std::nullopt;
}

Result<void> readAnswers(Attempt &attempt, const NachaFile &file)
{
    attempt.preview().format = u"nacha-return"_s;
    for (const NachaBatch &batch : file.batches) {
        for (const NachaEntry &entry : batch.entries) {
            if (const std::optional<BankStatus> status = answerIn(entry))
                attempt.reading().statuses << *status;
            else
                attempt.skip({entry.detail.line(), entry.detail.text().simplified(),
                              Tr::tr("Neither a return nor a change")});
            CS_TRY(attempt.checkpoint());
        }
    }
    return {};
}

} // namespace

Result<void> readNacha(Attempt &attempt, const DecodedText &text)
{
    CS_LET(file, NachaFile::parse(text));
    bool isAnswer = false;
    for (const NachaBatch &batch : file.batches) {
        CS_TRY(checkFigures(batch.control, batch.figures()));
        isAnswer |= std::ranges::any_of(batch.entries,
                                        [](const NachaEntry &entry) { return answerIn(entry).has_value(); });
    }
    CS_TRY(checkFigures(file.control, file.figures()));
    return isAnswer ? readAnswers(attempt, file) : readEntries(attempt, file);
}

} // namespace countersign::intake
