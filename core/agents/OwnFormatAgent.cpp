#include "core/agents/OwnFormatAgent.h"

#include "core/base/Text.h"

namespace countersign::agents {

namespace {

Json figuresOf(const Tally &tally)
{
    Json figures{{"count", tally.count}, {"totals", Json::object()}};
    for (const Sum &sum : tally.totals.sums())
        figures["totals"][sum.currency.code().toStdString()] = amountAsNumber(sum);
    return figures;
}

} // namespace

OwnFormatAgent::OwnFormatAgent(llm::Engine &engine, Inspector &inspector, const Redactor &redactor,
                               BatchSummary batch, llm::Schema schema, QDateTime time)
    : m_engine(engine),
      m_inspector(inspector),
      m_redactor(redactor),
      m_batch(std::move(batch)),
      m_schema(std::move(schema)),
      m_time(std::move(time))
{
    for (const QList<PaymentRecord> &payments : chunksOf(inspector.payments(), linesPerChunk(engine)))
        m_parts.push_back({payments});
    if (m_parts.empty())
        m_parts.emplace_back();
}

QCoro::Task<llm::Expected<OwnFormat>> OwnFormatAgent::write(Progress progress)
{
    co_await writePart(0);
    if (m_parts.front().check.fullLists.isEmpty())
        m_parts.resize(1);
    const ChunkRun rest{.count = std::ssize(m_parts) - 1,
                        .parallel = m_engine.parallelQuestions(),
                        .work = [this](qsizetype index) { return writePart(index + 1); },
                        .givenUp = [this] { return m_failure.has_value(); },
                        .progress = std::move(progress)};
    co_await runChunks(rest);
    if (m_failure)
        co_return tl::unexpected(*m_failure);
    co_return joined();
}

Json OwnFormatAgent::inputFor(qsizetype index) const
{
    const auto listOf = [this](const QList<PaymentRecord> &records) {
        Json list = Json::array();
        for (const PaymentRecord &record : records) {
            list.push_back(m_redactor.standing(record));
            list.back()["reason"] = m_redactor.text(record.reason);
            list.back()["decided_by"] = record.officer.isEmpty() ? "policy" : "officer";
        }
        return list;
    };
    Json input{{"time", m_time.toUTC().toString(Qt::ISODate)},
               {"batch",
                {{"batch_id", m_batch.id},
                 {"all", figuresOf(m_batch.readable)},
                 {"approved", figuresOf(m_batch.approved)},
                 {"rejected", figuresOf(m_batch.rejected)},
                 {"held", figuresOf(m_batch.held)},
                 {"unreadable_rows", m_batch.unreadable}}},
               {"payments", listOf(m_parts[index].payments)}};
    if (m_parts.size() > 1)
        input["part"] = u"%1 of %2"_s.arg(index + 1).arg(m_parts.size());
    if (m_parts.size() > 1 && index == 0) {
        QList<PaymentRecord> stopped = m_inspector.payments();
        stopped.removeIf(
            [](const PaymentRecord &line) { return statusFor(line.findings) == Status::Approved; });
        std::ranges::stable_sort(stopped, std::greater(), &PaymentRecord::score);
        input["stopped"] = listOf(stopped.mid(0, linesPerChunk(m_engine)));
    }
    return input;
}

QCoro::Task<> OwnFormatAgent::writePart(qsizetype index)
{
    Part &part = m_parts[index];
    const Exchange about{.agent = u"summary"_s, .payments = idsOf(part.payments)};
    llm::Question question = agentQuestion(m_engine, u"own-format"_s, inputFor(index),
                                           llm::jsonForm(u"record"_s, m_schema), about, m_exchanges);
    question.inspect = m_inspector.into(part.check, about.payments);
    constexpr int longestCopiedText = 510;
    keepBrief(question.form, m_engine, longestCopiedText, 2 * int(linesPerChunk(m_engine)));

    const llm::Expected<llm::Answer> answer = co_await m_engine.ask(question);
    if (answer)
        part.answer = *answer;
    else if (!m_failure)
        m_engine.giveUp(m_failure.emplace(answer.error()));
}

llm::Expected<OwnFormat> OwnFormatAgent::joined() const
{
    const Part &first = m_parts.front();
    OwnFormat whole{first.answer->value, first.check.fields, first.answer->model,
                    m_parts.size() > 1 || first.payments.size() == m_inspector.payments().size()};
    for (const Part &part : std::span(m_parts).subspan(1)) {
        for (const QString &list : first.check.fullLists) {
            if (!part.check.fullLists.contains(list))
                return llm::failure(llm::Failure::Kind::InvalidOutput,
                                    Message::tr("The model left the list “%1” out of a part of the batch.",
                                                "model_left_out_list")
                                        .arg(list));
            const Json::json_pointer pointer(list.toStdString());
            const Json &more = part.answer->value.at(pointer);
            whole.value[pointer].insert(whole.value[pointer].end(), more.begin(), more.end());
        }
        whole.fields.checked += part.check.fields.checked;
        whole.fields.unchecked += part.check.fields.unchecked;
    }
    whole.fields.checked.removeDuplicates();
    whole.fields.unchecked.removeDuplicates();
    whole.fields.checked.removeIf(
        [&](const QString &field) { return whole.fields.unchecked.contains(field); });
    return whole;
}

} // namespace countersign::agents
