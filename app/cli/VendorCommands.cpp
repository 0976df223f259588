#include "app/cli/Command.h"

#include "app/cli/Prose.h"
#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/intake/Reading.h"
#include "core/payments/Wording.h"
#include "core/reports/VendorJson.h"
#include "core/review/vendors/Amending.h"
#include "core/review/vendors/CallBacks.h"
#include "core/review/vendors/Masters.h"
#include "core/review/vendors/Vendors.h"

namespace countersign::cli {
namespace {

template <typename T>
Json jsonOfEach(const QList<T> &values)
{
    Json list = Json::array();
    for (const T &value : values)
        list.push_back(reports::toJson(value));
    return list;
}

QString describeVendor(const Vendor &vendor)
{
    QList<QStringList> facts{
        {Tr::tr("Vendor"), textOf(vendor.payee)},
        {Tr::tr("Also"), vendor.names.mid(1).join(", "_L1)},
        {Tr::tr("Blocked"),
         vendor.block
             ? u"%1, %2: %3"_s.arg(vendor.block->officer, isoDate(vendor.block->day), vendor.block->reason)
             : QString()},
        {Tr::tr("Payments"), QString::number(vendor.payments)},
        {Tr::tr("Last paid"), isoDate(vendor.lastPaid)}};
    for (const MasterField &field : std::span(masterFields).subspan(2))
        facts.append({titleOfField(field.name), vendor.contact.*field.text});
    facts.removeIf([](const QStringList &row) { return row.last().isEmpty(); });
    QList<QStringList> accounts{{Tr::tr("Account"), Tr::tr("State"), Tr::tr("Payments"), u""_s}};
    for (const VendorAccount &one : vendor.accounts)
        accounts.append({one.account.inGroups(), nameOf(one.state), QString::number(one.payments),
                         Message::list(one.story).text()});
    return paragraphs({table(facts), vendor.accounts.isEmpty() ? QString() : table(accounts, {2})});
}

Result<void> answerWithVendor(Call &call, const Payee &payee)
{
    CS_LET(vendor, call.wait(review::showVendor(call.workspace(), payee)));
    return call.answer([&] { return reports::toJson(vendor); }, [&] { return describeVendor(vendor); });
}

Result<Payee> vendorAt(Call &call, int place)
{
    return call.wait(review::findVendor(call.workspace(), call.arguments().at(place)));
}

template <auto UseCase>
Result<void> importParties(Call &call)
{
    intake::MasterOptions options{call.value(u"encoding"_s), call.value(u"sheet"_s)};
    for (const QString &column : call.values(u"column"_s))
        options.columns.insert(column.section(u'=', 0, 0), column.section(u'=', 1));
    CS_LET(source, intake::loadSource(call.arguments().first()));
    CS_LET(report, call.wait(UseCase(call.workspace(), source, options)));
    call.noteProposed(report.proposed);
    warn(report.warnings + warningOfNewlyHeld(report.newlyHeld));
    QStringList how;
    Json columns = Json::object();
    for (const auto &[field, header] : report.columns.asKeyValueRange()) {
        how << u"%1=%2"_s.arg(field, header);
        columns[field.toStdString()] = header;
    }
    const auto json = [&] {
        return Json{{"added", report.added},
                    {"changes", jsonOfEach(report.changes)},
                    {"newly_held", report.newlyHeld},
                    {"columns", columns},
                    {"warnings", report.warnings}};
    };
    return call.answer(json, [&] {
        QList<QStringList> rows{{Tr::tr("Vendor"), Tr::tr("Field"), Tr::tr("From"), Tr::tr("To")}};
        for (const MasterChange &change : std::as_const(report.changes))
            rows.append({textOf(change.vendor), change.field, change.from, change.to});
        return paragraphs({report.changes.isEmpty() ? QString() : table(rows),
                           Tr::tr("Read as %1.\nAdded %2, changes %3.")
                               .arg(printable(how.join(", "_L1)), QString::number(report.added),
                                    QString::number(report.changes.size()))});
    });
}

Result<void> listVendors(Call &call)
{
    CS_LET(list, call.wait(review::listVendors(call.workspace(), {call.arguments().value(0)})));
    return call.answer(
        [&] {
            return Json{{"vendors", jsonOfEach(list.vendors)}};
        },
        [&] {
            QList<QStringList> rows{{Tr::tr("Number"), Tr::tr("Vendor"), Tr::tr("Payments"),
                                     Tr::tr("Last paid"), Tr::tr("Accounts"), u""_s}};
            for (const Vendor &vendor : std::as_const(list.vendors)) {
                QStringList states;
                for (const VendorAccount &one : vendor.accounts)
                    states << nameOf(one.state);
                rows.append({vendor.payee.number, vendor.payee.name, QString::number(vendor.payments),
                             isoDate(vendor.lastPaid), states.join(", "_L1),
                             vendor.block ? Tr::tr("Blocked") : QString()});
            }
            return list.vendors.isEmpty() ? Tr::tr("There are no vendors.") : table(rows, {2});
        });
}

Result<void> showVendor(Call &call)
{
    CS_LET(vendor, vendorAt(call, 0));
    return answerWithVendor(call, vendor);
}

Result<void> mergeVendors(Call &call)
{
    CS_LET(reason, call.required(u"reason"_s));
    CS_LET(vendor, vendorAt(call, 0));
    CS_LET(into, vendorAt(call, 1));
    CS_LET(proposed, call.wait(review::mergeVendors(call.workspace(), vendor, into, reason)));
    call.noteProposed(proposed);
    return answerWithVendor(call, into);
}

/// A block tells of the lines that it holds, and lifting one may be only proposed.
void noteOutcome(Call & /*call*/, int newlyHeld)
{
    warn(warningOfNewlyHeld(newlyHeld));
}

void noteOutcome(Call &call, const Proposed &proposed)
{
    call.noteProposed(proposed);
}

template <auto UseCase>
Result<void> changeBlockOnVendor(Call &call)
{
    CS_LET(reason, call.required(u"reason"_s));
    CS_LET(vendor, vendorAt(call, 0));
    CS_LET(outcome, call.wait(UseCase(call.workspace(), vendor, reason)));
    noteOutcome(call, outcome);
    return answerWithVendor(call, vendor);
}

Result<void> answerWithAccount(const Call &call, const BankAccount &account, bool isBlocked)
{
    return call.answer(
        [&] {
            return Json{{"account", account.text()}, {"blocked", isBlocked}};
        },
        [&] {
            return (isBlocked ? Tr::tr("%1 is blocked.") : Tr::tr("%1 is not blocked."))
                .arg(account.inGroups());
        });
}

Result<void> blockAccount(Call &call)
{
    CS_LET(reason, call.required(u"reason"_s));
    const BankAccount account(call.arguments().first().trimmed());
    CS_LET(newlyHeld, call.wait(review::blockAccount(call.workspace(), account, reason)));
    noteOutcome(call, newlyHeld);
    return answerWithAccount(call, account, true);
}

Result<void> unblockAccount(Call &call)
{
    CS_LET(reason, call.required(u"reason"_s));
    const BankAccount account(call.arguments().first().trimmed());
    CS_LET(proposed, call.wait(review::unblockAccount(call.workspace(), account, reason)));
    noteOutcome(call, proposed);
    return answerWithAccount(call, account, proposed.has_value());
}

Result<void> confirmAccount(Call &call)
{
    CS_LET(phone, call.required(u"phone"_s));
    CS_LET(spokeTo, call.required(u"spoke-to"_s));
    CS_LET(reason, call.required(u"reason"_s));
    CS_LET(vendor, vendorAt(call, 0));
    const CallBack callBack{vendor,  BankAccount(call.arguments().last().trimmed()),
                            phone,   call.value(u"phone-source"_s),
                            spokeTo, {.reason = reason}};
    CS_LET(proposed, call.wait(review::confirmAccount(call.workspace(), callBack)));
    call.noteProposed(proposed);
    return answerWithVendor(call, vendor);
}

Result<void> scanVendors(Call &call)
{
    CS_LET(findings, call.wait(review::scanVendors(call.workspace())));
    return call.answer(
        [&] {
            return Json{{"findings", jsonOfEach(findings)}};
        },
        [&] {
            return paragraphs({describe(findings), Tr::tr("Findings: %1.").arg(findings.size())});
        });
}

} // namespace

QList<Command> vendorCommands()
{
    const QStringList reason{u"reason"_s};
    const QStringList reading{u"encoding"_s, u"sheet"_s, u"column"_s};
    return {
        {u"vendor import"_s, u"FILE"_s,
         Tr::tr("Load the ERP's vendor master, and show what has changed. Its fields are: %1.")
             .arg(intake::masterFieldNames().join(", "_L1)),
         1, 1, reading, importParties<review::importMaster>, Effect::Creates},
        {u"vendor list"_s,
         u"[TEXT]"_s,
         Tr::tr("List the register, or the vendors with this in a name, number or account."),
         0,
         1,
         {},
         listVendors},
        {u"vendor show"_s,
         u"VENDOR"_s,
         Tr::tr("Show the vendor with this number or name."),
         1,
         1,
         {},
         showVendor},
        {u"vendor merge"_s, u"VENDOR INTO --reason TEXT"_s, Tr::tr("Make two vendors one."), 2, 2, reason,
         mergeVendors, Effect::Changes},
        {u"vendor block"_s, u"VENDOR --reason TEXT"_s, Tr::tr("Hold every payment to a vendor."), 1, 1,
         reason, changeBlockOnVendor<review::blockVendor>, Effect::Changes},
        {u"vendor unblock"_s, u"VENDOR --reason TEXT"_s, Tr::tr("Lift the block on a vendor."), 1, 1, reason,
         changeBlockOnVendor<review::unblockVendor>, Effect::Changes},
        {u"vendor scan"_s, {}, Tr::tr("Audit the whole register. Stores nothing."), 0, 0, {}, scanVendors},
        {u"account confirm"_s,
         u"VENDOR ACCOUNT --phone NUMBER --spoke-to NAME --reason TEXT"_s,
         Tr::tr("Record a call-back, which makes the account trusted."),
         2,
         2,
         {u"phone"_s, u"spoke-to"_s, u"phone-source"_s, u"reason"_s},
         confirmAccount,
         Effect::Changes},
        {u"account block"_s, u"ACCOUNT --reason TEXT"_s,
         Tr::tr("Hold every payment to an account, under any name."), 1, 1, reason, blockAccount,
         Effect::Creates},
        {u"account unblock"_s, u"ACCOUNT --reason TEXT"_s, Tr::tr("Lift the block on an account."), 1, 1,
         reason, unblockAccount, Effect::Changes},
        {u"staff import"_s, u"FILE"_s,
         Tr::tr("Load employees' names and accounts, of which only keyed hashes are kept."), 1, 1, reading,
         importParties<review::importStaff>, Effect::Creates},
    };
}

} // namespace countersign::cli
