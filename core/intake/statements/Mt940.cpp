#include "core/intake/statements/Mt940.h"

#include "core/base/Text.h"
#include "core/intake/common/Limits.h"
#include "core/intake/statements/Entries.h"
#include "core/intake/statements/Mt940Details.h"
#include "core/intake/values/Characters.h"

#include <QRegularExpression>

namespace countersign::intake {

namespace {

struct SwiftField {
    int line = 0;
    QString tag;
    QStringList lines;
};

Result<void> forEachSwiftField(std::string_view text,
                               const std::function<Result<void>(const SwiftField &)> &visit)
{
    static const QRegularExpression start(uR"(^(?:[\x01\x03\s]*|.*\{4:):(\d\d[A-Z]?|NS):)"_s);
    static const QRegularExpression end(uR"(^-(?:\}.*|[\x01\x03\s]*)$)"_s);
    SwiftField field;
    qsizetype size = 0;
    for (int number = 1; !text.empty(); ++number) {
        std::string_view bytes = takeLine(text);
        bytes = bytes.substr(0, bytes.find_first_of("\r\n"));
        size += std::ssize(bytes) + 1;
        if (exceeds(size, Limit::CellBytes))
            return pastLimit(Limit::CellBytes, number);
        const QString line = toQString(bytes);
        const QRegularExpressionMatch tag = start.match(line);
        if (tag.hasMatch() || line.contains(end)) {
            CS_TRY(visit(std::exchange(field, {number, tag.captured(1)})));
            size = 0;
        }
        if (!field.tag.isEmpty())
            field.lines << line.sliced(tag.hasMatch() ? tag.capturedEnd() : 0);
    }
    return visit(field);
}

/// The booking day has no year, and may lie in the one before or after the value date's. Some banks count 30
/// days to every month.
QDate bookingDayOf(const QString &valueDate, const QString &booking)
{
    constexpr int halfAYear = 6;
    const int valueMonth = valueDate.mid(2, 2).toInt();
    const int monthAndDay = (booking.trimmed().isEmpty() ? valueDate.mid(2) : booking).toInt();
    const int month = monthAndDay / 100;
    const int shortYear = valueDate.first(2).toInt();
    const int year = shortYear + (shortYear < 70 ? 2000 : 1900) +
                     (month - valueMonth > halfAYear   ? -1
                      : valueMonth - month > halfAYear ? 1
                                                       : 0);
    const int day = monthAndDay % 100;
    return {year, month, month == 2 && day <= 30 ? std::min(day, QDate(year, 2, 1).daysInMonth()) : day};
}

class Mt940Reader
{
public:
    explicit Mt940Reader(Attempt &attempt) : m_attempt(attempt) {}

    Result<void> take(const SwiftField &field)
    {
        if (field.tag == u"86" && m_entry)
            m_details += field.lines;
        if (field.tag == u"86" || field.tag == u"NS")
            return {};
        finishEntry();
        if (field.tag == u"61") {
            m_entry = field;
        } else if (field.tag == u"25") {
            m_coverage = {BankAccount(field.lines.first().trimmed())};
        } else if (field.tag.startsWith(u"60")) {
            finishStatement();
            m_currency = field.lines.first().mid(7, 3);
            m_opening = balanceIn(field);
            m_coverage.include(dayOfBalance(field));
        } else if (field.tag.startsWith(u"62")) {
            if (const std::optional<Money> closing = balanceIn(field); closing && m_opening)
                checkBalances(m_attempt, *m_opening, *closing, m_left);
            m_opening.reset();
            m_coverage.include(dayOfBalance(field));
            m_coverage.currency = Currency::fromCode(m_currency).value_or(Currency());
            addCoverage(m_attempt, m_coverage);
        } else if (field.tag == u"34F") {
            m_attempt.preview().format = u"mt942"_s;
            m_currency = field.lines.first().left(3);
        }
        return m_attempt.checkpoint();
    }

    void finishStatement()
    {
        finishEntry();
        if (std::exchange(m_opening, std::nullopt))
            m_attempt.warn(Tr::tr("A statement has no closing balance. The file may be cut short."));
        m_left = {};
    }

private:
    static QDate dayOfBalance(const SwiftField &field)
    {
        return bookingDayOf(field.lines.first().mid(1, 6).leftJustified(6), {});
    }

    static std::optional<Money> balanceIn(const SwiftField &field)
    {
        const QString text = field.lines.first().trimmed();
        const Readable<Money> amount = moneyInStatement(field.line, text.mid(10), text.mid(7, 3));
        return amount ? std::optional(Money{text.startsWith(u'D') ? -amount->minorUnits : amount->minorUnits,
                                            amount->currency})
                      : std::nullopt;
    }

    void finishEntry()
    {
        static const QRegularExpression parts(
            uR"(^(\d{6})(\d{4}| {4})?([RE]?[DC])[A-Z]?([\d,.]+)[A-Z]([A-Z0-9 ]{3})(.*?)(?://(.*))?$)"_s);
        const std::optional<SwiftField> entry = std::exchange(m_entry, std::nullopt);
        const QStringList details = std::exchange(m_details, {});
        if (!entry)
            return;
        const QRegularExpressionMatch match = parts.match(entry->lines.first().trimmed());
        if (match.captured(3).startsWith(u'E'))
            return skipUnbooked(m_attempt, entry->line, entry->lines.first());
        addEntry(m_attempt, paymentIn(*entry, match, details),
                 factsOfMt940(match.captured(3), match.captured(5), match.captured(7), details),
                 [&] { return entry->lines + details; });
    }

    Readable<Payment> paymentIn(const SwiftField &entry, const QRegularExpressionMatch &match,
                                const QStringList &details)
    {
        if (!match.hasMatch())
            return badAmount(entry.line, entry.lines.first());
        CS_LET(amount, moneyInStatement(entry.line, match.captured(4), m_currency));
        // A reversed credit is money that leaves.
        amount.minorUnits *= match.captured(3) == u"D" || match.captured(3) == u"RC" ? 1 : -1;
        m_left.add(amount);
        Payment payment{
            .line = entry.line, .date = bookingDayOf(match.captured(1), match.captured(2)), .amount = amount};
        if (!payment.date.isValid())
            return badDate(entry.line, match.captured(1) + match.captured(2));
        if (const BankAccount account(entry.lines.value(1).trimmed()); account.isIban())
            payment.account = account;
        takeMt940Details(payment, details);
        const QString own = match.captured(6).trimmed();
        if (payment.transferId.isEmpty() && hasDigit(own))
            payment.transferId = own;
        return payment;
    }

    Attempt &m_attempt;
    QString m_currency;
    Coverage m_coverage;
    std::optional<Money> m_opening;
    Totals m_left;
    std::optional<SwiftField> m_entry;
    QStringList m_details;
};

} // namespace

bool looksLikeMt940(std::string_view text)
{
    constexpr size_t tellingBytes = 2000;
    static const QRegularExpression fields(uR"(:20:(?s:.*)[\r\n]\s*:(?:60[FM]:[CD]\d{6}|34F:[A-Z]{3}))"_s);
    return toQString(text.substr(0, tellingBytes)).contains(fields);
}

Result<void> readMt940(Attempt &attempt, std::string_view text)
{
    Mt940Reader reader(attempt);
    CS_TRY(forEachSwiftField(text, [&](const SwiftField &field) { return reader.take(field); }));
    reader.finishStatement();
    return {};
}

} // namespace countersign::intake
