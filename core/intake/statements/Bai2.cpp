#include "core/intake/statements/Bai2.h"

#include "core/base/Codes.h"
#include "core/base/Int128.h"
#include "core/base/Text.h"
#include "core/intake/common/Limits.h"
#include "core/intake/records/FixedRecord.h"
#include "core/intake/statements/Entries.h"
#include "core/intake/values/Characters.h"
#include "core/payments/Remittance.h"

#include <QRegularExpression>

namespace countersign::intake {

namespace {

/// A record with those that continue it, taken a field at a time.
class Bai2Record
{
public:
    int line = 0;
    QString code;
    /// Without their codes and closing slashes.
    QStringList parts;

    QString next()
    {
        if (m_part >= parts.size())
            return {};
        const qsizetype comma = parts[m_part].indexOf(u',', m_offset);
        QString field = parts[m_part].mid(m_offset, comma < 0 ? -1 : comma - m_offset).trimmed();
        m_part += comma < 0 ? 1 : 0;
        m_offset = comma + 1;
        return field;
    }

    void skip(qint64 fields)
    {
        for (; fields > 0 && !atEnd(); --fields)
            next();
    }

    /// The funds type says how many fields on availability follow it.
    void skipFunds()
    {
        const QString type = next();
        skip(type == u"S" ? 3 : type == u"V" ? 2 : type == u"D" ? 2 * qint64(next().toInt()) : 0);
    }

    bool atEnd() const { return m_part >= parts.size(); }
    /// A text has commas of its own.
    QString rest() const
    {
        return atEnd() ? QString()
                       : (parts[m_part].mid(m_offset) + u' ' + parts.mid(m_part + 1).join(u' ')).simplified();
    }

private:
    qsizetype m_part = 0;
    qsizetype m_offset = 0;
};

/// Some banks put several records on a line, and some break one over two.
Result<void> forEachBai2Record(std::string_view text, const std::function<Result<void>(Bai2Record &)> &visit)
{
    static const QRegularExpression between(uR"((?<=/)\s*(?=(?:0[123]|16|49|88|9[89]),[+\-\w ]*[,/]))"_s);
    static const QRegularExpression code(uR"(^(?:0[123]|16|49|88|9[89]),)"_s);
    Bai2Record record;
    qsizetype size = 0;
    for (int number = 1; !text.empty(); ++number) {
        for (const QStringView piece :
             QStringTokenizer(QString(toQString(trimmed(takeLine(text))).replace(between, u"\n"_s)), u'\n',
                              Qt::SkipEmptyParts)) {
            const QString part = piece.chopped(piece.endsWith(u'/') ? 1 : 0).toString();
            const bool hasCode = part.contains(code);
            if (hasCode && !part.startsWith(u"88")) {
                CS_TRY(visit(record));
                record = {};
                record.line = number;
                record.code = part.first(2);
                size = 0;
            }
            size += part.size() + 1;
            if (exceeds(size, Limit::CellBytes))
                return pastLimit(Limit::CellBytes, number);
            record.parts << part.mid(hasCode ? 3 : 0);
        }
    }
    return visit(record);
}

StatementEntry::Kind kindOfType(const QString &type)
{
    using enum StatementEntry::Kind;
    return isAmong(type, u"564 654 661 698")   ? Fee
           : isAmong(type, u"168 252 257 266") ? Return
           : isAmong(type, u"451 555 557 595") ? Collected
                                               : Transfer;
}

class Bai2Reader
{
public:
    explicit Bai2Reader(Attempt &attempt) : m_attempt(attempt) {}

    bool isClosed() const { return m_isClosed; }

