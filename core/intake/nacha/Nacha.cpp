#include "core/intake/nacha/Nacha.h"

#include "core/base/Message.h"
#include "core/base/Text.h"
#include "core/intake/common/ControlFigures.h"
#include "core/intake/nacha/NachaFile.h"
#include "core/intake/values/Characters.h"
#include "core/payments/Countries.h"
#include "core/payments/Remittance.h"

namespace countersign::intake {
namespace {

constexpr NachaField companyName{5, 20};
/// The company's name and id, and the class of its entries.
constexpr NachaField originator{5, 53};
constexpr NachaField traceNumber{80, 94};
constexpr NachaField entryClass{51, 53};
constexpr NachaField entryDescription{54, 63};
constexpr NachaField effectiveDate{70, 75};

Result<void> checkFigures(const NachaRecord &control, const QList<NachaFigure> &figures)
{
    for (const NachaFigure &figure : figures) {
        const std::optional<qint64> stated = control.number(figure.field);
        CS_TRY(checkControl(figure.name, control.line,
                            stated ? QString::number(*stated) : u'"' + control.field(figure.field) + u'"',
                            QString::number(figure.value)));
    }
    return {};
}

QString addendaText(const NachaEntry &entry, QStringView type, NachaField field)
{
    QString text;
    for (const NachaRecord &addenda : entry.addenda) {
        if (addenda.field({2, 3}) == type)
            text += addenda.text.mid(field.first - 1, field.size());
    }
    return tidy(text);
}

/// Each class of entry has the name and the identifier in its own place.
void describe(Payment &payment, const NachaEntry &entry, const QString &kind)
{
    const NachaRecord &detail = entry.detail;
    const bool international = kind == "IAT"_L1;
    const QString account = detail.field(international ? NachaField{40, 74} : NachaField{13, 29});
    // An international entry's own routing number is that of the gateway, and the payee's bank is in an
    // addenda.
    const QString foreignBank = international ? addendaText(entry, u"14", {41, 74}) : QString();
    payment.account =
        international && BankAccount(account).isIban()
            ? BankAccount(account)
            : BankAccount((foreignBank.isEmpty() ? detail.field({4, 12}) : foreignBank) + u'/' + account);
    payment.transferId = detail.field(traceNumber);
    payment.memo = addendaText(entry, international ? u"17" : u"05", {4, 83});
    if (international) {
        payment.vendor = addendaText(entry, u"10", {47, 81});
        payment.countries = countriesAmong(
            {addendaText(entry, u"14", {75, 77}), addendaText(entry, u"16", {39, 73}).section(u'*', 0, 0)});
    } else if (kind == "CIE"_L1 || kind == "MTE"_L1) {
        payment.vendor = detail.field({40, 54});
        payment.reference = detail.field({55, 76});
    } else {
        const bool countsAddenda =
            kind == "CTX"_L1 || kind == "ATX"_L1 || kind == "TRX"_L1 || kind == "ENR"_L1;
        payment.vendor = detail.field(countsAddenda ? NachaField{59, 74} : NachaField{55, 76});
        payment.reference = detail.field({40, 54});
    }
    // The identification number is often the payee's own, and the same on every payment.
    if (const QString invoices = referenceIn(payment.memo); !invoices.isEmpty())
        payment.reference = invoices;
}

tl::expected<Payment, UnreadableRow> paymentOf(const NachaBatch &batch, const NachaEntry &entry)
{
    const auto fault = [&](const QString &column, const QString &value, const Message &message) {
        return tl::unexpected(UnreadableRow{entry.detail.line, column, value, message});
    };
    if (!entry.cents())
        return fault(u"amount"_s, entry.detail.field({30, 39}),
                     Message::tr("This is not an amount.", "not_an_amount"));
    if (!entry.detail.number({2, 3}))
        return fault(u"amount"_s, entry.detail.field({2, 3}),
                     Message::tr("This says neither debit nor credit.", "no_direction"));
    const auto digits = int(batch.header.number(effectiveDate).value_or(0));
    Payment payment{.line = entry.detail.line,
                    .date = QDate(2000 + digits / 10000, digits / 100 % 100, digits % 100),
                    .amount = {entry.isDebit() ? -*entry.cents() : *entry.cents()}};
    if (!payment.date.isValid())
        return fault(u"date"_s, batch.header.field(effectiveDate),
                     Message::tr("The batch's effective date is not a date.", "bad_effective_date"));
    describe(payment, entry, batch.header.field(entryClass));
    if (payment.vendor.isEmpty())
        return fault(u"vendor"_s, {}, Message::tr("The vendor is missing.", "no_vendor"));
    if (payment.memo.isEmpty())
        payment.memo = batch.header.field(entryDescription);
    // An international batch has no room for the name.
    if (batch.header.field(entryClass) != "IAT"_L1)
        payment.entity = batch.header.field(companyName);
    return payment;
}

QStringList textsOfEntry(const NachaBatch &batch, const NachaEntry &entry)
{
    QStringList texts{batch.header.field(originator), entry.detail.text};
    for (const NachaRecord &addenda : entry.addenda)
        texts << addenda.text;
    return texts;
}

} // namespace

Result<void> readNacha(Attempt &attempt, std::string_view text)
{

    CS_LET(file, NachaFile::parse(text));
    for (const NachaBatch &batch : std::as_const(file.batches))
        CS_TRY(checkFigures(batch.control, NachaFile::figuresOf(batch)));
    CS_TRY(checkFigures(file.control, file.figures()));

    for (const NachaBatch &batch : std::as_const(file.batches)) {
        for (const NachaEntry &entry : batch.entries) {
            auto payment = paymentOf(batch, entry);
            if (payment)
                attempt.add(std::move(*payment), [&] { return textsOfEntry(batch, entry); });
            else
                attempt.add(payment.error());
            if (payment && entry.isDebit() && entry.cents() != 0 &&
                attempt.options().purpose == Purpose::Batch)
                attempt.doubtLast(Message::tr(
                    "This is no credit note: it has the bank take money from that account", "ach_debit"));
            CS_TRY(attempt.checkpoint());
        }
    }
    return {};
}

} // namespace countersign::intake
