#include "core/agents/finance/Readings.h"

#include "core/agents/Chunks.h"
#include "core/agents/facts/Grounds.h"
#include "core/agents/finance/Roll.h"
#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/payments/Keys.h"

#include <QRegularExpression>

namespace countersign::agents {
namespace {

constexpr qsizetype mostPaymentsInLine = 6;
/// In characters. The whole line is released, so one that the model cannot see whole stays unread.
constexpr qsizetype longestLineRead = 2000;
constexpr qint64 mostDaysFromRun = 400;

struct ShownLine {
    UnreadableRow row;
    QString text;
    /// What each mask in the text stands for.
    QMultiHash<QString, QString> meanings;
};

/// The model saw only masks. A bank's code and a number may have one each.
tl::expected<BankAccount, QString> accountOf(const QString &stated, const ShownLine &line)
{
    static const QRegularExpression mask(uR"(\*{4}\w{4})"_s);

    QStringList parts;
    for (const QRegularExpressionMatch &match : mask.globalMatch(stated))
        parts << (line.meanings.count(match.captured()) == 1 ? line.meanings.value(match.captured())
                                                             : QString());
    if (parts.isEmpty() && line.text.contains(stated))
        return BankAccount(stated);
    if (parts.isEmpty() || parts.contains(QString()))
        return tl::unexpected(u"account must be copied from the line, stars and all, or be empty."_s);
    return BankAccount(parts.join(u'/'));
}

/// The payment that an entry states, or what is wrong with it.
tl::expected<Payment, QString> paymentOf(const Json &entry, const ShownLine &line, const ReadingWork &work)
{
    const QString code = wordsAt(entry, "currency");
    const std::optional<Currency> currency = code.isEmpty() ? work.currency : Currency::fromCode(code);
    if (!currency)
        return tl::unexpected(u"currency must be an ISO 4217 code such as USD, or empty."_s);
    const double stated = entry["amount"].get<double>();
    const std::optional<Money> amount =
        Money::fromDecimal(QString::number(stated, 'f', currency->decimals()), *currency);
    if (!amount || amountAsNumber(*amount) != stated || stated == 0)
        return tl::unexpected(
            u"amount must be the sum to pay, with at most %1 decimals."_s.arg(currency->decimals()));
    if (wordsAt(entry, "vendor").isEmpty())
        return tl::unexpected(u"vendor must name who is paid."_s);
    const QDate date = wordsAt(entry, "date").isEmpty() ? work.date : fromIsoDate(wordsAt(entry, "date"));
    if (!date.isValid() || qAbs(date.daysTo(work.date)) > mostDaysFromRun)
        return tl::unexpected(u"date must be the day to pay, as YYYY-MM-DD and near today, or be empty."_s);
    QString reference = wordsAt(entry, "reference");
    if (!keys::plain(line.text).contains(keys::plain(reference)))
        return tl::unexpected(u"reference must be copied from the line, or be empty."_s);

    for (const auto &[mask, meaning] : line.meanings.asKeyValueRange())
        reference.replace(mask, meaning);
    return accountOf(wordsAt(entry, "account"), line).map([&](const BankAccount &account) {
        return Payment{.line = line.row.line,
                       .date = date,
                       .vendor = wordsAt(entry, "vendor"),
                       .amount = *amount,
                       .reference = reference,
                       .memo = wordsAt(entry, "memo"),
                       .account = account};
    });
}

/// The line is released with every account that it names, so each must be checked with some payment. False if
/// one is left over, and it is not plain whose it is.
bool placeAccounts(QList<Payment> &payments, const ShownLine &line)
{
    static const QRegularExpression surelyAnAccount(uR"(^\p{L}{2}\d\d|/|^\d\d-\d\d-\d\d\W)"_s);
    for (const QString &named : line.meanings) {
        const auto has = [&](const Payment &payment) {
            return keys::plain(payment.account.text()).contains(keys::plain(named));
        };
        if (!named.contains(surelyAnAccount) || std::ranges::any_of(payments, has))
            continue;
        if (payments.size() > 1 || !payments.first().account.isEmpty())
            return false;
        payments.first().account = BankAccount(named);
    }
    return true;
}

} // namespace

QCoro::Task<llm::Expected<void>> readLines(llm::Engine &engine, QList<UnreadableRow> lines,
                                           const ReadingWork &work, const Redactor &redactor,
                                           AgentResults &results)
{
    QMap<qint64, ShownLine> shown;
    Json input;
    input["today"] = isoDate(work.date);
    for (const UnreadableRow &row : std::as_const(lines)) {
        if (row.value.size() > longestLineRead)
            continue;
        const QString text = redactor.text(row.value, 2 * longestLineRead);
        shown[row.line] = {row, text, Redactor::unmasked(text, row.value)};
        input["lines"].push_back({{"line", row.line}, {"text", shown[row.line].text}});
    }
    if (shown.isEmpty())
        co_return llm::Expected<void>();
    const Roll roll("lines", "line", shown.keys(), mostPaymentsInLine);
    const llm::Check check = [&](const Json &value) {
        QStringList errors = roll.invented(value) + roll.missing(value);
        for (const Json &entry : value["lines"]) {
            const auto payment = paymentOf(entry, shown.value(roll.idOf(entry)), work);
            if (!payment && entry["is_payment"] == true)
                errors += u"line %1: %2"_s.arg(roll.idOf(entry)).arg(payment.error());
        }
        return errors;
    };
    const Exchange about{.agent = u"finance"_s};
    llm::Question question = agentQuestion(engine, u"reading"_s, input, check, about, results.exchanges);
    question.isDivisible = shown.size() > 1;
    roll.narrow(question.form, engine);

    const llm::Expected<llm::Answer> answer = co_await engine.ask(question);
    if (!answer)
        co_return tl::unexpected(answer.error());
    Grounds grounds;
    grounds.learn(input);
    for (const ShownLine &line : std::as_const(shown)) {
        QList<Payment> payments;
        QString explanation;
        for (const Json &entry : answer->value["lines"]) {
            if (roll.idOf(entry) == line.row.line && entry["is_payment"] == true)
                payments << *paymentOf(entry, line, work);
            else if (roll.idOf(entry) == line.row.line)
                explanation = grounds.vet(wordsAt(entry, "explanation"), {}, {}).text;
        }
        if (payments.isEmpty())
            results.explained.emplace_back(line.row).advice = explanation;
        else if (placeAccounts(payments, line))
            results.readings += payments;
        else
            results.explained.emplace_back(line.row).advice =
                u"(Its reading was not taken, since it leaves out an account that the line names.)"_s;
    }
    co_return llm::Expected<void>();
}

} // namespace countersign::agents
