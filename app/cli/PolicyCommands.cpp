#include "app/cli/Command.h"
#include "app/cli/Prose.h"
#include "core/base/Json.h"
#include "core/intake/Prose.h"
#include "core/intake/Reading.h"
#include "core/reports/BatchJson.h"
#include "core/review/policy/Policies.h"
#include "core/review/policy/PolicyExceptions.h"

namespace countersign::cli {
namespace {

Result<QList<PolicySetting>> settingsIn(const Call &call)
{
    QList<PolicySetting> settings;
    for (const QString &argument : call.arguments()) {
        if (!argument.contains(u'='))
            return fail(ErrorCode::Usage, Tr::tr("“%1” is not of the form KEY=VALUE.").arg(argument));
        settings.append({argument.section(u'=', 0, -2).trimmed(), argument.section(u'=', -1).trimmed()});
    }
    return settings;
}

Result<void> answer(Call &call, const review::PolicyState &state)
{
    call.noteProposed(state.proposed);
    QList<QStringList> rows;
    for (const PolicySetting &setting : state.policy.settings()) {
        if (setting.key != Policy::guidanceKey)
            rows.append({setting.key, setting.value});
    }
    return call.answer([&] { return toJson(state.policy); },
                       [&] {
                           return paragraphs({table(rows), printableLines(state.policy.guidance)});
                       });
}

Result<void> showPolicy(Call &call)
{
    CS_LET(state, call.wait(review::showPolicy(call.workspace())));
    return answer(call, state);
}

Result<void> setPolicy(Call &call)
{
    CS_LET(settings, settingsIn(call));
    CS_LET(before, call.wait(review::showPolicy(call.workspace())));
    CS_LET(state, call.wait(review::changePolicy(call.workspace(), settings)));
    if (!before.policy.fourEyesAbove && state.policy.fourEyesAbove)
        warn({Tr::tr("Four eyes are now on. Loosening the policy, and turning them off, needs a second "
                     "person with an account of their own.")});
    return answer(call, state);
}

Result<void> setGuidance(Call &call)
{
    CS_LET(text, intake::loadSource(call.arguments().first()).and_then(intake::readProse));
    CS_LET(state, call.wait(review::changePolicy(call.workspace(), {{Policy::guidanceKey, text}})));
    return answer(call, state);
}

Result<void> tryPolicy(Call &call)
{
    CS_LET(settings, settingsIn(call));
    CS_LET(trial, call.wait(review::tryPolicy(call.workspace(), settings)));
    const auto json = [&] {
        return Json{{"batches", trial.batches},
                    {"lines", trial.lines},
                    {"stopped_now", trial.stoppedNow},
                    {"stopped_then", trial.stoppedThen},
                    {"newly_stopped", reports::toJson(trial.newlyStopped)},
                    {"newly_passed", reports::toJson(trial.newlyPassed)}};
    };
    const auto section = [](const QString &title, const QList<PaymentRecord> &records) {
        return records.isEmpty() ? QString() : title + u'\n' + describe(records);
    };
    return call.answer(json, [&] {
        return paragraphs(
            {section(Tr::tr("Would be stopped:"), trial.newlyStopped),
             section(Tr::tr("Would pass:"), trial.newlyPassed),
             Tr::tr("Of %1 past lines, the policy stops %2, and would stop %3. Nothing was changed.")
                 .arg(trial.lines)
                 .arg(trial.stoppedNow)
                 .arg(trial.stoppedThen)});
    });
}

Result<void> listExceptions(Call &call)
{
    CS_LET(exceptions, call.wait(review::listExceptions(call.workspace())));
    Json list = Json::array();
    QList<QStringList> rows{
        {Tr::tr("ID"), Tr::tr("Finding"), Tr::tr("Until"), Tr::tr("By"), Tr::tr("Covers")}};
    for (const PolicyException &one : std::as_const(exceptions)) {
        list.push_back({{"id", one.id},
                        {"kind", nameOf(one.kind)},
                        {"vendor", one.example.vendor},
                        {"scope", one.scope().text()},
                        {"expires", isoDate(one.expires)},
                        {"officer", one.officer},
                        {"reason", one.reason}});
        rows.append({QString::number(one.id), nameOf(one.kind), isoDate(one.expires), one.officer,
                     one.scope().text()});
    }
    return call.answer(
        [&] {
            return Json{{"exceptions", list}};
        },
        [&] { return exceptions.isEmpty() ? Tr::tr("No exception is in force.") : table(rows, {0}); });
}

Result<void> addException(Call &call)
{
    CS_LET(payment, call.number(0));
    CS_LET(reason, call.required(u"reason"_s));
    CS_LET(days, call.number(u"days"_s));
    const std::optional<FindingKind> kind = findingKindNamed(call.arguments().last());
    if (!kind)
        return fail(
            ErrorCode::Usage,
            Tr::tr("“%1” is not a kind of finding, such as over_limit.").arg(call.arguments().last()));
    review::ExceptionRequest request{payment, *kind, reason};
    if (days != 0)
        request.days = int(std::min<qint64>(days, std::numeric_limits<int>::max()));
    CS_LET(proposed, call.wait(review::expectFinding(call.workspace(), request)));
    call.noteProposed(proposed);
    return listExceptions(call);
}

Result<void> revokeException(Call &call)
{
    CS_LET(id, call.number(0));
    CS_LET(reason, call.required(u"reason"_s));
    CS_TRY(call.wait(review::revokeException(call.workspace(), id, reason)));
    return listExceptions(call);
}

} // namespace

QList<Command> policyCommands()
{
    return {
        {u"policy show"_s, {}, Tr::tr("Show the policy in force."), 0, 0, {}, showPolicy},
        {u"policy set"_s,
         u"KEY=VALUE..."_s,
         Tr::tr("Change the policy. Once four_eyes_above is on, loosening it takes two people."),
         1,
         Command::many,
         {},
         setPolicy,
         Effect::Creates},
        {u"policy guidance"_s,
         u"FILE"_s,
         Tr::tr("Give the agents the company's spending rules, in words. An empty file removes them."),
         1,
         1,
         {},
         setGuidance,
         Effect::Creates},
        {u"policy try"_s,
         u"KEY=VALUE..."_s,
         Tr::tr("Show what a change would have done to past batches. Stores nothing."),
         1,
         Command::many,
         {},
         tryPolicy},
        {u"exception add"_s,
         u"ID FINDING --reason TEXT"_s,
         Tr::tr("Mark a payment's finding as expected for payments like it."),
         2,
         2,
         {u"reason"_s, u"days"_s},
         addException,
         Effect::Changes},
        {u"exception list"_s, {}, Tr::tr("Show the exceptions in force."), 0, 0, {}, listExceptions},
        {u"exception revoke"_s,
         u"ID --reason TEXT"_s,
         Tr::tr("End an exception early."),
         1,
         1,
         {u"reason"_s},
         revokeException,
         Effect::Changes},
    };
}

} // namespace countersign::cli
