#include "core/agents/QuestionAgent.h"

#include "core/agents/MoneyColumns.h"
#include "core/agents/Redactor.h"
#include "core/base/Text.h"
#include "core/llm/Prompt.h"
#include "core/payments/FindingKinds.h"

#include <qcorofuture.h>

namespace countersign::agents {
namespace {

constexpr int mostQueries = 3;

QString currenciesInWords(const QList<Currency> &currencies)
{
    QStringList scales;
    for (const Currency &currency : currencies.isEmpty() ? QList{Currency()} : currencies)
        scales << u"1 %1 is %2"_s.arg(currency.code()).arg(currency.scale());
    return u"The currencies in the ledger, in minor units: %1."_s.arg(scales.join(", "_L1));
}

QString kindsInWords()
{
    QStringList names;
    for (const KindOfFinding &kind : kindsOfFinding)
        names << kind.name.toString();
    return names.join(", "_L1);
}

llm::Question queryRequest(const llm::Engine &engine, const QString &question, const QueryTarget &target)
{
    const llm::Prompt prompt(u"ask"_s);
    const QString today = target.today.toString(Qt::ISODate);
    const QString quarter = u"%1-Q%2"_s.arg(today.left(4)).arg((target.today.month() + 2) / 3);
    const bool isLocal = llm::presetOf(engine.route().models.first().endpoint.provider).local;
    return {.instructions =
                prompt.text({{u"dialect"_s, target.dialect},
                             {u"views"_s, llm::Prompt(u"ask-views"_s).text({{u"kinds"_s, kindsInWords()}})},
                             {u"currencies"_s, currenciesInWords(target.currencies)},
                             {u"today"_s, today},
                             {u"month"_s, today.left(7)},
                             {u"quarter"_s, quarter},
                             {u"year"_s, today.left(4)}}),
            .prompt = Redactor().text(question),
            .form = llm::codeForm(u"sql"_s),
            .promptVersion = prompt.version(),
            .maxOutputTokens = isLocal ? 1024 : 8192};
}

/// A database's error can quote a stored value.
QString correctionOf(const QString &sql, const Error &error)
{
    return llm::Prompt(u"ask-again"_s).text({{u"sql"_s, sql}, {u"error"_s, Redactor().text(error.message)}});
}

} // namespace

QCoro::Task<Result<LedgerAnswer>> answerQuestion(llm::Engine &engine, QString question, QueryTarget target)
{
    llm::Question request = queryRequest(engine, question, target);
    QString sql;
    Result<AnswerTable> table;
    QStringList errors;
    for (int attempt = 1; attempt <= mostQueries; ++attempt) {
        const llm::Expected<llm::Answer> reply = co_await engine.ask(request);
        if (!reply)
            co_return fail(reply.error().toError());
        // The same query would fail in the same way, and perhaps only after its full time.
        const QString written = reply->value.get<QString>().trimmed();
        if (std::exchange(sql, written) != written || attempt == 1) {
            table = co_await target.run(sql);
            if (table)
                table = withMoney(std::move(*table), sql, target.currencies);
        }
        if (table)
            co_return LedgerAnswer{sql, std::move(*table), reply->model, attempt};
        if (table.error().code != ErrorCode::Refused && table.error().code != ErrorCode::LimitExceeded)
            co_return fail(table.error());
        errors << table.error().message;
        request.prompt += "\n\n"_L1 + correctionOf(sql, table.error());
    }
    const QString message =
        Tr::tr("The model wrote no query that works in %n attempt(s). %1", nullptr, mostQueries);
    co_return fail(Error{ErrorCode::Model, message.arg(errors.last()), sql, errors});
}

} // namespace countersign::agents
