#include "core/agents/PaymentTools.h"

#include "core/agents/DuplicateCheckTool.h"
#include "core/base/Json.h"
#include "core/base/Text.h"

#include <qcorofuture.h>

namespace countersign::agents {

namespace {

constexpr int pageSize = 10;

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
    return {duplicateCheckTool(lines, redactor), tool(u"vendor_history"_s, paged(lookups.byVendor, "vendor")),
            tool(u"search_payments"_s, paged(lookups.byText, "query"))};
}

} // namespace countersign::agents
