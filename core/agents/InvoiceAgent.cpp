#include "core/agents/InvoiceAgent.h"

#include "core/agents/Redactor.h"
#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/documents/page/PrintedInvoice.h"

namespace countersign::agents {

QCoro::Task<llm::Expected<ProposedValues>> proposeValues(llm::Engine &engine, const Invoice &invoice,
                                                         const QString &text, QList<Exchange> &exchanges)
{
    // The heading is at the start, and the totals at the end.
    constexpr qsizetype lettersAtEachEnd = 3000;
    constexpr int longestValue = 100;
    Redactor redactor;
    for (const BankAccount &account : invoice.printed.accounts)
        redactor.learnAccount(account);
    QStringList rows = (text.size() > 2 * lettersAtEachEnd
                            ? text.left(lettersAtEachEnd) + u'\n' + text.right(lettersAtEachEnd)
                            : text)
                           .split(u'\n', Qt::SkipEmptyParts);
    for (QString &row : rows)
        row = redactor.text(row);
    const Json read = toJson(invoice);
    QStringList wanted{u"seller"_s, u"number"_s, u"issue_date"_s, u"total"_s, u"due"_s};
    wanted.removeIf([&](const QString &field) { return !read.at(field.toStdString()).is_null(); });

    const Json input{{"wanted", wanted}, {"text", rows}};
    const Exchange about{.agent = u"finance"_s};
    llm::Question question = agentQuestion(engine, u"invoice"_s, input, llm::Check(), about, exchanges);
    keepBrief(question.form, engine, longestValue, 1);
    const llm::Expected<llm::Answer> answer = co_await engine.ask(question);
    if (!answer)
        co_return tl::unexpected(answer.error());
    ProposedValues values;
    for (const QString &field : std::as_const(wanted)) {
        const QString value = wordsAt(answer->value, qPrintable(field));
        if (value.size() <= longestValue && documents::standsIn(text, field, value))
            values[field] = value;
    }
    co_return values;
}

} // namespace countersign::agents
