#pragma once

#include <QStringView>

#include <array>

namespace countersign {

enum class FindingKind {
    Duplicate,
    PossibleDuplicate,
    RejectedBefore,
    FlaggedInSource,
    RaisedAmount,
    OverLimit,
    NearLimit,
    VagueMemo,
    UnusualVendor,
    UnusualAmount,
    Split,
    InvoiceMismatch,
    InvoiceMissing,
    AccountChanged,
    SharedAccount,
    StaffAccount,
    DormantVendor,
    Blocked,
    Country,
    InvalidAccount,
    Unpayable,
    Sanctions,
    DoubtfulReading,
    ChosenReading,
    ModelConcern,
    ModelRead,
    ModelUnavailable,
    SecondApproval,
    OfficersHold,
    RoundAmount,
    Weekend,
    Habit,
};

enum FindingTrait {
    AboutDuplicates = 1 << 0,
    /// The question is the same for each of a vendor's lines, so that one answer settles them all.
    AboutVendor = 1 << 1,
    /// An officer may make an exception for it.
    MayBeExpected = 1 << 2,
    /// An officer who saw one has not seen another with other arguments.
    EachIsNews = 1 << 3,
    /// Under four eyes, whatever the amount.
    NeedsSecondPerson = 1 << 4,
    /// Its reader raised it, and one look at the file settles all lines that have the same one.
    AboutFile = 1 << 5,
    /// Nobody should approve it unseen, nor release it without being reminded.
    Grave = 1 << 6,
    /// What a rejection is put down to, unless the officer says otherwise.
    SuggestsFraud = 1 << 7,
    SuggestsError = 1 << 8,
    /// A line can have several, and a new one leaves the others standing.
    ComesInSeveral = 1 << 9,
};

struct KindOfFinding {
    FindingKind kind;
    /// The stable spelling that the ledger and scripts see.
    QStringView name;
    const char *title;
    int traits = 0;
};

/// In the order of the enumeration.
inline constexpr auto kindsOfFinding = std::to_array<KindOfFinding>({
    {FindingKind::Duplicate, u"duplicate", QT_TRANSLATE_NOOP("countersign::Tr", "Duplicate"),
     AboutDuplicates | MayBeExpected | NeedsSecondPerson | Grave},
    {FindingKind::PossibleDuplicate, u"possible_duplicate",
     QT_TRANSLATE_NOOP("countersign::Tr", "Possible duplicate"), AboutDuplicates | MayBeExpected | Grave},
    {FindingKind::RejectedBefore, u"rejected_before", QT_TRANSLATE_NOOP("countersign::Tr", "Rejected before"),
     EachIsNews | NeedsSecondPerson | Grave},
    {FindingKind::FlaggedInSource, u"flagged_in_source",
     QT_TRANSLATE_NOOP("countersign::Tr", "Flagged in its file"),
     EachIsNews | AboutFile | Grave | SuggestsError},
    {FindingKind::RaisedAmount, u"raised_amount", QT_TRANSLATE_NOOP("countersign::Tr", "Raised amount"),
     Grave | SuggestsError},
    {FindingKind::OverLimit, u"over_limit", QT_TRANSLATE_NOOP("countersign::Tr", "Over the limit"),
     AboutVendor | MayBeExpected},
    {FindingKind::NearLimit, u"near_limit", QT_TRANSLATE_NOOP("countersign::Tr", "Just under the limit"),
     AboutVendor | MayBeExpected},
    {FindingKind::VagueMemo, u"vague_memo", QT_TRANSLATE_NOOP("countersign::Tr", "Vague memo"),
     AboutVendor | MayBeExpected},
    {FindingKind::UnusualVendor, u"unusual_vendor", QT_TRANSLATE_NOOP("countersign::Tr", "New vendor"),
     AboutVendor | MayBeExpected},
    {FindingKind::UnusualAmount, u"unusual_amount", QT_TRANSLATE_NOOP("countersign::Tr", "Unusual amount"),
     AboutVendor | MayBeExpected | SuggestsError},
    {FindingKind::Split, u"split", QT_TRANSLATE_NOOP("countersign::Tr", "Split payment"),
     AboutVendor | MayBeExpected},
    {FindingKind::InvoiceMismatch, u"invoice_mismatch",
     QT_TRANSLATE_NOOP("countersign::Tr", "Differs from its invoice"),
     EachIsNews | ComesInSeveral | Grave | SuggestsError},
    {FindingKind::InvoiceMissing, u"invoice_missing", QT_TRANSLATE_NOOP("countersign::Tr", "No invoice"),
     AboutVendor | MayBeExpected},
    {FindingKind::AccountChanged, u"account_changed", QT_TRANSLATE_NOOP("countersign::Tr", "Account changed"),
     AboutVendor | NeedsSecondPerson | Grave | SuggestsFraud},
    {FindingKind::SharedAccount, u"shared_account", QT_TRANSLATE_NOOP("countersign::Tr", "Shared account"),
     AboutVendor | NeedsSecondPerson | Grave | SuggestsFraud},
    {FindingKind::StaffAccount, u"staff_account",
     QT_TRANSLATE_NOOP("countersign::Tr", "An employee’s account"),
     AboutVendor | NeedsSecondPerson | Grave | SuggestsFraud},
    {FindingKind::DormantVendor, u"dormant_vendor", QT_TRANSLATE_NOOP("countersign::Tr", "Dormant vendor"),
     AboutVendor | NeedsSecondPerson | Grave | SuggestsFraud},
    {FindingKind::Blocked, u"blocked", QT_TRANSLATE_NOOP("countersign::Tr", "Blocked"),
     AboutVendor | EachIsNews | NeedsSecondPerson | Grave},
    {FindingKind::Country, u"country", QT_TRANSLATE_NOOP("countersign::Tr", "Held country"),
     AboutVendor | EachIsNews | NeedsSecondPerson | Grave},
    {FindingKind::InvalidAccount, u"invalid_account", QT_TRANSLATE_NOOP("countersign::Tr", "Invalid account"),
     Grave | SuggestsError},
    {FindingKind::Unpayable, u"unpayable", QT_TRANSLATE_NOOP("countersign::Tr", "The bank would refuse it"),
     EachIsNews | SuggestsError},
    {FindingKind::Sanctions, u"sanctions", QT_TRANSLATE_NOOP("countersign::Tr", "Sanctions match"),
     AboutVendor | EachIsNews | ComesInSeveral | NeedsSecondPerson | Grave},
    {FindingKind::DoubtfulReading, u"doubtful_reading",
     QT_TRANSLATE_NOOP("countersign::Tr", "Doubtful reading"),
     EachIsNews | AboutFile | Grave | SuggestsError},
    {FindingKind::ChosenReading, u"chosen_reading", QT_TRANSLATE_NOOP("countersign::Tr", "Chosen reading"),
     NeedsSecondPerson | AboutFile},
    {FindingKind::ModelConcern, u"model_concern", QT_TRANSLATE_NOOP("countersign::Tr", "The agent objects")},
    {FindingKind::ModelRead, u"model_read", QT_TRANSLATE_NOOP("countersign::Tr", "Read by the agent")},
    {FindingKind::ModelUnavailable, u"model_unavailable",
     QT_TRANSLATE_NOOP("countersign::Tr", "Not assessed")},
    {FindingKind::SecondApproval, u"second_approval",
     QT_TRANSLATE_NOOP("countersign::Tr", "Needs a second person"), NeedsSecondPerson},
    {FindingKind::OfficersHold, u"officers_hold", QT_TRANSLATE_NOOP("countersign::Tr", "Held by an officer")},
    {FindingKind::RoundAmount, u"round_amount", QT_TRANSLATE_NOOP("countersign::Tr", "Round amount")},
    {FindingKind::Weekend, u"weekend", QT_TRANSLATE_NOOP("countersign::Tr", "Weekend date")},
    {FindingKind::Habit, u"habit", QT_TRANSLATE_NOOP("countersign::Tr", "Usual repeat")},
});

constexpr bool hasTrait(FindingKind kind, FindingTrait trait)
{
    return (kindsOfFinding.at(size_t(kind)).traits & trait) != 0;
}

} // namespace countersign
