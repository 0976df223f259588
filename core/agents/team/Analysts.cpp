#include "core/agents/team/Analysts.h"

#include "core/agents/facts/Statements.h"
#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/llm/Async.h"

#include <qcorofuture.h>

namespace countersign::agents {

namespace {

constexpr qsizetype longestEarlierReport = 2500;

QCoro::Task<Json> succeedWith(Json data)
{
    co_return llm::toolSuccess(data);
}

/// A tool whose answer was read with the case.
llm::Tool readyTool(const QString &name, const Json &data)
{
    return {name, llm::Schema::builtIn(name), [data](const Json &) { return succeedWith(data); }};
}

Json limitFor(const CaseFile &file)
{
    const Payment &payment = file.payment.payment;
    return amountAsNumber(file.policy.limitFor(payment.vendor, payment.amount.currency));
}

Json policyOf(const CaseFile &file)
{
    Json data;
    // Other vendors' limits are none of this case's business.
    Policy general = file.policy;
    general.vendorLimits.clear();
    general.guidance.clear();
    for (const PolicySetting &setting : general.settings())
        data["settings"][setting.key.toStdString()] = setting.value;
    data["limit_for_this_vendor"] = limitFor(file);
    data["exceptions"] = Json::array();
    for (const PolicyException &exception : file.exceptions) {
        data["exceptions"].push_back({{"finding", nameOf(exception.kind)},
                                      {"covers", file.redactor.text(exception.scope().text())},
                                      {"expires", isoDate(exception.expires)}});
    }
    return data;
}

QCoro::Task<Json> showPayment(const FindPayments &find, PaymentId id, Inspector &inspector,
                              const Redactor &redactor)
{
    QList<PaymentId> ids;
    ids += id;
    const Result<QList<PaymentRecord>> found = co_await find(ids);
    if (!found || found->isEmpty())
        co_return llm::toolError(u"unknown_payment"_s, u"Payment %1 could not be found."_s.arg(id));
    inspector.learn(*found);
    co_return llm::toolSuccess(redactor.standing(found->first()));
}

QCoro::Task<Result<PaymentPage>> learnFrom(QFuture<Result<PaymentPage>> pending, Inspector &inspector)
{
    Result<PaymentPage> page = co_await pending;
    if (page)
        inspector.learn(page->payments);
    co_return page;
}

} // namespace

QList<Analyst> analystsFor(CaseFile &file, const Lookups &lookups, const FindPayments &find,
                           Inspector &inspector)
{
    const auto overheard = [&inspector](const Lookup &lookup) -> Lookup {
        return [&inspector, &lookup](const auto &...arguments) {
            return llm::toFuture(learnFrom(lookup(arguments...), inspector));
        };
    };
    const QList<llm::Tool> shared =
        paymentTools({file.payment},
                     {overheard(lookups.byVendor), overheard(lookups.byText), overheard(lookups.byRemark),
                      lookups.dossiersOn, lookups.vendorsLike},
                     file.redactor);
    const auto tool = [&](const QString &name) { return *std::ranges::find(shared, name, &llm::Tool::name); };
    const llm::Tool show{u"show_payment"_s, llm::Schema::builtIn(u"show_payment"_s),
                         [&](const Json &arguments) {
                             return showPayment(find, wholeNumberIn(arguments["payment_id"]).value_or(0),
                                                inspector, file.redactor);
                         }};
    const auto analyst = [](const QString &name, const QList<llm::Tool> &tools) {
        return Analyst{name, tools, llm::Schema::builtIn(name)};
    };
    return {analyst(u"duplicate_analyst"_s, {tool(u"check_duplicate_payment"_s), tool(u"search_payments"_s)}),
            analyst(u"vendor_analyst"_s,
                    {tool(u"vendor_history"_s), tool(u"look_up_vendor"_s), tool(u"search_notes"_s)}),
            analyst(u"policy_analyst"_s, {readyTool(u"look_up_policy"_s, policyOf(file)), show})};
}

Json briefingOn(const CaseFile &file)
{
    const auto listOf = [&](const QList<PaymentRecord> &records) {
        Json list = Json::array();
        for (const PaymentRecord &record : records) {
            list.push_back(file.redactor.standing(record));
            list.back().erase("findings");
        }
        return list;
    };
    const Redactor &redactor = file.redactor;
    Json briefing;
    if (!file.policy.guidance.isEmpty())
        briefing["company_rules"] = redactor.text(file.policy.guidance, Policy::longestGuidance);
    briefing["payment"] = redactor.standing(file.payment);
    addAccountState(briefing["payment"], file.payment.payment.account, file.dossier.vendor);
    addRemarks(briefing["payment"], file.payment.id, file.dossier.remarks, redactor);
    briefing.update({{"related_payments", listOf(file.related)},
                     {"vendor", toJson(file.dossier, redactor)},
                     {"amount_limit", limitFor(file)},
                     {"checks_not_run", textsOf(file.notices)}});
    for (const Investigation &earlier : file.conversation)
        briefing["conversation"].push_back({{"question", redactor.text(earlier.question)},
                                            {"report", redactor.text(earlier.report, longestEarlierReport)}});
    if (!file.question.isEmpty())
        briefing["officers_question"] = redactor.text(file.question);
    return briefing;
}

} // namespace countersign::agents
