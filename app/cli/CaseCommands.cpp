#include "app/cli/Command.h"
#include "app/cli/Prose.h"
#include "core/base/Json.h"
#include "core/payments/Risk.h"
#include "core/reports/BankJson.h"
#include "core/reports/BatchJson.h"
#include "core/review/browsing/Browsing.h"
#include "core/review/proposals/Proposals.h"
#include "core/review/reconciliation/Alarms.h"
#include "core/review/runs/CaseWork.h"

namespace countersign::cli {
namespace {

Json toJson(const QList<review::Case> &cases, QDate today)
{
    constexpr std::array kinds{"single", "related", "routine"};
    Json list = Json::array();
    for (const review::Case &one : cases)
        list.push_back({{"kind", kinds[size_t(one.kind)]},
                        {"score", one.score},
                        {"risk", one.risk},
                        {"payments", idsOf(one.payments)},
                        {"waiting", one.isWaiting()},
                        {"age_days", one.ageOn(today)}});
    return list;
}

Result<void> pending(Call &call)
{
    review::Workspace &workspace = call.workspace();
    CS_LET(held, call.wait(review::pendingPayments(workspace, call.value(u"entity"_s).trimmed())));
    CS_LET(proposals, call.wait(review::listProposals(workspace)));
    CS_LET(alarms, call.wait(review::listAlarms(workspace)));
    alarms.removeIf([](const Alarm &alarm) { return alarm.closure.has_value(); });
    held.removeIf(
        [&, mine = call.has(u"mine"_s), waiting = call.has(u"waiting"_s)](const PaymentRecord &line) {
            return (mine && line.work.assignedTo != workspace.actor()) || (waiting && !line.work.waiting);
        });
    const QList<review::Case> cases = review::casesOf(held);
    const QDate today = workspace.now().date();
    QList<PaymentRecord> riskiestFirst;
    qint64 oldest = 0;
    for (const review::Case &one : cases) {
        riskiestFirst += one.payments;
        oldest = std::max(oldest, one.ageOn(today));
    }
    std::ranges::stable_sort(riskiestFirst, std::greater(), [](const PaymentRecord &line) {
        return std::pair(!line.work.waiting, riskOf(line));
    });
    CS_LET(payments, call.jsonOf(riskiestFirst));
    return call.answer(
        [&] {
            Json json{{"payments", payments},
                      {"cases", toJson(cases, today)},
                      {"proposals", reports::toJson(proposals)}};
            reports::putAlarms(json, alarms);
            return json;
        },
        [&] {
            const QString age =
                oldest > 0 ? u' ' + Tr::tr("The oldest has been held for %Ln day(s).", nullptr, int(oldest))
                           : QString();
            return paragraphs({describe(alarms), describe(riskiestFirst), describe(proposals),
                               Tr::tr("Held: %1. Cases: %2.").arg(held.size()).arg(cases.size()) + age});
        });
}

Result<void> assign(Call &call)
{
    CS_LET(id, call.number(0));
    if (call.arguments().size() > 1 && call.arguments().last().trimmed().isEmpty())
        return fail(ErrorCode::Usage, Tr::tr("Name the colleague."));
    CS_LET(records, call.wait(review::assign(call.workspace(), {id}, call.arguments().value(1))));
    return call.answer(records.first());
}

Result<void> letWait(Call &call)
{
    CS_LET(id, call.number(0));
    CS_LET(reason, call.required(u"reason"_s));
    CS_LET(until, call.day(u"until"_s));
    CS_LET(records, call.wait(review::letWait(call.workspace(), {id}, reason, until)));
    return call.answer(records.first());
}

Result<void> resume(Call &call)
{
    CS_LET(id, call.number(0));
    CS_LET(records, call.wait(review::resume(call.workspace(), {id})));
    return call.answer(records.first());
}

} // namespace

QList<Command> caseCommands()
{
    const QStringList none;
    const QStringList filters{u"mine"_s, u"waiting"_s, u"entity"_s};
    const QStringList why{u"reason"_s, u"until"_s};
    return {
        {u"pending"_s, u"[--mine] [--waiting] [--entity NAME]"_s,
         Tr::tr("List the held payments, riskiest first, and those that wait last."), 0, 0, filters, pending},
        {u"assign"_s, u"ID NAME"_s, Tr::tr("Hand a held payment to a colleague."), 2, 2, none, assign,
         Effect::Changes},
        {u"unassign"_s, u"ID"_s, Tr::tr("Leave a held payment to anyone again."), 1, 1, none, assign,
         Effect::Changes},
        {u"wait"_s, u"ID --reason TEXT [--until DATE]"_s,
         Tr::tr("Set a held payment aside. It stays held, and comes back after the date."), 1, 1, why,
         letWait, Effect::Changes},
        {u"resume"_s, u"ID"_s, Tr::tr("Take up a payment that waits."), 1, 1, none, resume, Effect::Changes},
    };
}

} // namespace countersign::cli
