#include "app/cli/Command.h"
#include "app/cli/Prose.h"
#include "core/base/Json.h"
#include "core/reports/BankJson.h"
#include "core/reports/BatchJson.h"
#include "core/reports/VendorLetter.h"
#include "core/review/recovery/Recovery.h"

namespace countersign::cli {

namespace {

QString describeCases(const QList<RecoveryCase> &cases)
{
    QList<QStringList> rows{{Tr::tr("ID"), Tr::tr("Vendor"), Tr::tr("Amount"), Tr::tr("Recovered"),
                             Tr::tr("Status"), Tr::tr("Reason")}};
    for (const RecoveryCase &one : cases)
        rows.append({QString::number(one.duplicate.id), one.duplicate.payment.vendor,
                     one.duplicate.payment.amount.toProse(), one.recovered.toProse(), nameOf(one.state),
                     one.reason});
    return table(rows, {0, 2, 3});
}

Result<void> listRecoveries(Call &call)
{
    CS_LET(all, call.wait(review::listRecoveries(call.workspace())));
    Json cases = Json::array();
    for (const RecoveryCase &one : std::as_const(all.cases))
        cases.push_back(reports::toJson(one));
    return call.answer(
        [&] {
            return Json{{"cases", cases},
                        {"recovered", reports::toJson(all.recovered)},
                        {"outstanding", reports::toJson(all.outstanding)}};
        },
        [&] {
            return all.cases.isEmpty() ? Tr::tr("No recovery case has been opened.")
                                       : paragraphs({describeCases(all.cases),
                                                     Tr::tr("Recovered %1").arg(all.recovered.toProse())});
        });
}

template <RecoveryCase::State Wanted>
Result<void> followRecovery(Call &call)
{
    CS_LET(id, call.number(0));
    CS_LET(reason, call.required(u"reason"_s));
    CS_LET(amount, Wanted == RecoveryCase::Recovered ? call.required(u"amount"_s) : QString());
    CS_LET(credit, call.number(u"credit"_s));
    CS_LET(after, call.wait(review::followRecovery(call.workspace(), {id, Wanted, reason, amount, credit})));
    return call.answer([&] { return reports::toJson(after); }, [&] { return describeCases({after}); });
}

Result<void> writeLetter(Call &call)
{
    CS_LET(id, call.number(0));
    CS_LET(all, call.wait(review::listRecoveries(call.workspace())));
    const auto found =
        std::ranges::find(all.cases, id, [](const RecoveryCase &one) { return one.duplicate.id; });
    if (found == all.cases.end() || found->state != RecoveryCase::Open)
        return fail(ErrorCode::NotFound, Tr::tr("Payment %1 has no open recovery case.").arg(id));
    const QString letter = reports::letterToVendor(*found);
    const QString path = call.value(u"output"_s);
    if (!path.isEmpty())
        CS_TRY(call.wait(review::saveLetter(call.workspace(), letter, path)));
    return call.answer(
        [&] {
            return Json{{"payment", id}, {"letter", letter}};
        },
        [&] { return path.isEmpty() ? letter.trimmed() : Tr::tr("Exported to %1.").arg(path); });
}

} // namespace

QList<Command> recoveryCommands()
{
    const QStringList reason{u"reason"_s};
    return {
        {u"recovery list"_s,
         {},
         Tr::tr("List the cases of money that was paid twice."),
         0,
         0,
         {},
         listRecoveries},
        {u"recovery open"_s, u"ID --reason TEXT"_s, Tr::tr("Begin to recover a duplicate that was paid."), 1,
         1, reason, followRecovery<RecoveryCase::Open>, Effect::Changes},
        {u"recovery letter"_s,
         u"ID [-o FILE]"_s,
         Tr::tr("Write a letter to the vendor that lists both payments."),
         1,
         1,
         {u"output"_s},
         writeLetter},
        {u"recovery close"_s,
         u"ID --amount AMOUNT --reason TEXT"_s,
         Tr::tr("Record what came back, and close the case."),
         1,
         1,
         {u"reason"_s, u"amount"_s, u"credit"_s},
         followRecovery<RecoveryCase::Recovered>,
         Effect::Changes},
        {u"recovery dismiss"_s, u"ID --reason TEXT"_s, Tr::tr("Close the case with nothing recovered."), 1, 1,
         reason, followRecovery<RecoveryCase::Dismissed>, Effect::Changes},
    };
}

} // namespace countersign::cli
