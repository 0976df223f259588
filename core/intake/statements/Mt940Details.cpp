#include "core/intake/statements/Mt940Details.h"

#include "core/base/Codes.h"
#include "core/base/Text.h"
#include "core/payments/Remittance.h"

#include <QRegularExpression>

namespace countersign::intake {

namespace {

/// Each marker with the text up to the next. What stands before the first has the empty key.
QMap<QString, QString> partsBetween(const QRegularExpression &marker, const QString &text)
{
    QMap<QString, QString> parts;
    QString key;
    qsizetype start = 0;
    for (const QRegularExpressionMatch &match : marker.globalMatch(text)) {
        parts[key] += text.sliced(start, match.capturedStart() - start);
        key = match.captured(1);
        start = match.capturedEnd();
    }
    parts[key] += text.sliced(start);
    return parts;
}

void takeGermanDetails(Payment &payment, const QString &text)
{
    static const QRegularExpression subfield(uR"(\?(\d\d))"_s);
    static const QRegularExpression keyword(
        uR"((EREF|KREF|MREF|CRED|DEBT|COAM|OAMT|SVWZ|ABWA|ABWE|IBAN|BIC|PURP)\+)"_s);
    constexpr qsizetype fullSubfield = 27;
    const QMap<QString, QString> fields = partsBetween(subfield, text);
    QString purpose;
    for (const auto &[number, part] : fields.asKeyValueRange()) {
        // One that is full goes on in the next, in the middle of a word.
        if (number.startsWith(u'2') || number.startsWith(u'6'))
            purpose += part.size() < fullSubfield ? part + u' ' : part;
    }
    const QMap<QString, QString> parts = partsBetween(keyword, purpose);
    payment.memo = parts.value(u"SVWZ"_s, parts.value({})).simplified();
    if (payment.memo.isEmpty())
        payment.memo = fields.value(u"00"_s).simplified();
    payment.transferId = parts.value(u"EREF"_s).trimmed();
    payment.vendor = (fields.value(u"32"_s) + fields.value(u"33"_s)).simplified();
    const QString account = fields.value(u"31"_s, parts.value(u"IBAN"_s)).remove(u' ');
    payment.account =
        BankAccount::at(BankAccount(account).isIban() ? QString() : fields.value(u"30"_s).trimmed(), account);
}

const QRegularExpression &dutchMarker()
{
    static const QRegularExpression marker(
        uR"(/(TRTP|IBAN|BIC|NAME|REMI|EREF|MARF|CSID|BENM|ORDP|CNTP|ISDT|ADDR|PREF|RTRN|PURP|ULTC|ULTD|ULTB|CDTRREFTP|CDTRREF|ID|ACCW)/)"_s);
    return marker;
}

void takeDutchDetails(Payment &payment, const QString &text)
{
    static const QRegularExpression frame(uR"(^(?:USTD//|STRD/\w*/)|/+$)"_s);
    const QMap<QString, QString> parts = partsBetween(dutchMarker(), text);
    const auto part = [&](const QString &key) {
        return parts.value(key).trimmed().remove(frame).simplified();
    };
    // Account, BIC, name and town.
    const QStringList party = parts.value(u"CNTP"_s).split(u'/');
    payment.vendor = parts.contains(u"NAME"_s) ? part(u"NAME"_s) : party.value(2).simplified();
    payment.memo = part(u"REMI"_s).isEmpty() ? part(u"CDTRREF"_s) : part(u"REMI"_s);
    payment.transferId = part(u"EREF"_s);
    if (const QString account = parts.contains(u"IBAN"_s) ? part(u"IBAN"_s) : party.value(0).trimmed();
        !account.isEmpty())
        payment.account = BankAccount(account);
}

} // namespace

void takeMt940Details(Payment &payment, const QStringList &lines)
{
    static const QRegularExpression german(uR"(^\s*\d{3}\?\d\d)"_s);
    constexpr qsizetype fullLine = 65;
    QString joined;
    // Spaces past the width of a line are an editor's.
    for (const QString &line : lines)
        joined += line.size() > fullLine ? line.trimmed() : line;
    if (joined.contains(german)) {
        takeGermanDetails(payment, joined);
    } else if (joined.trimmed().indexOf(dutchMarker()) == 0) {
        takeDutchDetails(payment, joined);
    } else {
        for (const QString &line : lines)
            payment.memo += line.size() < fullLine ? line + u' ' : line;
        payment.memo = payment.memo.simplified();
    }
    if (payment.transferId == u"NOTPROVIDED")
        payment.transferId.clear();
    payment.reference = referenceIn(payment.memo);
}

StatementEntry factsOfMt940(const QString &mark, const QString &type, const QString &reference,
                            const QStringList &lines)
{
    static const QRegularExpression german(uR"(^\s*(\d{3})\?\d\d)"_s);
    static const QRegularExpression returned(uR"(/RTRN/(\w{4})?)"_s);
    static const QRegularExpression group(uR"((?:KREF\+|/PREF/)([\w-]+))"_s);
    const QString text = lines.join(QString());
    const QString code = german.match(text).captured(1);
    using enum StatementEntry::Kind;
    const bool comesBack =
        mark == u"RD" ||
        (mark == u"C" && (isAmong(type, u"RTI") || isAmong(code, u"159") || text.contains(returned)));
    return {.kind = comesBack                                                                    ? Return
                    : isAmong(type, u"CHG COM INT") || isAmong(code, u"805 806 807 808 809 814") ? Fee
                    : isAmong(type, u"DDT") || isAmong(code, u"005 083 104 105 106 107 108 109") ? Collected
                                                                                                 : Transfer,
            .naming = StatementEntry::Naming::Payee,
            .bankReference = reference.trimmed() == u"NONREF" ? QString() : reference.trimmed(),
            .group = group.match(text).captured(1),
            .reason = returned.match(text).captured(1)};
}

} // namespace countersign::intake
