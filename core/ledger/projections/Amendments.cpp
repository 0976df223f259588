#include "core/ledger/projections/Amendments.h"

#include "core/base/Json.h"
#include "core/base/Text.h"
#include "core/ledger/events/Bodies.h"

namespace countersign::ledger {
namespace {

struct KindOfAct {
    Act act;
    event::Kind kind;
};

constexpr auto kindsOfActs = std::to_array<KindOfAct>({
    {Act::TrustMaster, event::masterImported},
    {Act::MergeVendors, event::vendorsMerged},
    {Act::Unblock, event::unblocked},
    {Act::ConfirmAccount, event::accountConfirmed},
    {Act::ClearHit, event::hitCleared},
    {Act::RemoveList, event::listRemoved},
});

struct KnownVendorRecords {
    /// The hash of the last event that they have.
    QString basis;
    std::shared_ptr<const VendorRecords> records = std::make_shared<VendorRecords>();
};

Result<void> applyAmendment(Ledger &ledger, const Event &one, VendorRecords &records)
{
    CS_TRY(bodyOf(one));
    const Json payload = payloadOf(one);
    const Json &subject = member(payload, "subject");
    const Signed by{one.id, timeOf(one).date(), one.actor, textAt(payload, "why")};
    const Payee vendor = payeeFrom(member(subject, "vendor"));
    const BankAccount account(textAt(subject, "account"));
    if (one.kind == event::masterImported) {
        CS_LET(packed, ledger.attachment(one.attachment));
        records.master.add(
            {one.id, by.day, textAt(payload, "name"), one.actor, numberAt(payload, "next_payment")},
            unpackEntries(packed));
    } else if (one.kind == event::staffImported) {
        CS_LET(packed, ledger.attachment(one.attachment));
        records.staff.add(packed);
    } else if (one.kind == event::vendorsMerged) {
        records.mergers.append({vendor, payeeFrom(member(subject, "into")), by});
    } else if (one.kind == event::blocked) {
        records.blocks.append({vendor, account, by});
    } else if (one.kind == event::unblocked) {
        for (const Json &id : member(subject, "blocks"))
            records.blocks.removeIf([&](const Block &block) { return id == block.by.event; });
    } else {
        records.callBacks.append({vendor, account, textAt(payload, "phone"), textAt(payload, "phone_source"),
                                  textAt(payload, "spoke_to"), by});
    }
    return {};
}

} // namespace

std::optional<Intent> amendmentIn(const Event &event)
{
    const auto found =
        std::ranges::find_if(kindsOfActs, [&](const KindOfAct &one) { return one.kind == event.kind; });
    if (found == kindsOfActs.end())
        return std::nullopt;
    return Intent{found->act, toText(member(payloadOf(event), "subject"))};
}

event::Kind kindOfAmendment(Act act)
{
    return std::ranges::find(kindsOfActs, act, &KindOfAct::act)->kind;
}

Json toJson(const Payee &payee)
{
    return {{"name", payee.name}, {"number", payee.number}};
}

Payee payeeFrom(const Json &json)
{
    return {textAt(json, "name"), textAt(json, "number")};
}

Result<std::shared_ptr<const VendorRecords>> loadVendorRecords(Ledger &ledger)
{
    CS_LET(events, ledger.eventsOfKinds({event::masterImported, event::staffImported, event::vendorsMerged,
                                         event::blocked, event::unblocked, event::accountConfirmed}));
    auto &known = ledger.memory<KnownVendorRecords>();
    if (const QString basis = events.value(events.size() - 1).hash; basis != known.basis) {
        // What it has read stays true, unless that was rolled back.
        const auto last = std::ranges::find(events, known.basis, &Event::hash);
        const auto records = last != events.end() ? std::make_shared<VendorRecords>(*known.records)
                                                  : std::make_shared<VendorRecords>();
        for (const Event &one :
             std::ranges::subrange(last != events.end() ? last + 1 : events.begin(), events.end()))
            CS_TRY(applyAmendment(ledger, one, *records));
        known = {basis, records};
    }
    return known.records;
}

} // namespace countersign::ledger
