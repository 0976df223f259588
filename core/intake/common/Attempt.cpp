#include "core/intake/common/Attempt.h"

#include "core/base/Message.h"
#include "core/base/Sha256.h"
#include "core/base/Text.h"
#include "core/intake/common/Limits.h"
#include "core/intake/common/StrayDates.h"
#include "core/intake/values/Characters.h"
#include "core/intake/values/TitleUnit.h"

namespace countersign::intake {

namespace {

constexpr qsizetype mostWarnings = 50;

tl::unexpected<Error> scaledBy(const QString &text)
{
    return fail(ErrorCode::Unreadable,
                Tr::tr("“%1” says that the amounts are in thousands, millions or cents. Save them in "
                       "whole units of the currency.")
                    .arg(excerpt(text, 200)));
}

QString hashOfRow(const QStringList &texts)
{
    constexpr qsizetype digitsKept = 32;
    QByteArray bytes;
    for (const QString &text : texts)
        bytes.append(text.toUtf8()).append('\xff');
    return Sha256::of(bytes).first(digitsKept);
}

bool hasLostCharacters(const Payment &payment)
{
    return std::ranges::any_of(
        std::array{&payment.vendor, &payment.reference, &payment.account.text()},
        [](const QString *text) { return text->contains(QChar::ReplacementCharacter); });
}

} // namespace

Attempt::Attempt(const ReadOptions &options, std::stop_token stop)
    : m_options(options),
      m_stop(std::move(stop))
{
    m_reading.answers = options.answers;
}

void Attempt::add(Payment payment, const RowTexts &row)
{
    // No approval is bound to a row of history.
    if (m_options.purpose == Purpose::Batch)
        payment.rowHash = hashOfRow(row());
    // While the absolute amounts fit, so does the sum of any selection of them.
    m_overflowed = m_overflowed || qAddOverflow(m_turnover, qAbs(payment.amount.minorUnits), &m_turnover);
    m_reading.totals.add(payment.amount);
    payment.ordinal = int(m_reading.payments.size()) + 1;
    m_reading.payments.append(std::move(payment));
    m_examination.roles.push_back(RowRole::Payment);
    if (hasLostCharacters(m_reading.payments.constLast()))
        doubtLast(Message::tr("Characters of the vendor, reference or account could not be read",
                              "lost_characters"));
}

void Attempt::add(UnreadableRow row)
{
    if (m_options.purpose == Purpose::History && row.column.isEmpty())
        row.text = row.value;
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
    if (m_reading.warnings.size() < mostWarnings && !m_reading.warnings.contains(warning))
        m_reading.warnings.append(warning);
}

void Attempt::doubtLast(const Message &message, bool isAboutName)
{
    m_reading.doubts.append({int(m_reading.payments.size()), message, isAboutName});
}

void Attempt::flagLast(const Message &message)
{
    m_reading.doubts.append({int(m_reading.payments.size()), message, false, FindingKind::FlaggedInSource});
}

void Attempt::markLastUnpayable(const Message &message)
{
    if (m_options.purpose == Purpose::Batch && !message.isEmpty())
        m_reading.doubts.append({int(m_reading.payments.size()), message, false, FindingKind::Unpayable});
}

void Attempt::showLastToColleague(const Message &message)
{
    m_reading.doubts.append({int(m_reading.payments.size()), message, false, FindingKind::ChosenReading});
}

void Attempt::doubtAll(const Message &message)
{
    // Each is repeated on every line.
    constexpr int most = 3;
    if (const Doubt doubt{Doubt::wholeFile, message};
        m_doubtsOfAll < most && !m_reading.doubts.contains(doubt)) {
        m_reading.doubts << doubt;
        ++m_doubtsOfAll;
    }
}

void Attempt::noteCurrency(Currency read, const std::optional<CurrencySign> &sign)
{
    if ((sign && !sign->standsForSeveral()) || m_assumptions.contains(std::pair(read, sign)))
        return;
    m_assumptions.emplace_back(read, sign);
    if (!m_reading.assumedCurrencies.contains(read))
        m_reading.assumedCurrencies << read;
}

bool Attempt::noteRemark(const QString &text)
{
    const TitleUnit unit = unitInTitle(text, m_options.currency);
    if (unit.isScaled)
        m_scaleRemark = text;
    if (!unit.currencies.isEmpty())
        m_currencyRemarks.append({text, unit.currencies});
    return !unit.isScaled && unit.currencies == QList{m_options.currency};
}

bool Attempt::wouldDifferIn(Currency currency) const
{
    return std::ranges::any_of(m_assumptions, [&](const auto &assumption) {
        const auto &[read, sign] = assumption;
        return read != currency && (!sign || sign->meaning(currency) == currency);
    });
}

Result<void> Attempt::weighRemarks()
{
    if (!m_scaleRemark.isEmpty() && !m_options.isStored)
        return scaledBy(m_scaleRemark);
    if (!m_scaleRemark.isEmpty())
        doubtAll(Message::tr("The file says “%1”, which was not applied to the amounts", "remark_not_applied")
                     .arg(excerpt(m_scaleRemark)));

    for (const auto &[text, currencies] : std::as_const(m_currencyRemarks)) {
        if (std::ranges::none_of(currencies, [&](Currency one) { return wouldDifferIn(one); }))
            continue;
        if (!m_options.isCurrencyGiven && !m_options.isStored) {
            Question question{
                .topic = Question::Topic::Currency,
                .message = Tr::tr("The file says “%1”, and some amounts name no currency of their own.")
                               .arg(excerpt(text))};
            for (const Currency currency : currencies)
                question.choices.append({currency.code(), currency.code(), m_options.answers, currency});
            return ask(std::move(question));
        }
        if (currencies.size() == 1 || !currencies.contains(m_options.currency))
            doubtAll(
                Message::tr("The file says “%1”, which was not applied to the amounts", "remark_not_applied")
                    .arg(excerpt(text)));
    }
    return {};
}

Answers Attempt::recall(const QString &signature, const QString &matter, const QString &shape,
                        bool suitsUnknownShape)
{
    m_reading.shapes.insert(matter, shape);
    for (const Remembered &earlier : m_options.remembered.value(signature)) {
        const bool isAlike = earlier.shapes.isEmpty()
                                 ? suitsUnknownShape
                                 : earlier.shapes.contains(matter) && earlier.shapes[matter] == shape;
        if (isAlike)
            return earlier.answers;
    }
    return {};
}

Result<void> Attempt::askOrDoubt(Question question, const Message &doubt)
{
    if (!m_options.isStored)
        return ask(std::move(question));
    doubtAll(doubt);
    return {};
}

void Attempt::warnOfDoubts()
{
    QHash<QString, int> rowsByMessage;
    for (const Doubt &doubt : std::as_const(m_reading.doubts))
        ++rowsByMessage[doubt.message.text()];
    for (const Doubt &doubt : std::as_const(m_reading.doubts)) {
        const int rows = rowsByMessage.take(doubt.message.text());
        if (doubt.isAboutName || doubt.kind == FindingKind::ChosenReading || rows == 0 ||
            m_reading.warnings.size() >= mostWarnings)
            continue;
        const QString sentence = doubt.message.translated() + u'.';
        if (doubt.ordinal == Doubt::wholeFile) {
            warn(sentence);
            continue;
        }
        const int line = m_reading.payments.at(doubt.ordinal - 1).line;
        const QString pattern =
            rows == 1 ? Tr::tr("Line %1: %2") : Tr::tr("Line %1 and %n more: %2", nullptr, rows - 1);
        warn(pattern.arg(QString::number(line), sentence));
    }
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
    if (exceeds(m_reading.payments.size() + m_reading.statuses.size(), Limit::Rows))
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
        return scaledBy(title);
    if (unit.currencies.isEmpty())
        return std::nullopt;
    const Currency currency = unit.currencies.size() == 1 ? unit.currencies.first() : m_options.currency;
    if (unit.currencies.size() > 1)
        noteRemark(title);
    else if (currency != m_options.currency)
        warn(Tr::tr("Amounts that name no currency are read as %1, because of “%2”.")
                 .arg(currency.code(), excerpt(title)));
    return currency;
}

Result<Examination> Attempt::finish(const Result<void> &outcome)
{
    const Result<void> weighed =
        outcome.and_then([this] { return checkpoint(); }).and_then([this] { return weighRemarks(); });
    if (!preview().question) {
        CS_TRY(weighed);
        m_reading.doubts += strayDatesIn(m_reading, m_options);
        warnOfDoubts();
        if (m_reading.payments.isEmpty() && m_reading.unreadable.isEmpty() && m_reading.statuses.isEmpty())
            warn(Tr::tr("The file holds no payments."));
        m_reading.format = preview().format;
        m_reading.signature = preview().signature;
        preview().reading = std::move(m_reading);
    }
    return std::move(m_examination);
}

} // namespace countersign::intake
