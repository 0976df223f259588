#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/ledger/projections/Amendments.h"
#include "core/ledger/records/Members.h"
#include "core/ledger/records/Proposals.h"
#include "core/payments/PolicyWording.h"
#include "core/payments/Vendor.h"
#include "core/payments/Wording.h"
#include "core/review/browsing/EventWording.h"
#include "core/review/pack/PackTables.h"
#include "core/review/rules/Rules.h"

namespace countersign::review {
namespace {

using reports::PackFigure;
using reports::PackTable;

/// Who asked for what the event did, and who agreed. The second is empty for what one person did.
struct TwoPeople {
    QString by;
    QString secondedBy;
};

TwoPeople peopleBehind(const Event &event, const QHash<EventId, QString> &proposers)
{
    const QString proposer = proposers.value(event.id, event.actor);
    return {proposer, proposer != event.actor ? event.actor : QString()};
}

/// The first of this account, from that day on.
const CallBack *callBackFor(const VendorRecords &records, const BankAccount &account, QDate since)
{
    const auto found = std::ranges::find_if(records.callBacks, [&](const CallBack &call) {
        return !account.isEmpty() && call.account.key() == account.key() && call.by.day >= since;
    });
    return found != records.callBacks.end() ? &*found : nullptr;
}

struct VendorChangeRows {
    PackTable &table;
    const VendorRecords &records;

