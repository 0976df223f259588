#include "core/agents/PaymentTools.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/payments/Keys.h"

#include <qcorofuture.h>

namespace countersign::agents {

namespace {

constexpr int pageSize = 10;

bool sameWords(const QString &left, const QString &right)
{
    return keys::plain(left) == keys::plain(right);
}

/// Answers from the findings that the checks stored for the line, so that neither the model's arguments
/// nor its silence can change the result.
class DuplicateCheck
{
public:
    DuplicateCheck(QList<PaymentRecord> lines, const Redactor &redactor)
        : m_lines(std::move(lines)),
          m_redactor(redactor)
    {
    }

    Json answer(const Json &arguments)
    {
        const PaymentRecord *line = boundLine(arguments);
        if (line == nullptr)
            return llm::toolError(u"unknown_payment"_s,
                                  u"No payment under review has this vendor and amount. "
                                  "Give its payment_id."_s);
        ++m_calls[line->id];
        const auto finding = std::ranges::find_if(line->findings, isAboutDuplicates, &Finding::kind);
        const bool found = finding != line->findings.end();
        const QString reason = found ? m_redactor.text(finding->message) : u"No recent duplicates found"_s;
        return llm::toolSuccess({{"is_duplicate", found}, {"reason", reason}});
    }

private:
    /// Among lines that look alike, one call after another gets one line after another.
    const PaymentRecord *boundLine(const Json &arguments) const
    {
        const auto byId = std::ranges::find(m_lines, numberAt(arguments, "payment_id"), &PaymentRecord::id);
        if (byId != m_lines.end())
            return &*byId;
        const auto distance = [&](const PaymentRecord &line) {
            return std::pair(!sameWords(m_redactor.text(line.payment.memo), textAt(arguments, "memo")),
                             m_calls.value(line.id));
        };
        const PaymentRecord *best = nullptr;
        for (const PaymentRecord &line : m_lines) {
            const bool fits = amountAsNumber(line.payment.amount) == arguments["amount"] &&
                              sameWords(m_redactor.text(line.payment.vendor), textAt(arguments, "vendor"));
            if (fits && (best == nullptr || distance(line) < distance(*best)))
                best = &line;
        }
        return best;
    }

    QList<PaymentRecord> m_lines;
    const Redactor &m_redactor;
    QHash<PaymentId, int> m_calls;
};

QCoro::Task<Json> ready(Json output)
{
    co_return output;
}

QCoro::Task<Json> lookUp(Lookup lookup, QString text, QString pageToken, PaymentId before, Redactor &redactor)
{
    bool validToken = true;
    const int offset = pageToken.isEmpty() ? 0 : pageToken.toInt(&validToken);
    if (!validToken || offset < 0)
        co_return llm::toolError(u"invalid_page_token"_s,
                                 u"Use a next_page_token that this tool gave, or none."_s);
    const Result<PaymentPage> page = co_await lookup(text, before, offset, pageSize);
    if (!page)
        co_return llm::toolError(u"lookup_failed"_s,
                                 u"The ledger could not be searched (%1)."_s.arg(nameOf(page.error().code)));

    redactor.learnAccounts(page->payments);
    Json data;
    data["payments"] = Json::array();
    for (const PaymentRecord &record : page->payments) {
        data["payments"].push_back(redactor.payment(record));
        data["payments"].back()["status"] = record.returned    ? u"returned"_s
                                            : record.paid != 0 ? u"paid"_s
                                                               : nameOf(record.status);
    }
    const qint64 next = offset + page->payments.size();
    data["results_truncated"] = next < page->total;
    data["total_available_results"] = page->total;
    data["next_page_token"] = next < page->total ? Json(QString::number(next)) : Json();
    co_return llm::toolSuccess(data);
}

} // namespace

QList<llm::Tool> paymentTools(const QList<PaymentRecord> &lines, const Lookups &lookups, Redactor &redactor)
{
    const auto tool = [](const QString &name, std::function<QCoro::Task<Json>(Json)> run) {
        return llm::Tool{name, llm::Schema::builtIn(name), std::move(run)};
    };
    const PaymentId before = std::ranges::min(lines, {}, &PaymentRecord::id).id;
    const auto paged = [&](const Lookup &lookup, const char *key) {
        return [lookup, key, before, &redactor](const Json &arguments) {
            return lookUp(lookup, textAt(arguments, key), textAt(arguments, "page_token"), before, redactor);
        };
    };
    const auto check = std::make_shared<DuplicateCheck>(lines, redactor);
    return {tool(u"check_duplicate_payment"_s,
                 [check](const Json &arguments) { return ready(check->answer(arguments)); }),
            tool(u"vendor_history"_s, paged(lookups.byVendor, "vendor")),
            tool(u"search_payments"_s, paged(lookups.byText, "query"))};
}

} // namespace countersign::agents
