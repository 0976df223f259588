#include "core/intake/common/Attempt.h"

#include "core/base/Text.h"
#include "core/intake/common/Limits.h"
#include "core/intake/values/Characters.h"
#include "core/intake/values/TitleUnit.h"

namespace countersign::intake {

Attempt::Attempt(const ReadOptions &options, std::stop_token stop)
    : m_options(options),
      m_stop(std::move(stop))
{
    m_reading.answers = options.answers;
}

void Attempt::add(Payment payment)
{
    // While the absolute amounts fit, so does the sum of any selection of them.
    m_overflowed = m_overflowed || qAddOverflow(m_turnover, qAbs(payment.amount.minorUnits), &m_turnover);
    m_reading.totals.add(payment.amount);
    payment.ordinal = int(m_reading.payments.size()) + 1;
    m_reading.payments.append(std::move(payment));
    m_examination.roles.push_back(RowRole::Payment);
}

void Attempt::add(UnreadableRow row)
{
    m_reading.unreadable.append(std::move(row));
    m_examination.roles.push_back(RowRole::Unreadable);
}

void Attempt::skip(SkippedRow row, RowRole role)
{
    m_reading.skipped.append(std::move(row));
    m_examination.roles.push_back(role);
}

void Attempt::pass(RowRole role)
{
    m_examination.roles.push_back(role);
}

void Attempt::warn(const QString &warning)
{
    constexpr qsizetype most = 50;
    if (m_reading.warnings.size() < most && !m_reading.warnings.contains(warning))
        m_reading.warnings.append(warning);
}

Result<void> Attempt::checkpoint() const
{
    if (m_stop.stop_requested())
        return cancelled();
    if (m_overflowed)
        return fail(ErrorCode::LimitExceeded,
                    Tr::tr("The amounts add up to more than can be counted exactly."));
    if (exceeds(m_reading.unreadable.size() + m_reading.skipped.size(), Limit::ListedRows))
        return pastLimit(Limit::ListedRows);
    if (exceeds(m_reading.payments.size(), Limit::Rows))
        return pastLimit(Limit::Rows);
    return {};
}

tl::unexpected<Error> Attempt::ask(Question question)
{
    preview().question = std::move(question);
    return fail(ErrorCode::Ambiguous, preview().question->message);
}

Result<QDate> Attempt::standInDate()
{
    if (m_options.date.isNull())
        return ask({.topic = Question::Topic::Date, .message = Tr::tr("The payments have no dates.")});
    return m_options.date;
}

Result<std::optional<Currency>> Attempt::currencyOfTitle(const QString &title)
{
    const TitleUnit unit = unitInTitle(title, m_options.currency);
    if (unit.isScaled)
        return fail(ErrorCode::Unreadable,
                    Tr::tr("“%1” says that the amounts are in thousands, millions or cents. Save them in "
                           "whole units of the currency.")
                        .arg(excerpt(title, 200)));
    if (unit.currencies.isEmpty())
        return std::nullopt;
    const Currency currency = unit.currencies.size() == 1 ? unit.currencies.first() : m_options.currency;
    if (unit.currencies.size() > 1)
        warn(Tr::tr("“%1” names several currencies. Amounts that name none are read as %2.")
                 .arg(excerpt(title), currency.code()));
    else if (currency != m_options.currency)
        warn(Tr::tr("Amounts that name no currency are read as %1, because of “%2”.")
                 .arg(currency.code(), excerpt(title)));
    return currency;
}

Result<Examination> Attempt::finish(const Result<void> &outcome)
{
    if (!preview().question) {
        CS_TRY(outcome);
        CS_TRY(checkpoint());
        if (m_reading.payments.isEmpty() && m_reading.unreadable.isEmpty())
            warn(Tr::tr("The file holds no payments."));
        m_reading.format = preview().format;
        m_reading.signature = preview().signature;
        preview().reading = std::move(m_reading);
    }
    return std::move(m_examination);
}

} // namespace countersign::intake