    void add(QDate day, const MasterChange &change, const QString &title, const QString &source,
             const TwoPeople &people, QDate callsSince) const
    {
        const CallBack *call = change.field.endsWith("account"_L1)
                                   ? callBackFor(records, BankAccount(change.to), callsSince)
                                   : nullptr;
        table.rows.append({day,
                           textOf(change.vendor),
                           {change.field, title},
                           change.from,
                           change.to,
                           source,
                           people.by,
                           people.secondedBy,
                           call != nullptr ? call->by.day : QDate(),
                           reports::unlessZero(call != nullptr ? call->by.event : 0)});
    }
};

Result<void> addMasterChanges(ledger::Ledger &ledger, const Population &population,
                              const VendorChangeRows &rows, const QHash<EventId, QString> &proposers)
{
    CS_LET(events, ledger.eventsOfKind(ledger::event::masterImported));
    const VendorMaster &master = rows.records.master;
    // The first master changes nothing.
    for (int place = 1; place < events.size(); ++place) {
        const MasterImport &import = master.imports()[place];
        if (!population.spans(ledger::timeOf(events[place])))
            continue;
        for (const MasterVendor &vendor : master.vendors()) {
            const auto edition = std::ranges::find(vendor.editions, place, &MasterVendor::Edition::import);
            if (edition == vendor.editions.end())
                continue;
            const bool isNew = edition == vendor.editions.begin();
            for (const MasterChange &change :
                 changesBetween(isNew ? MasterEntry() : std::prev(edition)->entry, edition->entry)) {
                if (!isNew || change.isNews())
                    rows.add(import.day, change, titleOfField(change.field), import.fileName,
                             peopleBehind(events[place], proposers), import.day);
            }
        }
    }
    return {};
}

CountedTable countedByRows(const PackTable &table, const QString &figure)
{
    const QString derivation = table.name + ": the number of rows"_L1;
    return {table, {PackFigure::OfControls, figure, table.title, derivation, {}, table.rows.size()}};
}

QString settingOnPaper(const QString &value)
{
    return value == "off"_L1 ? Tr::tr("Off") : value;
}

} // namespace

Result<CountedTable> vendorChangesTable(ledger::Ledger &ledger, const Population &population)
{
    namespace kinds = ledger::event;
    PackTable table{u"Vendor changes"_s,
                    Tr::tr("Changes to vendors"),
                    {{u"date"_s, Tr::tr("Date")},
                     {u"vendor"_s, Tr::tr("Vendor"), 1},
                     {u"change"_s, Tr::tr("Change")},
                     {u"from"_s, Tr::tr("Before"), 1},
                     {u"to"_s, Tr::tr("After"), 1},
                     {u"source"_s},
                     {u"by"_s, Tr::tr("Officer")},
                     {u"seconded_by"_s},
                     {u"called_back_on"_s, Tr::tr("Call-back")},
                     {u"call_back_event"_s}}};
    CS_LET(records, ledger::loadVendorRecords(ledger));
    CS_LET(proposers, ledger::proposersOfActs(ledger));
    const VendorChangeRows rows{table, *records};
    CS_TRY(addMasterChanges(ledger, population, rows, proposers));
    for (const PaymentRecord &line : population.toOtherAccounts)
        rows.add(line.payment.date,
                 {payeeOf(line.payment), u"payment_to_other_account"_s, {}, line.payment.account.text()},
                 titleOf(FindingKind::AccountChanged),
                 u"payment %1, %2"_s.arg(line.id).arg(nameOf(line.status)), {line.officer}, {});
    CS_LET(events, ledger.eventsOfKinds({kinds::vendorsMerged, kinds::blocked, kinds::unblocked}));
    for (const Event &event : std::as_const(events)) {
        const Json payload = ledger::payloadOf(event);
        const Json &subject = member(payload, "subject");
        if (population.spans(ledger::timeOf(event)))
            rows.add(ledger::timeOf(event).date(),
                     {ledger::payeeFrom(member(subject, "vendor")), event.kind, textAt(subject, "account"),
                      textOf(ledger::payeeFrom(member(subject, "into")))},
                     titleOfEvent(event.kind), textAt(payload, "why"), peopleBehind(event, proposers), {});
    }
    return countedByRows(table, u"vendor_changes"_s);
}

Result<PackTable> callBacksTable(ledger::Ledger &ledger, const Population &population)
{
    PackTable table{u"Call-backs"_s,
                    Tr::tr("Call-backs"),
                    {{u"event"_s},
                     {u"date"_s, Tr::tr("Date")},
                     {u"vendor"_s, Tr::tr("Vendor"), 2},
                     {u"account"_s, Tr::tr("Account"), 2},
                     {u"phone"_s, Tr::tr("Phone")},
                     {u"phone_source"_s},
                     {u"spoke_to"_s, Tr::tr("Spoke to"), 2},
                     {u"by"_s, Tr::tr("Officer")},
                     {u"seconded_by"_s},
                     {u"reason"_s}}};
    CS_LET(records, ledger::loadVendorRecords(ledger));
    CS_LET(proposers, ledger::proposersOfActs(ledger));
    QSet<QString> accountsPaid;
    for (const PaymentRecord &line : population.toOtherAccounts)
        accountsPaid << line.payment.account.key();
    for (const CallBack &call : records->callBacks) {
        // A change may be confirmed after the span has ended.
        if (call.by.day < population.start.date() && !accountsPaid.contains(call.account.key()))
            continue;
        const TwoPeople people = peopleBehind({.id = call.by.event, .actor = call.by.officer}, proposers);
        table.rows.append({call.by.event, call.by.day, textOf(call.vendor), call.account.text(), call.phone,
                           call.phoneSource, call.spokeTo, people.by, people.secondedBy, call.by.reason});
    }
    return table;
}

Result<CountedTable> exceptionsTable(ledger::Ledger &ledger, const Population &population)
{
    PackTable table{u"Exceptions"_s,
                    Tr::tr("Standing exceptions"),
                    {{u"event"_s},
                     {u"made_utc"_s},
                     {u"finding"_s, Tr::tr("Finding")},
                     {u"scope"_s, Tr::tr("Covers"), 1},
                     {u"by"_s, Tr::tr("Officer")},
                     {u"seconded_by"_s},
                     {u"expires"_s, Tr::tr("Expires")},
                     {u"revoked_utc"_s},
                     {u"reason"_s, Tr::tr("Reason"), 1}}};
    CS_LET(made, ledger.eventsOfKind(ledger::event::exceptionMade));
    CS_LET(revocations, ledger.eventsOfKind(ledger::event::exceptionRevoked));
    CS_LET(proposers, ledger::proposersOfActs(ledger));
    QHash<EventId, QDateTime> revoked;
    for (const Event &event : std::as_const(revocations))
        revoked.insert(numberAt(ledger::payloadOf(event), "exception"), ledger::timeOf(event));
    for (const Event &event : std::as_const(made)) {
        const std::optional<PolicyException> one = exceptionIn(ledger::payloadOf(event));
        if (!one || ledger::timeOf(event) > population.end ||
            revoked.value(event.id, one->expires.endOfDay()) < population.start)
            continue;
        const TwoPeople people = peopleBehind(event, proposers);
        table.rows.append({event.id,
                           ledger::timeOf(event),
                           {nameOf(one->kind), titleOf(one->kind)},
                           {one->scope().text(), one->scope().translated()},
                           people.by,
                           people.secondedBy,
                           one->expires,
                           revoked.value(event.id),
                           one->reason});
    }
    return countedByRows(table, u"exceptions"_s);
}

Result<CountedTable> policyTable(ledger::Ledger &ledger, const Population &population)
{
    PackTable table{u"Policy"_s,
                    Tr::tr("The policy and its changes"),
                    {{u"version"_s, Tr::tr("Version")},
                     {u"changed_utc"_s, Tr::tr("Changed")},
                     {u"by"_s, Tr::tr("Officer")},
                     {u"seconded_by"_s},
                     {u"setting"_s, Tr::tr("Setting"), 2},
                     {u"before"_s, Tr::tr("Before"), 1},
                     {u"value"_s, Tr::tr("Value"), 1}}};
    CS_LET(versions, ledger::policyVersions(ledger));
    CS_LET(changes, ledger.eventsOfKind(ledger::event::policyChanged));
    CS_LET(proposers, ledger::proposersOfActs(ledger));
    qint64 version = 0;
    const auto appliedBefore = [&](int applied) { return applied <= version; };
    while (version < changes.size() && ledger::timeOf(changes[version]) < population.start &&
           std::ranges::none_of(population.policyVersions, appliedBefore))
        ++version;
    const qint64 first = version;
    for (const auto &[key, value] : versions[version].settings())
        table.rows.append({version,
                           QDateTime(),
                           QString(),
                           QString(),
                           {key, titleOfSetting(key)},
                           QString(),
                           {value, settingOnPaper(value)}});
    for (; version < changes.size() && ledger::timeOf(changes[version]) <= population.end; ++version) {
        const TwoPeople people = peopleBehind(changes[version], proposers);
        const QList<PolicySetting> earlier = changesBetween(versions[version + 1], versions[version]);
        for (const auto &[key, value] : changesBetween(versions[version], versions[version + 1])) {
            const auto found = std::ranges::find(earlier, key, &PolicySetting::key);
            const QString before = found != earlier.end() ? found->value : u"off"_s;
            table.rows.append({version + 1,
                               ledger::timeOf(changes[version]),
                               people.by,
                               people.secondedBy,
                               {key, titleOfSetting(key)},
                               {before, settingOnPaper(before)},
                               {value, settingOnPaper(value)}});
        }
    }

    return CountedTable{table,
                        {PackFigure::OfControls,
                         u"policy_changes"_s,
                         Tr::tr("Changes of the policy"),
                         u"Policy: the number of versions that have changed_utc"_s,
                         {},
                         version - first}};
}

Result<PackTable> membersTable(ledger::Ledger &ledger, const Population &population)
{
    PackTable table{u"Members"_s,
                    Tr::tr("Who could do what"),
                    {{u"name"_s, Tr::tr("Name"), 1},
                     {u"role"_s, Tr::tr("Role"), 2},
                     {u"limit"_s},
                     {u"currency"_s},
                     {u"until"_s},
                     {u"since_utc"_s, Tr::tr("Since")},
                     {u"ended_utc"_s, Tr::tr("Ended")},
                     {u"by"_s},
                     {u"seconded_by"_s}}};
    struct Term {
        TeamMember holder;
        Event began;
        QDateTime ended;
    };
    CS_LET(events, ledger::memberEvents(ledger));
    CS_LET(proposers, ledger::proposersOfActs(ledger));
    if (const QDateTime first = ledger::timeOf(events.value(0)); events.isEmpty() || first > population.start)
        table.rows.append({{u"*"_s, Tr::tr("Everyone")},
                           {u"any"_s, Tr::tr("everything, since there were no members")},
                           QString(),
                           QString(),
                           QDate(),
                           QDateTime(),
                           first,
                           QString(),
                           QString()});
    QList<Term> terms;
    Roster roster;
    for (const Event &event : std::as_const(events)) {
        const Roster before = std::exchange(roster, ledger::rosterAfter(roster, event));
        for (Term &term : terms) {
            if (term.ended.isNull() && !roster.members().contains(term.holder))
                term.ended = ledger::timeOf(event);
        }
        for (const TeamMember &one : roster.members()) {
            if (!before.members().contains(one))
                terms.append({one, event});
        }
    }
    for (const auto &[holder, began, ended] : std::as_const(terms)) {
        if (ledger::timeOf(began) > population.end || (ended.isValid() && ended < population.start) ||
            !holder.isInOfficeOn(population.start.date()))
            continue;
        const TwoPeople people = peopleBehind(began, proposers);
        table.rows.append({holder.name,
                           {nameOf(holder.role), holder.rights().translated()},
                           holder.limit ? reports::PackCell(*holder.limitIn(holder.currency))
                                        : reports::PackCell(QString()),
                           holder.limit ? holder.currency.code() : QString(),
                           holder.until,
                           ledger::timeOf(began),
                           ended,
                           people.by,
                           people.secondedBy});
    }
    return table;
}

Result<PackTable> keysTable(ledger::Ledger &ledger)
{
    PackTable table{u"Keys"_s,
                    Tr::tr("Signing keys"),
                    {{u"holder"_s, Tr::tr("Name")},
                     {u"fingerprint"_s, Tr::tr("Fingerprint"), 1},
                     {u"public_key"_s},
                     {u"enrolled_utc"_s, Tr::tr("Since")},
                     {u"retired_utc"_s, Tr::tr("Ended")},
                     {u"lost"_s}}};
    CS_LET(keys, ledger.keyRegister());
    for (const EnrolledKey &key : keys.all())
        table.rows.append({key.holder, keyFingerprint(key.publicKey), key.publicKey, key.enrolledAt,
                           key.retirement ? key.retirement->time : QDateTime(),
                           key.isLost() ? u"true"_s : u"false"_s});
    return table;
}

} // namespace countersign::review
