#include "core/agents/FinanceAgent.h"

#include "core/base/Json.h"
#include "core/base/Text.h"

#include <qcorofuture.h>

namespace countersign::agents {

namespace {

/// A model that is up but never gets it right is not asked about all of a large batch.
constexpr int maxFailuresInARow = 10;

/// Matches an answer's entries to the lines that were asked about, by id.
class Roll
{
public:
    Roll(const char *list, const char *key, QList<qint64> ids)
        : m_list(list),
          m_key(key),
          m_ids(std::move(ids))
    {
    }

    qint64 idOf(const Json &entry) const { return qRound64(qBound(-1.0, entry[m_key].get<double>(), 1e18)); }

    /// Entries for lines that were not asked about, or for one line twice. They discredit the whole answer.
    QStringList invented(const Json &answer) const
    {
        QStringList errors;
        QList<qint64> open = m_ids;
        for (const Json &entry : answer[m_list]) {
            if (open.removeOne(idOf(entry)))
                continue;
            const QString fault = m_ids.contains(idOf(entry))
                                      ? u"%1 %2 has more than one entry. Give one."_s
                                      : u"%1 %2 is not in the input. Remove its entry."_s;
            errors += fault.arg(QLatin1StringView(m_key), toText(entry[m_key]));
        }
        return errors;
    }

    QStringList missing(const Json &answer) const
    {
        QList<qint64> open = m_ids;
        for (const Json &entry : answer[m_list])
            open.removeOne(idOf(entry));
        QStringList errors;
        for (const qint64 id : std::as_const(open))
            errors += u"%1 %2 has no entry. Add one."_s.arg(QLatin1StringView(m_key)).arg(id);
        return errors;
    }

    /// Hosted providers compile and cache each new schema, so theirs does not list the ids.
    void narrow(llm::Form &form, const llm::Engine &engine) const
    {
        narrowList(form, m_list, m_ids.size());
        if (!llm::presetOf(engine.route().models.first().endpoint.provider).hosted)
            form.schema["properties"][m_list]["items"]["properties"][m_key]["enum"] = m_ids;
    }

private:
    const char *m_list;
    const char *m_key;
    QList<qint64> m_ids;
};

Advice adviceOf(const Json &entry)
{
    return {wordsAt(entry, "label"), wordsAt(entry, "explanation")};
}

/// The payment that an entry states, or what is wrong with it.
tl::expected<Payment, QString> paymentOf(const Json &entry, const AssessmentWork &work)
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
    return Payment{.date = work.date,
                   .vendor = wordsAt(entry, "vendor"),
                   .amount = *amount,
                   .memo = wordsAt(entry, "memo")};
}

} // namespace

FinanceAgent::FinanceAgent(llm::Engine &engine, AssessmentWork work, Redactor redactor, Lookups lookups,
                           Store store)
    : m_engine(engine),
      m_work(std::move(work)),
      m_redactor(std::move(redactor)),
      m_lookups(std::move(lookups)),
      m_store(std::move(store))
{
}

QCoro::Task<Result<QString>> FinanceAgent::run(int parallel, Progress progress)
{
    const QList<QList<PaymentRecord>> lines = chunksOf(m_work.payments, linesPerChunk(m_engine));
    const QList<QList<UnreadableRow>> rows = chunksOf(m_work.unreadLines, linesPerChunk(m_engine));
    const ChunkRun chunks{
        .count = lines.size() + rows.size(),
        .parallel = parallel,
        .work =
            [&](qsizetype index) {
                return index < lines.size() ? assess(lines[index]) : read(rows[index - lines.size()]);
            },
        .givenUp =
            [&] { return m_engine.isExhausted() || m_storeFailure || m_failuresInARow >= maxFailuresInARow; },
        .progress = std::move(progress)};
    co_await runChunks(chunks);
    if (m_storeFailure)
        co_return fail(*m_storeFailure);
    co_return QString(m_modelFailure);
}

QCoro::Task<> FinanceAgent::assess(QList<PaymentRecord> lines)
{
    const Roll roll("assessments", "payment_id", idsOf(lines));
    // If the last answer only leaves lines out, the others need not wait for the model again.
    Json usable;
    const llm::Check check = [&](const Json &value) {
        const QStringList invented = roll.invented(value);
        usable = invented.isEmpty() ? value : Json();
        return invented + roll.missing(value);
    };
    AgentResults results;
    const Exchange about{.agent = u"finance"_s, .payments = idsOf(lines)};
    llm::Question question =
        agentQuestion(m_engine, u"finance"_s, inputFor(lines), check, about, results.exchanges);
    question.tools = paymentTools(lines, m_lookups, m_redactor);
    roll.narrow(question.form, m_engine);

    const llm::Expected<llm::Answer> answer = co_await m_engine.ask(question);
    if (answer || (!usable.is_null() && answer.error().validationErrors == roll.missing(usable))) {
        for (const Json &entry : usable["assessments"])
            results.assessments.append({roll.idOf(entry), entry["verdict"] == "approve", adviceOf(entry)});
    }
    co_await finishChunk(results, answer);
}

QCoro::Task<> FinanceAgent::read(QList<UnreadableRow> rows)
{
    QList<qint64> numbers;
    Json input;
    for (const UnreadableRow &row : std::as_const(rows)) {
        numbers += row.line;
        input["lines"].push_back({{"line", row.line}, {"text", m_redactor.text(row.value)}});
    }
    const Roll roll("lines", "line", numbers);
    const llm::Check check = [&](const Json &value) {
        QStringList errors = roll.invented(value) + roll.missing(value);
        for (const Json &entry : value["lines"]) {
            if (const auto payment = paymentOf(entry, m_work); !payment && entry["is_payment"] == true)
                errors += u"line %1: %2"_s.arg(roll.idOf(entry)).arg(payment.error());
        }
        return errors;
    };
    AgentResults results;
    const Exchange about{.agent = u"finance"_s};
    llm::Question question = agentQuestion(m_engine, u"reading"_s, input, check, about, results.exchanges);
    roll.narrow(question.form, m_engine);

    const llm::Expected<llm::Answer> answer = co_await m_engine.ask(question);
    for (const Json &entry : answer ? answer->value["lines"] : Json()) {
        if (entry["is_payment"] == true) {
            results.readings.append({*paymentOf(entry, m_work), adviceOf(entry)});
            results.readings.last().payment.line = int(roll.idOf(entry));
        }
    }
    co_await finishChunk(results, answer);
}

QCoro::Task<> FinanceAgent::finishChunk(const AgentResults &results, const llm::Expected<llm::Answer> &answer)
{
    m_failuresInARow = answer || !results.assessments.isEmpty() ? 0 : m_failuresInARow + 1;
    if (!answer && m_modelFailure.isEmpty())
        m_modelFailure = answer.error().message.translated();
    if (results.exchanges.isEmpty())
        co_return;
    const Result<void> stored = co_await m_store(results);
    if (!stored)
        m_storeFailure = stored.error();
}

Json FinanceAgent::inputFor(const QList<PaymentRecord> &lines) const
{
    Json input;
    for (const PaymentRecord &line : lines) {
        Json payment = m_redactor.payment(line);
        for (const Finding &finding : line.findings) {
            // Duplicates are the tool's to tell.
            if (finding.kind != FindingKind::ModelUnavailable && !isAboutDuplicates(finding.kind))
                payment["findings"].push_back(m_redactor.text(finding.message.text()));
        }
        input["payments"].push_back(std::move(payment));
    }
    return input;
}

} // namespace countersign::agents
