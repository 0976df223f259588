#include "app/cli/Command.h"
#include "app/cli/ModelUse.h"
#include "app/cli/Options.h"
#include "app/cli/Prose.h"
#include "core/base/Json.h"
#include "core/reports/InvestigationJson.h"
#include "core/review/advice/Investigations.h"
#include "core/review/browsing/Browsing.h"

namespace countersign::cli {
namespace {

QString bulletsUnder(const QString &heading, const Json &items)
{
    QStringList lines{heading};
    for (const Json &item : items)
        lines << "  - "_L1 + printable(item.get<QString>());
    return items.empty() ? QString() : lines.join(u'\n');
}

QString reportInProse(const Investigation &investigation, const QList<PaymentRecord> &cited)
{
    const Json report = reports::reportOf(investigation);
    if (!investigation.schema.isEmpty())
        return QString::fromUtf8(toBytes(report, 2));
    const auto words = [&](const char *key) { return printable(textAt(report, key)); };
    return paragraphs({investigation.question.isEmpty()
                           ? QString()
                           : Tr::tr("Question: %1").arg(printable(investigation.question)),
                       words("title"), words("summary"),
                       bulletsUnder(Tr::tr("Key findings:"), report.value("key_findings", Json::array())),
                       bulletsUnder(Tr::tr("Risk factors:"), report.value("risk_factors", Json::array())),
                       Tr::tr("Recommendation: %1").arg(words("recommendation")),
                       Tr::tr("Reasoning: %1").arg(words("reasoning")),
                       cited.isEmpty() ? QString() : Tr::tr("Cited:") + u'\n' + describe(cited),
                       Tr::tr("Confidence: %L1. This is advice from %2, and decides nothing.")
                           .arg(report.value("confidence", 0.0))
                           .arg(printable(investigation.model))});
}

Result<void> investigatePayment(Call &call)
{
    CS_LET(id, call.number(0));
    CS_LET(investigation, investigate(call, id));
    CS_LET(cited, call.wait(review::showPayments(call.workspace(), investigation.cited)));
    warn(investigation.failures());
    if (!investigation.schema.isEmpty())
        warn(investigation.fields.sentences());
    return call.answer([&] { return reports::reportOf(investigation); },
                       [&] { return reportInProse(investigation, cited); });
}

Result<void> listInvestigations(Call &call)
{
    CS_LET(id, call.number(0));
    CS_LET(kept, call.wait(review::investigationsOf(call.workspace(), id)));
    Json list = Json::array();
    QStringList parts;
    for (const Investigation &one : std::as_const(kept)) {
        CS_LET(cited, call.wait(review::showPayments(call.workspace(), one.cited)));
        const QString time = one.time.toUTC().toString(Qt::ISODate);
        list.push_back({{"time", time}, {"actor", one.actor}});
        list.back().update(reports::recordOf(one));
        parts << printable(u"%1  %2"_s.arg(time, one.actor)) << reportInProse(one, cited);
        for (const QString &failure : one.failures())
            parts << printable(failure);
    }
    return call.answer(
        [&] {
            return Json{{"investigations", list}};
        },
        [&] {
            return parts.isEmpty() ? Tr::tr("This payment has not been investigated.") : paragraphs(parts);
        });
}

} // namespace

QList<Command> investigationCommands()
{
    return {
        {u"investigate"_s, u"ID [--question TEXT] [--schema FILE]"_s,
         Tr::tr("Have a team of agents report on a payment. It needs a model, and decides nothing."), 1, 1,
         modelOptions() + QStringList{u"schema"_s, u"question"_s}, investigatePayment, Effect::Changes},
        {u"investigations"_s, u"ID"_s, Tr::tr("Show the reports that are kept with a payment, newest first."),
         1, 1, QStringList(), listInvestigations},
    };
}

} // namespace countersign::cli