    Result<void> take(Bai2Record &record)
    {
        m_isClosed = record.code == u"99";
        if (record.code == u"02")
            takeGroup(record);
        else if (record.code == u"03")
            takeAccount(record);
        else if (record.code == u"16")
            takeTransaction(record);
        else if (record.code == u"49" && record.next().toLongLong() != m_sum)
            m_attempt.warn(
                Tr::tr("The total on line %1 is not the sum of its account's amounts.").arg(record.line));
        return m_attempt.checkpoint();
    }

private:
    void takeGroup(Bai2Record &record)
    {
        record.skip(2);
        const QString status = record.next();
        m_isVoid = status == u"2" || status == u"4";
        m_day = record.next();
        record.skip(1);
        m_currency = m_currencyOfGroup = record.next();
    }

    QDate day() const
    {
        const int digits = m_day.toInt();
        return {2000 + digits / 10000, digits / 100 % 100, digits % 100};
    }

    void takeAccount(Bai2Record &record)
    {
        const BankAccount account(record.next());
        const QString own = record.next();
        m_currency = own.isEmpty() ? m_currencyOfGroup : own;
        if (!m_isVoid)
            addCoverage(m_attempt,
                        {account, Currency::fromCode(m_currency).value_or(Currency()), day(), day()});
        // Its codes are balances and summaries, which count only for the total.
        for (m_sum = 0; !record.atEnd(); record.skipFunds()) {
            record.skip(1);
            m_sum += record.next().toLongLong();
            record.skip(1);
        }
    }

    void takeTransaction(Bai2Record &record)
    {
        constexpr int onlyInforms = 890;
        const QString type = record.next();
        const QString amount = record.next();
        m_sum += amount.toLongLong();
        if (m_isVoid || type.toInt() == onlyInforms)
            return m_attempt.skip({record.line, excerpt(record.parts.first()),
                                   m_isVoid ? Tr::tr("Deleted, or a test") : Tr::tr("Note")});
        StatementEntry facts{.kind = kindOfType(type)};
        const Readable<Payment> payment = paymentIn(record, type, amount, facts);
        addEntry(m_attempt, payment, facts, [&] { return record.parts; });
    }

    Readable<Payment> paymentIn(Bai2Record &record, const QString &type, const QString &amount,
                                StatementEntry &facts) const
    {
        const int code = type.toInt();
        const bool comesIn = (code >= 100 && code < 400) || (code >= 920 && code < 960);
        const bool goesOut = (code >= 400 && code < 700) || (code >= 960 && code < 1000);
        if (!comesIn && !goesOut)
            return badDirection(record.line, type);
        const std::optional<Currency> currency =
            m_currency.isEmpty() ? Currency() : Currency::fromCode(m_currency);
        if (!currency)
            return badCurrency(record.line, m_currency);
        bool isNumber = false;
        const qint64 units = amount.toLongLong(&isNumber);
        if (!isNumber || units < 0 || units > Money::maxMinorUnits)
            return badAmount(record.line, amount);
        Payment payment{.line = record.line, .date = day(), .amount = {goesOut ? units : -units, *currency}};
        if (!payment.date.isValid())
            return badDate(record.line, m_day);
        record.skipFunds();
        facts.bankReference = record.next();
        payment.transferId = record.next();
        payment.memo = tidy(record.rest());
        payment.reference = referenceIn(payment.memo);
        return payment;
    }

    Attempt &m_attempt;
    QString m_day;
    QString m_currencyOfGroup;
    QString m_currency;
    Int128 m_sum = 0;
    bool m_isVoid = false;
    bool m_isClosed = false;
};

} // namespace

bool looksLikeBai2(std::string_view text)
{
    constexpr size_t tellingBytes = 400;
    static const QRegularExpression start(
        uR"(^01,[^,\n]*,[^,\n]*,\d{6},\d{0,4},[^\n]*?(?:/\s*|\s+)(?:02|99),)"_s);
    return toQString(text.substr(0, tellingBytes)).contains(start);
}

Result<void> readBai2(Attempt &attempt, std::string_view text)
{
    Bai2Reader reader(attempt);
    CS_TRY(forEachBai2Record(text, [&](Bai2Record &record) { return reader.take(record); }));
    return reader.isClosed() ? Result<void>() : lacksTrailer(u"BAI2"_s);
}

} // namespace countersign::intake
