#include "core/agents/QuestionAgent.h"

#include "core/agents/Chunks.h"
#include "core/agents/MoneyColumns.h"
#include "core/agents/Redactor.h"
#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/llm/Prompt.h"
#include "core/payments/FindingKinds.h"

#include <QRegularExpression>
#include <qcorofuture.h>

namespace countersign::agents {
namespace {

constexpr int mostQueries = 3;
constexpr int mostLooks = 6;
constexpr qsizetype mostRowsOfLook = 20;
constexpr qsizetype longestCellOfLook = 200;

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
            .maxOutputTokens = isLocal(engine) ? 1024 : 8192};
}

/// Code writes it. A model's own query could cut an account into pieces that no mask would know.
QString queryOfLook(const Json &arguments)
{
    static const QHash<QString, QString> texts{
        {u"ledger_payments"_s, u"vendor || ' ' || reference || ' ' || memo || ' ' || reason"_s},
        {u"ledger_notes"_s, u"vendor || ' ' || note"_s},
        {u"ledger_decisions"_s, u"reason"_s},
        {u"ledger_findings"_s, u"message"_s},
        {u"ledger_batches"_s, u"name"_s}};
    const QString view = textAt(arguments, "view");
    QString words = textAt(arguments, "containing").toLower();
    words.replace(QRegularExpression(uR"([^\p{L}\p{N} ])"_s), u"_"_s);
    return u"SELECT * FROM %1 WHERE lower(%2) LIKE '%%3%' ORDER BY 1 DESC LIMIT %4"_s.arg(
        view, texts.value(view), words, QString::number(mostRowsOfLook + 1));
}

QCoro::Task<Json> look(const QueryTarget &target, QString sql, int &looks)
{
    if (looks == mostLooks)
        co_return llm::toolError(u"too_many_looks"_s, u"Answer from what you have seen."_s);
    ++looks;
    const Result<AnswerTable> table = co_await target.run(sql);
    const Redactor redactor;
    if (!table)
        co_return llm::toolError(u"query_failed"_s, redactor.text(table.error().message));
    Json data;
    data["columns"] = table->columns;
    data["rows"] = Json::array();
    for (const AnswerRow &row : table->rows.mid(0, mostRowsOfLook)) {
        Json &cells = data["rows"].emplace_back(Json::array());
        for (const AnswerCell &cell : row) {
            const QString text = textOf(cell, QLocale::c());
            cells.push_back(std::holds_alternative<QString>(cell) ? redactor.text(text, longestCellOfLook)
                                                                  : text);
        }
    }
    data["more_rows"] = table->rows.size() > mostRowsOfLook;
    co_return llm::toolSuccess(data);
}

/// The model's reason, if it has written that in place of a query.
QString whyItCannotTell(const QString &written)
{
    static const QRegularExpression form(uR"(\A--\s*cannot tell\W*(\S.*(?:\s*--.*)*)\z)"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    return form.match(written).captured(1).remove("--"_L1).simplified().left(Redactor::usualLength);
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
    int looks = 0;
    request.tools += {u"look"_s, llm::Schema::builtIn(u"look"_s),
                      [&](const Json &arguments) { return look(target, queryOfLook(arguments), looks); }};
    QString sql;
    Result<AnswerTable> table;
    QStringList errors;
    for (int attempt = 1; attempt <= mostQueries; ++attempt) {
        const llm::Expected<llm::Answer> reply = co_await engine.ask(request);
        if (!reply)
            co_return fail(reply.error().toError());
        const QString written = reply->value.get<QString>().trimmed();
        if (const QString why = whyItCannotTell(written); !why.isEmpty())
            co_return LedgerAnswer{{}, {}, reply->model, attempt, looks, why};
        // The same query would fail in the same way, and perhaps only after its full time.
        if (std::exchange(sql, written) != written || attempt == 1) {
            table = co_await target.run(sql);
            if (table)
                table = withMoney(std::move(*table), sql, target.currencies);
        }
        if (table)
            co_return LedgerAnswer{sql, std::move(*table), reply->model, attempt, looks};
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
