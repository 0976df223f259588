#include "core/agents/PaymentTools.h"

#include "core/agents/Chunks.h"
#include "core/agents/DuplicateCheckTool.h"
#include "core/base/Json.h"
#include "core/base/Text.h"

#include <qcorofuture.h>

namespace countersign::agents {
namespace {

constexpr int pageSize = 10;

Json lookupFailed(const Error &error)
{
    return llm::toolError(u"lookup_failed"_s,
                          u"The ledger could not be searched (%1)."_s.arg(nameOf(error.code)));
}

QCoro::Task<Json> lookUp(Lookup lookup, PageRequest request, QString pageToken, Redactor &redactor)
{
    bool validToken = true;
    request.offset = pageToken.isEmpty() ? 0 : pageToken.toInt(&validToken);
    if (!validToken || request.offset < 0)
        co_return llm::toolError(u"invalid_page_token"_s,
                                 u"Use a next_page_token that this tool gave, or none."_s);
    const Result<PaymentPage> page = co_await lookup(request);
    if (!page)
        co_return lookupFailed(page.error());

    redactor.learnAccounts(page->payments);
    Json data;
    data["payments"] = Json::array();
    for (const PaymentRecord &record : page->payments) {
        Json &payment = data["payments"].emplace_back(redactor.payment(record));
        payment["status"] = request.underReview.contains(record.id) ? u"under review"_s : fateOf(record);
        addRemarks(payment, record.id, page->remarks, redactor);
    }
    const qint64 next = request.offset + page->payments.size();
    data["results_truncated"] = next < page->total;
    data["total_available_results"] = page->total;
    data["next_page_token"] = next < page->total ? Json(QString::number(next)) : Json();
    co_return llm::toolSuccess(data);
}

QCoro::Task<Json> describeVendors(QFuture<Result<QList<Dossier>>> pending, Redactor &redactor)
{
    const Result<QList<Dossier>> dossiers = co_await pending;
    if (!dossiers)
        co_return lookupFailed(dossiers.error());
    Json data;
    data["vendors"] = Json::array();
    for (const Dossier &dossier : *dossiers) {
        learnAccounts(redactor, dossier);
        data["vendors"].push_back(registerEntryOf(dossier, redactor));
    }
    co_return llm::toolSuccess(data);
}

} // namespace

QList<llm::Tool> paymentTools(const QList<PaymentRecord> &lines, const Lookups &lookups, Redactor &redactor)
{
    const auto tool = [](const QString &name, std::function<QCoro::Task<Json>(Json)> run) {
        return llm::Tool{name, llm::Schema::builtIn(name), std::move(run)};
    };
    const auto paged = [&](const Lookup &lookup, const char *key) {
        return [lookup, key, ids = idsOf(lines), &redactor](const Json &arguments) {
            return lookUp(lookup, {textAt(arguments, key), 0, pageSize, ids}, textAt(arguments, "page_token"),
                          redactor);
        };
    };
    const auto inRegister = [find = lookups.vendorsLike, &redactor](const Json &arguments) {
        return describeVendors(find(textAt(arguments, "vendor")), redactor);
    };
    return {duplicateCheckTool(lines, redactor), tool(u"vendor_history"_s, paged(lookups.byVendor, "vendor")),
            tool(u"search_payments"_s, paged(lookups.byText, "query")), tool(u"look_up_vendor"_s, inRegister),
            tool(u"search_notes"_s, paged(lookups.byRemark, "query"))};
}

} // namespace countersign::agents
