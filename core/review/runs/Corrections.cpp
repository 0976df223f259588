#include "core/review/runs/Corrections.h"

#include "core/base/Int128.h"
#include "core/base/Text.h"
#include "core/payments/Keys.h"
#include "core/payments/Vendor.h"

namespace countersign::review {
namespace {

constexpr int scoreOfRaisedAmount = 60;

QString vendorKeyOf(const Payment &payment)
{
    return QString::number(payeeOf(payment).keys().name) + u' ';
}

QString figureKeyOf(const Payment &payment)
{
    return QString::number(payment.amount.minorUnits) + u' ';
}

/// The most telling first. An empty key pairs nothing.
constexpr std::array<QString (*)(const Payment &), 7> likenesses{
    [](const Payment &of) -> QString {
        return vendorKeyOf(of) + figureKeyOf(of) + keys::plain(of.reference);
    },
    [](const Payment &of) -> QString {
        return of.reference.isEmpty() ? QString() : vendorKeyOf(of) + keys::plain(of.reference);
    },
    [](const Payment &of) -> QString { return vendorKeyOf(of) + figureKeyOf(of); },
    [](const Payment &of) -> QString { return of.memo.isEmpty() ? QString() : vendorKeyOf(of) + of.memo; },
    [](const Payment &of) { return keys::plain(of.reference); },
    [](const Payment &of) { return keys::plain(of.account.text()); },
    vendorKeyOf,
};

QMap<QString, QString> fieldsOf(const Payment &payment, const intake::UnreadCells &unread)
{
    QMap<QString, QString> fields = unread;
    fields.insert({{u"date"_s, isoDate(payment.date)},
                   {u"vendor"_s, payment.vendor},
                   {u"amount"_s, payment.amount.toDecimal()},
                   {u"currency"_s, payment.amount.currency.code()},
                   {u"reference"_s, payment.reference},
                   {u"invoice_date"_s, isoDate(payment.invoiceDate)},
                   {u"memo"_s, payment.memo},
                   {u"account"_s, payment.account.text()}});
    for (const PaymentDetail &detail : paymentDetails)
        fields.insert(QString::fromLatin1(detail.name), payment.*detail.text);
    return fields;
}

} // namespace

QList<std::optional<qsizetype>> predecessorsOf(const QList<Payment> &added, const QList<Payment> &dropped)
{
    QList<std::optional<qsizetype>> places(added.size());
    std::vector<bool> isTaken(dropped.size());
    for (const auto keyOf : likenesses) {
        QHash<QString, QList<qsizetype>> waiting;
        for (qsizetype place = 0; place < dropped.size(); ++place) {
            if (!isTaken[place])
                waiting[keyOf(dropped[place])] << place;
        }
        waiting.remove(QString());
        for (qsizetype i = 0; i < added.size(); ++i) {
            const auto alike = places[i] ? waiting.end() : waiting.find(keyOf(added[i]));
            if (alike != waiting.end() && !alike->isEmpty())
                isTaken[places[i].emplace(alike->takeFirst())] = true;
        }
    }
    return places;
}

ChangedValues whatChanged(const Payment &before, const intake::UnreadCells &unreadBefore,
                          const Payment &after, const intake::UnreadCells &unreadAfter)
{
    const QMap<QString, QString> earlier = fieldsOf(before, unreadBefore);
    const QMap<QString, QString> later = fieldsOf(after, unreadAfter);
    ChangedValues changed;
    for (const QString &field : earlier.keys() + later.keys()) {
        if (earlier.value(field) != later.value(field))
            changed.insert(field, {earlier.value(field), later.value(field)});
    }
    // The hash tells nobody anything, and differs whenever a field does.
    changed.remove(intake::otherDetails);
    if (changed.isEmpty() && before.rowHash != after.rowHash)
        changed.insert(intake::otherDetails, Change());
    return changed;
}

std::optional<Finding> raisedAmount(const PaymentRecord &before, const Payment &after)
{
    const Money &earlier = before.payment.amount;
    const auto worth = [](const Money &amount, Currency other) {
        return Int128(amount.minorUnits) * amount.currency.roughSize() * other.scale();
    };
    const bool isOtherCurrency = earlier.currency != after.amount.currency;
    const Int128 rise = worth(after.amount, earlier.currency) - worth(earlier, after.amount.currency);
    // Sizes are rough, so the same figure in another currency may be more.
    if (rise < 0 || (rise == 0 && !isOtherCurrency))
        return std::nullopt;
    return Finding{.kind = FindingKind::RaisedAmount,
                   .message =
                       Message::tr("The corrected file raises this line from %1 to %2", "raised_amount")
                           .arg(earlier, after.amount),
                   .score = scoreOfRaisedAmount,
                   .related = {before.id},
                   .differing = {isOtherCurrency ? u"currency"_s : u"amount"_s},
                   .lasting = true};
}

} // namespace countersign::review
